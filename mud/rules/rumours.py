"""The effects and conditions of rumours. Passing them on is the game's business."""

from mud.content.language import CharacterVnum, ConditionKind, EffectKind
from mud.content.rumours import NewRumour, RumourName
from mud.rules.state import NO_MOB, Var
from mud.rules.steps import Require, Scope, Set, Speak, StartRumour, Steps


def marks_of_hearing(name: str, teller: int) -> tuple[Var, Var]:
    """What becomes true, for good, when a character tells the player a builder's rumour."""
    return Var("heard_from", teller, name), Var("heard_of", 0, name)


def going_round(name: str) -> Var:
    """Only the solver reads it."""
    return Var("heard", NO_MOB, name)


@EffectKind
def rumour(scope: Scope, written: NewRumour) -> Steps:
    """Starts a rumour about the player. The character is its witness, or else all who are here."""
    yield Set(going_round(written.name), True)
    if scope.mob != NO_MOB:
        yield Set(Var("heard", scope.mob, written.name), True)
    yield StartRumour(written, None if scope.mob == NO_MOB else scope.mob)


@EffectKind
def tell_rumour(scope: Scope, name: RumourName) -> Steps:
    """The character tells one of the world's `rumours`, with its source. Its `when` must hold."""
    if when := scope.world.rumours[name].when:
        yield Require(when.clause, f"tell_rumour {name}: `{when.source}` is false")
    yield from (Set(var, True) for var in marks_of_hearing(name, scope.mob))
    yield Speak("rumour", name)


@ConditionKind
def heard(own: int, rumour: RumourName, mob: CharacterVnum = -1) -> Var:
    """That character, or else this one, knows the rumour: about this player, or about nobody."""
    return Var("heard", own if mob < 0 else mob, rumour)


@ConditionKind
def heard_from(own: int, rumour: RumourName, mob: CharacterVnum = -1) -> Var:
    """That character, or else this one, has told the player the rumour."""
    return marks_of_hearing(rumour, own if mob < 0 else mob)[0]


@ConditionKind
def heard_of(own: int, rumour: RumourName) -> Var:
    """Some character has told the player the rumour."""
    return marks_of_hearing(rumour, NO_MOB)[1]
