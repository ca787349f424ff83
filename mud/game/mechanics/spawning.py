"""The mobs and objects that rules make."""

from mud.content.markup import capitalised
from mud.game.mechanics import carrying
from mud.game.messages import Text
from mud.game.state.game_state import GameState
from mud.game.state.rooms import Room
from mud.rules.steps import Spawn

MAX_COPIES_OF_A_MOB = 200
"""In the whole world, since those that wander off make room for more."""


def spawn(game: GameState, wanted: Spawn, room: Room) -> None:
    kind, vnum, limit = wanted
    if kind == "mob":
        is_crowded = len(game.instances.mobs[vnum]) >= MAX_COPIES_OF_A_MOB
        if not is_crowded and sum(mob.vnum == vnum for mob in room.mobs) < limit:
            room.send(Text(f"{capitalised(game.create_mob(vnum, room).name)} appears."))
        return
    thing = game.world.objects[vnum]
    lying = sum(item.vnum == vnum and not item.owner for item in room.items)
    # One original of a personal object gives everyone their copy.
    if lying < (1 if thing.personal else limit) and not carrying.is_full(room):
        game.create_item(vnum, room)
        room.send(Text(f"{capitalised(thing.name)} appears."))
