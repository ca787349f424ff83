"""What a line asks of a character's surroundings, by its English wording."""

import re
from collections.abc import Iterator

from mud.npc.words import sentences_of, stems_of, words_of

_CAN_I = r"(?:(?:do|does|can|could|would|might|should) (?:i|we|you|one)|(?:i|we) (?:can|could)|to)"
_WAY_TO = re.compile(
    rf"\b(?:where {_CAN_I} find|where(?:abouts)? (?:is|are|s)|wheres"
    rf"|how {_CAN_I} (?:(?:get|go|walk)(?: back)? to|reach|find|get(?= there))"
    r"|which way (?:is|to)|(?:way|road|route|directions?|(?:direct|point|guide) (?:me|us)) to"
    r"|looking for|need to (?:find|get to)|how far is(?: it to)?|have you seen) (.+)"
    r"|\bwhere (.+) (?:is|are|might be)$"
    r"|\bis there (.+) (?:near|nearby|around|close by|in town)\b"
)
_SELLER_OF = re.compile(
    rf"\b(?:where {_CAN_I} (?:buy|purchase|get)|(?:who|anyone|anybody) (?:here )?sells?) (.+)"
)
_PRICE_OF = re.compile(
    r"\b(?:how much|what) (?:is|are|s|does|do|would) (.+) (?:cost|go for)\b"
    r"|\b(?:(?:how much|what) do you (?:want|charge|ask) for|(?:price|cost) (?:of|for)"
    r"|how much (?:is|are|s|for)|do you sell) (.+)"
)
_WARES = re.compile(
    r"\bwhat (?:do you sell|are you selling|can i buy|are your (?:prices|wares))\b"
    r"|\b(?:what|anything)\b.* for sale$"
)
_HERE = r"(?:(?:in |around )?here|in (?:this|the) room)(?: with (?:us|you))?(?: right)?(?: now)?$"
_WHO_IS_HERE = re.compile(rf"\b(?:who (?:else )?(?:is|s)|whos|is any(?:one|body) else) {_HERE}")
_WHAT_IS_HERE = re.compile(rf"\b(?:what (?:else )?(?:is|s)|whats) (?:there |lying )?{_HERE}")
_PADDING = re.compile(
    r"\b(?:(?:from|near|around|round) here|in (?:this )?town|at the moment|(?:right |just )?now"
    r"|today|please|exactly|anywhere|nearby|nearest|closest|again|located|then|here|at$"
    r"|the|an?|some|any|your|one of)\b"
)


def way_to(line: str) -> str:
    """The place or person that it asks the way to, if it does."""
    return _subject(_WAY_TO, line)


def seller_of(line: str) -> str:
    return _subject(_SELLER_OF, line)


def price_of(line: str) -> str:
    return _subject(_PRICE_OF, line)


def for_wares(line: str) -> bool:
    return any(map(_WARES.search, _clauses(line)))


def who_is_here(line: str) -> bool:
    return any(map(_WHO_IS_HERE.search, _clauses(line)))


def what_is_here(line: str) -> bool:
    return any(map(_WHAT_IS_HERE.search, _clauses(line)))


def names(subject: str, name: str) -> bool:
    """Whether a name has each word of a subject. "Tom's coat" does not name Tom."""
    return bool(subject) and _each_stem(subject) <= _each_stem(name)


def _each_stem(text: str) -> set[str]:
    return {stem for word in words_of(text) for stem in stems_of(word)}


def _subject(pattern: re.Pattern[str], line: str) -> str:
    for found in filter(None, map(pattern.search, _clauses(line))):
        return " ".join(_PADDING.sub("", found[found.lastindex or 0]).split())
    return ""


def _clauses(line: str) -> Iterator[str]:
    return (" ".join(words_of(part)) for each in sentences_of(line) for part in each.split(","))
