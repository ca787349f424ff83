"""What a story can count on of rumours, and what it must leave to gossip.

A witness, and the `chain` of a standing rumour, are certain. Any other character is taken to hear
of a rumour in the end, though whether one does depends on who meets whom, and on its fading.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mud.content.conditions import Condition
from mud.content.problems import Problem, quoted
from mud.rules.rumours import going_round, marks_of_hearing
from mud.rules.state import Var
from mud.solver.layout import Layout
from mud.solver.variables import read_by

_KINDS = ("heard", "heard_from", "heard_of")


class Telling(NamedTuple):
    """A standing rumour, which a player can draw out of one of its chain."""

    mob: int
    text: str
    when: Condition | None
    marks: tuple[Var, ...]


def tellings(layout: Layout) -> Iterator[Telling]:
    for name, rumour in layout.world.rumours.items():
        for mob in rumour.chain:
            yield Telling(mob, rumour.text, rumour.when, marks_of_hearing(name, mob))


def left_to_gossip(layout: Layout) -> dict[Var, Var]:
    """Each variable that gossip alone can make true, with the one that must be true first."""
    read = (var for each in layout.conditions for var in read_by(each.condition, each.mob))
    certain = {*layout.start, *(var for telling in tellings(layout) for var in telling.marks)}
    return {
        var: going_round(var.name)
        for var in sorted(var for var in read if var.kind in _KINDS)
        if var not in certain and (var, True) not in layout.writers
    }


def unjudged_gossip(layout: Layout) -> Iterator[Problem]:
    uncertain = left_to_gossip(layout)
    for written in layout.conditions if uncertain else ():
        for var in sorted(read_by(written.condition, written.mob) & uncertain.keys()):
            yield Problem(
                *layout.place(written.path, var.name),
                f"the condition {quoted(var.kind)} of {written.subject} cannot be judged: "
                f"it rests on how the rumour {quoted(var.name)} happens to spread",
            )
