"""What `dig`, `describe` and `teach` change, worked out from the world as its files have it."""

import re
from itertools import count
from typing import Any, NamedTuple

from mud.content.editing.files import Change
from mud.content.layers import Places
from mud.content.markup import capitalised, plain
from mud.content.problems import CONTROL
from mud.content.rooms import Direction, RoomDef
from mud.content.world import World
from mud.game.parser.table import Refusal

MAX_NAME = 80
MAX_DESCRIPTION = 2000
MAX_FACT = 500
WORDS_IN_A_FACT_NAME = 5
UNDESCRIBED = "Nobody has described this place yet."


class Edit(NamedTuple):
    changes: tuple[Change, ...]
    """All go into the file that has the first one's entry."""
    zones: frozenset[int | None]
    """Those that it touches. None stands for what is in no zone."""
    summary: str
    """Reads on from a builder's name: `dug room 3090`."""


def dig(world: World, origin: int, way: Direction, name: str) -> Edit:
    room, name = _room(world, origin), _line(name, "A room's name", MAX_NAME)
    old = room.exits.get(way)
    if old and old.to is not None:
        raise Refusal(f"There is an exit {way} already, to room {old.to}.")
    vnum = next(number for number in count(origin) if number not in world.rooms)
    new: dict[str, Any] = {"name": name, "description": UNDESCRIBED}
    if room.zone is not None:
        new["zone"] = str(room.zone)
    new["exits"] = {way.opposite.value: str(origin)}
    # An exit that led nowhere keeps its description and its door.
    path = ("exits", way.value, "to") if old else ("exits", way.value)
    changes = Change("rooms", origin, path, str(vnum)), Change("rooms", vnum, (), new)
    return Edit(
        changes, frozenset([room.zone]), f"dug room {vnum}, {name}, {way} from room {origin}"
    )


def describe(world: World, vnum: int, text: str) -> Edit:
    """A blank line starts a paragraph. Each player's screen decides where the others end."""
    room = _room(world, vnum)
    paragraphs = (_one_line(part) for part in re.split(r"\n\s*\n", text))
    text = _checked("\n\n".join(filter(None, paragraphs)), "A description", MAX_DESCRIPTION)
    change = Change("rooms", vnum, ("description",), text)
    return Edit((change,), frozenset([room.zone]), f"described room {vnum}")


def teach(world: World, places: Places, vnum: int, text: str) -> Edit:
    text = _line(text, "A fact", MAX_FACT)
    if not (character := world.characters.get(vnum)):
        raise Refusal(f"Mob {vnum} has no character to teach. `mud draft {vnum}` proposes one.")
    who = plain(world.mobs[vnum].name)
    if any(fact.text == text for fact in character.facts.values()):
        raise Refusal(f"{capitalised(who)} has that fact already.")
    stem = "_".join(re.findall(r"\w+", text.lower().replace("'", ""))[:WORDS_IN_A_FACT_NAME])
    stem = stem[:MAX_NAME] or "fact"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    name = next(name for name in names if name not in character.facts)
    change = Change("characters", vnum, ("facts", name), {"text": text})
    if not places.is_yaml("characters", vnum):
        # A card that was made from the mob is in no file, so there is nothing to patch.
        card = character.model_dump(mode="json", exclude_defaults=True, exclude={"mob"})
        change = change._replace(start=card)
    zones = frozenset(room.zone for room in world.homes_of(vnum)) or frozenset([None])
    return Edit((change,), zones, f"taught {who} ({vnum}) the fact `{name}`")


def _room(world: World, vnum: int) -> RoomDef:
    if vnum not in world.rooms:
        raise Refusal(f"Room {vnum} is no longer in the world's files.")
    return world.rooms[vnum]


def _line(text: str, what: str, limit: int) -> str:
    return _checked(_one_line(text), what, limit)


def _one_line(text: str) -> str:
    return " ".join(CONTROL.sub(" ", text).split())


def _checked(text: str, what: str, limit: int) -> str:
    if not 0 < len(text) <= limit:
        raise Refusal(f"{what} has from 1 to {limit} characters, and this has {len(text)}.")
    return text
