"""Holding a reply to what the character knows, and to what has not been said already."""

from collections.abc import Collection
from difflib import SequenceMatcher

from mud.llm.requests import Deliver, Enough, Utterance
from mud.npc import questions
from mud.npc.knowledge.facts import draws_on, unsaid, used_in
from mud.npc.words import (
    coverage,
    is_about_oneself,
    particulars_of,
    sentences_of,
    stems_of,
    turned_round,
    words_of,
)
from mud.npc.writing.brief import Brief
from mud.npc.writing.phrases import admits_ignorance, promises, sounds_like_an_assistant

LONGEST_INTERJECTION = 2
WORDS_OF_ITS_OWN = 2
SAME_SENTENCE = 0.8
HEARD = 0.4
NO_DOUBT = 0.1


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
        self._said_before = said_before
        self._admission = Utterance(admission, dictated=True)
        self._deliver = deliver
        self._asked = questions.wants_knowledge(brief.said)
        self._opening: list[Utterance] = []
        self._known = ""
        self._sentences_left = 0

    def for_small_model(self, prompt: str, sentences: int) -> None:
        self._known = _spaced(prompt)
        self._sentences_left = sentences

    def __call__(self, utterance: Utterance) -> None:
        text = utterance.text
        if sounds_like_an_assistant(text) and not self._quotes_the_builder(text):
            if admits_ignorance(text) and not (self.passed or self._brief.to_tell):
                self._pass(self._admission)
                raise Enough
        elif self._garbles(text):
            self._opening.clear()
            raise Enough
        elif not self._known:
            self._pass(utterance)
        elif self._invents(text):
            self._opening.clear()
            raise Enough
        elif not self.passed and self._parrots(text):
            return
        elif not self.passed and (utterance.emote or len(words_of(text)) <= LONGEST_INTERJECTION):
            # On its own it would be all that is left of a reply that is then stopped.
            self._opening.append(utterance)
        else:
            self._check(utterance)

    def finish(self) -> None:
        """A reply may be nothing but a word or two."""
        spoken = not all(each.emote for each in self._opening)
        if spoken and not (self.passed or self._is_unfounded_opening()):
            self._pass(self._opening.pop())

    def _is_unfounded_opening(self) -> bool:
        text = " ".join(each.text for each in self._opening)
        return self._brief.doubtful and self._strays(text, admits_ignorance(text))

    def _check(self, utterance: Utterance) -> None:
        text = utterance.text
        admits = admits_ignorance(text) and not self._quotes_the_builder(text)
        if self._misjudges(admits) or self._apes(text) or self._takes_on_the_errand(text):
            self._opening.clear()
            raise Enough
        if self._digresses(text):
            if self._has_more_to_tell:
                return
            raise Enough
        overruled = admits and self._asked and self._denies_the_answer(text)
        if overruled and self._brief.doubt < NO_DOUBT:
            self._opening.clear()
        elif self._claims_a_memory(text):
            self._pass(Utterance(turned_round(text).replace("your", "Your", 1), dictated=True))
        elif not (self._repeats(text, admits) or self._echoes(text) or self._strays(text, admits)):
            self._pass(utterance)
        elif admits and not self.passed:
            self._pass(self._admission)
        else:
            self._opening.clear()
        if overruled:
            self._pass(Utterance(self._brief.answer, dictated=True))
        self._sentences_left -= 1
        # What it says after it has owned its ignorance is guesswork.
        if (admits and self._asked) or (self._sentences_left <= 0 and not self._has_more_to_tell):
            raise Enough

    @property
    def _has_more_to_tell(self) -> bool:
        return any(unsaid(piece.text, " ".join(self.passed)) for piece in self._brief.to_tell)

    def _pass(self, utterance: Utterance) -> None:
        opening, self._opening = self._opening, []
        for each in (*opening, utterance):
            self.passed.append(each.text)
            self._deliver(each)

    def _garbles(self, sentence: str) -> bool:
        """A wrong turn or price must not be shown, even if the right one follows."""
        speech = " ".join([*self.passed, sentence])
        return any(
            p.exact_parts(sentence) and not p.is_exact_in(speech) for p in self._brief.to_tell
        )

    def _invents(self, sentence: str) -> bool:
        """Players would go looking for a name, or count on a number."""
        return any(_as_known(each) not in self._known for each in particulars_of(sentence))

    def _misjudges(self, admits: bool) -> bool:
        """It denies knowing what it was told to tell, or answers what it cannot know."""
        return admits if self._brief.to_tell else self._brief.unanswerable and not admits

    def _denies_the_answer(self, sentence: str) -> bool:
        """If the engine is the one that is wrong, the fact is at least near the question."""
        brief = self._brief
        fresh = not any(coverage(brief.answer, turn.reply) >= HEARD for turn in brief.turns)
        return (
            bool(brief.answer)
            and fresh
            and not (brief.doubtful or used_in(sentence, brief.found, brief.said))
        )

    def _digresses(self, sentence: str) -> bool:
        """Having answered, it adds what it was never told, or recites its other notes."""
        brief, answer = self._brief, " ".join(self.passed)
        if not (answer and (self._asked or brief.to_tell)):
            return False
        if any(_adds_to(answer, sentence, piece.text) for piece in brief.to_tell):
            return False
        used = used_in(answer, brief.found, brief.said) or brief.found
        notes = stems_of(" ".join(piece.text for piece in (*brief.to_tell, *used)))
        new = stems_of(sentence) - stems_of(brief.said)
        return len(new - notes) > max(WORDS_OF_ITS_OWN, len(new & notes))

    def _strays(self, sentence: str, admits: bool) -> bool:
        """It does not come from what the character knows. In doubt, most of it must."""
        brief = self._brief
        if admits or not (self._asked or brief.to_tell):
            return False
        notes = (piece.text for piece in (*brief.to_tell, *brief.found, *brief.permanent))
        new = stems_of(sentence) - stems_of(brief.said)
        founded = len(
            new & stems_of(" ".join([brief.about, brief.summary, *brief.small_state, *notes]))
        )
        if brief.doubtful:
            return founded < max(1, len(new) - founded - WORDS_OF_ITS_OWN)
        yes_or_no = not (brief.to_tell or questions.asks_for_a_particular(brief.said))
        return not founded and len(new) > WORDS_OF_ITS_OWN * yes_or_no

    def _parrots(self, sentence: str) -> bool:
        """It opens by asking the question back."""
        return sentence.endswith("?") and stems_of(sentence) <= stems_of(self._brief.said)

    def _echoes(self, sentence: str) -> bool:
        lines = (self._brief.said, *(turn.said for turn in self._brief.turns))
        return words_of(sentence) in map(words_of, lines)

    def _apes(self, sentence: str) -> bool:
        """It takes what the player said of themselves for its own."""
        return any(
            _spaced(said) in _spaced(sentence)
            and is_about_oneself(said)
            and not questions.is_question(said)
            for said in sentences_of(self._brief.said)
        )

    def _takes_on_the_errand(self, sentence: str) -> bool:
        """Given "Ask the miller" to tell, it says "I'll ask the miller"."""
        to_tell = " ".join(piece.text for piece in self._brief.to_tell)
        return bool(to_tell) and promises(sentence) and not promises(to_tell)

    def _claims_a_memory(self, sentence: str) -> bool:
        """Asked about the player's wife, it answers "My wife is called Rose"."""
        told = (stems_of(piece.text) for piece in self._brief.found if piece.source == "memory")
        return sentence.startswith("My ") and any(stems_of(sentence) <= each for each in told)

    def _repeats(self, sentence: str, admits: bool) -> bool:
        brief = self._brief
        is_the_answer = self._asked and brief.found and not (self.passed or admits)
        if brief.to_tell:
            return bool(self.passed) and coverage(sentence, " ".join(self.passed)) >= SAME_SENTENCE
        if is_the_answer or questions.asks_again(brief.said):
            return False
        words = words_of(sentence)
        return any(
            SequenceMatcher(None, words, words_of(earlier)).ratio() >= SAME_SENTENCE
            for earlier in self._said_before
        )

    def _quotes_the_builder(self, sentence: str) -> bool:
        """A fact may itself say that something is not known."""
        brief = self._brief
        doubting = [p.text for p in (*brief.to_tell, *brief.found) if admits_ignorance(p.text)]
        return any(draws_on(sentence, text, brief.said) for text in doubting)


def _adds_to(answer: str, sentence: str, fact: str) -> bool:
    return len(unsaid(fact, f"{answer} {sentence}")) < len(unsaid(fact, answer))


def _as_known(word: str) -> str:
    """A word may begin a known one, as "two" does "twopence", but a figure must be whole."""
    return f" {word} " if word.isdecimal() else f" {word.removesuffix('s')}"


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "
