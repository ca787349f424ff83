"""Lengths of time, as staff type them and as players read them."""

import math
import re

from mud.game.parser.english import number
from mud.game.parser.naming import without
from mud.game.parser.table import Refusal

_UNITS = {"year": 31_536_000, "week": 604_800, "day": 86_400, "hour": 3600, "minute": 60}
_SECONDS_IN = {
    spelling: seconds
    for name, seconds in (_UNITS | {"second": 1, "min": 60, "sec": 1, "hr": 3600}).items()
    for spelling in (name[0], name, f"{name}s")
} | dict.fromkeys(("month", "months"), 30 * _UNITS["day"])
_PART = re.compile(
    rf"(?:(?P<figures>[0-9]{{1,9}}(?:\.[0-9]+)?) *|(?P<word>[a-z]+) +)"
    rf"(?P<unit>{'|'.join(_SECONDS_IN)})(?=[ ,:0-9]|$)[ ,:]*",
    re.IGNORECASE | re.ASCII,
)
LONGEST_S = 10 * _UNITS["year"]
EXAMPLES = "such as 30s, 5m, 2h, 1d or 1w"


def split_duration(text: str) -> tuple[float | None, str]:
    """The seconds with which a text begins, if it does, and the rest. A near miss is refused."""
    rest, parts = without(text.strip(), "for", "in"), []
    while (part := _PART.match(rest)) and (count := _count(part)) is not None:
        parts.append(count * _SECONDS_IN[part["unit"].lower()])
        rest = rest[part.end() :]
    if not parts:
        if re.match(r"[-+.]?\d", rest):
            raise Refusal(f"'{rest.split()[0]}' is not a length of time, {EXAMPLES}.")
        return None, text.strip()
    if not 1 <= sum(parts) <= LONGEST_S:
        raise Refusal("A length of time is from one second to ten years.")
    return sum(parts), rest


def split_term(text: str) -> tuple[float | None, str]:
    """How long a penalty lasts, and its reason. `spam 1d` must not be taken to mean for good."""
    first, _, others = text.strip().partition(" ")
    if first.lower() == "forever":
        return None, others.strip()
    seconds, reason = split_duration(text)
    if seconds is None and any(part["figures"] for part in _PART.finditer(reason)):
        raise Refusal("Put the length of time, or 'forever', before the reason.")
    return seconds, reason


def _count(part: re.Match[str]) -> float | None:
    if part["figures"]:
        return float(part["figures"])
    return 1 if part["word"].lower() in ("a", "an") else number(part["word"])


def span(seconds: float) -> str:
    """In its two largest units, as `1 day 3 hours`. It is rounded up."""
    units = [*(_UNITS | {"second": 1}).items()][2:]
    step = 3600 if seconds > _UNITS["day"] else 60 if seconds > _UNITS["hour"] else 1
    left = max(0, math.ceil(seconds / step) * step)
    first = next((n for n, (_, size) in enumerate(units) if left >= size), len(units) - 1)
    words: list[str] = []
    for name, size in units[first : first + 2]:
        count, left = divmod(left, size)
        if count or not words:
            words.append(f"{count} {name}{'s' * (count != 1)}")
    return " ".join(words)


def term(ends: float | None, now: float) -> str:
    """Completes `You are muted ...`."""
    return "until further notice" if ends is None else f"for {span(ends - now)}"
