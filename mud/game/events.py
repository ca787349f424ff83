"""What the game publishes on `game.events`. Each comes after players have been shown it."""

from dataclasses import dataclass
from typing import Literal

from mud.content.rules import Event
from mud.game.state.entities import Creature, Mob, Player
from mud.game.state.items import Item
from mud.game.state.rooms import Room
from mud.rules.steps import Echo, Speak
from mud.rules.triggers import Trigger

Manner = Literal["say", "whisper", "tell"]


@dataclass(frozen=True, slots=True)
class Entered:
    """A player has come into the game. Taking over a body that was still there is not that."""

    player: Player


@dataclass(frozen=True, slots=True)
class Left:
    """A player has left the game. Their last save is made after this."""

    player: Player


@dataclass(frozen=True, slots=True)
class Restored:
    """The staff have healed a player, who may be away."""

    player: Player


@dataclass(frozen=True, slots=True)
class Moved:
    """A player has walked into a room, or has been put there."""

    player: Player
    origin: Room
    destination: Room


@dataclass(frozen=True, slots=True)
class Spoken:
    """A player has said, whispered or told something."""

    speaker: Player
    text: str
    manner: Manner = "say"
    target: Creature | None = None
    """Whom the command named, if anyone."""


@dataclass(frozen=True, slots=True)
class Action:
    """Something that a player has just done where characters could see it."""

    event: Event
    actor: Player
    target: Creature | None = None
    item: Item | None = None
    """For `give`, it is still in the actor's hands; a rule that fires destroys it."""
    social: str | None = None
    gold: int = 0


@dataclass(frozen=True, slots=True)
class Deed:
    """Something else that a player has done, in a plugin's words. It sets off no rule."""

    actor: Player
    text: str
    """Completes `The visitor ...`, with `{target}` for whom it was done to."""
    target: Creature | None = None


@dataclass(frozen=True, slots=True)
class Died:
    """A mob is out of the game by now, and a player is back at the start."""

    victim: Creature
    killer: Creature | None
    room: Room


@dataclass(frozen=True, slots=True)
class BoardRequest:
    """A player wants something of a notice board, whose posts only a listener can reach."""

    player: Player
    board: Item
    verb: Literal["list", "read", "remove"]
    which: str = ""
    """The post's number, as typed."""


@dataclass(frozen=True, slots=True)
class Reported:
    """A player complains of another, who may be away, so only a listener can look them up."""

    player: Player
    name: str
    reason: str


@dataclass(frozen=True, slots=True)
class RulesDue:
    """Time has set off a character's rules, which whoever speaks for characters is to run."""

    mob: Mob
    player: Player
    trigger: Trigger
    room: Room | None = None
    """For delayed effects, where they were put off."""
    private: bool = False
    is_delayed: bool = False
    """They are owed to the player, wherever the two of them have got to."""
    shown: set[Echo | Speak] | None = None


@dataclass(frozen=True, slots=True)
class StaffCommand:
    """A builder's or an admin's command is about to run."""

    player: Player
    line: str
