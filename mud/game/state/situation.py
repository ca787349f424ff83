"""A live player as the variables that rules read and write."""

from dataclasses import dataclass
from typing import Any

from mud.content.characters import Character
from mud.content.clauses import Term
from mud.content.conditions import Condition
from mud.game.state.entities import Player
from mud.game.state.story import Relationship
from mud.rules.state import NO_MOB, Var, holds

_NAMED = {"told": "told", "spent": "spent", "offer": "offers"}
"""The kinds of variable that a relationship keeps as a list of names."""


@dataclass(slots=True)
class Situation:
    player: Player
    character: Character | None = None
    """Whose meters, modes and facts a condition means; None for an exit or a hint."""

    @property
    def gold(self) -> int:
        return self.player.gold

    @property
    def alone(self) -> bool:
        return len(self.player.room.players) == 1

    @property
    def privacy(self) -> str:
        return self.player.room.definition.privacy

    @property
    def time_of_day(self) -> str:
        return self.player.game.clock.time_of_day

    @property
    def now(self) -> float:
        return self.player.game.clock.now()

    @property
    def relationship(self) -> Relationship:
        assert self.character, "the loader allows meters and modes only inside a character"
        return self.player.story.relationship(self.character, self.now)

    def holds(self, condition: Condition | None) -> bool:
        return holds(condition, self, self.character.mob if self.character else NO_MOB)

    def in_mode(self, name: str) -> bool:
        return self.relationship.in_mode(name, self.now)

    def ask(self, term: Term) -> Any:
        return term.kind and term.kind.function(self.player, *term.arguments)

    def __getitem__(self, var: Var) -> Any:
        story = self.player.story
        match var:
            case Var("gold" | "alone" | "privacy" | "time_of_day" as kind):
                return getattr(self, kind)
            case Var("has", vnum):
                return sum(item.vnum == vnum for item in self.player.all_items())
            case Var("flag", _, name):
                return name in story.flags
            case Var("heard", mob, name):
                return self.player.game.rumours.has_heard(mob, name, self.player.id)
            case Var("meter", _, name) if self.character:
                return self.relationship.meter(self.character, name)
            case Var("mode", _, name):
                return self.in_mode(name)
            case Var(kind, mob, name) if kind in _NAMED and mob != NO_MOB:
                # Only looking must not start the timed modes of a character not yet met.
                known = story.relationships.get(mob)
                return known is not None and name in getattr(known, _NAMED[kind])
        return story.variables.get(_key(var), 0)

    def __setitem__(self, var: Var, value: Any) -> None:
        """Any variable but `has`, which changes as objects are made and destroyed."""
        story = self.player.story
        match var:
            case Var("gold"):
                self.player.gold = value
            case Var("heard"):
                return  # It follows from the rumour, which the same rule starts.
            case Var("flag", _, name):
                (story.flags.add if value else story.flags.discard)(name)
            case Var("meter", _, name):
                self.relationship.meters[name] = value
            case Var("mode", _, name) if value and self.character:
                self.relationship.add_mode(self.character, name, self.now)
            case Var("mode", _, name):
                self.relationship.modes.pop(name, None)
            case Var(kind, mob, name) if kind in _NAMED and mob != NO_MOB:
                names = getattr(self.relationship, _NAMED[kind])
                if (name in names) != bool(value):
                    (names.append if value else names.remove)(name)
            case _:
                story.variables[_key(var)] = value
        self.player.changed()


def _key(var: Var) -> str:
    return ":".join(map(str, var))
