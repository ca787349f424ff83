"""Filling zones with their mobs and objects, at the start and again as they are used up."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from mud.content.rooms import Reset, ZoneDef
from mud.game.living.behaviour import spawn
from mud.game.mechanics import carrying
from mud.game.state.entities import Mob, Player, Position
from mud.game.state.game_state import GameState
from mud.game.state.items import Holder, Item
from mud.game.state.rooms import Room

CHECK_EVERY_S = 10
STEPS_AT_ONCE = 20
MAX_PUT_DEPTH = 10
_UNZONED = ZoneDef(vnum=0, name="Rooms that name no zone")


class Zone:
    """The rooms that are reset together, and when they last were."""

    def __init__(self, game: GameState, vnum: int | None) -> None:
        self.game = game
        self.vnum = vnum
        self.rooms: list[Room] = []
        self.is_removed = False
        self._reset_at = game.clock.now()
        self._steps: Iterator[None] | None = None
        stagger = game.rng.uniform(0, CHECK_EVERY_S)
        game.schedule.after(stagger, self._attend, work=STEPS_AT_ONCE)

    def fill(self) -> None:
        for _ in self._reset(at_start=True):
            pass

    def reset_now(self) -> None:
        """Whether or not it is due. A large zone still takes a few ticks."""
        self._reset_at, self._steps = self.game.clock.now(), self._reset(at_start=False)
        if self._advance():
            self.game.schedule.after(0, lambda: 0 if self._advance() else None, STEPS_AT_ONCE)

    def _advance(self) -> bool:
        """Take a reset a few steps on, and say whether it has more."""
        if self._steps and len(list(islice(self._steps, STEPS_AT_ONCE))) < STEPS_AT_ONCE:
            self._steps = None
        return self._steps is not None

    def _attend(self) -> float | None:
        if self.is_removed:
            return None
        if self._steps is None and self._is_due():
            self._reset_at = self.game.clock.now()
            self._steps = self._reset(at_start=False)
        if self._steps is None:
            return CHECK_EVERY_S
        self._advance()
        return 0

    def abandon_reset(self) -> None:
        """Stop a reset that is under way, because the world that it came from is gone."""
        self._steps = None

    def _is_due(self) -> bool:
        zone = _UNZONED if self.vnum is None else self.game.world.zones.get(self.vnum, _UNZONED)
        if not 0 < zone.reset_minutes * 60 <= self.game.clock.now() - self._reset_at:
            return False
        return not (zone.reset_when_empty and any(room.players for room in self.rooms))

    def _reset(self, at_start: bool) -> Iterator[None]:
        for room in self.rooms:
            if self.vnum not in self.game.world.resets and not _would_be_locked_in(room):
                room.doors.clear()
            _refill(self.game, room)
            yield
        if self.vnum is not None:
            yield from _Script(self.game, at_start).run(self.game.world.resets.get(self.vnum, ()))


def group_zones(game: GameState, before: dict[int | None, Zone]) -> dict[int | None, Zone]:
    """Sort the rooms into zones, and fill each zone that is new."""
    members: dict[int | None, list[Room]] = {vnum: [] for vnum in game.world.resets}
    for room in game.rooms.values():
        members.setdefault(room.definition.zone, []).append(room)
    for vnum, zone in before.items():
        zone.is_removed = vnum not in members
    zones = {vnum: before.get(vnum) or Zone(game, vnum) for vnum in members}
    for vnum, zone in zones.items():
        zone.rooms = members[vnum]
        if vnum not in before:
            zone.fill()
    return zones


def _would_be_locked_in(room: Room) -> bool:
    """Someone here has no key to the only way out."""
    exits = list(room.definition.exits.values())
    if len(exits) != 1 or exits[0].state != "locked":
        return False
    return any(exits[0].key is None or not player.has(exits[0].key) for player in room.players)


def _refill(game: GameState, room: Room) -> None:
    """Replace whichever of a room's own mobs and objects are missing."""
    if room.definition.mobs:
        alive = [mob for mob in room.residents if mob.position is not Position.DEAD]
        missing = Counter(room.definition.mobs) - Counter(mob.vnum for mob in alive)
        room.residents = (*alive, *(spawn(game, vnum, room) for vnum in missing.elements()))
    if room.definition.objects:
        _restock(game, room, room.definition.objects)


