"""The game's day, and where a mob spends each part of it."""

import re
from collections.abc import Sequence
from typing import Any, Self

from pydantic import field_validator
from pydantic_core import CoreSchema, core_schema

from mud.content.fields import Definition, Text, Vnum
from mud.content.problems import quoted

HOURS_A_DAY = 24
FIRST_HOURS = {"morning": 5, "afternoon": 12, "evening": 18, "night": 22}


def part_of_day(hour: int) -> str:
    return next((part for part in reversed(FIRST_HOURS) if FIRST_HOURS[part] <= hour), "night")


class Hour(int):
    """An hour of the game's day. A time of day stands for its first hour."""

    @classmethod
    def parse(cls, text: str) -> Self:
        word = text.strip().lower()
        if word in FIRST_HOURS:
            return cls(FIRST_HOURS[word])
        if (found := re.fullmatch(r"([0-9]{1,2})(?::00)?", word)) and int(found[1]) < HOURS_A_DAY:
            return cls(found[1])
        raise ValueError(
            f"{quoted(text)} is not a time: write {', '.join(FIRST_HOURS)}, or an hour from 0 to 23"
        )

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: Any) -> CoreSchema:
        text = core_schema.str_schema(coerce_numbers_to_str=True)
        return core_schema.no_info_after_validator_function(cls.parse, text)


class Stop(Definition):
    """One entry of a mob's schedule. It lasts until the next."""

    at: Hour
    """When the mob sets out."""
    room: Vnum
    """Where it goes."""
    doing: Text = ""
    """What it does there, such as `mending nets`. The room shows it, and a character is told."""

    @field_validator("doing")
    @classmethod
    def _as_a_phrase(cls, text: str) -> str:
        """It is used after both `is here,` and `You are`."""
        return re.sub(r"(?i)^is\s+", "", text).rstrip(".")


def stop_at(schedule: Sequence[Stop], hour: int) -> Stop:
    """The stop that began most recently, which may have been yesterday."""
    return min(schedule, key=lambda stop: (hour - stop.at) % HOURS_A_DAY)
