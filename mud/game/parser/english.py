"""Numbers and plurals, as players write them."""

import re

_DIGITS = re.compile(r"-?\d{1,12}")
_NUMBERS = {
    "one": 1, "two": 2, "both": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
    "eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "dozen": 12, "twenty": 20,
}  # fmt: skip
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))


def number(word: str) -> int | None:
    return int(word) if _DIGITS.fullmatch(word) else _NUMBERS.get(word.lower())


def vnum_in(word: str) -> int:
    """-1, which nothing has, if the word is no vnum."""
    return int(word) if re.fullmatch("[0-9]{1,10}", word) else -1


def singulars(word: str) -> set[str]:
    """A word, and each word of which it could be the plural."""
    return {word} | {word.removesuffix(many) + one for many, one in _PLURALS if word.endswith(many)}
