"""What sets off the rules of rooms, objects and mobs."""

from mud.content.markup import capitalised, plain
from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.content.rooms import RoomDef
from mud.content.rules import ThingEvent, phrase
from mud.game.events import Died, Entered, Moved
from mud.game.mechanics import rules
from mud.game.mechanics.rule_effects import USUAL, Occasion, Voiceless
from mud.game.state.entities import Mob, Player, Position
from mud.game.state.game_state import GameState
from mud.game.state.items import Item
from mud.rules import triggers
from mud.rules.triggers import Trigger


def listen(game: GameState) -> None:
    game.events.subscribe(Entered, lambda entered: _arrived(entered.player))
    game.events.subscribe(Moved, _moved)
    game.events.subscribe(Died, _died)


def handled(player: Player, event: ThingEvent, item: Item) -> bool:
    """Run an object's rules. Says whether the player has had an answer from them."""
    return _on(player, item.definition, event)


class RoomCommands:
    """The `command` rules of rooms, as the parser asks for them."""

    def is_known(self, player: Player, line: str) -> bool:
        known = player.game.world.room_commands
        return bool(known) and phrase(line) in known

    def run(self, player: Player, line: str) -> bool | None:
        room = player.room.definition
        if not room.rules or player.position < Position.RESTING:
            return None
        trigger = triggers.on_command(room, line)
        return run(trigger, player, room.name) if trigger.rules else None

    def after_command(self, player: Player) -> None:
        rules.update_quests(player)


def run(trigger: Trigger, player: Player, name: str, occasion: Occasion = USUAL) -> bool:
    results = rules.run(trigger, player, Voiceless(player, capitalised(plain(name))), occasion)
    return any(result.outputs or not result.obstacle for result in results)


def _on(
    player: Player,
    thing: RoomDef | ObjectDef | MobDef,
    event: ThingEvent,
    occasion: Occasion = USUAL,
) -> bool:
    if not thing.rules:
        return False
    trigger = triggers.on_thing(thing, event)
    return bool(trigger.rules) and run(trigger, player, thing.name, occasion)


def _arrived(player: Player) -> None:
    _on(player, player.room.definition, "enter")


def _moved(moved: Moved) -> None:
    player, origin = moved.player, moved.origin
    # A reload moves players out of rooms that it has removed, with all that their rules name.
    if origin is not moved.destination and origin.vnum in player.game.rooms:
        _on(player, origin.definition, "leave", Occasion(room=origin))
    if player.room is moved.destination:
        _arrived(player)


def _died(died: Died) -> None:
    if isinstance(died.victim, Mob) and isinstance(died.killer, Player):
        _on(died.killer, died.victim.definition, "death")
