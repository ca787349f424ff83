"""Which rules fire. No other code applies an effect."""

from collections.abc import Iterable
from enum import Enum, auto

from mud.content.rules import Rule
from mud.game.events import Deed
from mud.game.items import Item
from mud.npc import effects
from mud.npc.trace import Trace
from mud.npc.voice import Voice


class Ruling(Enum):
    OPEN = auto()
    """The rules gave no answer, so the Writer may."""
    ANSWERED = auto()
    REFUSED = auto()


def on_topic(voice: Voice, topic: str, trace: Trace) -> Ruling:
    return run([rule for rule in voice.character.rules if rule.topic == topic], voice, trace)


def on_deed(voice: Voice, deed: Deed, trace: Trace) -> Ruling:
    if deed.event == "give" and not deed.item:
        return Ruling.OPEN  # Coins are always handed back, so they must earn nothing.
    rules = [
        rule
        for rule in voice.character.rules
        if rule.event == deed.event
        and rule.object in (None, deed.item and deed.item.vnum)
        and rule.social in (None, deed.social)
    ]
    return run(rules, voice, trace, gift=deed.item if deed.event == "give" else None)


def could_fire(rule: Rule, voice: Voice) -> bool:
    return not _why_passed_over(rule, voice) and _gate_is_open(rule, voice)


def run(rules: Iterable[Rule], voice: Voice, trace: Trace, gift: Item | None = None) -> Ruling:
    """Run triggered rules in order, each seeing the effects of those before."""
    ruling = Ruling.OPEN
    for rule in rules:
        if reason := _why_passed_over(rule, voice):
            trace.passed_over[rule.name] = reason
        elif rule.gate and not _gate_is_open(rule, voice):
            gate = voice.character.gates[rule.gate]
            trace.passed_over[rule.name] = f"gate {rule.gate} needs `{gate.when.source}`"
            if rule.topic or rule.event:
                voice.say(gate.refusal)
                return Ruling.REFUSED
        elif _fire(rule, voice, trace, gift):
            gift = None
            if any(effect.say for effect in rule.effects):
                ruling = Ruling.ANSWERED
    return ruling


def _fire(rule: Rule, voice: Voice, trace: Trace, gift: Item | None) -> bool:
    try:
        effects.apply(rule, voice, trace, gift)
    except effects.CannotApply as obstacle:
        trace.passed_over[rule.name] = str(obstacle)
        return False
    trace.fired.append(rule.name)
    return True


def _why_passed_over(rule: Rule, voice: Voice) -> str:
    if rule.once and rule.name in voice.relationship.spent:
        return "spent"
    if rule.when and not voice.situation.holds(rule.when):
        return f"`{rule.when.source}` is false"
    return ""


def _gate_is_open(rule: Rule, voice: Voice) -> bool:
    return not rule.gate or voice.situation.holds(voice.character.gates[rule.gate].when)
