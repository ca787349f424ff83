"""Groups of mobs who think alike of a player."""

from mud.content.fields import Definition, Line, Vnums

LOWEST_STANDING, HIGHEST_STANDING = -100, 100


class FactionDef(Definition):
    """Mobs who share one `standing` with each player."""

    name: Line
    """What rules, conditions and lore call it."""
    members: Vnums
    """The mobs that belong to it."""
