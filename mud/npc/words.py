"""Comparing lines by their words, for what must not depend on a model."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

COMMON = frozenset(
    re.findall(
        r"\w+",
        """a about after again all also am an and any anything are as at be been being but by can
        could d did didn do does doesn doing don for from get got had has have he her here hers him
        his how i if in into is isn it its just know let ll m may me might mine more much must my no
        nor not now of off oh on one or our out please re s say shall she should so some something
        such t tell than that the their them then there these they this those to too up us ve very
        was wasn we well were what when where which who whom whose why will with won would yes you
        your yours""",
    )
)
_DENIAL = re.compile(r"\b(?:not|no|never|nobody|nothing|cannot)\b|n['\u2019]t\b", re.IGNORECASE)
_NAME = re.compile(r"(?<=[\w,;:.] )[A-ZÀ-Þ][a-zß-ɏ]+")
_EVERYDAY_NAMES = {"sir", "madam", "miss", "mr", "mrs", "god", "lord", "heaven", "heavens"}
_NUMBERS = """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand million dozen"""
COUNTS = ("zero", "one", *_NUMBERS.split()[:19])
# "100% sure" counts nothing.
_NUMBER = re.compile(rf"\b(?!100%)(?:\d+|{'|'.join(_NUMBERS.split())})\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[MDS][rst]\.)(?<!\bMrs\.)\s+")
_OTHER_PERSON = {
    "i am": "you are", "i was": "you were", "i'm": "you're", "i": "you", "me": "you", "my": "your",
    "mine": "yours", "myself": "yourself", "we": "you", "our": "your", "you are": "I am",
    "you're": "I'm", "your": "my", "yours": "mine",
}  # fmt: skip
# In "You sing, and were once famous", the second verb has the first one's subject.
_SECOND_VERB = re.compile(r"^(You\b(?:(?!\b(?:that|which|who)\b).)*? (?:and|but) )(are|were)\b")
_AS_SUBJECT = re.compile(
    r"(^|[,;:] |\b(?:and|but|so|that|which|when|where|since|because|before|until|if|now|once) )"
    r"you\b",
    re.IGNORECASE,
)
_AS_ONESELF = {
    "i are": "I am", "i were": "I was", "i're": "I'm", "you": "me", "your": "my", "yours": "mine",
    "yourself": "myself",
}  # fmt: skip
_ONESELF = re.compile(rf"\b(?:{'|'.join(_AS_ONESELF)})\b", re.IGNORECASE)
_PERSON = re.compile(rf"\b(?:{'|'.join(_OTHER_PERSON)})\b", re.IGNORECASE)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


@lru_cache(maxsize=2048)
def stems_of(text: str) -> frozenset[str]:
    """The words that carry a line's meaning, or all of them if none does."""
    words = words_of(text)
    return frozenset(_ENDING.sub("", w) for w in [w for w in words if w not in COMMON] or words)


def likeness(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / math.sqrt(len(one) * len(other)) if one and other else 0.0


def coverage(wanted: str, within: str) -> float:
    """The share of one text's meaningful words that another has."""
    stems = stems_of(wanted)
    return len(stems & stems_of(within)) / len(stems) if stems else 0.0


def particulars_of(sentence: str) -> set[str]:
    """Its names and numbers. A first word has a capital anyway, and is not taken for a name."""
    found = _NAME.findall(sentence) + _NUMBER.findall(sentence)
    return {word.casefold() for word in found} - COMMON - _EVERYDAY_NAMES


def figure_of(word: str) -> str:
    """A count of up to twenty in digits, and any other word as it is."""
    return str(COUNTS.index(word)) if word in COUNTS else word


def denials_in(text: str) -> int:
    return len(_DENIAL.findall(text))


def denied_in(sentence: str) -> set[str]:
    """The stem of the first meaningful word after each denial."""
    after = ([w for w in words_of(part) if w not in COMMON] for part in _DENIAL.split(sentence)[1:])
    return {_ENDING.sub("", words[0]) for words in after if words}


def sentences_of(text: str) -> list[str]:
    return _SENTENCE_END.split(text.strip())


def is_about_oneself(sentence: str) -> bool:
    return bool({"i", "my", "me", "mine", "we", "our"} & {*words_of(sentence)})


def turned_round(text: str) -> str:
    """A player's words as their listener would say them: "I like your hat", "you like my hat"."""
    text = text.replace("\u2019", "'")
    return _PERSON.sub(lambda found: _OTHER_PERSON[found[0].lower()], text)


def in_first_person(text: str) -> str:
    """A card's "You were born here" as its character would say it."""
    text = _SECOND_VERB.sub(lambda found: found[1] + ("am" if found[2] == "are" else "was"), text)
    text = _ONESELF.sub(lambda found: _AS_ONESELF[found[0].lower()], _AS_SUBJECT.sub(r"\1I", text))
    return text[:1].upper() + text[1:]


def without_address(line: str, names: Iterable[str]) -> str:
    """Drop a name that only says who is being spoken to, as in "Maren, any news?"."""
    name = "|".join(map(re.escape, names))
    rest = re.sub(rf"^(?:{name})(?:[,:!]\s*|\s+)|,\s*(?:{name})(?=\W*$)", "", line, flags=re.I)
    return rest if words_of(rest) else line


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3].rstrip() + "..."
