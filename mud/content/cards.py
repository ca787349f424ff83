"""Cards for mobs that should talk but have no `characters` entry."""

import textwrap
from typing import NamedTuple

from mud.content.characters import Character
from mud.content.layers import Entry, Layer
from mud.content.markup import plain
from mud.content.mobs import MobDef
from mud.content.rooms import RoomDef, ZoneDef

_LONGEST_PART = 400
_TEMPERS = {
    "aggressive": "Hostile and quick to anger.",
    "wimpy": "Timid, and quick to back away.",
    "helper": "Watchful, and quick to defend others.",
}


class Talkers(NamedTuple):
    """Which mobs are given a card: those flagged `ai`, or all, but never the silent."""

    every_mob: bool = False
    silent_mobs: frozenset[int] = frozenset()
    silent_zones: frozenset[int] = frozenset()


FLAGGED_MOBS = Talkers()


def add_cards(world: Layer, talkers: Talkers) -> None:
    characters = world.entries["characters"]
    rooms, zones = world.definitions("rooms"), world.definitions("zones")
    placed = [(mob, room) for room in rooms.values() for mob in room.mobs]
    for script in world.resets.values():
        placed += [(reset.vnum, rooms[reset.place]) for reset in script if reset.action == "mob"]
    homes = dict(reversed(placed))
    silent = talkers.silent_mobs | {mob for mob, at in placed if at.zone in talkers.silent_zones}
    for vnum, (mob, place, _) in world.entries["mobs"].items():
        wanted = talkers.every_mob or "ai" in mob.flags
        if wanted and vnum not in characters and vnum not in silent:
            home = homes.get(vnum)
            zone = zones.get(home.zone) if home else None
            characters[vnum] = Entry(card_from(mob, home, zone), place)


def card_from(mob: MobDef, home: RoomDef | None, zone: ZoneDef | None) -> Character:
    temper = next((text for flag, text in _TEMPERS.items() if flag in mob.flags), "")
    background = ["Keeps a shop."] if mob.shop else []
    if home:
        within = f", in {brief(zone.name)}" if zone else ""
        background += [f"Usually found at {brief(home.name)}{within}.", brief(home.description)]
    return Character(
        mob=mob.vnum,
        personality=f"Talks and thinks as {brief(mob.name)} would. {temper}",
        appearance=brief(f"{mob.room_line} {mob.description}"),
        dialogue_style="Brief and plain.",
        background=" ".join(background),
        greeting=_greeting(mob),
        fallbacks=("I couldn't tell you.", "Hm. Ask me another time."),
    )


def _greeting(mob: MobDef) -> str:
    if mob.shop:
        return "Welcome. Have a look at what I sell."
    return "What do you want?" if "aggressive" in mob.flags else "Well met."


def brief(text: str) -> str:
    """One line with no styles, cut at a sentence if it is long."""
    words = " ".join(plain(text).split())
    if len(words) <= _LONGEST_PART:
        return words
    sentences, stop, _ = words[:_LONGEST_PART].rpartition(". ")
    return f"{sentences}." if stop else textwrap.shorten(words, _LONGEST_PART, placeholder="...")
