"""One player's state as named variables, and conditions evaluated over it."""

from typing import Any, NamedTuple, Protocol

from mud.content.clauses import OPERATORS, Clause, Junction, Query, Term
from mud.content.conditions import Condition

NO_MOB = -1


class Var(NamedTuple):
    kind: str
    """Such as `flag`, `told`, `mode`, `meter`, `has` or `spent`."""
    vnum: int = 0
    """The character, object or room, where there is one."""
    name: str = ""


GOLD, ALONE, TIME, PRIVACY = Var("gold"), Var("alone"), Var("time_of_day"), Var("privacy")
LEVEL, XP = Var("level"), Var("xp")
NO_ROOM_TO_WAIT = Var("no_room_to_wait")
"""So many effects have been put off that no more can be."""


class State(Protocol):
    def __getitem__(self, var: Var, /) -> Any:
        """A variable that was never written is 0."""

    def ask(self, term: Term, /) -> Any:
        """The value of an opaque condition."""


def variable(term: Term, mob: int) -> Var:
    """What a term reads, when `mob` is the character in whose entry it is written."""
    if term.kind is None:
        return Var("meter", mob, term.name)
    if term.kind.opaque:
        return Var("opaque", 0, str(term))
    var: Var = term.kind.function(mob, *term.arguments)
    return var


def holds(condition: Condition | None, state: State, mob: int = NO_MOB) -> bool:
    return condition is None or is_true(condition.clause, state, mob)


def is_true(clause: Clause, state: State, mob: int) -> bool:
    if isinstance(clause, Junction):
        combine = all if clause.needs_all else any
        return combine(is_true(part, state, mob) for part in clause.parts)
    if isinstance(clause, Query):
        return bool(_value(clause.term, state, mob)) == clause.wanted
    right = _value(clause.right, state, mob) if isinstance(clause.right, Term) else clause.right
    return OPERATORS[clause.operator](_value(clause.left, state, mob), right)


def _value(term: Term, state: State, mob: int) -> Any:
    return state.ask(term) if term.kind and term.kind.opaque else state[variable(term, mob)]
