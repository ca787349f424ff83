"""Marked-up text as the bytes that one kind of terminal should get."""

import codecs
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import wcwidth
from cachetools import LRUCache, cached

from mud.content.markup import COLOURS, plain, spans
from mud.game.state.encodings import UTF_8

_SGR = {
    "title": "1;36",
    "exit": "32",
    "mob": "33",
    "player": "1;34",
    "item": "32",
    "speech": "36",
    "private": "35",
    "clue": "1;33",
    "hint": "37",
    "danger": "1;31",
    **{colour: f"{30 + n}" for n, colour in enumerate(COLOURS)},
    **{f"bright-{colour}": f"1;{30 + n}" for n, colour in enumerate(COLOURS)},
}
# All but line ends, tabs, and the two that marks are made of.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x0d\x10-\x1f\x7f-\x9f]")
_DRAWING = re.compile(r"[\u2500-\u25ff]+|[-=_*#~+|/\\<>^`]{3,}")
_JOINER, _NOTHING = "\u200d", "\u2063"
_ENDLESS_WORD = re.compile(r"[^\s\x1b]{250}")
"""wcwidth's time grows with the square of a word's length, so such a word is cut first."""
_CACHED_CHARACTERS = 1_000_000
_LONG_LINE_BYTES, _WIDTHS_OF_LONG_LINES = 1000, (20, 40, 80)
"""Such a line takes milliseconds to wrap, so those who hear it share a few widths."""
_LOOKALIKES = {
    "'": "\u2018\u2019\u201a\u2032",
    '"': "\u201c\u201d\u201e\u00ab\u00bb",
    "-": "\u2010\u2011\u2013\u2212\u2500\u2501\u2550",
    "--": "\u2014",
    "*": "\u2022\u00b7",
    "|": "\u2502\u2503\u2551",
    "/": "\u2044",
    "ss": "\u00df",
    "ae": "\u00e6",
    "AE": "\u00c6",
    "oe": "\u0153",
    "o": "\u00f8",
    "O": "\u00d8",
    "l": "\u0142",
    "L": "\u0141",
}
_TO_ASCII = {
    **dict.fromkeys(range(0x300, 0x370), ""),  # accents, once parted from their letters
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # box drawing
    **dict.fromkeys(range(0x2580, 0x2600), "#"),  # blocks and shapes
    **{ord(fancy): simple for simple, group in _LOOKALIKES.items() for fancy in group},
}


class Terminal(NamedTuple):
    width: int = 80
    colour: bool = False
    unicode: bool = True
    screen_reader: bool = False
    encoding: str = UTF_8


@lru_cache(maxsize=256)
def render(text: str, terminal: Terminal, wrap: bool = True, indent: str = "") -> bytes:
    """Whole lines, each with its end. Cached, so that a room's broadcast is rendered once.

    `indent` starts each continued line, so that speech cannot pose as a line from the game.
    """
    text = _CONTROLS.sub("", text)
    if terminal.screen_reader:
        text = without_art(plain(text))
    else:
        text = _coloured(text) if terminal.colour else plain(text)
    encoding = terminal.encoding if terminal.unicode else "ascii"
    if not text.isascii():
        text = text.encode(encoding, errors="lookalike").decode(encoding)  # It may be wider.
    lines = text.split("\n")
    fits = text.isascii() and "\t" not in text and max(map(len, lines)) <= terminal.width
    if wrap and not (fits or terminal.screen_reader):
        lines = [row for line in lines for row in _wrapped(line, terminal.width, indent)]
    return "\r\n".join([*lines, ""]).encode(encoding)


def without_art(text: str) -> str:
    """Leave out rules, frames, and lines that have no word in them."""
    lines = (_DRAWING.sub(" ", line).strip(" |") for line in text.split("\n"))
    return "\n".join(line for line in lines if any(map(str.isalnum, line)))


def _coloured(text: str) -> str:
    return "".join(
        f"\x1b[{_SGR[span.style]}m{span.text}\x1b[0m" if span.style in _SGR else span.text
        for span in spans(text)
    )


def _lookalike(error: UnicodeError) -> tuple[bytes, int]:
    """The nearest ASCII to characters that an encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    simplified = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    return simplified.translate(_TO_ASCII).encode("ascii", errors="replace"), error.end


codecs.register_error("lookalike", _lookalike)


def _wrapped(line: str, width: int, indent: str) -> tuple[str, ...]:
    # Many terminals draw both sides of a joiner, and a row that overruns would get no indent.
    unjoined = line.replace(_JOINER, _NOTHING)
    if wcwidth.width(unjoined) <= width:
        return (line,)
    if len(line.encode()) > _LONG_LINE_BYTES:
        width = max((each for each in _WIDTHS_OF_LONG_LINES if each <= width), default=width)
    return _rows(unjoined, width, indent)


@cached(LRUCache(_CACHED_CHARACTERS, getsizeof=lambda rows: 100 + sum(map(len, rows))))
def _rows(unjoined: str, width: int, indent: str) -> tuple[str, ...]:
    """Cached line by line, for a room's description stays the same while its people change."""
    rows = wcwidth.wrap(
        _ENDLESS_WORD.sub(r"\g<0> ", unjoined),
        width,
        subsequent_indent=indent,
        line_break="ascii",
        break_on_hyphens=False,
    )
    return tuple(row.replace(_NOTHING, _JOINER) for row in rows)
