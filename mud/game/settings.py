"""The `game` section of the settings."""

from pydantic import BaseModel, Field


class GameSettings(BaseModel, extra="forbid", frozen=True, use_attribute_docstrings=True):
    hour_s: float = Field(75, gt=0)
    """Real seconds in a game hour."""
    every_mob_talks: bool = False
    """Give every mob that has no character a card made from its descriptions."""
    start_gold: int = Field(100, ge=0)
    """The coins that a new player has, unless the world sets its own `start_gold`."""
