"""Effects that a rule has put off."""

from pydantic import BaseModel

from mud.rules.steps import Site

MAX_FOR_A_PLAYER = 50
MAX_SHARED = 1000


class Delayed(BaseModel, frozen=True):
    """It names its effects, so it follows a builder's edits, and goes with its rule."""

    due: float
    site: Site
    rule: str
    room: int
    """Where the rule fired, which is what its effects mean by "here"."""
    private: bool = False
    """The rule fired in a private exchange."""
    player: str = ""
    """For shared effects, the name of whoever set them off."""

    def __lt__(self, other: "Delayed") -> bool:
        return self.due < other.due
