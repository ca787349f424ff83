"""How a player likes the game shown. Connections read these when they render."""

from pydantic import BaseModel

MIN_WIDTH, MAX_WIDTH = 20, 250


class Preferences(BaseModel):
    colour: bool | None = None
    """None leaves it to the client."""
    unicode: bool | None = None
    """None leaves it to the client."""
    encoding: str | None = None
    """One of `ENCODINGS`. None leaves it to the client."""
    screen_reader: bool = False
    width: int = 0
    """0 leaves it to the client."""
    channels: bool = True
    """Whether they hear `gossip` and `shout`."""
    brief: bool = False
    """Whether a room's description is left out when they arrive."""
    prompt: str = ""
    """A template for `display.prompt`. Empty is the plain prompt."""