def _restock(game: GameState, holder: Holder, vnums: tuple[int, ...]) -> None:
    shared = [item for item in holder.items if not item.owner and item.vnum in vnums]
    for item in shared:
        item.lid = item.definition.lid
        _restock(game, item, item.definition.contains)
    for vnum in (Counter(vnums) - Counter(item.vnum for item in shared)).elements():
        game.instances.make_item(vnum, holder)


class _Script:
    """One run of a Circle zone's reset commands."""

    def __init__(self, game: GameState, at_start: bool) -> None:
        self._game = game
        self._at_start = at_start
        self._mob: Mob | None = None
        self._lines_seen = Counter[tuple[int, int]]()

    def run(self, lines: tuple[Reset, ...]) -> Iterator[None]:
        succeeded: list[bool] = []
        for line in lines:
            succeeded.append(self._is_tried(line, succeeded) and self._do(line))
            yield

    def _do(self, line: Reset) -> bool:
        match line.action:
            case "mob":
                return self._load_mob(line)
            case "object":
                return self._load_object(line)
            case "give" | "equip":
                return self._give(line, worn=line.action == "equip")
            case "put":
                return self._put(line)
            case "door":
                return self._set_door(line)
            case "remove":
                return self._remove(line)
            case "skip":
                return True

    def _is_tried(self, line: Reset, succeeded: list[bool]) -> bool:
        back = abs(line.needs)
        if back and (back <= len(succeeded) and succeeded[-back]) != (line.needs > 0):
            return False
        if line.only_at_start and not self._at_start:
            return False
        return line.chance >= 100 or self._game.rng.randrange(100) < line.chance

    def _load_mob(self, line: Reset) -> bool:
        room = self._game.rooms[line.place]
        mobs, limit = self._game.instances.mobs[line.vnum], abs(line.limit)
        if self._game.world.mobs[line.vnum].schedule:
            # Whatever the limit, each line stands for one mob, wherever its day has taken it.
            self._lines_seen[line.vnum, line.place] += 1
            copies = sum(mob.home == line.place for mob in mobs)
            limit = self._lines_seen[line.vnum, line.place]
        elif line.limit < 0:
            copies = sum((mob.home if mob.errand else mob.room.vnum) == line.place for mob in mobs)
        else:
            copies = len(mobs)
        if copies >= limit and not line.only_at_start:
            return False
        self._mob = spawn(self._game, line.vnum, room)
        return True

    def _load(self, line: Reset, holder: Holder) -> Item | None:
        copies = len(self._game.instances.items[line.vnum])
        if (copies >= abs(line.limit) and not line.only_at_start) or carrying.is_full(holder):
            return None
        return self._game.instances.make_item(line.vnum, holder)

    def _load_object(self, line: Reset) -> bool:
        return self._load(line, self._game.rooms[line.place]) is not None

    def _give(self, line: Reset, worn: bool) -> bool:
        mob = self._mob
        if not mob or mob.position is Position.DEAD or not (item := self._load(line, mob)):
            return False
        item.slot = line.slot if worn else ""
        item.for_sale = not worn and mob.definition.shop is not None
        return True

    def _put(self, line: Reset) -> bool:
        for container in reversed(self._game.instances.items[line.place]):
            if not isinstance(container.root, Player):
                return container.depth < MAX_PUT_DEPTH and self._load(line, container) is not None
        return False

    def _set_door(self, line: Reset) -> bool:
        room = self._game.rooms[line.place]
        exit = room.definition.exits.get(line.direction)
        # Where there is no door, nobody could open it again.
        if exit and exit.has_door:
            room.doors[line.direction] = line.state
        return exit is not None

    def _remove(self, line: Reset) -> bool:
        for item in self._game.rooms[line.place].items:
            if item.vnum == line.vnum and not item.owner:
                self._game.destroy_item(item)
                break
        return True
