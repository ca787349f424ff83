"""Rumours as a builder writes them: those that a rule starts, and those known from the start."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from mud.content.conditions import Condition
from mud.content.fields import Definition, Line, Vnums
from mud.content.language import Refers

PLAYER = "{player}"
LONGEST_CHAIN = 12
"""The last of so many to hear a rumour passes it on to no other character."""
MAX_TEXT = 300
WEEK_S = 7 * 24 * 3600

Sentence = Annotated[Line, Field(max_length=MAX_TEXT)]
RumourName = Annotated[Line, Refers("rumours")]


class NewRumour(Definition):
    """A rumour about the player, which a rule starts."""

    name: Line
    """What conditions call it."""
    text: Sentence
    """One sentence that can follow "Bunty says that". `{player}` is the player's name."""
    lasts_s: float = Field(WEEK_S, gt=0, allow_inf_nan=False)
    """Real seconds until every character has forgotten it."""


class RumourDef(Definition):
    """A rumour that characters know from the start. It is about no player, and never fades."""

    name: Line
    """What conditions and `tell_rumour` call it."""
    text: Sentence
    """One sentence that can follow "Bunty says that"."""
    chain: Vnums = Field(min_length=1)
    """The characters who know it: the witness first, and each has it from the one before."""
    when: Condition | None = None
    """A player can be told it only while this holds."""
    spreads: bool = True
    """Other characters can pick it up."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if len({*self.chain}) < len(self.chain):
            raise ValueError("`chain` names a character twice")
        if len(self.chain) > LONGEST_CHAIN:
            raise ValueError(f"`chain` may name {LONGEST_CHAIN} characters at most")
        if PLAYER in self.text:
            raise ValueError(f"`text` cannot use {PLAYER}: only a rule's rumour is about a player")
        return self
