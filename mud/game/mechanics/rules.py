"""Makes what the interpreter decides happen in the game."""

from typing import Protocol

from mud.game.mechanics import errands, movement, rumours
from mud.game.state.entities import Player
from mud.game.state.items import Item
from mud.game.state.situation import Situation
from mud.game.state.story import JournalEntry
from mud.rules.interpreter import Assignment, Result, advance
from mud.rules.steps import Errand, MoveTo, Notice, OpaqueCall, Output, Record, Speak, StartRumour
from mud.rules.triggers import Trigger


class RuleOwner(Protocol):
    """The character, or other thing, whose rules are running."""

    @property
    def name(self) -> str:
        """The source of its entries in a journal."""

    def speak(self, speech: Speak) -> None: ...

    def notify(self, notice: Notice) -> None: ...


def run(
    trigger: Trigger, player: Player, owner: RuleOwner, gift: Item | None = None
) -> list[Result]:
    """`gift` is the very item that the trigger's gift stands for."""
    situation, results = Situation(player, trigger.owner), list[Result]()
    rest: Trigger | None = trigger
    while rest and player.in_game:
        result, origin = advance(rest, situation, player.game.world), player.room
        for write in result.writes:
            _write(write, situation, gift)
        for output in result.outputs:
            _show(output, player, owner)
        # The new room's rules must see the whole of this one's work.
        if result.moved_to is not None and player.in_game:
            movement.report_move(player, origin)
        results.append(result)
        rest = result.rest
    return results


def _write(write: Assignment, situation: Situation, gift: Item | None) -> None:
    (var, before, after), player = write, situation.player
    if var.kind != "has":
        situation[var] = after
        return
    for _ in range(before, after):
        player.game.create_item(var.vnum, player)
    for _ in range(after, before):
        held = [item for item in player.all_items() if item.vnum == var.vnum]
        player.game.destroy_item(gift if gift and gift in held else held[0])


def _show(output: Output, player: Player, owner: RuleOwner) -> None:
    match output:
        case Speak():
            owner.speak(output)
        case Notice():
            owner.notify(output)
        case Record(kind, text):
            player.note(JournalEntry(kind=kind, source=owner.name, text=text))
        case MoveTo(room) if player.in_game:
            movement.put(player, player.game.rooms[room])
        case Errand():
            errands.begin(output, player)
        case StartRumour(written, witness):
            rumours.start_by_rule(written, player, witness)
        case OpaqueCall(effect):
            effect.kind.function(player, effect.value)
            player.changed()
