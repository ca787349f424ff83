"""The world's creatures and their shops."""

from typing import Literal

from pydantic import Field, field_validator

from mud.content.fields import Definition, Dice, Line, Text, Vnum, Vnums, Words
from mud.content.rules import Rule
from mud.content.schedules import Stop

ShopMessage = Literal[
    "not_stocked", "not_carried", "not_wanted", "shop_too_poor", "too_poor", "bought", "sold"
]


class ShopDef(Definition):
    """What a mob trades."""

    sells: Vnums = ()
    """The objects in endless supply."""
    buys: Words = ()
    """The types of object that it buys."""
    sell_rate: float = Field(1.0, ge=0, allow_inf_nan=False)
    """A customer pays an object's cost times this."""
    buy_rate: float = Field(0.5, ge=0, allow_inf_nan=False)
    """The shop pays an object's cost times this."""
    rooms: Vnums = ()
    """Where the keeper trades; anywhere if left out."""
    hours: tuple[tuple[int, int], ...] = ()
    """Pairs of opening and closing game hours, inclusive; always open if left out."""
    messages: dict[ShopMessage, Text] = Field(default_factory=dict)
    """The keeper's own words for each outcome; `%d` is the price."""


class MobDef(Definition):
    """A creature. Several copies of one may be alive at once."""

    vnum: Vnum
    """The mob's number."""
    name: Line
    """Its name in a sentence, such as `Maren` or `the baker`."""
    keywords: Words = Field(min_length=1)
    """The words that a player can call it by."""
    description: Text = ""
    """What a player sees on looking at it."""
    room_line: Text = ""
    """The line shown while it is in a room."""
    level: int = Field(1, ge=0)
    """Sets whichever of the combat figures below are left out."""
    flags: Words = ()
    """`sentinel`, `protected`, `aggressive`, `stay_zone`, `wimpy`, `scavenger`, `helper`, `ai`,
    or `secret`, whose whereabouts no character gives."""
    sex: Literal["neutral", "male", "female"] = "neutral"
    """Chooses its pronouns."""
    position: Literal["sleeping", "resting", "sitting", "standing"] = "standing"
    """How it is found."""
    hit_points: Dice | None = None
    """A number, or dice rolled for each copy, such as `2d8+50`."""
    damage: Dice | None = None
    """Its damage with no weapon."""
    hit_bonus: int | None = None
    """Added to its rolls to hit."""
    armor: int | None = None
    """Its protection; ten points make a blow 5% less likely to land."""
    experience: int | None = None
    """What defeating it earns."""
    gold: int = Field(0, ge=0)
    """The coins that it carries."""
    carries: Vnums = ()
    """The objects that it holds."""
    wears: Vnums = ()
    """The objects that it wears or wields."""
    shop: ShopDef | None = None
    """Makes it a shopkeeper."""
    rules: tuple[Rule, ...] = ()
    """Triggered by `event: death`, for the player who kills it, or `every_s`."""
    schedule: tuple[Stop, ...] = ()
    """Where it walks at each time of day. It then does not wander."""

    @field_validator("schedule")
    @classmethod
    def _has_one_stop_an_hour(cls, schedule: tuple[Stop, ...]) -> tuple[Stop, ...]:
        hours = [stop.at for stop in schedule]
        if repeated := [hour for hour in hours if hours.count(hour) > 1]:
            raise ValueError(f"the schedule has two stops at hour {repeated[0]}")
        return schedule

    @property
    def belongings(self) -> tuple[int, ...]:
        return self.carries + self.wears
