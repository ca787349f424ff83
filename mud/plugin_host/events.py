"""The game's events as a plugin hears them: with handles, and only the fields that are promised."""

from dataclasses import dataclass, fields
from typing import Any

from mud.game import events
from mud.plugin_host.handles import Creature, Item, Player, Room, handle


@dataclass(frozen=True)
class Started:
    """The game has begun, and nobody is in it yet."""


@dataclass(frozen=True)
class Entered:
    """A player has come into the game."""

    player: Player


@dataclass(frozen=True)
class Left:
    """A player has left the game. Only their saved data can still be changed."""

    player: Player


@dataclass(frozen=True)
class Restored:
    """The staff have used `restore`. The player may be away, so change only their saved data."""

    player: Player


@dataclass(frozen=True)
class Moved:
    """A player has walked into a room, or has been put there."""

    player: Player
    origin: Room
    destination: Room


@dataclass(frozen=True)
class Spoken:
    """A player has spoken."""

    speaker: Player
    text: str
    manner: str
    """`say`, or the private `whisper` and `tell`."""
    target: Creature | None


@dataclass(frozen=True)
class Action:
    """A player has done something that a rule could react to."""

    event: str
    """As in a rule: `enter`, `give`, `show`, `social`, `attack`, `buy` or `sell`."""
    actor: Player
    target: Creature | None
    item: Item | None
    social: str | None


@dataclass(frozen=True)
class Died:
    """A mob is out of the game by now, and a player is back at the start."""

    victim: Creature
    killer: Creature | None
    room: Room


SOURCES: dict[type, type] = {
    Started: Started,
    Entered: events.Entered,
    Left: events.Left,
    Restored: events.Restored,
    Moved: events.Moved,
    Spoken: events.Spoken,
    Action: events.Action,
    Died: events.Died,
}
"""Each kind, and the one on the game's bus that it is made from."""


def translated(event: object, kind: type) -> Any:
    return kind(*(handle(getattr(event, field.name)) for field in fields(kind)))
