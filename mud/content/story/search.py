"""Looks for real plays that reach the story's goals, or shows that there are none."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from mud.content.clauses import Query
from mud.content.story.errands import errands
from mud.content.story.layout import Layout
from mud.content.story.moves import Effort, Link, Move, talking, visit, waiting
from mud.content.story.play import NOTE, Map, Play
from mud.content.story.variables import PLACE, TIME, Var, conditions_of, read_by

MAX_MOVES = 30_000
"""Moves tried in each of a search's two stages. A count, so that every machine agrees."""
PLAYTHROUGHS = 12
_STALLS = 40
_ROOMS_A_MOVE = 50


@dataclass
class Outcome:
    """A goal that is in neither is undecided."""

    plays: dict[Var, list[Move]] = field(default_factory=dict)
    impossible: set[Var] = field(default_factory=set)


class Search:
    def __init__(self, layout: Layout) -> None:
        world = layout.world
        self._map = Map(layout)
        self.start = Play(layout, self._map)
        self.start.arrive(world.start)
        self._moves = [*errands(layout), *talking(layout), *waiting(layout)]
        self._for_walking = {PLACE}
        for room, way in self._map.guarded:
            exit = world.rooms[room].exits[way]
            self._for_walking |= read_by(exit.when, 0)
            if exit.state == "locked" and exit.key is not None and exit.to is not None:
                door = {Var("open", room, way), Var("has", exit.key)}
                self._for_walking |= door
                self._moves.append(visit(exit.to, [Link({PLACE}, door)]))
        self._must_be_lacked = {
            Var("has", atom.arguments[0])
            for written in conditions_of(world)
            for atom in written.condition.atoms
            if isinstance(atom, Query) and atom.function == "has" and not atom.wanted
            if written.path[0] != "world" and "beats" not in written.path
        }
        self._tried = self._limit = 0

    def decide(self, goals: Sequence[Var], most_effort: Effort) -> Outcome:
        """Quick greedy playthroughs find most goals. Every state is tried for each of the rest."""
        outcome, rng = Outcome(), Random(0)
        moves = [move for move in self._moves if move.effort <= most_effort]
        self._allow(MAX_MOVES)
        for _ in range(PLAYTHROUGHS):
            if wanted := set(goals) - outcome.plays.keys():
                self._play_through(wanted, moves, rng, outcome)
        left = [goal for goal in goals if goal not in outcome.plays]
        for goal in left:
            self._allow(MAX_MOVES // len(left))
            self._exhaust(goal, moves, outcome)
        return outcome

    def walkthrough(self, goal: Var, moves: list[Move]) -> list[str]:
        """What to type, with every move that the goal can do without left out."""
        shortest = len(moves) + 1
        while len(moves) < shortest:
            shortest, plays = len(moves), self._replay(self.start, moves)
            for at in reversed(range(len(moves))):
                if self._replay(plays[at], moves[at + 1 :])[-1][goal]:
                    moves = moves[:at] + moves[at + 1 :]
        lines = [line for play in self._replay(self.start, moves) for line in play.lines]
        needs_morning = TIME in self._bearing_on({goal}, moves)[1]
        if needs_morning and not (lines and lines[0].startswith(f"{NOTE}wait until")):
            lines.insert(0, f"{NOTE}wait until morning")
        return lines

    @staticmethod
    def _replay(play: Play, moves: Iterable[Move]) -> list[Play]:
        plays = [play]
        for move in moves:
            plays.append(move.made_from(plays[-1]) or plays[-1].branch())
        return plays

    def _allow(self, moves: int) -> None:
        self._limit = self._work + moves

    @property
    def _work(self) -> int:
        return self._tried + self._map.rooms_walked // _ROOMS_A_MOVE

    def _try(self, move: Move, play: Play) -> Play | None:
        after = move.made_from(play)
        self._tried += 1 + (len(after.lines) // _ROOMS_A_MOVE if after else 0)
        return after

    def _bearing_on(self, goals: set[Var], moves: list[Move]) -> tuple[list[Move], set[Var]]:
        """The moves and variables on which the goals depend, however indirectly."""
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
        self, wanted: set[Var], moves: list[Move], rng: Random, outcome: Outcome
    ) -> None:
        moves, matters = self._bearing_on(wanted, moves)
        typed = [move for move in moves if move.effort is Effort.TYPING]
        slow = [move for move in moves if move.effort is not Effort.TYPING]
        play, made, stalls = self.start, list[Move](), 0
        seen = _achievements(play, matters)
        self._note(play, made, wanted, outcome)
        while wanted and stalls <= min(_STALLS, 4 * len(slow)) and self._work < self._limit:
            # Slow moves are made whether or not they gain anything, to see what they lead to.
            nudges = [rng.choice(slow)] if slow and stalls else []
            stalls += 1
            for move in [*nudges, *rng.sample(typed, len(typed))]:
                if not (after := self._try(move, play)) or after.state == play.state:
                    continue
                gains = _achievements(after, matters) - seen
                if gains or move in nudges:
                    play, seen = after, seen | gains
                    made.append(move)
                    self._note(play, made, wanted, outcome)
                    stalls = 0 if gains else stalls

    @staticmethod
    def _note(play: Play, made: list[Move], wanted: set[Var], outcome: Outcome) -> None:
        for goal in [goal for goal in wanted if _has_reached(play, goal)]:
            outcome.plays[goal] = list(made)
            wanted.remove(goal)

    def _exhaust(self, goal: Var, moves: list[Move], outcome: Outcome) -> None:
        moves, matters = self._bearing_on({goal}, moves)
        greeters = (g for greeters in self._map.greeters.values() for g in greeters)
        if any(Var("spent", c.mob, r.name) in matters for c, rules in greeters for r in rules):
            moves += [visit(room, []) for room in self._map.rooms]  # The way taken now matters.
        queue = deque([(self.start, list[Move]())])
        seen = {_essence(self.start, matters)}
        while queue:
            if self._work > self._limit:
                return
            play, made = queue.popleft()
            for move in moves:
                if (after := self._try(move, play)) and (
                    key := _essence(after, matters)
                ) not in seen:
                    if _has_reached(after, goal):
                        outcome.plays[goal] = [*made, move]
                        return
                    seen.add(key)
                    queue.append((after, [*made, move]))
        # No move drops anything, so a goal that may need empty hands is not ruled out.
        if not matters & self._must_be_lacked:
            outcome.impossible.add(goal)


def _has_reached(play: Play, goal: Var) -> bool:
    return goal.vnum in play.routes if goal.kind == "room" else bool(play[goal])


def _achievements(play: Play, matters: set[Var]) -> set[tuple[Var, object]]:
    return {(var, _roughly(var, value)) for var, value in play.state.items() if var in matters}


def _roughly(var: Var, value: int) -> int:
    """Amounts count by their order of size, or gathering more would be progress without end."""
    if var.kind == "gold":
        return value.bit_length()
    return min(value, 2) if var.kind == "has" else value


def _essence(play: Play, matters: set[Var]) -> tuple[int, frozenset[tuple[Var, object]]]:
    values = ((var, value) for var, value in play.state.items() if value and var in matters)
    return play.room, frozenset((v, min(x, 3) if v.kind == "has" else x) for v, x in values)
