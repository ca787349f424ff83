"""The effect `after`. What it puts off is a rule of its own, which a save can name."""

from collections.abc import Iterator
from dataclasses import replace

from mud.content.language import EffectKind
from mud.content.rules import Delay, Effect, Rule
from mud.rules.steps import Echo, Later, Require, Scope, Set, Spawn, Step, Steps


@EffectKind
def after(scope: Scope, delay: Delay) -> Steps:
    """Runs these effects later: all of them, or none."""
    delays = (value for _, value in scope.rule.effects if isinstance(value, Delay))
    number = next(number for number, each in enumerate(delays, 1) if each is delay)
    whole = Rule.model_construct(name=f"{scope.rule.name}, after {number}", effects=delay.effects)
    later = replace(scope, rule=whole, gift=None)
    steps = [[*later.steps_of(effect)] for effect in delay.effects]
    # A gate must shut on time though the player has left, unless it hangs on what they have.
    can_fail = any(isinstance(step, Require) for each in steps for step in each)
    parts: dict[bool, list[Effect]] = {}
    for effect, each in zip(delay.effects, steps, strict=True):
        is_shared = not can_fail and all(_is_shared(scope, step) for step in each)
        parts.setdefault(is_shared, []).append(effect)
    for is_shared, effects in parts.items():
        name = whole.name + ", shared" * is_shared
        rule = Rule.model_construct(name=name, effects=(*effects,))
        yield Later(scope.home, delay.seconds, rule, is_shared)


def _is_shared(scope: Scope, step: Step) -> bool:
    if isinstance(step, Set) and step.var.kind == "door":
        exits = scope.world.rooms[step.var.vnum].exits
        return not any(exit.personal for way, exit in exits.items() if way == step.var.name)
    if isinstance(step, Set):
        return step.var.kind == "world_flag"
    return isinstance(step, Echo | Spawn) or (isinstance(step, Later) and step.shared)


def with_delayed(scope: Scope) -> Iterator[Scope]:
    """A rule, and all that it puts off, however deep."""
    yield scope
    for step in scope.steps():
        if isinstance(step, Later):
            yield from with_delayed(replace(scope, rule=step.rule))
