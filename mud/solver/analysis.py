"""Everything that `mud check` can tell about a story."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mud.content.layers import Places
from mud.content.problems import Problem, in_order, quoted
from mud.content.world import World
from mud.rules.state import Var
from mud.rules.steps import OpaqueCall
from mud.solver.bounds import MAX_STEPS, Bounds
from mud.solver.budget import Budget, OverBudget
from mud.solver.causes import Causes, place_of, title
from mud.solver.layout import Layout
from mud.solver.lint.confusion import Similarity, confusable_topics
from mud.solver.lint.errands import hopeless_errands, matters_elsewhere
from mud.solver.lint.judgement import left_to_judgement, left_to_plugins
from mud.solver.lint.leaks import leaks
from mud.solver.lint.names import stray_flags, unknown_socials, untold_lore
from mud.solver.lint.suppositions import suppositions
from mud.solver.moves import Effort
from mud.solver.newcomers import newcomers
from mud.solver.play import Map, Play
from mud.solver.rumours import unjudged_gossip
from mud.solver.search import Decided, Search
from mud.solver.variables import read_by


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
    """What is not proved either way, and the steps that cannot be judged."""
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
    analysis = Analysis(
        [
            *stray_flags(layout),
            *hopeless_errands(layout),
            *unknown_socials(layout, socials),
            *untold_lore(layout),
            *leaks(layout, Play(layout, Map(layout))),
            *confusable_topics(layout, similarity),
        ],
        [*left_to_judgement(layout)],
        [*left_to_plugins(layout), *unjudged_gossip(layout), *suppositions(layout)],
    )
    try:
        proof = _Proof(layout)
    except OverBudget:
        cause = "the story is not proved: it has too many steps to follow"
        analysis.undecided.append(Problem(*places.of("rooms", world.start), cause))
        endings = (goal.name for goal in _goals(layout) if solve and goal.kind == "ending")
        analysis.walkthroughs += [Walkthrough(ending, None) for ending in endings]
    else:
        analysis.warnings += proof.warnings()
        analysis.judgement += proof.needing_judgement()
        analysis.undecided += proof.undecided()
        for problem, is_proved in proof.for_newcomers:
            (analysis.warnings if is_proved else analysis.undecided).append(problem)
        analysis.walkthroughs += proof.walkthroughs() if solve else ()
    for problems in (analysis.warnings, analysis.judgement, analysis.undecided):
        problems[:] = in_order(problems)
    return analysis


class _Proof:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._goals = layout, _goals(layout)
        self._bounds = Bounds(layout, Budget(MAX_STEPS), with_judgement=True)
        self._by_rules = Bounds(
            layout, Budget(MAX_STEPS), with_judgement=False, like=self._bounds
        ).reached
        steps = (step for placed in layout.all_rules() for step in placed.steps)
        self._loophole = ""
        """What is not played out, and so keeps anything from being ruled out."""
        if any(isinstance(step, OpaqueCall) for step in steps):
            self._loophole = "a plugin's effect"
        elif matters_elsewhere(layout):
            self._loophole = "a `walk`, `follow` or `lead`"
        elif any(_has_more_than_rules(layout.world, mob) for mob in layout.spawned["mob"]):
            self._loophole = "talk, trade or loot from a mob that a rule spawns"
        self._unaided, self._aided = Decided(), Decided()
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
        self._plays = self._aided.plays | self._unaided.plays
        verdicts = newcomers(self._bounds, self._search, self._plays)
        self.for_newcomers = [(problem, sure and not self._loophole) for problem, sure in verdicts]

    def _is_aside(self, goal: Var) -> bool:
        characters = self._layout.world.characters
        return goal.kind == "told" and not characters[goal.vnum].facts[goal.name].clue

    def _is_impossible(self, goal: Var) -> bool:
        return goal not in self._bounds.reached or goal in self._aided.impossible

    def warnings(self) -> Iterator[Problem]:
        causes, places = Causes(self._bounds), self._layout.places
        for goal in filter(self._is_impossible, () if self._loophole else self._goals):
            if not self._is_aside(goal) or self._bounds.rooms_of(goal.vnum):
                yield causes.warning(goal)
        for mob in self._layout.world.characters:
            if places.is_yaml("characters", mob) and not (
                self._layout.homes.get(mob) or mob in self._layout.spawned["mob"]
            ):
                yield Problem(*places.of("characters", mob), causes.absence(mob))

    def needing_judgement(self) -> Iterator[Problem]:
        for goal in self._goals:
            is_beyond_rules = goal not in self._by_rules or goal in self._unaided.impossible
            if is_beyond_rules and not self._is_impossible(goal):
                yield self._remark(goal, "can be had only if a model agrees")

    def undecided(self) -> Iterator[Problem]:
        for goal in self._goals if self._loophole else ():
            if self._is_impossible(goal):
                yield self._remark(goal, f"is not proved: only {self._loophole} could lead to it")
        read = (read_by(written.condition, written.mob) for written in self._layout.conditions)
        opaque = {var for each in read for var in each if var.kind == "opaque"}
        for goal in self._sought:
            if goal not in self._plays and goal not in self._aided.impossible:
                yield self._remark(goal, "is not proved: it was neither reached nor ruled out")
            elif opaque and self._search and goal in self._plays:
                for var in sorted(opaque & self._search.rests_on(goal, self._plays[goal]))[:1]:
                    yield self._remark(goal, f"is not proved: it may rest on {quoted(var.name)}")

    def _remark(self, goal: Var, text: str) -> Problem:
        return Problem(*place_of(self._layout, goal), f"{title(self._layout, goal)} {text}")

    def walkthroughs(self) -> Iterator[Walkthrough]:
        endings = [goal for goal in self._goals if goal.kind == "ending"]
        for goal in endings:
            lines = None
            if self._search and goal in self._plays:
                lines = self._search.walkthrough(goal, self._plays[goal], len(endings))
            yield Walkthrough(goal.name, lines)


def _has_more_than_rules(world: World, vnum: int) -> bool:
    mob = world.mobs[vnum]
    return bool(vnum in world.characters or mob.shop or mob.belongings or mob.gold)


def _goals(layout: Layout) -> list[Var]:
    goals = [Var("room", vnum) for vnum in layout.world.rooms if vnum not in layout.circle_rooms]
    for mob, character in layout.world.characters.items():
        goals += [Var("told", mob, name) for name in character.facts]
        goals += [Var("gate", mob, name) for name in character.gates]
    return goals + [var for var, _ in layout.writers if var.kind in ("ending", "rewarded")]
