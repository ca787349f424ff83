"""Lists where a model's judgement or a plugin's code counts, and what hangs on it."""

from collections.abc import Iterator

from mud.content.characters import Meter
from mud.content.clauses import OPERATORS, Comparison
from mud.content.fields import Definition
from mud.content.problems import Problem, quoted
from mud.rules.state import Var
from mud.rules.steps import OpaqueCall, Speak
from mud.solver.layout import Layout
from mud.solver.variables import Written, read_by, variables_of, written_by

_MOST_NAMED = 6


def left_to_judgement(layout: Layout) -> Iterator[Problem]:
    locks: dict[Var, list[Written]] = {}
    for written in layout.conditions:
        if written.is_a_lock:
            for var in read_by(written.condition, written.mob):
                locks.setdefault(var, []).append(written)
    for scope, path, steps, *_ in layout.all_rules():
        effects = ", ".join(
            f"{effect.kind.name} {quoted(_brief(effect.value))}"
            for effect in (scope.rule.effects if scope.rule.rests_on_judgement else ())
            if not all(isinstance(step, Speak) for step in scope.steps_of(effect))
        )
        if effects:
            readers = (lock for var, _ in written_by(steps) for lock in locks.get(var, ()))
            swayed = [lock for lock in dict.fromkeys(readers) if lock.path[:4] != path]
            subject = f"{layout.name(scope.mob)}'s rule {quoted(scope.rule.name)}"
            yield Problem(*layout.place(path), f"{subject} has the effect {effects}{_list(swayed)}")
    for mob, character in layout.world.characters.items():
        for name, meter in character.meters.items():
            var = Var("meter", mob, name)
            if swayed := [lock for lock in locks.get(var, ()) if _turns(lock, var, meter)]:
                yield Problem(
                    *layout.places.of("characters", mob, "meters", name, "talk_range"),
                    f"talk alone can move {layout.name(mob)}'s {quoted(name)}{_list(swayed)}",
                )


def left_to_plugins(layout: Layout) -> Iterator[Problem]:
    cause = "cannot be judged: it is a plugin's own code"
    for written in layout.conditions:
        for term in written.condition.terms:
            if term.kind and term.kind.opaque:
                place = layout.place(written.path, term.name)
                yield Problem(*place, f"the condition {quoted(term)} of {written.subject} {cause}")
    for placed in layout.all_rules():
        for path, steps in placed.effects():
            for name in (step.effect.kind.name for step in steps if isinstance(step, OpaqueCall)):
                subject = f"the effect {quoted(name)} of {placed.subject}"
                yield Problem(*layout.place(path), f"{subject} {cause}")


def _brief(value: object) -> object:
    if isinstance(value, Definition):
        return ", ".join(sorted(value.model_fields_set))
    return ", ".join(map(str, value)) if isinstance(value, dict) else value


def _turns(lock: Written, var: Var, meter: Meter) -> bool:
    """Whether a test of the meter comes out both ways within its `talk_range`."""
    if not (meter.talk_range and meter.max_step):
        return False
    low, high = meter.talk_range
    for atom in lock.condition.atoms:
        if isinstance(atom, Comparison) and var in variables_of(atom, lock.mob):
            if not isinstance(atom.right, int):
                return True
            values = (low, high, max(low, min(high, atom.right)))
            if len({OPERATORS[atom.operator](value, atom.right) for value in values}) > 1:
                return True
    return False


def _list(swayed: list[Written]) -> str:
    subjects = [lock.subject for lock in swayed[:_MOST_NAMED]]
    if len(swayed) > _MOST_NAMED:
        subjects.append(f"{len(swayed) - _MOST_NAMED} more")
    return f", which bears on {', '.join(subjects)}" if subjects else ""
