"""Runs a trigger's rules, one at a time. No other code decides what a rule does."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mud.content.clauses import Term
from mud.content.rules import Rule
from mud.content.world import World
from mud.rules.state import NO_ROOM_TO_WAIT, State, Var, holds, is_true
from mud.rules.steps import Add, Later, MoveTo, Notice, Only, Output, Require, Scope, Set, Speak
from mud.rules.triggers import Trigger, open_offers


class Assignment(NamedTuple):
    var: Var
    before: Any
    after: Any


class Result(NamedTuple):
    """What came of one rule. If it did not fire, it writes nothing."""

    rule: Rule | None
    """None for the closing of offers, which comes before any rule."""
    rest: Trigger | None
    """What to run next, once this has been applied and any new room has been entered."""
    writes: Sequence[Assignment] = ()
    outputs: Sequence[Output] = ()
    obstacle: str = ""
    """Why the rule did not fire."""
    refused: bool = False

    @property
    def moved_to(self) -> int | None:
        return next((out.room for out in reversed(self.outputs) if isinstance(out, MoveTo)), None)


def advance(trigger: Trigger, state: State, world: World) -> Result:
    """Run the next rule of a trigger: all of its effects, or none."""
    owner, rules, gift, closes_offers, site = trigger
    if owner and closes_offers and (offers := open_offers(owner, state)):
        closed = [Assignment(Var("offer", owner.mob, name), True, False) for name in offers]
        return Result(None, Trigger(owner, rules, gift), closed)
    if not rules:
        return Result(None, None)
    scope = Scope(world, owner, rules[0], gift, site)
    rest = Trigger(owner, rules[1:], gift, site=site) if rules[1:] else None
    if reason := _why_passed_over(scope, state):
        return Result(scope.rule, rest, obstacle=reason)
    if reason := _why_gated(scope, state):
        if scope.rule.rests_on_judgement:
            return Result(scope.rule, rest, obstacle=reason)
        refusal = Speak("say", scope.character.gates[str(scope.rule.gate)].refusal)
        return Result(scope.rule, None, (), [refusal], reason, refused=True)
    return _fire(scope, _Draft(state), rest)


def could_fire(scope: Scope, state: State) -> bool:
    """Whether the rule would get as far as its effects."""
    return not (_why_passed_over(scope, state) or _why_gated(scope, state))


def _why_passed_over(scope: Scope, state: State) -> str:
    rule = scope.rule
    if rule.once and state[scope.spent]:
        return "spent"
    if rule.when and not holds(rule.when, state, scope.mob):
        return f"`{rule.when.source}` is false"
    return ""


def _why_gated(scope: Scope, state: State) -> str:
    name = scope.rule.gate
    if name and not holds(when := scope.character.gates[name].when, state, scope.mob):
        return f"gate {name} needs `{when.source}`"
    return ""


class _Draft:
    """A state with writes laid over it."""

    def __init__(self, state: State) -> None:
        self.writes: list[Assignment] = []
        self._state = state
        self._values: dict[Var, Any] = {}

    def __getitem__(self, var: Var) -> Any:
        return self._values[var] if var in self._values else self._state[var]

    def __setitem__(self, var: Var, value: Any) -> None:
        self.writes.append(Assignment(var, self[var], value))
        self._values[var] = value

    def ask(self, term: Term) -> Any:
        return self._state.ask(term)


def _fire(scope: Scope, draft: _Draft, rest: Trigger | None) -> Result:
    outputs: list[Output] = []
    steps = scope.steps()[::-1]
    while steps:
        match step := steps.pop():
            case Only(clause, guarded):
                steps += guarded[::-1] if is_true(clause, draft, scope.mob) else ()
            case Later() if draft[NO_ROOM_TO_WAIT]:
                notice = Notice("Too much is under way already. Try again later.")
                return Result(scope.rule, rest, (), [notice], "after: too many effects are waiting")
            case Require(clause, reason, notice):
                if not is_true(clause, draft, scope.mob):
                    return Result(scope.rule, rest, (), [notice] if notice else [], reason)
            case Set(var, value):
                draft[var] = value
            case Add(var, amount, low, high):
                draft[var] = max(low, min(high, draft[var] + amount))
            case _:
                outputs.append(step)
    return Result(scope.rule, rest and rest._replace(gift=None), draft.writes, outputs)
