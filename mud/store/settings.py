from pydantic import BaseModel, Field


class LogSettings(BaseModel, extra="forbid", frozen=True):
    """The record of conversations that admins can read."""

    enabled: bool = True
    """Keep each line that passes between a player and a character."""
    retention_days: float = Field(30, gt=0, le=36_500)
    """Erase logged lines older than this, even while the log is off."""
