"""Quests: their effects, and the rules that tick their steps, close them and pay for them."""

from collections.abc import Iterator
from typing import get_args
from weakref import WeakKeyDictionary

from mud.content.clauses import Clause, Comparison, Junction, Query, Term
from mud.content.conditions import Condition
from mud.content.language import ConditionKind, EffectKind, QuestName
from mud.content.quests import QuestDef, QuestStatus
from mud.content.rules import Effect, Rule, placed_effects
from mud.content.world import World
from mud.rules.conditions import giving
from mud.rules.state import Var
from mud.rules.steps import Only, QuestNews, Scope, Set, Site, Steps
from mud.rules.triggers import Trigger

_TRIGGERS: WeakKeyDictionary[World, dict[str, list[Trigger]]] = WeakKeyDictionary()


@giving(get_args(QuestStatus))
def quest(own: int, name: QuestName) -> Var:
    """How far the player is with the quest."""
    return Var("quest", 0, name)


@EffectKind
def start_quest(scope: Scope, name: QuestName) -> Steps:
    """Starts this quest, or starts it again if it has failed. Otherwise it does nothing."""
    steps = range(len(scope.world.quests[name].steps))
    unticked = (Set(Var("step", number, name), False) for number in steps)
    begun = Set(Var("quest", 0, name), "active"), Set(Var("settled", 0, name), False)
    is_free = Junction(False, (_is(name, "none"), _is(name, "failed")))
    yield Only(is_free, (*begun, *unticked, QuestNews(name)))


@EffectKind
def finish_quest(scope: Scope, name: QuestName) -> Steps:
    """Makes this quest done, whatever steps are left. Unless it is active, it does nothing."""
    yield Only(_is(name, "active"), (Set(Var("quest", 0, name), "done"), QuestNews(name)))


@ConditionKind
def _ticked(own: int, name: str, step: int) -> Var:
    return Var("step", step, name)


@ConditionKind
def _settled(own: int, name: str) -> Var:
    """The quest has ended, and nothing more will come of it."""
    return Var("settled", 0, name)


@EffectKind
def _steps(scope: Scope, steps: tuple[Set | QuestNews, ...]) -> Steps:
    yield from steps


def triggers_of(world: World) -> dict[str, list[Trigger]]:
    """By quest, a trigger for each of its rules. No rule fires twice in one go at the quest."""
    if world not in _TRIGGERS:
        owners = (world.characters, world.rooms, world.objects, world.mobs, world.quests)
        effects = (e for table in owners for own in table.values() for _, e in placed_effects(own))
        finished = {name for kind, name in effects if kind is finish_quest}
        _TRIGGERS[world] = {
            name: [
                Trigger(None, (rule,), site=Site("quests", name))
                for rule in _rules(definition, ends_itself=name not in finished)
            ]
            for name, definition in world.quests.items()
        }
    return _TRIGGERS[world]


def credit(news: QuestNews) -> Trigger:
    """What one player's step, or their finishing, does for a groupmate."""
    name, step = news
    needs: tuple[Clause, ...] = (_is(name, "active"),)
    effect = Effect(finish_quest, name)
    if step is not None:
        needs += (Query(Term.of(_ticked, name, step), wanted=False),)
        effect = _tick(name, step)
    rule = _rule("group credit", "the quest under way", needs, effect)
    return Trigger(None, (rule,), site=Site("quests", name))


def _tick(name: str, step: int) -> Effect:
    return Effect(_steps, (Set(Var("step", step, name), True), QuestNews(name, step)))


def _rules(definition: QuestDef, *, ends_itself: bool) -> Iterator[Rule]:
    """The rules of the steps come first, in the steps' order."""
    name, active = definition.name, _is(definition.name, "active")
    ticks = [Query(Term.of(_ticked, name, number)) for number in range(len(definition.steps))]
    for number, step in enumerate(definition.steps):
        before = () if definition.any_order else ticks[:number]
        needs = active, ticks[number].negated(), *before, step.done.clause
        yield _rule(f"step {number + 1}", step.done.source, needs, _tick(name, number))
    if ends_itself and ticks:
        yield _rule("finish", "every step", (active, *ticks), Effect(finish_quest, name))
    unsettled = Query(Term.of(_settled, name), wanted=False)
    settle = Set(Var("settled", 0, name), True)
    paid = Effect(_steps, (settle, Set(Var("rewarded", 0, name), True)))
    yield _rule("rewards", "its end", (_is(name, "done"), unsettled), *definition.rewards, paid)
    if definition.lasts_s:
        failure = Effect(_steps, (settle, QuestNews(name)))
        yield _rule("deadline", "its deadline", (_is(name, "failed"), unsettled), failure)


def _rule(name: str, source: str, needs: tuple[Clause, ...], *effects: Effect) -> Rule:
    when = Condition(source, Junction(True, needs))
    return Rule.model_construct(name=name, when=when, effects=effects)


def _is(name: str, status: QuestStatus) -> Comparison:
    return Comparison(Term.of(quest, name), "==", status)
