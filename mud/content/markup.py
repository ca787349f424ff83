"""Styles carried inside a string, for a terminal or a page to render as it likes.

Marks are made of control characters, which are removed from all that a player or a model
writes, so neither can forge one.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

RESET = "\x0e\x0f"
_MARK = re.compile("\x0e([^\x0e\x0f]*)\x0f")
_EXAMPLE = re.compile("`([^`\n\x0e\x0f]+)`")

ROLES = ("title", "exit", "mob", "player", "item", "speech", "private", "clue", "hint", "danger")
COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")


class Span(NamedTuple):
    text: str
    style: str
    """One of ROLES, one of COLOURS, `bright-` and a colour, or empty for plain text."""
    command: str
    """What a click on the text should type, if anything."""


def mark(style: str, command: str = "") -> str:
    """Switch to a style until the next mark."""
    return f"\x0e{style} {command}\x0f" if command else f"\x0e{style}\x0f"


def paint(text: str, style: str, command: str = "") -> str:
    return f"{mark(style, command)}{text}{RESET}"


def quoted(command: str) -> str:
    """A command that the game advises, in quotes and as a link."""
    return f"'{paint(command, '', command)}'"


def with_links(text: str, style: str = "") -> str:
    """A builder's text, and never a player's, with each `command` in backticks made a link."""
    if "`" not in text:
        return text
    return _EXAMPLE.sub(lambda found: mark(style, found[1]) + found[0] + mark(style), text)


def plain(text: str) -> str:
    return _MARK.sub("", text)


def spans(text: str) -> Iterator[Span]:
    pieces = ["", *_MARK.split(text)]
    for tag, piece in zip(pieces[::2], pieces[1::2], strict=True):
        if piece:
            style, _, command = tag.partition(" ")
            yield Span(piece, style, command)


def capitalised(text: str) -> str:
    """Raise the first visible letter and leave the rest alone."""
    start = 0
    while text.startswith("\x0e", start) and (found := _MARK.match(text, start)):
        start = found.end()
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def with_name(text: str, player: str = "the visitor") -> str:
    """A builder's text for one player, or for any. No other braces mean anything."""
    return text.replace("{player}", player)
