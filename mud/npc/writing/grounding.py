"""Holding a reply to what the character knows, and to what has not been said already."""

from collections.abc import Collection

from mud.llm.requests import Deliver, Enough, Utterance
from mud.npc.knowledge import facts
from mud.npc.words import denials_in, turned_round, words_of
from mud.npc.writing.brief import Brief
from mud.npc.writing.phrases import admits_ignorance, sounds_like_an_assistant
from mud.npc.writing.sentence_checks import SentenceChecks

LONGEST_INTERJECTION = 2


class Grounding:
    """Passes a reply on, less what is stale, and ends it before what is made up.

    A capable model is only kept from sounding like an assistant, and from garbling directions.
    """

    def __init__(
        self, brief: Brief, said_before: Collection[str], admission: str, deliver: Deliver
    ) -> None:
        """`admission` is said for a model that cannot put its ignorance fitly."""
        self.passed: list[str] = []
        self._brief = brief
        self._checks = SentenceChecks(brief, said_before, self.passed)
        self._admission = Utterance(admission, dictated=True)
        self._deliver = deliver
        self._opening: list[Utterance] = []
        """Held back, since on its own it would be all that is left of a reply that is stopped."""
        self._prompt = ""
        self._sentences_left = 0
        self._said_no = False

    @property
    def spare_answer(self) -> str:
        """For when nothing has passed. A no mostly rests on the fact; a stray yes does not."""
        brief = self._brief
        only_if_fresh = brief.doubtful or (brief.probes and not self._said_no)
        return brief.fresh_answer if only_if_fresh else brief.answer

    def for_small_model(self, prompt: str, sentences: int) -> None:
        self._prompt = prompt
        self._sentences_left = sentences

    def __call__(self, utterance: Utterance) -> None:
        text, checks = utterance.text, self._checks
        self._said_no |= bool(denials_in(text))
        if sounds_like_an_assistant(text) and not checks.quotes_the_builder(text):
            if admits_ignorance(text) and not (self.passed or self._brief.to_tell):
                self._own_ignorance(self._admission)
        elif checks.garbles(text):
            self._stop()
        elif not self._prompt:
            self._pass(utterance)
        elif checks.invents(text, self._prompt):
            self._stop()
        elif not self.passed and checks.parrots(text):
            return
        elif not self.passed and (utterance.emote or self._is_no_answer_yet(text)):
            self._opening.append(utterance)
        else:
            self._check(utterance)

    def finish(self) -> None:
        """A reply may be nothing but a word or two."""
        text = " ".join(each.text for each in self._opening if not each.emote)
        if text and not (self.passed or self._is_unfounded(text)):
            self._pass(self._opening.pop())

    def _is_no_answer_yet(self, text: str) -> bool:
        return len(words_of(text)) <= LONGEST_INTERJECTION or self._checks.says_no_blindly(text)

    def _is_unfounded(self, text: str) -> bool:
        checks = self._checks
        return checks.says_no_blindly(text) or (self._brief.doubtful and checks.strays(text))

    def _check(self, utterance: Utterance) -> None:
        text, checks = utterance.text, self._checks
        falsifying = (checks.bends_the_clue, checks.implicates, checks.contradicts)
        if any(fault(text) for fault in (checks.misjudges, checks.apes, *falsifying)):
            self._stop()
        if checks.digresses(text):
            raise Enough
        if checks.admits(text) and self._brief.asked:
            self._own_ignorance(self._admission if checks.repeats(text) else utterance)
        if checks.strays(text) and not (self.passed or self._brief.to_tell):
            self._stop()
        if checks.claims_a_memory(text):
            self._pass(Utterance(turned_round(text).replace("your", "Your", 1), dictated=True))
        elif whole := self._half_told(text):
            # Shown, it would have to be followed by the builder's words for the same thing.
            self._pass(Utterance(" ".join(whole), dictated=True))
            # The model would go on from its own half, and so tell the other again.
            self._sentences_left = 0
        elif checks.repeats(text) or checks.echoes(text) or checks.strays(text):
            self._opening.clear()
        else:
            self._pass(utterance)
        self._sentences_left -= 1
        if self._sentences_left <= 0 and not self._has_more_to_tell:
            raise Enough

    def _own_ignorance(self, admission: Utterance) -> None:
        """What it would say next is guesswork."""
        brief, answer = self._brief, ""
        if not (self.passed or brief.doubtful or brief.probes):
            # To say a thing twice is better than to deny what one has only just said.
            answer = brief.answer if brief.certain else brief.fresh_answer
        if answer and facts.used_in(admission.text, brief.found, brief.said):
            answer = ""
        # If the engine is the one that is wrong, the fact is at least near the question.
        if not (answer and brief.certain):
            self._pass(admission)
        if answer:
            self._opening.clear()
            self._pass(Utterance(answer, dictated=True))
        raise Enough

    def _half_told(self, text: str) -> list[str]:
        brief, before = self._brief, " ".join(self.passed)
        clues = (piece.text for piece in brief.to_tell if piece.clue)
        return [part for clue in clues for part in facts.half_told(clue, before, text, brief.said)]

    @property
    def _has_more_to_tell(self) -> bool:
        brief, speech = self._brief, " ".join(self.passed)
        return any(facts.unsaid(piece.text, speech, brief.said) for piece in brief.to_tell)

    def _pass(self, utterance: Utterance) -> None:
        opening, self._opening = self._opening, []
        for each in (*opening, utterance):
            self.passed.append(each.text)
            self._deliver(each)

    def _stop(self) -> None:
        self._opening.clear()
        raise Enough
