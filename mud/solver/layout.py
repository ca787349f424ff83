"""What the solver looks up in a world: its start, mobs, sources of objects, and rules."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any, Literal, NamedTuple

from mud.content.clauses import Comparison, Query
from mud.content.layers import Places
from mud.content.markup import plain
from mud.content.mobs import MobDef, ShopDef
from mud.content.objects import ObjectDef
from mud.content.problems import Place
from mud.content.rooms import RoomDef
from mud.content.world import World
from mud.rules import catalog
from mud.rules.rumours import going_round
from mud.rules.state import ALONE, GOLD, LEVEL, TIME, XP, Var, variable
from mud.rules.steps import Add, Spawn
from mud.solver.placed_rules import PlacedRule as PlacedRule
from mud.solver.placed_rules import placed_at
from mud.solver.variables import Path, Written, conditions_of, read_by, written_by
from mud.solver.whereabouts import rooms_of


class Source(NamedTuple):
    vnum: int
    how: Literal["floor", "inside", "shop", "loot"]
    room: int | None
    """None for what is inside a container that the player carries."""
    holder: int = 0
    """The container or the mob."""
    price: int = 0
    renews: bool = False


class Layout:
    def __init__(self, world: World, places: Places, usual_gold: int) -> None:
        self.world, self.places = world, places
        sets_gold = "start_gold" in world.info.model_fields_set
        self.start = _start(world, world.info.start_gold if sets_gold else usual_gold)
        self.conditions = list(conditions_of(world))
        self.read = {var for each in self.conditions for var in read_by(each.condition, each.mob)}
        self.needed_off = {
            variable(atom.term, written.mob)
            for written in self.conditions
            for atom in written.condition.atoms
            if isinstance(atom, Query) and not atom.wanted and written.is_a_lock
        }
        """The variables that some lock needs to be false."""
        self.enough = _enough(self.conditions)
        self.rules = {site: [*placed_at(world, site)] for site in catalog.sites(world)}
        steps = [step for placed in self.all_rules() for step in placed.steps]
        self.spawned = {
            kind: {step.vnum for step in steps if isinstance(step, Spawn) and step.kind == kind}
            for kind in ("mob", "object")
        }
        self.lying_in: dict[int, list[int]] = {}
        """The rooms that list an object."""
        self.writers: dict[tuple[Var, bool], list[PlacedRule]] = {}
        """The rules that raise a variable, or that lower it."""
        for placed in self.all_rules():
            for change in dict.fromkeys(written_by(placed.steps)):
                self.writers.setdefault(change, []).append(placed)
        self.circle_rooms = {vnum for vnum in world.rooms if not places.is_yaml("rooms", vnum)}
        self.homes: dict[int, list[int]] = defaultdict(list)
        self.sources: list[Source] = []
        for room in world.rooms.values():
            for mob in dict.fromkeys(room.mobs):
                self._house(mob, room.vnum)
            self.sources += self._sources_in(room)
            for vnum in dict.fromkeys(room.objects):
                self.lying_in.setdefault(vnum, []).append(room.vnum)
        for thing in world.objects.values():
            self.sources += [Source(vnum, "inside", None, thing.vnum) for vnum in thing.contains]
        for script in world.resets.values():
            for reset in script:
                if reset.action == "mob":
                    self._house(reset.vnum, reset.place)
        self.has_levels = any(isinstance(step, Add) and step.var == XP for step in steps) or any(
            self.can_be_fought(world.mobs[mob], room)
            for mob, rooms in self.homes.items()
            for room in rooms
        )
        """There is experience to be had."""
        self.lights = [
            thing.vnum
            for thing in world.objects.values()
            if (thing.type == "light" and thing.hours != 0) or "glow" in thing.flags
        ]

    def all_rules(self) -> Iterator[PlacedRule]:
        return chain.from_iterable(self.rules.values())

    def place(self, path: Path, word: str = "") -> Place:
        return self.places.of(str(path[0]), *path[1:], word=word)

    def name(self, mob: int) -> str:
        return plain(self.world.mobs[mob].name)

    def can_be_fought(self, mob: MobDef, room: int) -> bool:
        return "protected" not in mob.flags and "peaceful" not in self.world.rooms[room].flags

    def needs_light(self, source: Source) -> bool:
        is_dark = source.room is not None and "dark" in self.world.rooms[source.room].flags
        return is_dark and source.how != "shop"

    def lock_on(self, source: Source) -> ObjectDef | None:
        """The locked container that the object is in, if it is."""
        container = self.world.objects[source.holder] if source.how == "inside" else None
        return container if container and container.lid == "locked" else None

    def shops(self) -> Iterator[tuple[MobDef, ShopDef, int]]:
        for vnum, rooms in self.homes.items():
            keeper = self.world.mobs[vnum]
            for room in rooms:
                if keeper.shop and room in (keeper.shop.rooms or rooms):
                    yield keeper, keeper.shop, room

    def _house(self, mob: int, room: int) -> None:
        rooms = rooms_of(self.world.mobs[mob], room)
        self.homes[mob] += [room for room in rooms if room not in self.homes[mob]]

    def _sources_in(self, room: RoomDef) -> Iterator[Source]:
        objects = self.world.objects
        zone = self.world.zones.get(-1 if room.zone is None else room.zone)
        resets = not zone or zone.reset_minutes > 0

        def source(vnum: int, how: Literal["floor", "inside", "loot"], holder: int = 0) -> Source:
            return Source(vnum, how, room.vnum, holder, 0, resets and not objects[vnum].personal)

        for vnum in room.objects:
            if "notake" not in objects[vnum].flags:
                yield source(vnum, "floor")
            yield from (source(inner, "inside", vnum) for inner in objects[vnum].contains)
        for mob in map(self.world.mobs.__getitem__, room.mobs):
            haunts = rooms_of(mob, room.vnum)
            for place in [place for place in haunts if self.can_be_fought(mob, place)][:1]:
                loot = (source(vnum, "loot", mob.vnum) for vnum in mob.belongings)
                yield from (each._replace(room=place) for each in loot)
            for place in haunts:
                if mob.shop and place in (mob.shop.rooms or haunts):
                    for thing in map(objects.__getitem__, mob.shop.sells):
                        cost = _rounded(thing.cost * mob.shop.sell_rate)
                        yield Source(thing.vnum, "shop", place, mob.vnum, cost, not thing.personal)


def _start(world: World, gold: int) -> dict[Var, Any]:
    """A new player's variables, less those that are 0."""
    start: dict[Var, Any] = {GOLD: gold, ALONE: True, TIME: "morning", LEVEL: 1}
    start |= {Var("quest", 0, name): "none" for name in world.quests}
    start[Var("chance", 0, "1.0")] = True
    for vnum, count in Counter(world.info.start_objects).items():
        start[Var("has", vnum)] = 1 if world.objects[vnum].personal else count
    for mob, character in world.characters.items():
        start |= {Var("mode", mob, name): True for name in character.start_modes}
        start |= {Var("meter", mob, name): m.start for name, m in character.meters.items()}
    for name, rumour in world.rumours.items():
        start |= {Var("heard", mob, name): True for mob in rumour.chain}
        start |= {going_round(name): True} if rumour.spreads else {}
    return start


def _enough(conditions: list[Written]) -> dict[Var, int]:
    """For each object that is counted, a number of them past which more change nothing."""
    enough: dict[Var, int] = {}
    for written in conditions:
        for atom in written.condition.atoms:
            if isinstance(atom, Comparison) and isinstance(atom.right, int):
                var = variable(atom.left, written.mob)
                if var.kind == "has":
                    enough[var] = max(enough.get(var, 1), atom.right + 1)
    return enough


def bid(shop: ShopDef, thing: ObjectDef) -> int:
    """What a shop pays for an object; 0 if it will not buy it."""
    if thing.type not in shop.buys or thing.personal or {"nosell", "nodrop"} & set(thing.flags):
        return 0
    return _rounded(thing.cost * min(shop.buy_rate, shop.sell_rate))


def _rounded(price: float) -> int:
    return math.floor(round(min(price, 2**62), 6))
