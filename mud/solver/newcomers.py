"""Whether a story can still be won by a player who comes after others have changed the world."""

from collections.abc import Iterator
from typing import NamedTuple

from mud.content.problems import Problem, quoted
from mud.rules.state import Var
from mud.solver.bounds import MAX_STEPS, Bounds
from mud.solver.budget import Budget
from mud.solver.causes import title
from mud.solver.layout import Layout
from mud.solver.moves import Move
from mud.solver.search import Search

MOST_FLAGS = 8


class Verdict(NamedTuple):
    problem: Problem
    is_proved: bool


def newcomers(
    first: Bounds, search: Search | None, plays: dict[Var, list[Move]]
) -> Iterator[Verdict]:
    """Each world flag that can be left set is tried alone, and then all of them together."""
    layout, reached = first.layout, first.reached
    flags = sorted(var for var in reached & layout.needed_off if _can_be_left_set(layout, var))
    for flag in flags[MOST_FLAGS:]:
        message = f"the world flag {quoted(flag.name)} is not judged as another player leaves it"
        yield Verdict(Problem(*layout.place(layout.writers[flag, True][0].path), message), False)
    goals = sorted(var for var in reached if var.kind in ("ending", "rewarded"))
    trials = [[flag] for flag in flags[:MOST_FLAGS]] + [flags] * (len(flags) > 1)
    for preset in trials:
        bounds = Bounds(layout, Budget(MAX_STEPS), with_judgement=True, preset=preset, like=first)
        barred = [goal for goal in goals if goal not in bounds.reached]
        known = {goal: plays[goal] for goal in goals if goal in plays and goal not in barred}
        unproved = search.lost_after(preset, known) if search else []
        place = layout.place(layout.writers[preset[0], True][0].path)
        names = " and ".join(quoted(flag.name) for flag in preset)
        for goal in (*barred, *unproved):
            fate = "is lost to everyone else" if goal in barred else "is not proved for anyone else"
            message = f"once a player has set the world flag {names}, {title(layout, goal)} {fate}"
            yield Verdict(Problem(*place, message), goal in barred)
        goals = [goal for goal in goals if goal not in (*barred, *unproved)]


def _can_be_left_set(layout: Layout, var: Var) -> bool:
    """One that a timer clears, whoever is on, has only to be waited out."""
    clearers = layout.writers.get((var, False), ())
    is_timed = any(placed.put_off and placed.put_off.shared for placed in clearers)
    return var.kind == "world_flag" and not is_timed
