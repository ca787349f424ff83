"""The parts of a condition, with every `not` moved onto a single test."""

import json
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq, "!=": operator.ne,
    "<": operator.lt, ">=": operator.ge,
    ">": operator.gt, "<=": operator.le,
}  # fmt: skip
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


@dataclass(frozen=True, slots=True)
class Name:
    """A meter, `gold`, `privacy` or `time_of_day`."""

    id: str


@dataclass(frozen=True, slots=True)
class Comparison:
    left: Name
    operator: str
    right: Name | int | str

    def negated(self) -> "Comparison":
        return replace(self, operator=_OPPOSITES[self.operator])

    @property
    def names(self) -> list[str]:
        return [side.id for side in (self.left, self.right) if isinstance(side, Name)]

    def __str__(self) -> str:
        right = self.right.id if isinstance(self.right, Name) else _literal(self.right)
        return f"{self.left.id} {self.operator} {right}"


@dataclass(frozen=True, slots=True)
class Query:
    """`alone`, or a call of `mode`, `told`, `flag` or `has`."""

    function: str
    arguments: tuple[Any, ...] = ()
    wanted: bool = True

    def negated(self) -> "Query":
        return replace(self, wanted=not self.wanted)

    def __str__(self) -> str:
        arguments = f"({', '.join(map(_literal, self.arguments))})" if self.arguments else ""
        return f"{'' if self.wanted else 'not '}{self.function}{arguments}"


@dataclass(frozen=True, slots=True)
class Junction:
    """`and` or `or`. With no parts, `and` is true and `or` is false."""

    needs_all: bool
    parts: tuple["Clause", ...] = ()

    def negated(self) -> "Junction":
        return Junction(not self.needs_all, tuple(part.negated() for part in self.parts))

    def __str__(self) -> str:
        joined = (" and " if self.needs_all else " or ").join(map(str, self.parts))
        return f"({joined})" if self.parts else str(self.needs_all)


Atom = Comparison | Query
Clause = Atom | Junction


def atoms(clause: Clause) -> Iterator[Atom]:
    if isinstance(clause, Junction):
        for part in clause.parts:
            yield from atoms(part)
    else:
        yield clause


def conjuncts(clause: Clause) -> Iterator[Atom]:
    """The tests that must each hold, whatever the rest of the clause says."""
    if not isinstance(clause, Junction):
        yield clause
    elif clause.needs_all:
        for part in clause.parts:
            yield from conjuncts(part)


def _literal(value: int | str) -> str:
    is_plain_text = isinstance(value, str) and value.isprintable()
    return json.dumps(value, ensure_ascii=False) if is_plain_text else repr(value)
