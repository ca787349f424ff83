"""Lists where a builder has let a model's judgement count, and what hangs on it."""

from collections.abc import Iterator

from mud.content.characters import Meter
from mud.content.clauses import OPERATORS, Comparison
from mud.content.problems import Problem, quoted
from mud.content.story.layout import Layout
from mud.content.story.variables import (
    Var,
    Written,
    conditions_of,
    read_by,
    rests_on_judgement,
    written_by,
)

_MOST_NAMED = 6


def left_to_judgement(layout: Layout) -> Iterator[Problem]:
    locks = [
        written
        for written in conditions_of(layout.world)
        if written.path[0] == "rooms" or written.path[2] in ("facts", "gates", "rules")
    ]
    for mob, character in layout.world.characters.items():
        for number, rule in enumerate(character.rules):
            if not rests_on_judgement(rule):
                continue
            changes = dict(written_by(rule, mob))
            own = ("characters", mob, "rules", number)
            swayed = [
                lock
                for lock in locks
                if read_by(lock.condition, lock.mob) & changes.keys() and lock.path[:4] != own
            ]
            effects = ", ".join(
                f"{kind} {quoted(', '.join(value) if kind == 'meter' else value)}"
                for kind, value in (effect.step for effect in rule.effects)
                if kind not in ("say", "emote")
            )
            if effects:
                subject = f"{layout.name(mob)}'s rule {quoted(rule.name)}"
                message = f"{subject} has the effect {effects}{_list(swayed)}"
                yield Problem(*layout.places.of(*own), message)
        for name, meter in character.meters.items():
            if swayed := [lock for lock in locks if _turns(lock, Var("meter", mob, name), meter)]:
                yield Problem(
                    *layout.places.of("characters", mob, "meters", name, "talk_range"),
                    f"talk alone can move {layout.name(mob)}'s {quoted(name)}{_list(swayed)}",
                )


def _turns(lock: Written, var: Var, meter: Meter) -> bool:
    """Whether a test of the meter comes out both ways within its `talk_range`."""
    if not (meter.talk_range and meter.max_step) or lock.mob != var.vnum:
        return False
    low, high = meter.talk_range
    for atom in lock.condition.atoms:
        if isinstance(atom, Comparison) and var.name in atom.names:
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
