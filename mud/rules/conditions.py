"""The built-in conditions. Each says which variable it reads."""

from collections.abc import Callable
from functools import partial

from mud.content.fields import Line
from mud.content.language import (
    CharacterVnum,
    ConditionKind,
    FactionName,
    FactName,
    ModeName,
    ObjectVnum,
)
from mud.rules.state import ALONE, GOLD, PRIVACY, TIME, Var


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
