"""Turns Circle's hard-wrapped, colour-coded strings into text that any screen can wrap."""

import re
from dataclasses import dataclass

from mud.content.markup import COLOURS, RESET, mark, plain
from mud.content.problems import CONTROL

_CODE = re.compile(r"[@\t](\[[^\]\n]{1,30}\]|<[^>\n]{0,200}>|\S)")
_RGB = re.compile(r"\[[Ff]([0-5])([0-5])([0-5])\]")
_CODE_POINT = re.compile(r"\[[Uu](\d{1,7})/(.*)\]")
_COLOURS = {
    "r": "red", "g": "green", "y": "yellow", "b": "blue", "m": "magenta", "c": "cyan",
    "w": "white", "a": "cyan", "o": "yellow", "p": "magenta",
    "j": "green", "l": "green", "s": "red", "t": "yellow", "v": "magenta",
}  # fmt: skip
_MEANINGS = {
    "@": "@",
    "*": "@",
    "n": RESET,
    # True black cannot be read on a dark screen.
    "d": mark("bright-black"),
    "D": mark("bright-black"),
    **{letter: mark(colour) for letter, colour in _COLOURS.items()},
    **{letter.upper(): mark(f"bright-{colour}") for letter, colour in _COLOURS.items()},
}
_DRAWN = re.compile(r"[|\\]|[-=_*#+~/^<>]{3}|[^\s.!?:] {3,}\S|\S {5,}\S")
_SHORT_LINE = 48
"""A break before this column, with room left for the next word, was meant."""


@dataclass(frozen=True)
class Prose:
    coloured: bool
    """CircleMUD has no colour codes, so there `@` is itself."""

    @classmethod
    def of(cls, is_128_bit: bool, *strings: str) -> "Prose":
        return cls(is_128_bit or any("@n" in string for string in strings))

    def line(self, string: str) -> str:
        return " ".join(self._marked(string).split())

    def words(self, string: str) -> str:
        return plain(self.line(string)).lower().strip()

    def text(self, string: str) -> str:
        return _reflowed(self._marked(string))

    def _marked(self, string: str) -> str:
        if "@" not in string and "\t" not in string:
            return string
        marked = (_CODE.sub(_meaning, string) if self.coloured else string).expandtabs().rstrip()
        return marked + RESET if "\x0e" in marked and not marked.endswith(RESET) else marked


def _meaning(code: re.Match[str]) -> str:
    if rgb := _RGB.fullmatch(code[1]):
        levels = [int(level) for level in rgb.groups()]
        top = max(levels)
        number = sum(1 << n for n, level in enumerate(levels) if 2 * level > top)
        return mark(f"bright-{COLOURS[number]}" if top in (0, 5) else COLOURS[number])
    if point := _CODE_POINT.fullmatch(code[1]):
        letter = chr(min(int(point[1]), 0x10FFFF))
        return letter if letter.isprintable() and not CONTROL.match(letter) else point[2]
    return _MEANINGS.get(code[1], "")


def _reflowed(text: str) -> str:
    lines = text.rstrip().lstrip("\n").split("\n")
    visible = [plain(line) for line in lines] if "\x0e" in text else lines
    drawn = [_DRAWN.search(line) is not None for line in visible]
    has_drawing = any(drawn)
    pieces = []
    above = ""
    for line, seen, is_drawn in zip(lines, visible, drawn, strict=True):
        runs_on = (
            above
            and not is_drawn
            and seen.strip()
            and not seen.startswith("  ")
            and len(above) + len(seen.split(None, 1)[0]) >= _SHORT_LINE
        )
        as_written = has_drawing and not runs_on
        pieces += [
            " " if runs_on else "\n",
            line.rstrip() if as_written else " ".join(line.split()),
        ]
        above = "" if is_drawn else seen.rstrip()
    reflowed = "".join(pieces[1:])
    # Definitions strip their text, and the mark shields the indent of a drawing's first line.
    return RESET + reflowed if reflowed.startswith(" ") else reflowed
