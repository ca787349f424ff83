"""The built-in conditions. Each says which variable it reads."""

from collections.abc import Callable
from functools import partial

from mud.content.fields import Line
from mud.content.language import (
    CharacterVnum,
    ConditionKind,
    FactionName,
    FactName,
    MobVnum,
    ModeName,
    ObjectVnum,
)
from mud.rules.state import ALONE, GOLD, LEVEL, PRIVACY, TIME, Var


def giving(values: type[int] | tuple[str, ...]) -> Callable[[Callable[..., Var]], ConditionKind]:
    return partial(ConditionKind, gives=values)


@ConditionKind
def mode(own: int, name: ModeName) -> Var:
    """The character's mode is on."""
    return Var("mode", own, name)


@ConditionKind
def told(own: int, fact: FactName, mob: CharacterVnum = -1) -> Var:
    """That character, or else this one, has told the fact."""
    return Var("told", own if mob < 0 else mob, fact)


@ConditionKind
def flag(own: int, name: Line) -> Var:
    """The player has the flag."""
    return Var("flag", 0, name)


@ConditionKind
def has(own: int, vnum: ObjectVnum) -> Var:
    """The player has the object."""
    return Var("has", vnum)


@giving(int)
def gold(own: int) -> Var:
    """The player's coins."""
    return GOLD


@ConditionKind
def alone(own: int) -> Var:
    """No other player is in the room."""
    return ALONE


@giving(("low", "medium", "high"))
def privacy(own: int) -> Var:
    """How private the player's room is."""
    return PRIVACY


@giving(("morning", "afternoon", "evening", "night"))
def time_of_day(own: int) -> Var:
    """The part of the game's day."""
    return TIME


@giving(int)
def standing(own: int, faction: FactionName) -> Var:
    """How the player stands with the faction, from -100 to 100. It starts at 0."""
    return Var("standing", 0, faction)


@ConditionKind
def world_flag(own: int, name: Line) -> Var:
    """The world has the flag, whichever player set it."""
    return Var("world_flag", 0, name)


@giving(int)
def level(own: int) -> Var:
    """The player's level."""
    return LEVEL


@giving(int)
def count(own: int, vnum: ObjectVnum) -> Var:
    """How many of the object the player has."""
    return Var("has", vnum)


@ConditionKind
def here(own: int, mob: MobVnum) -> Var:
    """The mob is in the room."""
    return Var("here", mob)


@ConditionKind
def chance(own: int, odds: float) -> Var:
    """True this share of the time, from 0 to 1. It is rolled each time that it is read."""
    if not 0 <= odds <= 1:
        raise ValueError(f"`chance` takes a number from 0 to 1, such as 0.3, not {odds}")
    return Var("chance", 0, str(float(odds)))
