"""The words, sentences, names and numbers in a text."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

NEARLY_THE_SAME = 0.85

_SENTENCE_END = re.compile(
    r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)([.!?\u2026]+['\")]*)\s+"
)
_NOT_NAMES = re.compile(
    r"god|gods|goodness|heavens?|lord|sir|madam|ma|miss|mister|mistress|master|mr|mrs|ms|dr"
    r"|dear|friend|stranger|visitor|traveller|traveler|english|earth|ok|okay"
)
_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: n for n, word in enumerate(_SMALL.split(), 1)},
    **{word: n for n, word in enumerate(_ORDINALS.split(), 3)},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 1_000_000}
_NUMBER_WORD = rf"(?:{'|'.join([*_VALUES, *_SCALES])})\b"
_NUMBER = re.compile(rf"\d+(?:,\d\d\d)*|\b{_NUMBER_WORD}(?:[- ]{_NUMBER_WORD})*")


def straightened(text: str) -> str:
    return text.translate(str.maketrans("\u2018\u2019\u201c\u201d", "''\"\""))


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", straightened(text).casefold())


def sentences(text: str) -> list[str]:
    lines = _SENTENCE_END.sub("\\1\n", straightened(text)).splitlines()
    return [line.strip() for line in lines if words(line)]


def quotes(text: str, passage: str) -> bool:
    """Whether the passage stands in the text word for word."""
    return f" {' '.join(words(passage))} " in f" {' '.join(words(text))} "


def is_among(sentence: str, others: Iterable[str]) -> bool:
    """An added "dear" or "well" does not make a sentence new."""
    mine = words(sentence)
    return any(
        SequenceMatcher(None, mine, words(other)).ratio() >= NEARLY_THE_SAME for other in others
    )


def names(text: str) -> set[str]:
    """Capitalised words. The first of a sentence or a quotation may be any word, and is skipped."""
    inner = (word for part in sentences(text) for word in re.findall(r"(?<=[\w,;.] )\w\w+", part))
    return {word for word in inner if word.istitle() and not _NOT_NAMES.fullmatch(word.casefold())}


def numbers(text: str) -> set[int]:
    """In figures or in words. "One" and "a thing or two" seldom count anything."""
    phrases = _NUMBER.findall(re.sub(r"(?<=\w) or two\b", "", text.casefold()))
    return {_value(phrase) for phrase in phrases} - {1}


def absent(text: str, source: str) -> list[str]:
    """The names and numbers of a text that the source lacks."""
    known = {word.removesuffix("s") for word in re.findall(r"[^\W_]+", source.casefold())}
    new_names = [name for name in names(text) if name.casefold().removesuffix("s") not in known]
    return [*sorted(new_names), *map(str, sorted(numbers(text) - numbers(source)))]


def _value(phrase: str) -> int:
    if phrase[0].isdigit():
        return int(phrase.replace(",", ""))
    total = 0
    for word in re.split("[- ]", phrase):
        total = (total or 1) * _SCALES[word] if word in _SCALES else total + _VALUES[word]
    return total
