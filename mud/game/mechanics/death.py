"""Dying, corpses, and what a victory earns."""

from functools import partial

from mud.content.markup import capitalised, paint, quoted
from mud.game.display.act import act
from mud.game.events import Died, Moved
from mud.game.mechanics import carrying, groups, movement
from mud.game.messages import Text
from mud.game.state.entities import Creature, Mob, Player, Position
from mud.game.state.instances import Instances, coin_pile, corpse_of
from mud.game.state.items import Item
from mud.game.state.rooms import Room

MAX_LEVEL = 30
MAX_CORPSES = 5
MOB_CORPSE_LASTS_S = 300
CORPSE_IS_BROUGHT_HOME_S = 1800


def experience_for(level: int) -> int:
    return 125 * level**3


def slay(mob: Mob, victor: Player) -> None:
    game = mob.game
    act("{actor} is dead!", mob)
    corpse = _leave_corpse(mob, mob.room, owner=None)
    game.schedule.after(MOB_CORPSE_LASTS_S, partial(_rot, game.instances, corpse), work=10)
    game.instances.remove_mob(mob)
    groups.part_company(mob)
    for player, experience in _shares(mob, victor).items():
        reward(player, experience)
    game.events.publish(Died(mob, victor, mob.room))


def _shares(mob: Mob, victor: Player) -> dict[Player, int]:
    """Each party earns by the harm that it did, and those of it who fought share that equally."""
    stated = mob.definition.experience
    worth = 100 * max(1, mob.level) ** 2 if stated is None else max(0, stated)
    players = mob.game.players
    harm = {players[id]: done for id, done in mob.fought_by.items() if id in players}
    total = max(1, sum(harm.values()))
    shares = {victor: 0}
    for player in harm:
        party = [harm[member] for member in player.party if member in harm]
        if any(party):
            shares[player] = worth * sum(party) // (total * len(party))
    shares[victor] += worth - sum(shares.values())
    return shares


def reward(player: Player, experience: int) -> None:
    player.experience += experience
    player.changed()
    player.show(f"You gain {experience} experience.")
    while player.level < MAX_LEVEL and player.experience >= experience_for(player.level + 1):
        player.level += 1
        player.hp = player.max_hp
        player.show(paint(f"You rise to level {player.level}!", "title"))


def die(player: Player, corpse_room: Room, killer: Creature | None = None) -> None:
    """The player wakes at the start, and their corpse keeps their things for them."""
    game = player.game
    movement.vanish(player)
    player.show(paint("You are dead!", "danger"))
    player.room.send(Text(f"{player.name} is dead!"))
    for item in list(player.items):
        if not item.owner:
            carrying.keep_personal_contents(player, item)
    has_things = player.gold or any(not item.owner for item in player.items)
    if has_things and sum(item.type == "corpse" for item in player.owned) < MAX_CORPSES:
        corpse = _leave_corpse(player, corpse_room, owner=player)
        corpse.due = game.clock.now() + CORPSE_IS_BROUGHT_HOME_S
        player.show(
            f"Your corpse lies in {corpse_room.name}, and only you can touch it. "
            f"Go back and type {quoted('get all corpse')}."
        )
    player.hp, player.position = player.max_hp // 2, Position.STANDING
    player.show("You come to yourself, weak but alive.")
    events = Died(player, killer, player.room), Moved(player, player.room, game.start_room)
    movement.arrive(player, game.start_room, f"{player.name} appears, looking shaken.", *events)


def _leave_corpse(dead: Creature, room: Room, owner: Player | None) -> Item:
    instances = dead.game.instances
    corpse = instances.add_item(corpse_of(dead.name), room, owner)
    for item in [item for item in dead.items if not item.owner]:
        item.move_to(corpse)
    if dead.gold:
        instances.add_item(coin_pile(dead.gold), corpse)
        dead.gold = 0
    return corpse


def _rot(instances: Instances, corpse: Item) -> None:
    room = corpse.holder
    if not isinstance(room, Room):
        return
    room.send(Text(f"{capitalised(corpse.name)} crumbles to dust."))
    for item in list(corpse.items):
        # An original comes back with the mob, and would pile up if it stayed too.
        if not (item.holds_original or carrying.is_full(room)):
            item.move_to(room)
    instances.remove_item(corpse)
