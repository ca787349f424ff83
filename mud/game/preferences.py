"""How a player likes the game shown. Connections read these when they render."""

from pydantic import BaseModel

MIN_WIDTH, MAX_WIDTH = 20, 250


class Preferences(BaseModel):
    colour: bool = True
    screen_reader: bool = False
    width: int = 0
    """0 leaves it to the client."""
    channels: bool = True
    """Whether they hear `gossip` and `shout`."""
