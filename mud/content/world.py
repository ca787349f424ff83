"""A world file, and the whole world that its files and layers add up to."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import Field

from mud.content.characters import Character
from mud.content.conditions import Condition
from mud.content.factions import FactionDef
from mud.content.fields import Definition, Line, TableRow, Text, Vnum, Vnums
from mud.content.language import Language, Tables
from mud.content.markup import plain
from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.content.rooms import Reset, RoomDef, ZoneDef
from mud.content.routes import MobRoutes


class Hint(Definition):
    """A nudge for a player who is stuck."""

    text: Line
    """What `hint` shows."""
    when: Condition | None = None
    """It applies only while this holds."""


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
    tables: dict[Line, tuple[TableRow, ...]] = Field(default_factory=dict)
    """Entries for [plugins' tables](plugins.md#tables), such as `spells`."""


@dataclass(frozen=True)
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
    resets: dict[int, tuple[Reset, ...]] = field(default_factory=dict)
    """Circle reset scripts, by zone. YAML rooms list their own mobs and objects instead."""

    @cached_property
    def character_names(self) -> frozenset[str]:
        """Every word by which a character can be called, in lower case."""
        mobs = (self.mobs[vnum] for vnum in self.characters)
        names = " ".join(word for mob in mobs for word in (plain(mob.name), *mob.keywords))
        return frozenset(re.findall(r"\w+", names.lower()))
