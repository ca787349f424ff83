"""The base of every definition, and the kinds of value that they share."""

import re
from random import Random
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, Field, GetPydanticSchema, StringConstraints
from pydantic_core import core_schema


class Definition(
    BaseModel, extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True
):
    """Frozen and shared: live things point at a definition and never change it."""


class TableRow:
    """An entry of a plugin's table. Only the plugin knows its keys."""

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: Any) -> core_schema.CoreSchema:
        return core_schema.typed_dict_schema({}, extra_behavior="allow")


def listed(value: Any) -> Any:
    return (value,) if isinstance(value, str | int) else value


def _split(value: Any) -> Any:
    items = listed(value)
    if isinstance(items, list | tuple) and all(isinstance(item, str) for item in items):
        return " ".join(items).replace(",", " ").split()
    return items


Vnum = Annotated[int, Field(ge=0, lt=2**31)]
Text = Annotated[str, StringConstraints(strip_whitespace=True)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Word = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]

# A builder who has only one item to list may leave the brackets off.
Vnums = Annotated[tuple[Vnum, ...], BeforeValidator(listed)]
Lines = Annotated[tuple[Line, ...], BeforeValidator(listed)]
Words = Annotated[tuple[Word, ...], BeforeValidator(_split)]


class Roll(NamedTuple):
    dice: int
    sides: int
    bonus: int

    @classmethod
    def parse(cls, text: str) -> Self:
        if text.isdecimal():
            return cls(0, 0, int(text))
        found = re.fullmatch(r"(\d{1,4})d(\d{1,6})([+-]\d{1,9})?", text.replace(" ", "").lower())
        if not found:
            raise ValueError(f"`{text}` is not a number or dice such as 2d6+1")
        return cls(int(found[1]), int(found[2]), int(found[3] or 0))

    def roll(self, rng: Random) -> int:
        throws = self.dice if self.sides else 0
        return self.bonus + sum(rng.randint(1, self.sides) for _ in range(throws))


Dice = Annotated[
    Roll,
    GetPydanticSchema(
        lambda _type, _handler: core_schema.no_info_after_validator_function(
            Roll.parse, core_schema.str_schema(coerce_numbers_to_str=True)
        )
    ),
]
