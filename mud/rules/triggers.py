"""Which rules a player's line or action sets off."""

from typing import NamedTuple

from mud.content.characters import Character
from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.content.rooms import RoomDef
from mud.content.rules import Answer, Event, Rule, ThingEvent, phrase
from mud.rules.state import NO_MOB, State, Var
from mud.rules.steps import Scope, Site

ADDRESSED_EVENTS = ("give", "show", "social")
"""Those that a character always answers, as they would a line."""
MAX_CHAINED_ARRIVALS = 8
"""An `enter` rule can move a player to the next one, and so on in a circle."""
_SECTIONS = {RoomDef: "rooms", ObjectDef: "objects", MobDef: "mobs"}


class Trigger(NamedTuple):
    owner: Character | None
    rules: tuple[Rule, ...]
    """Those that are still to run, in order."""
    gift: int | None = None
    """An object that the first rule to fire uses up."""
    closes_offers: bool = False
    site: Site | None = None
    """The room, object, mob or quest, if the rules are no character's."""

    @property
    def mob(self) -> int:
        return self.owner.mob if self.owner else NO_MOB

    @property
    def home(self) -> Site:
        return self.site or Site("characters", self.mob)


def of(owner: Character | RoomDef | ObjectDef | MobDef, rules: tuple[Rule, ...]) -> Trigger:
    if isinstance(owner, Character):
        return Trigger(owner, rules)
    return Trigger(None, rules, site=Site(_SECTIONS[type(owner)], owner.vnum))


def of_scope(scope: Scope) -> Trigger:
    return Trigger(scope.owner, (scope.rule,), site=scope.site)


def on_thing(thing: RoomDef | ObjectDef | MobDef, event: ThingEvent) -> Trigger:
    return of(thing, tuple(rule for rule in thing.rules if rule.event == event))


def on_command(room: RoomDef, line: str) -> Trigger:
    typed = phrase(line)
    return of(room, tuple(rule for rule in room.rules if typed in map(phrase, rule.command or ())))


def on_topic(owner: Character, topic: str | None) -> Trigger:
    rules = (rule for rule in owner.rules if topic and rule.topic == topic)
    return Trigger(owner, tuple(rules), closes_offers=True)


def on_answer(owner: Character, answer: Answer, offers: list[str]) -> Trigger:
    rules = (rule for rule in owner.rules if rule.answer == answer and rule.to in offers)
    return Trigger(owner, tuple(rules), closes_offers=True)


def on_event(
    owner: Character, event: Event, vnum: int | None = None, social: str | None = None
) -> Trigger:
    # Coins are always handed back, so they must earn nothing.
    is_coins = event == "give" and vnum is None
    rules = tuple(
        rule
        for rule in (() if is_coins else owner.rules)
        if rule.event == event and rule.object in (None, vnum) and rule.social in (None, social)
    )
    return Trigger(owner, rules, vnum if event == "give" else None, event in ADDRESSED_EVENTS)


def open_offers(owner: Character, state: State) -> list[str]:
    return [name for name in sorted(owner.offers) if state[Var("offer", owner.mob, name)]]
