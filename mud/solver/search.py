"""Looks for real plays that reach the story's goals, or shows that there are none."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from typing import NamedTuple

from mud.rules.state import NO_MOB, PRIVACY, TIME, Var
from mud.rules.steps import Scope
from mud.solver.budget import Budget, OverBudget
from mud.solver.layout import Layout
from mud.solver.moves import Dependency, Effort, Move, stay, talking, visit, waiting
from mud.solver.object_moves import object_moves
from mud.solver.play import NOTE, Map, Play
from mud.solver.rule_moves import rule_moves
from mud.solver.rumour_moves import rumour_moves
from mud.solver.variables import PLACE, read_by

MAX_MOVES = 100_000
"""Moves tried in each stage of a search. One in a large world counts as several."""
PLAYTHROUGHS = 12
_STALLS = 40
_LOOKS_A_MOVE = 10
_COPIES_A_MOVE = 300
_LONGEST_CLIMB = 1000


@dataclass
class Decided:
    """A goal that is in neither is undecided."""

    plays: dict[Var, list[Move]] = field(default_factory=dict)
    impossible: set[Var] = field(default_factory=set)


class _Trail(NamedTuple):
    earlier: "_Trail | None"
    move: Move

    def moves(self) -> list[Move]:
        trail: _Trail | None = self
        backwards = []
        while trail:
            trail, move = trail
            backwards.append(move)
        return backwards[::-1]


class Search:
    def __init__(self, layout: Layout) -> None:
        """Raises OverBudget if there are too many moves even to list."""
        self._map = Map(layout)
        self._budget = Budget(MAX_MOVES)
        self._for_walking = {PLACE}
        self._moves: list[Move] = []
        for move in chain(
            object_moves(layout),
            talking(layout),
            waiting(layout),
            rumour_moves(layout),
            rule_moves(layout),
            self._doors(),
        ):
            self._budget.spend(len(move.links))
            self._moves.append(move)
        self._layout, self._unplayed = layout, _not_played_out(layout)
        self.start = self._newcomer(())

    def _newcomer(self, world_flags: Iterable[Var]) -> Play:
        play = Play(self._layout, self._map)
        for flag in world_flags:
            play[flag] = True
        play.arrive(play.room)
        return play

    def lost_after(self, world_flags: list[Var], plays: dict[Var, list[Move]]) -> list[Var]:
        """Of the goals that have plays, those for which none is found with these flags set."""
        later = copy(self)
        later.start, later._budget = self._newcomer(world_flags), Budget(math.inf)
        left = [g for g, moves in plays.items() if not later._replay(later.start, moves)[-1][g]]
        found = later.decide(left, Effort.JUDGEMENT).plays
        return [goal for goal in left if goal not in found]

    def _doors(self) -> Iterator[Move]:
        for room, way in self._map.guarded:
            exit = self._map.rooms[room].exits[way]
            self._for_walking |= read_by(exit.when, NO_MOB)
            self._for_walking.add(Var("door", room, way))
            if exit.has_door and exit.key is not None and exit.to is not None:
                door = {Var("door", room, way), Var("has", exit.key)}
                self._for_walking |= door
                yield visit(exit.to, [Dependency({PLACE}, door)])

    def decide(self, goals: Sequence[Var], most_effort: Effort) -> Decided:
        """Quick greedy playthroughs find most goals. Every state is tried for each of the rest."""
        decided, rng = Decided(), Random(0)
        moves = [move for move in self._moves if move.effort <= most_effort]
        self._budget = Budget(MAX_MOVES)
        with suppress(OverBudget):
            for _ in range(PLAYTHROUGHS):
                if wanted := set(goals) - decided.plays.keys():
                    self._play_through(wanted, moves, rng, decided)
        left = [goal for goal in goals if goal not in decided.plays]
        for goal in left:
            self._budget = Budget(MAX_MOVES / len(left))
            with suppress(OverBudget):
                self._exhaust(goal, moves, decided)
        return decided

    def walkthrough(self, goal: Var, moves: list[Move], endings: int) -> list[str]:
        """What to type, less the moves that the goal can do without, as far as the budget goes."""
        self._budget = Budget(MAX_MOVES / endings)
        with suppress(OverBudget):
            # Long runs of moves go first, so that a long play shrinks in few replays.
            run, length = len(moves), math.inf
            while run > 1 or len(moves) < length:
                run, length = max(1, run // 2), len(moves)
                plays = self._replay(self.start, moves)
                for at in reversed(range(0, length, run)):
                    if self._replay(plays[at], moves[at + run :])[-1][goal]:
                        moves = moves[:at] + moves[at + run :]
        needs_morning = TIME in self.rests_on(goal, moves)
        lines = [line for play in self._replay(self.start, moves) for line in play.lines]
        if needs_morning and not (lines and lines[0].startswith(f"{NOTE}wait until")):
            lines.insert(0, f"{NOTE}wait until morning")
        return lines

    def rests_on(self, goal: Var, moves: list[Move]) -> set[Var]:
        """The variables that may bear on a play which was found, and so was within the budget."""
        self._budget = Budget(math.inf)
        on_the_way = self._map.greetings.keys() | self._map.farewells.keys()
        greetings = (
            m for m in self._moves if m.act is stay and (m.room is None or m.room in on_the_way)
        )
        return self._bearing_on({goal}, [*dict.fromkeys(moves), *greetings])[1]

    def _replay(self, play: Play, moves: Iterable[Move]) -> list[Play]:
        plays = [play]
        for move in moves:
            plays.append(self._try(move, plays[-1]) or plays[-1].branch())
        return plays

    def _try(self, move: Move, play: Play) -> Play | None:
        work, after = self._map.work, move.made_from(play)
        copied = len(after.changed) if after else 0
        self._budget.spend(1 + (self._map.work - work) / _LOOKS_A_MOVE + copied / _COPIES_A_MOVE)
        return after

    def _bearing_on(self, goals: set[Var], moves: list[Move]) -> tuple[list[Move], set[Var]]:
        """The moves and variables on which the goals depend, however indirectly."""
        self._budget.spend(len(moves) / _LOOKS_A_MOVE)
        reads_behind: dict[Var, list[set[Var]]] = {}
        for link in (link for move in moves for link in move.links):
            for var in link.writes:
                reads_behind.setdefault(var, []).append(link.reads)
        matters, pending = set(), [*goals, *self._for_walking]
        while pending:
            if (var := pending.pop()) not in matters:
                matters.add(var)
                pending += [read for reads in reads_behind.get(var, ()) for read in reads]
        useful = [move for move in moves if any(link.writes & matters for link in move.links)]
        return useful, matters

    def _play_through(
        self, wanted: set[Var], moves: list[Move], rng: Random, decided: Decided
    ) -> None:
        moves, matters = self._bearing_on(wanted, moves)
        typed = [move for move in moves if move.effort is Effort.TYPING]
        slow = [move for move in moves if move.effort is not Effort.TYPING]
        play, made, stalls = self.start, list[Move](), 0
        seen = _achievements(play, play.changed.items(), matters)
        self._note(play, made, wanted, decided)
        while wanted and stalls <= min(_STALLS, 4 * len(slow)):
            # Slow moves are made whether or not they gain anything, to see what they lead to.
            nudges = [rng.choice(slow)] if slow and stalls else []
            stalls += 1
            for move in [*nudges, *rng.sample(typed, len(typed))]:
                if not (after := self._try(move, play)) or after.changed == play.changed:
                    continue
                self._budget.spend(len(after.changed) / _LOOKS_A_MOVE / _LOOKS_A_MOVE)
                news = after.changed.items() - play.changed.items()
                gains = _achievements(after, news, matters) - seen
                if gains or move in nudges:
                    play = after
                    seen |= gains
                    made.append(move)
                    self._note(play, made, wanted, decided)
                    stalls = 0 if gains else stalls

    def _note(self, play: Play, made: list[Move], wanted: set[Var], decided: Decided) -> None:
        for goal in [goal for goal in wanted if _has_reached(play, goal)]:
            decided.plays[goal] = list(made)
            wanted.remove(goal)
        self._budget.spend(len(wanted) / _LOOKS_A_MOVE / _LOOKS_A_MOVE)

    def _exhaust(self, goal: Var, moves: list[Move], decided: Decided) -> None:
        moves, matters = self._bearing_on({goal}, moves)
        on_the_way = chain(*self._map.greetings.values(), *self._map.farewells.values())
        world = self._layout.world
        scopes = (Scope(world, t.owner, rule, site=t.site) for t in on_the_way for rule in t.rules)
        if any(scope.spent in matters for scope in scopes):
            moves += [visit(room, []) for room in self._map.rooms]  # The way taken now matters.
        queue: deque[tuple[Play, _Trail | None]] = deque([(self.start, None)])
        seen = {_essence(self.start, matters)}
        while queue:
            play, trail = queue.popleft()
            for move in moves:
                after = self._try(move, play)
                if after and (key := _essence(after, matters)) not in seen:
                    if _has_reached(after, goal):
                        decided.plays[goal] = _Trail(trail, move).moves()
                        return
                    seen.add(key)
                    queue.append((after, _Trail(trail, move)))
        if not matters & self._unplayed:
            decided.impossible.add(goal)


def _not_played_out(layout: Layout) -> set[Var]:
    """A goal that may hang on one of these is never ruled out by trying every move.

    No move merely drops a thing, mobs wander, delays overlap, and other players set world flags.
    """
    lacked = {var for var in layout.needed_off if var.kind == "has"}
    shared = {var for var in layout.read if var.kind in ("here", "world_flag", "chance")}
    written = {var for var, _ in layout.writers if var.kind in ("here", "lying", "waiting")}
    anywhere = (each for each in layout.conditions if each.path[0] in ("objects", "quests"))
    placed = {PRIVACY} & {var for each in anywhere for var in read_by(each.condition, each.mob)}
    return lacked | shared | written | placed | {*layout.enough}


def _has_reached(play: Play, goal: Var) -> bool:
    return goal.vnum in play.routes if goal.kind == "room" else bool(play[goal])


def _achievements(
    play: Play, values: Iterable[tuple[Var, int | str]], matters: set[Var]
) -> set[tuple[Var, object]]:
    return {(var, _roughly(play, var, value)) for var, value in values if var in matters}


def _roughly(play: Play, var: Var, value: int | str) -> int | str:
    """Amounts count by their order of size, or gathering more would be progress without end."""
    if isinstance(value, str):
        return value
    if var.kind in ("gold", "xp") or abs(value) > _LONGEST_CLIMB:
        return f"{value < 0} {value.bit_length()}"
    return min(value, play.layout.enough.get(var, 2)) if var.kind == "has" else value


def _essence(play: Play, matters: set[Var]) -> tuple[int, frozenset[tuple[Var, object]]]:
    values = ((var, value) for var, value in play.changed.items() if var in matters)
    most = play.layout.enough
    capped = ((v, min(x, max(3, most.get(v, 0))) if v.kind == "has" else x) for v, x in values)
    return play.room, frozenset(capped)
