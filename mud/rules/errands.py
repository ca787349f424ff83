"""The effects that send a character somewhere for a while."""

from mud.content.language import RoomVnum
from mud.rules.effects import by_character
from mud.rules.steps import Errand, Scope, Steps


@by_character
def walk(scope: Scope, vnum: RoomVnum) -> Steps:
    """The character walks to this room, stays five minutes, and goes back."""
    yield Errand("walk", scope.mob, vnum)


@by_character
def follow(scope: Scope, on: bool) -> Steps:
    """The character goes with the player, for ten minutes at most; `false` sends it back."""
    yield Errand("follow" if on else "return", scope.mob)


@by_character
def lead(scope: Scope, vnum: RoomVnum) -> Steps:
    """The character takes the player to this room, by a way that is open to that player."""
    yield Errand("lead", scope.mob, vnum)
