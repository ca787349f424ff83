"""What a character says aloud, unasked. None of it unlocks anything."""

from typing import Self

from pydantic import Field, model_validator

from mud.content.conditions import Condition
from mud.content.fields import Definition, Line, Lines, Vnum


class Remark(Definition):
    """Said or done now and then, while a player is there. Bare text is short for `say`."""

    say: Line | None = None
    """The words."""
    emote: Line | None = None
    """What the character does, before any words; the text follows their name."""
    when: Condition | None = None
    """It is made only while this holds for every player in the room."""
    improvise: bool = False
    """A model that is idle, and not a small one, may put `say` in words of its own."""

    @model_validator(mode="after")
    def _has_something_to_show(self) -> Self:
        if not (self.say or self.emote):
            raise ValueError("a remark needs `say` or `emote`")
        return self


class Chat(Definition):
    """Lines that players overhear when this character and another are in one room."""

    partner: Vnum = Field(alias="with")
    """The other character."""
    lines: Lines = Field(min_length=1)
    """Said by turns, this character first."""
    when: Condition | None = None
    """It is held only while this holds for every player in the room."""
