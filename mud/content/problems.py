"""What is wrong with a world, where, and how to say so."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PARTICULARS = re.compile(r"`[^`]*`|-?\d+")
_LONGEST_QUOTE = 60
_MOST_CHOICES = 14


class Place(NamedTuple):
    file: str
    line: int
    """From 1; 0 stands for the file or folder as a whole."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Problem(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return CONTROL.sub("?", f"{Place(self.file, self.line)}: {self.message}")


@dataclass
class Findings:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    """How much of each kind a Circle world has that does not run here."""

    def error(self, place: Place, message: str) -> None:
        self.errors.append(Problem(*place, message))

    def warn(self, place: Place, message: str) -> None:
        self.warnings.append(Problem(*place, message))


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """By file and line, each once: an alias repeats its anchor's mistakes."""
    return sorted(dict.fromkeys(problems), key=lambda problem: problem[:2])


def report(problems: Iterable[Problem], *, each_kind: int = 10) -> str:
    """A line for each problem; past `each_kind` that read alike, only their number."""
    kinds = [(_PARTICULARS.sub("", problem.message), problem) for problem in problems]
    totals = Counter(kind for kind, _ in kinds)
    shown: Counter[str] = Counter()
    lines = []
    for kind, problem in kinds:
        shown[kind] += 1
        if shown[kind] <= each_kind:
            lines.append(str(problem))
        if shown[kind] == each_kind < totals[kind]:
            lines.append(f"  ... and {totals[kind] - each_kind:,} more like that")
    return "\n".join(lines)


def quoted(text: object) -> str:
    """A builder's word, made safe and short enough to stand in a message."""
    words = " ".join(CONTROL.sub("?", str(text)[: 4 * _LONGEST_QUOTE]).split())
    return f"`{words}`" if len(words) <= _LONGEST_QUOTE else f"`{words[:_LONGEST_QUOTE]}...`"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The known word that `word` is most likely a slip for."""
    by_lower = {name.lower(): name for name in known}
    close = get_close_matches(word[:_LONGEST_QUOTE].lower(), by_lower, 1, cutoff)
    return by_lower[close[0]] if close else None


def advice(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likely one, or else the choices."""
    names = list(known)
    if likely := nearest(word, names):
        return f"; did you mean {quoted(likely)}?"
    if 0 < len(names) <= _MOST_CHOICES:
        return f"; choose from {', '.join(map(quoted, names))}"
    return ""
