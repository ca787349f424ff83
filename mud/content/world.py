"""A world file, and the whole world that its files and layers add up to."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import Field

from mud.content.characters import Character
from mud.content.factions import FactionDef
from mud.content.fields import Definition, Line, TableRow, Text, Vnum, Vnums
from mud.content.language import Language, Tables
from mud.content.lore import LoreDef
from mud.content.markup import plain
from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.content.quests import QuestDef
from mud.content.rooms import Hint, Reset, RoomDef, ZoneDef
from mud.content.routes import MobRoutes
from mud.content.rules import phrase
from mud.content.rumours import NewRumour, RumourDef


class WorldInfo(Definition):
    """What is true of the whole world. A later layer replaces these key by key."""

    format: int = Field(1, ge=1, le=1)
    """The version of the world format."""
    name: Line = "Parley"
    """The game's name."""
    start: Vnum | None = None
    """Where new players begin: by default room 3001, or else the lowest."""
    setting: Text = ""
    """Told to every character."""
    banner: str = ""
    """Shown on connecting, line for line."""
    credits: str = ""
    """Shown by `credits`, line for line."""
    start_gold: int = Field(0, ge=0)
    """The coins that a new player has; if left out, the setting `game.start_gold` decides."""
    start_objects: Vnums = ()
    """The objects that a new player has."""
    hints: tuple[Hint, ...] = ()
    """`hint` shows the first of these that applies."""
    gossip_s: float = Field(120, gt=0, allow_inf_nan=False)
    """Every so many seconds, a character may pass a rumour to another in their room or faction."""
    rumours_from_deeds: bool | None = None
    """Fights that a character sees become rumours. If left out, in any world that uses rumours."""
    rumours_from_talk: bool = False
    """What a player says aloud before a character becomes a rumour, as a quotation."""


class WorldFile(Definition):
    """One YAML file of a world."""

    world: WorldInfo | None = None
    """What is true of the whole world."""
    zones: tuple[ZoneDef, ...] = ()
    """Groups of rooms."""
    rooms: tuple[RoomDef, ...] = ()
    """Places."""
    objects: tuple[ObjectDef, ...] = ()
    """Things."""
    mobs: tuple[MobDef, ...] = ()
    """Creatures."""
    characters: tuple[Character, ...] = ()
    """The mobs that talk."""
    factions: tuple[FactionDef, ...] = ()
    """Groups of mobs."""
    lore: tuple[LoreDef, ...] = ()
    """What several characters know."""
    quests: tuple[QuestDef, ...] = ()
    """Tasks for players."""
    tables: dict[Line, tuple[TableRow, ...]] = Field(default_factory=dict)
    """Entries for [plugins' tables](plugins.md#tables), such as `spells`."""
    rumours: tuple[RumourDef, ...] = ()
    """What is being said when the world opens."""


@dataclass(frozen=True, eq=False)
class World:
    """Every definition, by vnum or name. The loader has made sure that each reference is good."""

    info: WorldInfo
    start: int
    language: Language
    rooms: dict[int, RoomDef]
    routes: MobRoutes = field(compare=False)
    zones: dict[int, ZoneDef] = field(default_factory=dict)
    objects: dict[int, ObjectDef] = field(default_factory=dict)
    mobs: dict[int, MobDef] = field(default_factory=dict)
    characters: dict[int, Character] = field(default_factory=dict)
    factions: dict[str, FactionDef] = field(default_factory=dict)
    tables: Tables = field(default_factory=dict)
    rumours: dict[str, RumourDef] = field(default_factory=dict)
    started_rumours: dict[str, NewRumour] = field(default_factory=dict)
    """Those that rules start."""
    lore: dict[str, LoreDef] = field(default_factory=dict)
    quests: dict[str, QuestDef] = field(default_factory=dict)
    resets: dict[int, tuple[Reset, ...]] = field(default_factory=dict)
    """Circle reset scripts, by zone. YAML rooms list their own mobs and objects instead."""

    @property
    def has_rumours_from_deeds(self) -> bool:
        """A world that never asked for rumours sends no player's name to another's model."""
        info = self.info
        if info.rumours_from_deeds is not None:
            return info.rumours_from_deeds
        is_paced = "gossip_s" in info.model_fields_set
        return bool(is_paced or info.rumours_from_talk or self.rumours or self.started_rumours)

    @cached_property
    def factions_by_member(self) -> dict[int, list[FactionDef]]:
        found: dict[int, list[FactionDef]] = {}
        for faction in self.factions.values():
            for mob in faction.members:
                found.setdefault(mob, []).append(faction)
        return found

    def setting_of(self, room: RoomDef) -> str:
        zone = self.zone_of(room)
        return (zone and zone.setting) or self.info.setting

    def hints_in(self, room: RoomDef) -> tuple[Hint, ...]:
        zone = self.zone_of(room)
        return (zone.hints if zone else ()) + self.info.hints

    def homes_of(self, mob: int) -> list[RoomDef]:
        """The rooms in which it loads."""
        resets = (reset for script in self.resets.values() for reset in script)
        loaded = [self.rooms[r.place] for r in resets if r.action == "mob" and r.vnum == mob]
        return [room for room in self.rooms.values() if mob in room.mobs] + loaded

    def zone_of(self, room: RoomDef) -> ZoneDef | None:
        return None if room.zone is None else self.zones.get(room.zone)

    @cached_property
    def lore_texts(self) -> tuple[str, ...]:
        return tuple(entry.searched_text for entry in self.lore.values())

    @cached_property
    def room_commands(self) -> frozenset[str]:
        """The phrase of every `command`."""
        rules = (rule for room in self.rooms.values() for rule in room.rules)
        return frozenset(phrase(line) for rule in rules for line in rule.command or ())

    @cached_property
    def periods(self) -> frozenset[float]:
        """The value of every `every_s`."""
        tables = (self.characters, self.rooms, self.objects, self.mobs)
        rules = (rule for table in tables for owner in table.values() for rule in owner.rules)
        return frozenset(rule.every_s for rule in rules if rule.every_s)

    @cached_property
    def character_names(self) -> frozenset[str]:
        """Every word by which a character can be called, in lower case."""
        mobs = (self.mobs[vnum] for vnum in self.characters)
        names = " ".join(word for mob in mobs for word in (plain(mob.name), *mob.keywords))
        return frozenset(re.findall(r"\w+", names.lower()))
