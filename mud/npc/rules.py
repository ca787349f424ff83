"""A character's rules: what sets them off in a conversation, and how they are voiced."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from mud.content.rules import Rule
from mud.game.events import Action, RulesDue
from mud.game.mechanics import rules
from mud.game.mechanics.rule_effects import USUAL, Occasion
from mud.npc.knowledge import own_facts, rumours
from mud.npc.routing.answers import answer_in
from mud.npc.voice import Voice
from mud.rules import interpreter, triggers
from mud.rules.interpreter import Result
from mud.rules.steps import Echo, Errand, MoveTo, Notice, OpaqueCall, Scope, Spawn, Speak
from mud.rules.triggers import Trigger


@dataclass(slots=True)
class Ruling:
    """What the rules made of a line or an action."""

    fired: list[str] = field(default_factory=list)
    passed_over: dict[str, str] = field(default_factory=dict)
    """Each with the reason."""
    meters: Counter[str] = field(default_factory=Counter)
    """How far each moved."""
    told: list[str] = field(default_factory=list)
    """Facts that a rule stated."""
    answered: bool = False
    """A rule's words are the reply."""
    refused: bool = False
    """A closed gate ended the exchange."""
    unpaid: bool = False
    """The player could not pay, and has been told so."""
    topic: str | None = None
    """The topic whose facts are to be looked at now."""

    def add(self, result: Result) -> None:
        if not result.rule:
            return
        if result.obstacle:
            self.passed_over[result.rule.name] = result.obstacle
            self.refused |= result.refused
            self.unpaid |= any(isinstance(output, Notice) for output in result.outputs)
            return
        self.fired.append(result.rule.name)
        for var, before, after in result.writes:
            if var.kind == "meter":
                self.meters[var.name] += after - before
        spoken = [output for output in result.outputs if isinstance(output, Speak)]
        self.told += [text for how, text in spoken if how == "fact"]
        self.answered |= any(how in ("say", "rumour") for how, _ in spoken)


def on_line(voice: Voice, line: str, topic: str | None) -> Ruling:
    """Run the rules of a spoken line. Any line closes the offers that were open."""
    offers = triggers.open_offers(voice.character, voice.situation)
    if offers and (answer := answer_in(line, _wording(voice, offers))):
        ruling = _run(triggers.on_answer(voice.character, answer, offers), voice)
        if ruling.fired or ruling.refused or ruling.unpaid:
            return ruling
    ruling = _run(triggers.on_topic(voice.character, topic), voice)
    ruling.topic = None if ruling.refused else topic
    return ruling


def on_action(voice: Voice, action: Action) -> Ruling:
    vnum = action.item.vnum if action.item else None
    trigger = triggers.on_event(voice.character, action.event, vnum, action.social)
    return _run(trigger, voice, Occasion(gift=action.item if action.event == "give" else None))


def on_time(voice: Voice, due: RulesDue) -> Ruling:
    return _run(due.trigger, voice, Occasion(room=due.room, shown=due.shown))


def run(chosen: Iterable[Rule], voice: Voice) -> Ruling:
    """Run the `cue` or `judged` rules that a model's words have triggered."""
    return _run(Trigger(voice.character, tuple(chosen)), voice)


def could_fire(rule: Rule, voice: Voice) -> bool:
    return interpreter.could_fire(_scope(rule, voice), voice.situation)


def is_refused(rule: Rule, voice: Voice) -> bool:
    return _trial(rule, voice).refused


def would_tell(rule: Rule, fact: str, voice: Voice) -> bool:
    """Whether the rule would state this fact, and take nothing for it."""
    result = _trial(rule, voice)
    costs = any(var.kind in ("gold", "has") and new < old for var, old, new in result.writes)
    return Speak("fact", fact) in result.outputs and not costs


def _trial(rule: Rule, voice: Voice) -> Result:
    """What the rule would do. None of it is done."""
    trigger = Trigger(voice.character, (rule,))
    return interpreter.advance(trigger, voice.situation, voice.player.game.world)


def is_silent(rule: Rule, voice: Voice) -> bool:
    """Whether it can still happen after the player has walked away."""
    steps = _scope(rule, voice).steps()
    seen = Speak | Notice | Echo | Spawn | MoveTo | Errand | OpaqueCall
    return not any(isinstance(step, seen) for step in steps)


def _scope(rule: Rule, voice: Voice) -> Scope:
    return Scope(voice.player.game.world, voice.character, rule)


def _wording(voice: Voice, offers: list[str]) -> str:
    """The words in which offers were made, and the name of the one who made them."""
    words, objects = [*voice.mob.keywords], voice.player.game.world.objects
    for rule in voice.character.rules:
        if rule.name in offers:
            words += (rule.cue or "", *rule.values_of("say", "emote"))
        elif rule.to in offers:
            words += map(str, rule.values_of("gold"))
            words += (word for vnum in rule.values_of("give") for word in objects[vnum].keywords)
    return " ".join(words)


def _run(trigger: Trigger, voice: Voice, occasion: Occasion = USUAL) -> Ruling:
    ruling = Ruling()
    for result in rules.run(trigger, voice.player, _Voiced(voice), occasion):
        ruling.add(result)
    return ruling


class _Voiced:
    def __init__(self, voice: Voice) -> None:
        self.name = voice.name
        self._voice = voice

    @property
    def private(self) -> bool:
        voice = self._voice
        return voice.private or voice.relationship.confided

    def speak(self, speech: Speak) -> None:
        voice, (how, text) = self._voice, speech
        voice.ruled = True
        if how in ("fact", "rumour"):
            piece = (own_facts if how == "fact" else rumours).named(voice, text)
            piece.guard(voice)
            voice.say(piece.text)
            piece.mark_told(voice)
        else:
            (voice.say if how == "say" else voice.emote)(text)

    def notify(self, notice: Notice) -> None:
        voice = self._voice
        if notice.gesture and voice.player.room is voice.mob.room:
            voice.gesture_to_player(notice.gesture)
        else:
            voice.player.show(notice.text)
