"""What must hold for a rule to fire or an exit to be taken, and where that was written."""

from collections.abc import Iterator
from typing import NamedTuple

from mud.content.clauses import Clause, Junction, Query, Term
from mud.content.conditions import Condition
from mud.content.language import ConditionKind
from mud.content.rooms import Direction, RoomDef
from mud.rules.conditions import has
from mud.rules.effects import tell_fact
from mud.rules.state import Var
from mud.rules.steps import Require
from mud.solver.layout import PlacedRule
from mud.solver.variables import Path, variables_of, waiting_for, written_by


class Need(NamedTuple):
    clause: Clause
    path: Path
    source: str


def _need(condition: Condition | None, *path: str | int) -> Iterator[Need]:
    if condition:
        yield Need(condition.clause, path, condition.source)


def _implied(kind: ConditionKind, argument: str | int, *path: str | int) -> Need:
    test = Query(Term.of(kind, argument))
    return Need(test, path, str(test))


@ConditionKind
def offered(own: int, rule: str) -> Var:
    return Var("offer", own, rule)


@ConditionKind
def put_off(own: int, rule: str) -> Var:
    return Var("waiting", 0, rule)


@ConditionKind
def unlocked(own: int, room: int, way: str) -> Var:
    return Var("door", room, way)


def needs_of_rule(placed: PlacedRule) -> Iterator[Need]:
    scope, rule, here = placed.scope, placed.scope.rule, placed.path
    yield from _need(rule.when, *here, "when")
    if rule.gate:
        yield from _need(
            scope.character.gates[rule.gate].when, *here[:2], "gates", rule.gate, "when"
        )
    if rule.object is not None:
        yield _implied(has, rule.object, *here, "object")
    if rule.to:
        yield _implied(offered, rule.to, *here, "to")
    if placed.put_off:
        yield Need(Query(Term.of(put_off, waiting_for(placed.put_off).name)), here, "its `after`")
    if rule.event == "drop":
        yield _implied(has, scope.home.key, *here, "event")
    supplied: set[Var] = set()
    for (path, steps), effect in zip(placed.effects(), rule.effects, strict=True):
        for clause in (step.clause for step in steps if isinstance(step, Require)):
            if not supplied.isdisjoint(variables_of(clause, scope.mob)):
                continue
            if effect.kind is tell_fact:
                fact = scope.character.facts[effect.value]
                yield from _need(fact.when, *here[:2], "facts", effect.value, "when")
            else:
                yield Need(clause, path, str(clause))
        supplied |= {var for var, _ in written_by(steps)}


def needs_of_exit(room: RoomDef, way: Direction) -> Iterator[Need]:
    exit, here = room.exits[way], ("rooms", room.vnum, "exits", way)
    yield from _need(exit.when, *here, "when")
    by_a_rule = Query(Term.of(unlocked, room.vnum, way))
    if exit.state == "locked" and exit.key is not None:
        key = _implied(has, exit.key, *here, "key")
        yield key._replace(clause=Junction(False, (key.clause, by_a_rule)))
    elif exit.state == "locked":
        yield Need(by_a_rule, (*here, "state"), "")
