"""The effects that send a character somewhere for a while."""

from mud.content.language import EffectKind, RoomVnum
from mud.rules.steps import Errand, Scope, Steps


@EffectKind
def walk(scope: Scope, vnum: RoomVnum) -> Steps:
    """The character walks to this room, stays five minutes, and goes back."""
    yield Errand("walk", scope.mob, vnum)


@EffectKind
def follow(scope: Scope, on: bool) -> Steps:
    """The character goes with the player, for ten minutes at most; `false` sends it back."""
    yield Errand("follow" if on else "return", scope.mob)


@EffectKind
def lead(scope: Scope, vnum: RoomVnum) -> Steps:
    """The character takes the player to this room, by a way that is open to that player."""
    yield Errand("lead", scope.mob, vnum)
