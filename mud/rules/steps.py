"""The steps that effects are made of.

An effect's steps depend on what the builder wrote and never on the player, so the solver can read
the very steps that the interpreter runs.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mud.content.characters import Character
from mud.content.clauses import Clause
from mud.content.rules import Effect, Rule
from mud.content.rumours import NewRumour
from mud.content.world import World
from mud.rules.state import NO_MOB, Var


class Require(NamedTuple):
    """Unless this holds, the rule does nothing at all."""

    clause: Clause
    reason: str
    """For builders."""
    notice: "Notice | None" = None
    """For the player."""


class Set(NamedTuple):
    var: Var
    value: int | str


class Add(NamedTuple):
    var: Var
    amount: int
    low: float = -math.inf
    high: float = math.inf


class Speak(NamedTuple):
    how: Literal["say", "emote", "fact", "rumour"]
    text: str
    """For a fact or a rumour, its name."""


class Notice(NamedTuple):
    """Shown to the player alone."""

    text: str
    gesture: str = ""
    """Shown instead, after the character's name, if the player is with one."""


class Record(NamedTuple):
    kind: Literal["note", "ending"]
    text: str


class MoveTo(NamedTuple):
    room: int


class Errand(NamedTuple):
    """A character sets out. It goes on after the rule, and a player may cut it short."""

    how: Literal["walk", "follow", "lead", "return"]
    mob: int
    room: int | None = None


class StartRumour(NamedTuple):
    written: NewRumour
    witness: int | None
    """None for the characters who are in the room."""


class Echo(NamedTuple):
    """Shown to everyone in the room."""

    text: str


class Spawn(NamedTuple):
    kind: Literal["mob", "object"]
    vnum: int
    limit: int


class QuestNews(NamedTuple):
    """A step has been ticked, or else the quest's status has changed."""

    name: str
    step: int | None = None


class Later(NamedTuple):
    site: "Site"
    seconds: float
    rule: Rule
    shared: bool
    """It needs no player, so it runs on time even if they have left."""


class Only(NamedTuple):
    """Steps that are left out unless this holds. The rule goes on either way."""

    clause: Clause
    steps: tuple[Set | QuestNews, ...]


class OpaqueCall(NamedTuple):
    """An opaque effect, which only the game can carry out."""

    effect: Effect


Shown = Speak | Notice | Echo | Record | QuestNews
Output = Shown | MoveTo | Spawn | Errand | StartRumour | Later | OpaqueCall
Step = Require | Only | Set | Add | Output
Steps = Iterator[Step]


class Site(NamedTuple):
    """An entry of the world that has rules."""

    section: str
    key: int | str

    def __str__(self) -> str:
        return f"{self.section.removesuffix('s')} {self.key}"


@dataclass(frozen=True, slots=True)
class Scope:
    """Where a rule is written, and what set it off."""

    world: World
    owner: Character | None
    rule: Rule
    gift: int | None = None
    site: Site | None = None
    """The room, object, mob or quest, if it is no character's."""

    @property
    def home(self) -> Site:
        return self.site or Site("characters", self.mob)

    @property
    def spent(self) -> Var:
        name = f"{self.site} {self.rule.name}" if self.site else self.rule.name
        return Var("spent", self.mob, name)

    @property
    def mob(self) -> int:
        return self.owner.mob if self.owner else NO_MOB

    @property
    def character(self) -> Character:
        assert self.owner, "the loader allows meters, modes, facts and gates only in a character"
        return self.owner

    def steps_of(self, effect: Effect) -> Steps:
        if effect.kind.opaque:
            yield OpaqueCall(effect)
        else:
            yield from effect.kind.function(self, effect.value)

    def steps(self) -> list[Step]:
        """All that the rule does: its effects, and the keeping of its own books."""
        rule = self.rule
        steps = [step for effect in rule.effects for step in self.steps_of(effect)]
        taken = (step.var for step in steps if isinstance(step, Add) and step.amount < 0)
        if self.gift is not None and Var("has", self.gift) not in taken:
            steps.insert(0, Add(Var("has", self.gift), -1))
        if rule.once:
            steps.append(Set(self.spent, True))
        if self.owner and rule.name in self.owner.offers:
            steps.append(Set(Var("offer", self.mob, rule.name), True))
        return steps
