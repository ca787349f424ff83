"""What one folder adds to a world, and where each part of it was written."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mud.content.characters import Character
from mud.content.factions import FactionDef
from mud.content.fields import Definition
from mud.content.lore import LoreDef
from mud.content.mobs import MobDef
from mud.content.nodes import Node
from mud.content.objects import ObjectDef
from mud.content.problems import Place
from mud.content.quests import QuestDef
from mud.content.rooms import Reset, RoomDef, ZoneDef
from mud.content.rumours import RumourDef

NUMBERED: dict[str, type[Definition]] = {
    "zones": ZoneDef,
    "rooms": RoomDef,
    "objects": ObjectDef,
    "mobs": MobDef,
    "characters": Character,
}
NAMED: dict[str, type[Definition]] = {
    "factions": FactionDef,
    "rumours": RumourDef,
    "lore": LoreDef,
    "quests": QuestDef,
}
"""The sections whose entries have a `name` in place of a vnum."""
SECTIONS = NUMBERED | NAMED


class Entry(NamedTuple):
    definition: Any
    """None if it has an error."""
    place: Place
    node: Node | None = None
    """None unless it was written in YAML."""


@dataclass
class Layer:
    entries: dict[str, dict[Any, Entry]] = field(
        default_factory=lambda: {section: {} for section in SECTIONS}
    )
    info: dict[str, Node] = field(default_factory=dict)
    """The keys of `world`."""
    written: list[tuple[str, Node]] = field(default_factory=list)
    """Every YAML entry with its section, even one that is broken, repeated or replaced."""
    tables: list[tuple[str, Node]] = field(default_factory=list)
    """Each list under `tables`, with its name."""
    unread: list[set[int] | None] = field(default_factory=list)
    """For each file that could not be read, the vnums that it may define; None for any."""
    nameless: Counter[str] = field(default_factory=Counter)
    """How many entries of each section have no readable vnum or name."""
    resets: dict[int, tuple[Reset, ...]] = field(default_factory=dict)
    keepers: list[int] = field(default_factory=list)
    """The keeper of each Circle shop, whether or not there is such a mob."""

    def cover_with(self, later: "Layer") -> None:
        for section, entries in later.entries.items():
            self.entries[section] |= entries
        self.info |= later.info
        self.written += later.written
        self.tables += later.tables
        self.unread += later.unread
        self.nameless += later.nameless

    def may_define(self, vnum: int) -> bool:
        return any(vnums is None or vnum in vnums for vnums in self.unread)

    def definitions(self, section: str) -> dict[Any, Any]:
        return {key: entry.definition for key, entry in self.entries[section].items()}


class Places:
    """Finds the file and line of a definition, or of any key in it."""

    def __init__(self, layer: Layer) -> None:
        self._layer = layer

    def of(self, section: str, *path: str | int, word: str = "") -> Place:
        """As in `of("characters", 100, "facts", "hiding", "when")` or `of("world", "hints", 0)`.

        A path that leads past what was written gives the last place on the way. If the value
        has several lines, `word` chooses among them.
        """
        if section == "world":
            node = self._layer.info[str(path[0])]
            place = node.head
        else:
            _, place, found = self._layer.entries[section][path[0]]
            if found is None:
                return place
            node = found
        for step in path[1:]:
            if (child := node.child(step)) is None:
                break
            node, place = child, child.head
        return node.place_of(word) if word and node.source else place

    def is_yaml(self, section: str, vnum: int) -> bool:
        return self._layer.entries[section][vnum].node is not None
