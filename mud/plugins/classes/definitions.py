"""The keys of a class and of a spell, and what `mud check` says of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from mud.api import Api, Dice, ObjectInfo

CombatStat = Literal["hit_bonus", "damage_bonus", "armor"]
Stat = Literal["hit_bonus", "damage_bonus", "armor", "damage_taken", "stealth", "perception"]
Special = Literal[
    "none", "sleep", "recall", "teleport", "identify", "locate", "detect_magic", "detect_poison"
]
Tables = Mapping[str, Mapping[str, object]]

MAGIC_TYPES = ("potion", "scroll", "wand", "staff")
LARGEST = 1_000_000


@dataclass(frozen=True)
class Class:
    name: str
    about: str = ""
    mana: int = 0
    mana_per_level: int = 0
    practices_per_level: int = 2
    bonuses_per_level: dict[CombatStat, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _check_range(self, "mana", "mana_per_level", "practices_per_level")


@dataclass(frozen=True)
class Spell:
    """A skill is one too."""

    name: str
    about: str = ""
    learned: dict[str, int] = field(default_factory=dict)
    skill: bool = False
    aim: Literal["self", "friend", "group", "foe", "unwary_foe", "foes"] = "friend"
    mana: int = 0
    cooldown_s: int = 0
    shows: str = ""
    damage: Dice | None = None
    heals: Dice | None = None
    per_level: float = 0
    cures: list[str] = field(default_factory=list)
    lasts_s: int = 0
    modifies: dict[Stat, int] = field(default_factory=dict)
    pulse_hp: int = 0
    special: Special = "none"

    def __post_init__(self) -> None:
        _check_range(self, "mana", "cooldown_s", "per_level", "lasts_s")
        if (self.is_affect or self.special == "sleep") and not self.lasts_s:
            raise ValueError("`modifies`, `pulse_hp` and sleep need `lasts_s`")
        if (self.damage or self.special == "sleep") and not self.is_harmful:
            raise ValueError("`damage` and sleep need an `aim` of `foe`, `unwary_foe` or `foes`")
        if (
            not (self.damage or self.heals or self.cures or self.is_affect)
            and self.special == "none"
        ):
            raise ValueError("it does nothing: give it `damage`, `heals`, `modifies` or the like")

    @property
    def is_harmful(self) -> bool:
        return self.aim in ("foe", "unwary_foe", "foes")

    @property
    def is_affect(self) -> bool:
        return bool(self.modifies or self.pulse_hp)


def _check_range(entry: object, *keys: str) -> None:
    for key in keys:
        if not 0 <= getattr(entry, key) <= LARGEST:
            raise ValueError(f"`{key}` must be from 0 to {LARGEST:,}")


def tables(api: Api) -> tuple[Mapping[str, Class], Mapping[str, Spell]]:
    classes = api.table("classes", Class, Path(__file__).with_name("classes.yaml"))
    spells = api.table("spells", Spell, Path(__file__).with_name("spells.yaml"))
    api.check("spells")(_unknown_names)
    api.check("objects")(_unknown_spells)
    return classes, spells


def _unknown_names(spell: Spell, tables: Tables) -> Iterator[str]:
    for name in spell.learned.keys() - tables["classes"].keys():
        yield f"`{spell.name}` is learned by `{name}`, and there is no such class"
    for name in set(spell.cures) - tables["spells"].keys():
        yield f"`{spell.name}` cures `{name}`, and there is no such spell"


def _unknown_spells(thing: ObjectInfo, tables: Tables) -> Iterator[str]:
    unknown = [name for name in dict.fromkeys(thing.spells) if name not in tables["spells"]]
    names = " or ".join(f"`{name}`" for name in unknown)
    if thing.spells and thing.type not in MAGIC_TYPES:
        yield f"object {thing.vnum} has `spells`, but is no potion, scroll, wand or staff"
    elif unknown:
        extent = "no" if set(unknown) == set(thing.spells) else "only part of its"
        yield f"object {thing.vnum} has {extent} effect: there is no spell {names}"
