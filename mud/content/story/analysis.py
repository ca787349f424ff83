"""Everything that `mud check` can tell about a story."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mud.content.layers import Places
from mud.content.problems import Problem, in_order
from mud.content.story.bounds import Bounds
from mud.content.story.causes import Causes, place_of, title
from mud.content.story.confusion import Similarity, confusable_topics
from mud.content.story.judgement import left_to_judgement
from mud.content.story.layout import Layout
from mud.content.story.leaks import leaks
from mud.content.story.moves import Effort
from mud.content.story.names import stray_flags, unknown_socials
from mud.content.story.play import Map, Play
from mud.content.story.search import Outcome, Search
from mud.content.story.variables import Var, written_by
from mud.content.world import World


class Walkthrough(NamedTuple):
    ending: str
    lines: list[str] | None
    """Commands, and notes that start with `#`. None if no play was found."""


@dataclass
class Analysis:
    warnings: list[Problem] = field(default_factory=list)
    judgement: list[Problem] = field(default_factory=list)
    """What a model's judgement can change or unlock."""
    undecided: list[Problem] = field(default_factory=list)
    """Goals that were neither reached nor ruled out."""
    walkthroughs: list[Walkthrough] = field(default_factory=list)


def analyse(
    world: World,
    places: Places,
    *,
    similarity: Similarity,
    socials: Collection[str],
    usual_gold: int,
    solve: bool = False,
) -> Analysis:
    """`usual_gold` is what a new player has if the world does not say."""
    layout = Layout(world, places, usual_gold)
    proof = _Proof(layout)
    warnings = [
        *stray_flags(layout),
        *unknown_socials(layout, socials),
        *proof.warnings(),
        *leaks(layout, Play(layout, Map(layout))),
        *confusable_topics(layout, similarity),
    ]
    return Analysis(
        in_order(warnings),
        in_order([*left_to_judgement(layout), *proof.needing_judgement()]),
        in_order(proof.undecided()),
        list(proof.walkthroughs()) if solve else [],
    )


class _Proof:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._goals = layout, list(dict.fromkeys(_goals(layout)))
        self._bounds = Bounds(layout, with_judgement=True)
        self._by_rules = Bounds(layout, with_judgement=False).reached
        self._unaided, self._aided = Outcome(), Outcome()
        self._sought: list[Var] = []
        # Circle's doors, shops and resets are not played out, so there the bounds must do.
        self._search = None if layout.circle_rooms else Search(layout)
        if self._search:
            sought = (g for g in self._goals if g in self._bounds.reached and not self._is_aside(g))
            self._sought = list(sought)
            hopeful = [goal for goal in self._sought if goal in self._by_rules]
            self._unaided = self._search.decide(hopeful, Effort.PATIENCE)
            left = [goal for goal in self._sought if goal not in self._unaided.plays]
            self._aided = self._search.decide(left, Effort.JUDGEMENT)

    def _is_aside(self, goal: Var) -> bool:
        characters = self._layout.world.characters
        return goal.kind == "told" and not characters[goal.vnum].facts[goal.name].clue

    def _is_impossible(self, goal: Var) -> bool:
        return goal not in self._bounds.reached or goal in self._aided.impossible

    def warnings(self) -> Iterator[Problem]:
        causes, places = Causes(self._bounds), self._layout.places
        for goal in filter(self._is_impossible, self._goals):
            if not self._is_aside(goal) or self._bounds.rooms_of(goal.vnum):
                yield causes.warning(goal)
        for mob in self._layout.world.characters:
            if places.is_yaml("characters", mob) and not self._layout.homes.get(mob):
                yield Problem(*places.of("characters", mob), causes.absence(mob))

    def needing_judgement(self) -> Iterator[Problem]:
        for goal in self._goals:
            is_beyond_rules = goal not in self._by_rules or goal in self._unaided.impossible
            if is_beyond_rules and not self._is_impossible(goal):
                yield self._remark(goal, "can be had only if a model agrees")

    def undecided(self) -> Iterator[Problem]:
        decided = self._unaided.plays.keys() | self._aided.plays.keys() | self._aided.impossible
        for goal in self._sought:
            if goal not in decided:
                yield self._remark(goal, "was neither reached nor ruled out")

    def _remark(self, goal: Var, text: str) -> Problem:
        return Problem(*place_of(self._layout, goal), f"{title(self._layout, goal)} {text}")

    def walkthroughs(self) -> Iterator[Walkthrough]:
        plays = self._aided.plays | self._unaided.plays
        for goal in self._goals:
            if goal.kind == "ending" and self._search and goal in plays:
                yield Walkthrough(goal.name, self._search.walkthrough(goal, plays[goal]))
            elif goal.kind == "ending":
                yield Walkthrough(goal.name, None)


def _goals(layout: Layout) -> Iterator[Var]:
    yield from (Var("room", vnum) for vnum in layout.world.rooms if vnum not in layout.circle_rooms)
    for mob, character in layout.world.characters.items():
        yield from (Var("told", mob, name) for name in character.facts)
        yield from (Var("gate", mob, name) for name in character.gates)
        for rule in character.rules:
            yield from (var for var, _ in written_by(rule, mob) if var.kind == "ending")
