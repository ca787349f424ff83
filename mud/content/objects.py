"""Things that can be carried, worn, eaten or opened."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from mud.content.fields import Definition, Dice, Line, Text, Vnum, Vnums, Word, Words, listed
from mud.content.rooms import DoorState
from mud.content.rules import Rule

SLOTS = (
    "light", "finger", "neck", "body", "head", "legs", "feet", "hands",
    "arms", "shield", "about", "waist", "wrist", "wield", "hold",
)  # fmt: skip
_FIXTURES = ("fountain", "furniture", "board", "bank")
MAX_DEPTH = 80
"""How many containers a thing may start inside. A save can be read back up to nearly 100."""
MAX_CONTENTS = 10_000


class ObjectDef(Definition):
    """A thing."""

    vnum: Vnum
    """The object's number."""
    name: Line
    """Its name in a sentence, such as `a brass key`."""
    keywords: Words = Field(min_length=1)
    """The words that a player can call it by."""
    description: Text = ""
    """What a player sees on looking at it."""
    room_line: Text = ""
    """The line shown while it lies in a room."""
    details: dict[Word, Text] = Field(default_factory=dict)
    """Keywords, separated by spaces, to the text shown on looking at one of them."""
    type: Word = "other"
    """Such as `light`, `weapon`, `armor`, `container`, `drink`, `fountain`, `food` or `money`.

    A `board` takes players' posts. Where a `bank` is, or with one in hand, they can bank coins.
    """
    cost: int = Field(0, ge=0)
    """Its price before a shop's rates; for `money`, the coins that it holds."""
    weight: int = Field(1, ge=0)
    """Counts against what a player or a container can hold."""
    personal: bool = False
    """Each player finds their own copy, once, and cannot lose it for good."""
    flags: Words = ()
    """`notake`, `nodrop`, `nosell`, `glow` or `poisoned`.

    A `fountain`, `furniture`, `board` or `bank` is `notake` unless its flags are given.
    """
    wear: Words = ()
    """Where it can be worn, such as `body`, `head`, `finger`, `wield` or `hold`."""
    damage: Dice | None = None
    """A weapon's damage, such as `2d4`."""
    attack: Word = "hit"
    """A weapon's verb, such as `slash`."""
    armor: int = 0
    """Protection while worn; ten points make a blow 5% less likely to land."""
    hit_bonus: int = 0
    """Added to the wearer's rolls to hit."""
    damage_bonus: int = 0
    """Added to the wearer's damage."""
    hours: int | None = None
    """Game hours that a light burns (for ever if left out), or that food satisfies."""
    capacity: int | None = None
    """The weight that a container holds, or the sips in a drink; no limit if left out."""
    sips: int | None = None
    """The sips that a drink or fountain starts with; full if left out."""
    liquid: Text = "water"
    """What a drink or fountain holds."""
    spells: Annotated[tuple[Word, ...], BeforeValidator(listed)] = ()
    """What a `potion`, `scroll`, `wand` or `staff` casts, in a game with [magic](classes.md)."""
    spell_level: int = Field(12, ge=1)
    """The level at which it casts them."""
    charges: int | None = Field(None, ge=0)
    """How often it can cast them. If left out, the first use destroys it."""
    lid: DoorState | None = None
    """Makes a container closable, and says how it starts."""
    key: Vnum | None = None
    """The object that locks and unlocks the container."""
    contains: Vnums = ()
    """The objects that start inside the container: 80 deep and 10,000 in all at most."""
    rules: tuple[Rule, ...] = ()
    """Triggered by `event: get`, `drop`, `use` or `examine`, or `every_s`."""

    @model_validator(mode="before")
    @classmethod
    def _fixtures_stay_put(cls, keys: Any) -> Any:
        kind = str(keys.get("type")).lower() if isinstance(keys, dict) else ""
        return {"flags": "notake", **keys} if kind in _FIXTURES else keys
