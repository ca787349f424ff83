"""The `game` section of the settings."""

from typing import Literal

from pydantic import BaseModel, Field

from mud.content.cards import Talkers

MAX_MOTD = 2000

Registration = Literal["open", "invite", "closed"]


class GameSettings(BaseModel, extra="forbid", frozen=True):
    hour_s: float = Field(75, gt=0)
    """Real seconds in a game hour."""
    every_mob_talks: bool = False
    """Give every mob that has no character a card made from its descriptions."""
    silent_mobs: frozenset[int] = frozenset()
    """The vnums of mobs that are given no such card."""
    silent_zones: frozenset[int] = frozenset()
    """The vnums of zones whose mobs are given no such card."""
    start_gold: int = Field(100, ge=0)
    """The coins that a new player has, unless the world sets its own `start_gold`."""
    motd: str = Field("", max_length=MAX_MOTD)
    """The message of the day, shown at login unless an admin has set one with `setmotd`."""
    registration: Registration = "open"
    """Who may make an account: `open`, `invite` or `closed`, unless an admin has chosen in game."""
    reserved_names: frozenset[str] = frozenset()
    """More names that no newcomer may take, in any letter case."""

    @property
    def talkers(self) -> Talkers:
        return Talkers(self.every_mob_talks, self.silent_mobs, self.silent_zones)
