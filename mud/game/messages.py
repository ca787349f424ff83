"""What the game sends to a player. It never learns what kind of connection carries it."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Text:
    """Lines to show, with marks from `content.markup` and no line end after the last."""

    text: str
    wrap: bool = True
    """False keeps each line as it is, for tables and banners."""
    art: bool = False
    """A drawing, which a screen reader should not be given."""


@dataclass(frozen=True, slots=True)
class Speech:
    """A line to show that a client may also file under its channel."""

    text: str
    channel: str
    talker: str
    by_mob: bool = False
    """They are a mob's spoken words. A player may have the same name."""


@dataclass(frozen=True, slots=True)
class Thinking:
    """A character has begun or finished working on a reply. It has no text of its own."""

    who: str
    active: bool


@dataclass(frozen=True, slots=True)
class Noted:
    """A new journal entry. It has no text of its own."""

    source: str
    entry: str


Message = Text | Speech | Thinking | Noted


class Link(Protocol):
    """A player's way to the outside."""

    @property
    def address(self) -> str: ...

    def send(self, message: Message) -> None: ...

    def close(self) -> None:
        """Hang up, after sending what is waiting."""
