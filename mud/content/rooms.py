"""Rooms, their exits, and the zones that refill them."""

from enum import StrEnum
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from mud.content.conditions import Condition
from mud.content.fields import Definition, Line, Text, Vnum, Vnums, Word, Words
from mud.content.rules import Rule

DoorState = Literal["open", "closed", "locked"]


class Direction(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    UP = "up"
    DOWN = "down"
    NORTHWEST = "northwest"
    NORTHEAST = "northeast"
    SOUTHEAST = "southeast"
    SOUTHWEST = "southwest"

    @classmethod
    def _missing_(cls, value: object) -> "Direction | None":
        word = str(value).lower().replace("-", "").replace(" ", "")
        return next((way for way in cls if word in (way.value, way.short)), None)

    @property
    def short(self) -> str:
        return self[0] + self[5:6]

    @property
    def opposite(self) -> "Direction":
        return Direction("".join(_OPPOSITE_LETTERS[letter] for letter in self.short))


_OPPOSITE_LETTERS = dict(zip("nsewud", "snwedu", strict=True))


class ExitDef(Definition):
    """A way out of a room. A bare vnum is short for `{to: VNUM}`."""

    to: Vnum | None
    """The room that it leads to; null leaves only the description to look at."""
    description: Text = ""
    """What a player sees on looking this way."""
    door: Text = ""
    """The door's name, such as `gate` or `oak door`. Any of its words can be typed."""
    state: DoorState = "open"
    """How the door starts, and how a zone reset leaves it."""
    key: Vnum | None = None
    """The object that locks and unlocks the door."""
    personal: bool = False
    """Each player has their own state of the door."""
    when: Condition | None = None
    """Until this holds for a player, the exit does not exist for them."""

    @property
    def has_door(self) -> bool:
        return bool(self.door) or self.state != "open"


def _exit_from_vnum(value: Any) -> Any:
    return {"to": value} if isinstance(value, str | int) else value


class RoomDef(Definition):
    """A place."""

    vnum: Vnum
    """The room's number."""
    name: Line
    """Its title."""
    description: Text
    """What a player sees on entering."""
    zone: Vnum | None = None
    """The zone whose resets refill it."""
    privacy: Literal["low", "medium", "high"] = "low"
    """How private it feels to characters; conditions can read it."""
    flags: Words = ()
    """`dark`, `death`, `nomob`, `indoors`, `peaceful`, `soundproof`, `tunnel`, `staff`, or
    `secret`, which no character gives directions to or through."""
    sector: Word = "inside"
    """The terrain. Outside `inside` and `city`, a room is dark at night."""
    details: dict[Word, Text] = Field(default_factory=dict)
    """Keywords, separated by spaces, to the text shown on looking at one of them."""
    exits: dict[Direction, Annotated[ExitDef, BeforeValidator(_exit_from_vnum)]] = Field(
        default_factory=dict
    )
    """Direction to exit."""
    mobs: Vnums = ()
    """The mobs that start here."""
    objects: Vnums = ()
    """The objects that start here."""
    rules: tuple[Rule, ...] = ()
    """Triggered by `event: enter` or `leave`, `command` or `every_s`."""

    def way_back(self, way: Direction, beyond: "RoomDef") -> Direction | None:
        """The exit of the room beyond that has the other side of this one's door."""
        ways = [
            back for back, exit in beyond.exits.items() if exit.to == self.vnum and exit.has_door
        ]
        if way.opposite in ways:
            return way.opposite
        return ways[0] if len(ways) == 1 else None


class Hint(Definition):
    """A nudge for a player who is stuck."""

    text: Line
    """What `hint` shows."""
    when: Condition | None = None
    """It applies only while this holds."""


class ZoneDef(Definition):
    """A group of rooms that are refilled together."""

    vnum: Vnum
    """The zone's number."""
    name: Line
    """Its name, shown to clients' mappers."""
    reset_minutes: int = Field(15, ge=0)
    """Real minutes between resets; 0 is never."""
    reset_when_empty: bool = False
    """Put a reset off until no player is in the zone."""
    setting: Text = ""
    """Told to the characters in the zone, in place of the world's."""
    hints: tuple[Hint, ...] = ()
    """For a player in the zone, `hint` tries these before the world's."""


class Reset(NamedTuple):
    """One line of a Circle zone's reset script."""

    action: Literal["mob", "object", "give", "equip", "put", "door", "remove", "skip"]
    """`skip` stands for a line that was left out, so that those after it still count rightly."""
    needs: int = 0
    """0: always tried. N: only if the line N back succeeded. -N: only if it failed."""
    vnum: int = 0
    """The mob or object."""
    limit: int = 0
    """Copies allowed in the whole world; below 0, in the room."""
    place: int = 0
    """The room, or the container for `put`."""
    slot: str = ""
    direction: Direction = Direction.NORTH
    state: DoorState = "open"
    chance: int = 100
    """Percent. A `skip` succeeds at 100 and fails at 0."""
    only_at_start: bool = False
