"""An object's definition, as much of it as is promised to plugins."""

from dataclasses import dataclass, fields

from mud.content.fields import Dice
from mud.content.markup import plain
from mud.content.objects import ObjectDef


@dataclass(frozen=True)
class ObjectInfo:
    """Each field is the key of that name in a world file."""

    vnum: int
    name: str
    keywords: tuple[str, ...]
    type: str
    flags: tuple[str, ...]
    personal: bool
    cost: int
    weight: int
    damage: Dice | None
    armor: int
    hit_bonus: int
    damage_bonus: int
    spells: tuple[str, ...]
    spell_level: int


_KEYS = [field.name for field in fields(ObjectInfo)]


def info_of(definition: ObjectDef) -> ObjectInfo:
    values = {key: getattr(definition, key) for key in _KEYS}
    values["name"] = plain(definition.name)
    return ObjectInfo(**values)
