"""The built-in effects. Each says which steps it takes."""

import math
from functools import partial
from typing import Annotated

from pydantic import Field

from mud.content.clauses import Comparison, Query, Term
from mud.content.effect_values import DoorDef, SpawnDef
from mud.content.factions import HIGHEST_STANDING, LOWEST_STANDING
from mud.content.fields import Line
from mud.content.language import (
    EffectKind,
    FactionName,
    FactName,
    MeterName,
    ModeName,
    ObjectVnum,
    RoomVnum,
)
from mud.content.markup import paint
from mud.content.rules import Change, MeterChange
from mud.rules import conditions
from mud.rules.state import GOLD, XP, Var
from mud.rules.steps import (
    Add,
    Echo,
    MoveTo,
    Notice,
    Record,
    Require,
    Scope,
    Set,
    Spawn,
    Speak,
    Steps,
)

by_character = partial(EffectKind, needs_character=True)


@by_character
def say(scope: Scope, text: Line) -> Steps:
    """The character says this."""
    yield Speak("say", text)


@by_character
def emote(scope: Scope, text: Line) -> Steps:
    """The character does this; the text follows their name."""
    yield Speak("emote", text)


@by_character
def tell_fact(scope: Scope, name: FactName) -> Steps:
    """The character states this fact. Its `when` must hold."""
    if when := scope.character.facts[name].when:
        yield Require(when.clause, f"tell_fact {name}: `{when.source}` is false")
    yield Set(Var("told", scope.mob, name), True)
    yield Speak("fact", name)


@EffectKind
def give(scope: Scope, vnum: ObjectVnum) -> Steps:
    """The player gets a new copy of this object."""
    thing = scope.world.objects[vnum]
    name = paint(thing.name, "item")
    yield Add(Var("has", vnum), 1, high=1 if thing.personal else math.inf)
    yield Notice(f"You receive {name}.", f"gives you {name}.")


@EffectKind
def take(scope: Scope, vnum: ObjectVnum) -> Steps:
    """The player loses this object, which they must have."""
    name = paint(scope.world.objects[vnum].name, "item")
    lack = f"{name} for that, but you do not have it."
    # Outside an offer a `take` may be a hidden test, which naming the object would give away.
    notice = Notice(f"You need {lack}", f"wants {lack}") if scope.rule.answer else None
    held = Query(Term.of(conditions.has, vnum))
    yield Require(held, f"take {vnum}: the player does not have it", notice)
    yield Add(Var("has", vnum), -1)
    if vnum != scope.gift:
        yield Notice(f"You part with {name}.", f"takes {name} from you.")


@EffectKind
def gold(scope: Scope, amount: int) -> Steps:
    """The player gains this many coins, or pays them if it is negative."""
    coins = f"{abs(amount)} gold coin{'s' * (abs(amount) != 1)}"
    notice = Notice(f"You receive {coins}.", f"gives you {coins}.")
    if amount < 0:
        lack = f"{coins} for that, but you do not have enough."
        enough = Comparison(Term.of(conditions.gold), ">=", -amount)
        reason = f"gold {amount}: the player has too little"
        yield Require(enough, reason, Notice(f"You need {lack}", f"wants {lack}"))
        notice = Notice(f"You pay {coins}.", f"takes {coins} from you.")
    yield Add(GOLD, amount)
    yield notice


@by_character
def meter(scope: Scope, changes: dict[MeterName, MeterChange]) -> Steps:
    """Meter name to a signed number, or `"=N"`."""
    for name, change in changes.items():
        limits = scope.character.meters[name]
        yield _changed(Var("meter", scope.mob, name), change, limits.min, limits.max)


@EffectKind
def standing(scope: Scope, changes: dict[FactionName, MeterChange]) -> Steps:
    """Faction name to a signed number, or `"=N"`."""
    for name, change in changes.items():
        yield _changed(Var("standing", 0, name), change, LOWEST_STANDING, HIGHEST_STANDING)


def _changed(var: Var, change: Change, low: int, high: int) -> Set | Add:
    if change.absolute:
        return Set(var, max(low, min(high, change.amount)))
    return Add(var, change.amount, low, high)


@by_character
def add_mode(scope: Scope, name: ModeName) -> Steps:
    """Turns this mode on."""
    yield Set(Var("mode", scope.mob, name), True)


@by_character
def remove_mode(scope: Scope, name: ModeName) -> Steps:
    """Turns this mode off."""
    yield Set(Var("mode", scope.mob, name), False)


@EffectKind
def set_flag(scope: Scope, name: Line) -> Steps:
    """Sets this flag on the player."""
    yield Set(Var("flag", 0, name), True)


@EffectKind
def clear_flag(scope: Scope, name: Line) -> Steps:
    """Clears this flag from the player."""
    yield Set(Var("flag", 0, name), False)


@EffectKind
def move(scope: Scope, vnum: RoomVnum) -> Steps:
    """Moves the player to this room."""
    yield MoveTo(vnum)


@EffectKind
def journal(scope: Scope, text: Line) -> Steps:
    """Writes this in the player's journal."""
    yield Record("note", text)


@EffectKind
def ending(scope: Scope, text: Line) -> Steps:
    """Shows this ending and records it in the journal. The player plays on."""
    yield Notice(f"\n{paint(text, 'title')}\n")
    yield Record("ending", text)


@EffectKind
def message(scope: Scope, text: Line) -> Steps:
    """Shows this to the player alone."""
    yield Notice(text)


@EffectKind
def echo(scope: Scope, text: Line) -> Steps:
    """Shows this to everyone in the room, the player included."""
    yield Echo(text)


@EffectKind
def xp(scope: Scope, amount: Annotated[int, Field(ge=0, le=10**9)]) -> Steps:
    """The player gains this much experience."""
    yield Add(XP, amount)


@EffectKind
def set_world_flag(scope: Scope, name: Line) -> Steps:
    """Sets this flag for all players. It outlasts a restart."""
    yield Set(Var("world_flag", 0, name), True)


@EffectKind
def clear_world_flag(scope: Scope, name: Line) -> Steps:
    """Clears this flag for all players."""
    yield Set(Var("world_flag", 0, name), False)


@EffectKind
def spawn(scope: Scope, new: SpawnDef) -> Steps:
    """Makes a mob or an object appear in the room."""
    if new.mob is not None:
        yield Spawn("mob", new.mob, new.limit)
    if new.object is not None:
        yield Spawn("object", new.object, new.limit)


@EffectKind
def door(scope: Scope, change: DoorDef) -> Steps:
    """Opens, closes or locks a door; a `personal` one for this player alone."""
    rooms, way = scope.world.rooms, change.exit
    room = rooms[int(scope.home.key) if change.room is None else change.room]
    yield Set(Var("door", room.vnum, way), change.state)
    if (to := room.exits[way].to) is not None and (back := room.way_back(way, rooms[to])):
        yield Set(Var("door", to, back), change.state)
