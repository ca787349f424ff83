"""The way to a place, a person or a shop in the character's zone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from mud.content.markup import capitalised, plain
from mud.content.rooms import Direction
from mud.game.mechanics import shops, wayfinding
from mud.game.mechanics.wayfinding import Route
from mud.game.state.entities import Mob
from mud.game.state.rooms import Room
from mud.npc.knowledge import asking
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.surroundings import Observed
from mud.npc.voice import Voice
from mud.npc.words import COUNTS, denials_in, figure_of, words_of

MOST_LEGS = 5
REFERS_BACK = ("there", "that", "it")
_LEADING = re.compile(r"^(?:on|in|inside|at|by|outside) (?=(?:the|an?) )", re.IGNORECASE)
_QUALIFIER = re.compile(r" (?:of|to|in|on|at|by) .*", re.IGNORECASE)
_TURNS = frozenset({*Direction, "left", "right"})


@dataclass(frozen=True, slots=True)
class Directions(Observed):
    route: Route = ()

    def is_open(self, voice: Voice) -> bool:
        starts_here = not self.route or self.route[0].room == voice.mob.room.vnum
        return starts_here and wayfinding.is_known(self.route, voice.player)

    def exact_parts(self, speech: str) -> list[str]:
        """Each count and each turn, in order. "One north" is "north"."""
        # "The West Gate" is no turn.
        spoken = f" {' '.join(words_of(speech))} ".replace(f" {_bare(self.name)} ", " ")
        words = map(figure_of, spoken.split())
        parts = [word for word in words if word in _TURNS or (word.isdecimal() and word != "1")]
        return parts + ["not"] * denials_in(speech) if parts else []


class _Goal(NamedTuple):
    fit: int
    """How surely it is what was asked for."""
    name: str
    opening: str
    route: Route


async def offer(inquiry: Inquiry) -> list[Directions]:
    voice, line = inquiry.voice, inquiry.line.text
    subject, ware = asking.way_to(line), asking.seller_of(line)
    if not ((subject or ware) and voice.character.gives_directions):
        return []
    # Of those that fit equally, the first is the nearest.
    goal = max(_goals(inquiry, subject, ware), key=lambda goal: goal.fit, default=None)
    if not goal or _has_a_written_answer(inquiry, goal):
        return []
    text = capitalised(f"{goal.opening} {_worded(goal.route)}.")
    private = not wayfinding.is_public(goal.route, voice.player)
    return [Directions("way", text, goal.name, goal.route, sure=True, private=private)]


def _goals(inquiry: Inquiry, subject: str, ware: str) -> Iterator[_Goal]:
    voice = inquiry.voice
    lately = " ".join(piece.text for piece in inquiry.just_said if not piece.on_the_card)
    before = f"{inquiry.follow_up.text} {lately}" if inquiry.follow_up else ""
    for room, route in wayfinding.routes_from(voice.mob.room, voice.player):
        place = _LEADING.sub("", plain(room.name)).rstrip(".")
        if subject in REFERS_BACK:
            if route and asking.names(_bare(place), before):
                yield _Goal(len(_bare(place)), place, f"{place} is", route)
            continue
        if asking.names(subject, place):
            yield _Goal(_fit(subject, place), place, f"{place} is", route)
        for mob in _people(room, voice):
            name = plain(mob.name)
            if asking.names(subject, " ".join((name, *mob.keywords))):
                yield _Goal(_fit(subject, name) + 1, name, f"{name} is", route)
            elif ware and (goods := _sold_by(mob, ware)):
                yield _Goal(_fit(ware, goods), name, f"{name} sells {goods},", route)


def _people(room: Room, voice: Voice) -> Iterator[Mob]:
    return (mob for mob in room.mobs if not mob.flagged("secret") and mob is not voice.mob)


def _sold_by(mob: Mob, ware: str) -> str:
    offers = shops.offers(mob) if shops.trades_here(mob) else ()
    named = (o for o in offers if asking.names(ware, " ".join((plain(o.name), *o.keywords))))
    return next((plain(offer.name) for offer in named), "")


def _fit(subject: str, name: str) -> int:
    """Asked for the temple: "The Temple", then "The Temple of Odin", then "Temple Square"."""
    head = " ".join(words_of(_QUALIFIER.sub("", name))[-1:])
    return 2 * (asking.names(_bare(name), subject) + asking.names(head, subject))


def _bare(name: str) -> str:
    return re.sub("^(?:the|an?) ", "", " ".join(words_of(name)))


def _has_a_written_answer(inquiry: Inquiry, goal: _Goal) -> bool:
    """A builder who wrote a topic for this very question may want it evaded, or lied about."""
    topics = inquiry.voice.character.topics
    examples = topics[inquiry.topic].examples if inquiry.topic else ()
    subjects = (asking.way_to(example) or asking.seller_of(example) for example in examples)
    return any(asking.names(subject, f"{goal.opening} {inquiry.line.text}") for subject in subjects)


def _worded(route: Route) -> str:
    if not route:
        return "here"
    legs = [(len([*run]), way) for way, run in groupby(step.way for step in route)]
    if legs == [(1, route[0].way)]:
        return f"just {route[0].way} from here"
    told = ", then ".join(
        f"{COUNTS[count] if count < len(COUNTS) else count} {way}".removeprefix("one ")
        for count, way in legs[:MOST_LEGS]
    )
    return told if len(legs) <= MOST_LEGS else f"a long way off: go {told}, and ask again there"
