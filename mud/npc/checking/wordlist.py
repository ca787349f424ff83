"""Finds whole words and phrases in a text, through letter case, accents and simple disguises.

A text is cut into words once, and each is looked up, so the time is linear in its length
and does not grow with the list.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

Span = tuple[int, int]

UNDER_18 = "<18"
"""In a phrase, stands for any such number, in figures or in words."""

_NUMBERS = {*map(str, range(1, 18))} | {
    *re.split(" ", "two three four five six seven eight nine ten eleven twelve thirteen"),
    *("fourteen", "fifteen", "sixteen", "seventeen"),
}
# Cyrillic and Greek letters that look like Latin ones, and accents that do not come apart.
_LOOKALIKES = str.maketrans(
    "\u0430\u0441\u0435\u0456\u043a\u043e\u0440\u0455\u0445\u0443\u03b1\u03b9\u03bf\u0131øł\u2019",
    "aceikopsxyaioiol'",
)
_FIGURES = [str.maketrans("013457@$!", f"o{one}eastasi") for one in "il"]
_IDEOGRAPH = r"[\u3040-\u9fff]"  # Written without spaces, so each is a word.
_CLAUSE_END = r"[.,;!?](?= )"
_PLAIN = re.compile(rf"{_IDEOGRAPH}|(?:(?!{_IDEOGRAPH})[^\W\d_])+(?:'t\b)?|\d+|{_CLAUSE_END}")
_DISGUISED = re.compile(
    rf"(?<![\w'])\w(?P<gap>[ ,.*/_-]{{1,3}})\w(?:(?P=gap)\w)+(?!\w)"
    rf"|[\w@$]+(?:(?:[.*#!-]+|'(?=t\b))[\w@$]+)*[+#]*|{_CLAUSE_END}"
)
_FILLER = re.compile(r"(?<=.)[ ,.*#/_-]")
_STRETCH = re.compile(r"([^\W\d])\1\1+")


class WordList:
    def __init__(self, entries: Iterable[str]) -> None:
        self._phrases = {phrase for entry in entries for phrase in _phrases_of(entry)}
        self._openings = {each[:n] for each in self._phrases for n in range(1, len(each) + 1)}
        # Long words are the rarest, so these leave few phrases for a text to be tried against.
        self._by_longest_word: dict[str, list[tuple[str, ...]]] = {}
        for phrase in filter(None, self._phrases):
            self._by_longest_word.setdefault(max(phrase, key=len), []).append(phrase)

    def find(self, text: str) -> set[Span]:
        """Where in the text the entries stand."""
        present = _all_spellings(text)
        likely = (self._by_longest_word[word] for word in present if word in self._by_longest_word)
        if not any(map(present.issuperset, chain.from_iterable(likely))):
            return set()
        return {span for words in _readings(text) for span in self._among(words)}

    def _among(self, words: list[tuple[frozenset[str], Span]]) -> Iterator[Span]:
        begun: list[tuple[tuple[str, ...], int]] = []
        for spellings, (start, end) in words:
            begun = [
                (longer, since)
                for phrase, since in (*begun, ((), start))
                for spelling in spellings
                if (longer := (*phrase, spelling)) in self._openings
            ]
            yield from ((since, end) for phrase, since in begun if phrase in self._phrases)


def _phrases_of(entry: str) -> set[tuple[str, ...]]:
    folded = "".join(map(_fold, entry.strip()))
    words = tuple(re.findall(f"{UNDER_18}|{_PLAIN.pattern}", folded))
    if re.search("[@$*#+]", folded):  # Of "a$$" or "c++", one innocent letter would be left.
        return {tuple(folded.split())}
    return {words, ("".join(words),)} if "-" in folded else {words}


@lru_cache(maxsize=16)  # Each of several lists reads the same text.
def _all_spellings(text: str) -> frozenset[str]:
    """Those of `_readings` without their places, which is enough to clear most texts."""
    folded = text.lower() if text.isascii() else "".join(map(_fold, text))
    words = {word[0] for pattern in (_PLAIN, _DISGUISED) for word in pattern.finditer(folded)}
    return frozenset[str]().union(*map(_spellings, words))


@lru_cache(maxsize=16)
def _readings(text: str) -> list[list[tuple[frozenset[str], Span]]]:
    """The text's words as written, and again with the pieces of a disguised word joined."""
    pieces = [*map(_fold, text)]
    origin = [index for index, piece in enumerate(pieces) for _ in piece]
    folded = "".join(pieces)
    return [
        [
            (_spellings(word[0]), (origin[word.start()], origin[word.end() - 1] + 1))
            for word in pattern.finditer(folded)
        ]
        for pattern in (_PLAIN, _DISGUISED)
    ]


@lru_cache(maxsize=4096)
def _fold(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char).casefold().translate(_LOOKALIKES)
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Mc", "Me", "Cf"))


@lru_cache(maxsize=2048)
def _spellings(word: str) -> frozenset[str]:
    """The words that this one may stand for."""
    forms = {word, UNDER_18} if word in _NUMBERS else {word}
    if not word.isalpha() and any(map(str.isalpha, word)):
        forms |= {re.sub("[*#]", vowel, word) for vowel in "aeiou"}
        forms.add(re.sub("^[ai] ", "", word))  # In "a d a r n fool" the first letter is a word.
        forms |= {_FILLER.sub("", form).translate(table) for form in forms for table in _FIGURES}
    if _STRETCH.search(word):
        forms |= {_STRETCH.sub(letters, form) for form in forms for letters in (r"\1", r"\1\1")}
    return frozenset(forms)
