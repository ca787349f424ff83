"""Whether a line only sounds like a topic's examples, which likeness of meaning cannot tell."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mud.npc.routing.answers import answer_in
from mud.npc.routing.spelling import pattern, spelt_out
from mud.npc.words import COMMON, likeness, stems_of

_AUXILIARY = "(?:do|does|did|is|are|am|was|were|have|has|can|could|will|would|should|may)"
_SUBJECT = "(?:i|you|we|he|she|it|they|there|that|the)"
_CLAUSE_END = pattern(rf" ,(?! {_AUXILIARY} (?:not )?{_SUBJECT} \?)|(?<=\?)| (?:but|because|so)\b")
_REFUSING = r"(?:^|\b(?:i|just|please) )(?:refuse|decline|reject|deny|forget|cancel)|keep your"
_NEGATION = pattern(rf"\b(?:not|no|never|nobody|nothing|none|neither|hardly|is off|{_REFUSING})\b")
# Negative in form only: a request, a question that expects a yes, or an idiom.
_NOT_MEANT = pattern(
    rf"""^(?:\w+ )?{_AUXILIARY} (?:not {_SUBJECT}|{_SUBJECT} not)\b.*
    |^why .*|.* , .* \?|^(?:surely )?you .* \?|\bnot (?:suppose|happen to|mind|wait|forget|only)\b
    |\bnot (?:say no|refuse|resist)\b|\bnot (?:know|understand|remember|see why not)\b|\bor not\b
    |\bno (?:problem|worries|doubt|idea|matter)\b|\bnot a problem\b|\bif you do not\b"""
)
_UNWILLING = pattern(
    rf"""\b(?:(?:i|we) (?:will|would|shall)(?: rather)? (?:not|never)|no (?:way|thanks|need)
    |not (?:\w+ )?(?:want|need|wish|care|afford|interested|going to|asking|here (?:to|for))
    |{_REFUSING}|never mind)\b|^(?:please )?(?:do not|never)\b"""
)
_ENQUIRY = pattern(
    r"""^(?:who|what|where|when|why|how|which|about|any|(?:did|does|do|have|has|is|was) (?!not))\b
    |\b(?:tell me|know about)\b"""
)
_SENTENCE = pattern(rf"\b(?:i|you|we|he|she|it|they|{_AUXILIARY}|\w+ed)\b")
_QUESTION = pattern(rf"\?$|^{_AUXILIARY} {_SUBJECT}\b")
_ASKS_ABOUT_ANOTHER = pattern(rf"^(?:\w+ ){{0,2}}{_AUXILIARY} (?:not )?(?:he|she|they)\b")
_THE_SPEAKER = pattern(r"\b(?:i|(?<!tell )me|my|we|us|our)\b")
_ANOTHER = pattern(r"\b(?:he|him|his|she|her|they|them|their)\b")
_LEADING_ON = (COMMON - {"have", "got"}) | {"think", "believe", "want", "going", "really", "ever"}


class _Clause(NamedTuple):
    text: str
    stems: frozenset[str]
    negated: frozenset[str] | None
    """The word that a negation bears on, if any; None if there is no negation."""
    is_unwilling: bool
    is_enquiry: bool
    is_question: bool

    @property
    def is_negative(self) -> bool:
        return self.negated is not None

    @property
    def asserts(self) -> bool:
        is_sentence = bool(_SENTENCE.search(self.text))
        return is_sentence and not (self.is_negative or self.is_enquiry or self.is_question)


def denies(line: str, examples: Sequence[str]) -> bool:
    if spelt_out(line).strip(" ,") in (spelt_out(example).strip(" ,") for example in examples):
        return False
    said, meant = _clauses(line), [clause for text in examples for clause in _clauses(text)]
    if not (said and meant):
        return False
    answers = {answer_in(example) for example in examples}
    # The last word counts, as in "Deal? No way."
    is_reply = "yes" in answers or len(said[-1].text.split()) <= 3
    if is_reply and "no" not in answers and answer_in(said[-1].text) == "no":
        return True
    if answers == {"no"} and answer_in(line) == "yes":
        return True
    # The clause that is most like the examples decides, or the last of several.
    clause = max(reversed(said), key=lambda one: max(_likeness(one, other) for other in meant))
    return _contradicts(clause, meant)


def is_about_another(line: str, examples: Sequence[str]) -> bool:
    """True of "Does he need a room?" where the examples ask for one for the speaker."""
    said = spelt_out(line)
    if not _ASKS_ABOUT_ANOTHER.match(said) or _THE_SPEAKER.search(said):
        return False
    meant = [*map(spelt_out, examples)]
    for_oneself = sum(bool(_THE_SPEAKER.search(example)) for example in meant)
    return 2 * for_oneself >= len(meant) and not any(map(_ANOTHER.search, meant))


def _contradicts(said: _Clause, meant: list[_Clause]) -> bool:
    if said.negated is None:
        # "The bus was late" has the word that "There was no bus" negates, and agrees with it.
        denied = {stem for clause in meant for stem in clause.negated or ()}
        affirmed = {stem for clause in meant for stem in clause.stems - (clause.negated or set())}
        return not (said.is_question or said.is_enquiry) and bool(said.stems & denied - affirmed)
    if any(said.negated & clause.stems for clause in meant if clause.is_negative):
        return False
    if said.is_unwilling:
        return not any(clause.is_unwilling for clause in meant)
    if any(said.negated & clause.stems for clause in meant if not clause.is_enquiry):
        return True
    # "I have not seen him" brings up "Where is he?", and does not deny it.
    nearest = max(meant, key=lambda clause: (_likeness(said, clause), not clause.asserts))
    return nearest.asserts


def _likeness(one: _Clause, other: _Clause) -> float:
    return likeness(one.stems, other.stems)


@lru_cache(maxsize=2048)
def _clauses(text: str) -> tuple[_Clause, ...]:
    parts = (part.strip() for part in _CLAUSE_END.split(spelt_out(text)))
    return tuple(_clause(part) for part in parts if part.strip(",?"))


def _clause(text: str) -> _Clause:
    meant, negated = _NOT_MEANT.sub("", text), None
    if negation := _NEGATION.search(meant):
        following = (word for word in meant[negation.end() :].split() if word not in _LEADING_ON)
        negated = stems_of(next(following, ""))
    found = (bool(kind.search(text)) for kind in (_ENQUIRY, _QUESTION))
    return _Clause(text, stems_of(text), negated, bool(_UNWILLING.search(meant)), *found)
