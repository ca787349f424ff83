"""Ties Circle records to each other. A reference to nothing is cut, with a warning."""

from dataclasses import dataclass, field

from mud.content.circle.shops import Shop
from mud.content.layers import Layer
from mud.content.mobs import MobDef, ShopDef
from mud.content.problems import Findings, Place
from mud.content.rooms import Direction, Reset

_RESET_TARGETS = {
    "mob": ("mobs", "rooms"),
    "object": ("objects", "rooms"),
    "give": ("objects", None),
    "equip": ("objects", None),
    "put": ("objects", "objects"),
    "door": (None, "rooms"),
    "remove": ("objects", "rooms"),
    "skip": (None, None),
}
"""What a reset's `vnum` and `place` name."""


@dataclass
class Loose:
    """What cannot be placed until every layer has been read."""

    scripts: dict[int, list[tuple[Place, Reset]]] = field(default_factory=dict)
    shops: dict[int, tuple[Place, Shop]] = field(default_factory=dict)
    exit_lines: dict[int, dict[Direction, int]] = field(default_factory=dict)

    def cover_with(self, later: "Loose") -> None:
        self.scripts |= later.scripts
        self.shops |= later.shops
        self.exit_lines |= later.exit_lines


def link(world: Layer, loose: Loose, findings: Findings) -> None:
    linker = _Linker(world, findings)
    for vnum, lines in loose.exit_lines.items():
        linker.exits(vnum, lines)
    for vnum in world.entries["objects"]:
        linker.container(vnum)
    for vnum, (place, shop) in loose.shops.items():
        linker.shop(vnum, shop, place)
    for zone, script in loose.scripts.items():
        world.resets[zone] = tuple(linker.reset(reset, place) for place, reset in script)


class _Linker:
    def __init__(self, world: Layer, findings: Findings) -> None:
        self._world, self._entries, self._findings = world, world.entries, findings

    def _exists(self, section: str, vnum: int, place: Place, outcome: str) -> bool:
        if vnum in self._entries[section]:
            return True
        self._findings.warn(place, f"there is no {section[:-1]} {vnum}, so {outcome}")
        return False

    def _key_is_missing(self, key: int | None, place: Place) -> bool:
        if key == 0 and key not in self._entries["objects"]:
            return True  # The usual way to write "no key".
        return key is not None and not self._exists("objects", key, place, "no key fits this lock")

    def _change(self, section: str, vnum: int, **changes: object) -> None:
        entry = self._entries[section][vnum]
        changed = entry.definition.model_copy(update=changes)
        self._entries[section][vnum] = entry._replace(definition=changed)

    def exits(self, vnum: int, lines: dict[Direction, int]) -> None:
        room, (file, _), node = self._entries["rooms"][vnum]
        if node:
            return
        mended = {}
        for direction, way in room.exits.items():
            if way.key is None and way.to in self._entries["rooms"]:
                continue
            place = Place(file, lines[direction])
            cuts: dict[str, None] = {}
            if way.to is not None and not self._exists(
                "rooms", way.to, place, "this leads nowhere"
            ):
                cuts["to"] = None
            if self._key_is_missing(way.key, place):
                cuts["key"] = None
            if cuts:
                mended[direction] = way.model_copy(update=cuts)
        if mended:
            self._change("rooms", vnum, exits=room.exits | mended)

    def container(self, vnum: int) -> None:
        thing, place, node = self._entries["objects"][vnum]
        if not node and self._key_is_missing(thing.key, place):
            self._change("objects", vnum, key=None)

    def shop(self, vnum: int, shop: Shop, place: Place) -> None:
        self._world.keepers.append(shop.keeper)
        if not self._exists("mobs", shop.keeper, place, f"shop {vnum} has no keeper"):
            return
        entry = self._entries["mobs"][shop.keeper]
        keeper: MobDef | None = entry.definition
        if keeper is None or (entry.node and entry.node.child("shop")):
            return
        sells = [
            product
            for product in shop.definition.sells
            if self._exists("objects", product, place, f"shop {vnum} does not sell it")
        ]
        rooms = [room for room in shop.definition.rooms if room in self._entries["rooms"]]
        trade = shop.definition.model_copy(update={"sells": tuple(sells), "rooms": tuple(rooms)})
        flags = keeper.flags
        if not (shop.can_be_fought or entry.node or "protected" in flags):
            flags += ("protected",)
        self._change("mobs", shop.keeper, shop=_joined(keeper.shop, trade), flags=flags)

    def reset(self, reset: Reset, place: Place) -> Reset:
        targets = zip(_RESET_TARGETS[reset.action], (reset.vnum, reset.place), strict=True)
        for section, vnum in targets:
            if section and not self._exists(section, vnum, place, "this reset is skipped"):
                return Reset("skip", reset.needs, chance=0)
        return reset


def _joined(first: ShopDef | None, second: ShopDef) -> ShopDef:
    """A mob has one shop, so a keeper of several trades all their goods in all their rooms."""
    if first is None:
        return second
    lists = {
        key: tuple(dict.fromkeys(getattr(first, key) + getattr(second, key)))
        for key in ("sells", "buys", "rooms")
    }
    return first.model_copy(update=lists)
