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
from mud.content.problems import Place, quoted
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

Key = int | str
"""An entry's vnum or name."""


def identifier(section: str) -> str:
    return "name" if section in NAMED else "mob" if section == "characters" else "vnum"


def identity(section: str, entry: Node) -> tuple[Key | None, Place]:
    """An entry's key, if it has one that can be read, and where that stands."""
    if not (node := entry.child(identifier(section))):
        return None, entry.place
    if section in NAMED:
        return node.text or None, node.place
    return (None if node.number is None or node.number < 0 else node.number), node.place


def title(section: str, key: Key) -> str:
    return f"{section.removesuffix('s')} {key if isinstance(key, int) else quoted(key)}"


class Entry(NamedTuple):
    definition: Any
    """None if it has an error."""
    place: Place
    node: Node | None = None
    """None unless it was written or patched in YAML."""


@dataclass
class Layer:
    entries: dict[str, dict[Any, Entry]] = field(
        default_factory=lambda: {section: {} for section in SECTIONS}
    )
    info: dict[str, Node] = field(default_factory=dict)
    """The keys of `world`."""
    written: list[tuple[str, Node]] = field(default_factory=list)
    """Every YAML entry with its section, even one that is broken, repeated or replaced."""
    patches: dict[tuple[str, Key], list[Node]] = field(default_factory=dict)
    """By section and key, in the order of their layers."""
    patched_circle: set[tuple[str, Key]] = field(default_factory=set)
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
        self.patches = {
            (section, key): patches
            for (section, key), patches in self.patches.items()
            if key not in later.entries[section]
        }
        for target, patches in later.patches.items():
            self.patches.setdefault(target, []).extend(patches)
        self.info |= later.info
        self.written += later.written
        self.tables += later.tables
        self.unread += later.unread
        self.nameless += later.nameless

    def may_define(self, key: Key) -> bool:
        return any(vnums is None or isinstance(key, str) or key in vnums for vnums in self.unread)

    def has_whole(self, section: str, key: Key, *parts: str) -> bool:
        """No mistake has taken anything from these parts of an entry."""
        node = self.entries[section][key].node
        inner = (found for part in parts for found in node.each(part)) if node else ()
        return not (node and node.lost_key) and all(found.is_whole for found in inner)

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
        """A Circle record stays one when it is patched."""
        has_node = self._layer.entries[section][vnum].node is not None
        return has_node and (section, vnum) not in self._layer.patched_circle
