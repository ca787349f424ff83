"""The ways in which a small model's next sentence goes wrong."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from mud.npc import questions
from mud.npc.knowledge.facts import draws_on, unsaid, used_in
from mud.npc.words import (
    coverage,
    denials_in,
    denied_in,
    is_about_oneself,
    particulars_of,
    sentences_of,
    stems_of,
    words_of,
)
from mud.npc.writing.brief import Brief
from mud.npc.writing.phrases import admits_ignorance, promises, without_opening_no

WORDS_OF_ITS_OWN = 2
EMBROIDERY = 6
SAME_SENTENCE = 0.8
SHORTEST_ECHO = 3


@dataclass(frozen=True, slots=True)
class SentenceChecks:
    brief: Brief
    said_before: Collection[str]
    passed: Sequence[str]
    """The reply so far."""

    def admits(self, sentence: str) -> bool:
        return admits_ignorance(sentence) and not self.quotes_the_builder(sentence)

    def quotes_the_builder(self, sentence: str) -> bool:
        """A fact may itself say that something is not known."""
        brief = self.brief
        doubting = [p.text for p in (*brief.to_tell, *brief.found) if admits_ignorance(p.text)]
        return any(draws_on(sentence, text, brief.said) for text in doubting)

    def garbles(self, sentence: str) -> bool:
        """A wrong turn or price must not be shown, even if the right one follows."""
        speech = " ".join([*self.passed, sentence])
        return any(
            p.exact_parts(sentence) and not p.is_exact_in(speech) for p in self.brief.to_tell
        )

    def invents(self, sentence: str, prompt: str) -> bool:
        """Players would go looking for a name, or count on a number."""
        known = _spaced(prompt)
        return any(_as_known(each) not in known for each in particulars_of(sentence))

    def misjudges(self, sentence: str) -> bool:
        """It denies knowing what it was told to tell, or answers what it cannot know."""
        admits = self.admits(sentence)
        return admits if self.brief.to_tell else self.brief.unanswerable and not admits

    def bends_the_clue(self, sentence: str) -> bool:
        """It denies what the clue affirms, or turns "Ask the miller" into "I'll ask the miller"."""
        to_tell = " ".join(piece.text for piece in self.brief.to_tell)
        if not to_tell or (promises(sentence) and not promises(to_tell)):
            return bool(to_tell)
        denial = without_opening_no(sentence)
        new = stems_of(denial) - stems_of(self.brief.said)
        return bool(denied_in(denial) and not denials_in(to_tell) and new & stems_of(to_tell))

    def implicates(self, sentence: str) -> bool:
        """It brings a name or number from elsewhere into a clue, which would be a false lead."""
        brief = self.brief
        if not any(piece.clue for piece in brief.to_tell):
            return False
        last = (f"{turn.said} {turn.reply}" for turn in brief.turns[-1:])
        texts = (piece.text for piece in brief.to_tell)
        return self.invents(sentence, " ".join([brief.name, brief.said, *last, *texts]))

    def contradicts(self, sentence: str) -> bool:
        """It denies the very thing that its best note affirms."""
        note = next((piece.text for piece in self.brief.found if piece.tellable), "")
        denied = denied_in(without_opening_no(sentence))
        return bool(denied & stems_of(note)) and not (denials_in(note) or self.admits(sentence))

    def says_no_blindly(self, sentence: str) -> bool:
        """It answers no, and takes nothing from a note that very likely holds the answer."""
        brief = self.brief
        if not (brief.asked and brief.answer) or brief.doubtful or denials_in(brief.answer):
            return False
        whole = " ".join(piece.text for piece in brief.found if brief.answer in piece.text)
        blind = stems_of(sentence).isdisjoint(stems_of(whole or brief.answer))
        return blind and bool(denials_in(sentence)) and not self.admits(sentence)

    def digresses(self, sentence: str) -> bool:
        """Having answered, it adds what it was never told, or recites its other notes."""
        brief, answer = self.brief, " ".join(self.passed)
        if not (answer and (brief.asked or brief.to_tell)):
            return False
        if any(_adds_to(answer, sentence, piece.text) for piece in brief.to_tell):
            return False
        used = used_in(answer, brief.found, brief.said) or brief.found
        notes = stems_of(" ".join(piece.text for piece in (*brief.to_tell, *used)))
        new = stems_of(sentence) - stems_of(brief.said)
        return len(new - notes) > max(WORDS_OF_ITS_OWN, len(new & notes))

    def strays(self, sentence: str) -> bool:
        """It does not come from what the character knows. In doubt, most of it must."""
        brief = self.brief
        if self.admits(sentence) or not (brief.asked or brief.to_tell):
            return False
        notes = (piece.text for piece in (*brief.to_tell, *brief.found, *brief.permanent))
        new = stems_of(sentence) - stems_of(brief.said)
        founded = len(
            new & stems_of(" ".join([brief.about, brief.summary, *brief.small_state, *notes]))
        )
        if brief.doubtful:
            return founded < max(1, len(new) - founded - WORDS_OF_ITS_OWN)
        if not brief.to_tell and len(new) - founded > founded + EMBROIDERY:
            return True
        yes_or_no = not (brief.to_tell or questions.asks_for_a_particular(brief.said))
        return not founded and len(new) > WORDS_OF_ITS_OWN * yes_or_no

    def parrots(self, sentence: str) -> bool:
        """It opens by asking the question back."""
        return sentence.endswith("?") and stems_of(sentence) <= stems_of(self.brief.said)

    def echoes(self, sentence: str) -> bool:
        lines, words = (self.brief.said, *(t.said for t in self.brief.turns)), words_of(sentence)
        parts = sentences_of(self.brief.said) if len(words) >= SHORTEST_ECHO else []
        return words in map(words_of, (*lines, *parts))

    def apes(self, sentence: str) -> bool:
        """It takes what the player said of themselves for its own."""
        return any(
            _spaced(said) in _spaced(sentence)
            and is_about_oneself(said)
            and not questions.is_question(said)
            for said in sentences_of(self.brief.said)
        )

    def claims_a_memory(self, sentence: str) -> bool:
        """Asked about the player's wife, it answers "My wife is called Rose"."""
        told = (stems_of(piece.text) for piece in self.brief.found if piece.source == "memory")
        return sentence.startswith("My ") and any(stems_of(sentence) <= each for each in told)

    def repeats(self, sentence: str) -> bool:
        brief = self.brief
        if brief.to_tell:
            return bool(self.passed) and coverage(sentence, " ".join(self.passed)) >= SAME_SENTENCE
        is_the_answer = brief.asked and brief.found and not (self.passed or self.admits(sentence))
        if is_the_answer or questions.asks_again(brief.said):
            return False
        words = words_of(sentence)
        return any(
            SequenceMatcher(None, words, words_of(earlier)).ratio() >= SAME_SENTENCE
            for earlier in self.said_before
        )


def _adds_to(answer: str, sentence: str, fact: str) -> bool:
    return len(unsaid(fact, f"{answer} {sentence}")) < len(unsaid(fact, answer))


def _as_known(word: str) -> str:
    """A word may begin a known one, as "two" does "twopence", but a figure must be whole."""
    return f" {word} " if word.isdecimal() else f" {word.removesuffix('s')}"


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "
