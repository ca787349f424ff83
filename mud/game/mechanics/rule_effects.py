"""Carries out in the game what the interpreter has decided that one rule does."""

from bisect import insort
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from mud.content.markup import with_links
from mud.game.display import quests
from mud.game.mechanics import death, errands, movement, rumours
from mud.game.mechanics.spawning import spawn
from mud.game.messages import Text
from mud.game.state.delays import Delayed
from mud.game.state.entities import Player
from mud.game.state.items import Item
from mud.game.state.rooms import Room
from mud.game.state.situation import Situation
from mud.game.state.story import JournalEntry
from mud.rules import steps
from mud.rules.interpreter import Assignment, Result
from mud.rules.steps import Echo, Later, Notice, Output, Speak
from mud.rules.triggers import Trigger


class RuleOwner(Protocol):
    """The character, or other thing, whose rules are running."""

    @property
    def name(self) -> str:
        """The source of its entries in a journal."""

    @property
    def private(self) -> bool:
        """What it says is for the player alone."""

    def speak(self, speech: Speak) -> None: ...

    def notify(self, notice: Notice) -> None: ...


@dataclass(frozen=True, slots=True)
class Voiceless:
    """A room, an object, a mob or a quest, as the owner of rules."""

    player: Player
    name: str
    private: bool = False

    def speak(self, speech: Speak) -> None:
        raise AssertionError("the loader allows speech only in a character's rules")

    def notify(self, notice: Notice) -> None:
        self.player.show(notice.text)


class Occasion(NamedTuple):
    """The circumstances in which a trigger runs."""

    gift: Item | None = None
    """The very item that the trigger's gift stands for."""
    room: Room | None = None
    """What "here" means, if it is not wherever the player is."""
    shown: set[Echo | Speak] | None = None
    """For a trigger that runs for each player in a room, what all of them have seen by now."""


USUAL = Occasion()


class Applier:
    def __init__(
        self, trigger: Trigger, player: Player, owner: RuleOwner, occasion: Occasion
    ) -> None:
        self.situation = Situation(player, trigger.owner, occasion.room)
        self._player, self._owner, self._occasion = player, owner, occasion

    def apply(self, result: Result) -> None:
        for write in result.writes:
            self._write(write)
        for output in result.outputs:
            self._show(output)
        # Last, so that the news of it follows the words of the rule that earned it.
        for var, before, after in result.writes:
            if var.kind == "xp":
                death.reward(self._player, after - before)

    def _write(self, write: Assignment) -> None:
        (var, before, after), player, gift = write, self._player, self._occasion.gift
        if var.kind == "has":
            for _ in range(before, after):
                player.game.create_item(var.vnum, player)
            for _ in range(after, before):
                held = [item for item in player.all_items() if item.vnum == var.vnum]
                player.game.destroy_item(gift if gift and gift in held else held[0])
        elif var.kind != "xp":
            self.situation[var] = after

    def _show(self, output: Output) -> None:
        player, owner = self._player, self._owner
        match output:
            case Speak():
                if owner.private or output.how not in ("say", "emote") or self._is_news(output):
                    owner.speak(output)
            case Echo(text):
                if self._is_news(output):
                    self.situation.room.send(Text(with_links(player.named_in(text))))
            case Notice(text, gesture):
                owner.notify(Notice(with_links(player.named_in(text)), gesture))
            case steps.Record(kind, text):
                player.note(JournalEntry(kind=kind, source=owner.name, text=text))
            case steps.QuestNews(name, step):
                quests.announce(player, name, step)
            case _:
                self._do(output)

    def _do(self, output: Output) -> None:
        player, game = self._player, self._player.game
        match output:
            case steps.MoveTo(room) if player.in_game:
                movement.put(player, game.rooms[room])
            case steps.Spawn():
                spawn(game, output, self.situation.room)
            case steps.Errand():
                errands.begin(output, player)
            case steps.StartRumour(written, witness):
                rumours.start_by_rule(written, player, witness, self.situation.room)
            case Later():
                self._put_off(output)
            case steps.OpaqueCall(effect):
                effect.kind.function(player, effect.value)
                player.changed()

    def _is_news(self, output: Echo | Speak) -> bool:
        if (shown := self._occasion.shown) is None:
            return True
        seen = output._replace(text=self._player.named_in(output.text))
        is_news = seen not in shown
        shown.add(seen)
        return is_news

    def _put_off(self, later: Later) -> None:
        player, game = self._player, self._player.game
        delayed = Delayed(
            due=game.clock.now() + later.seconds,
            site=later.site,
            rule=later.rule.name,
            room=self.situation.room.vnum,
            private=self._owner.private,
            player=player.name if later.shared else "",
        )
        insort((game.saved if later.shared else player.story).delayed, delayed)
        (game if later.shared else player).changed()
