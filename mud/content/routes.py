"""Shortest ways through the map, and the ones that a mob may take by itself."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from mud.content.rooms import Direction, ExitDef, Reset, RoomDef

Passable = Callable[[RoomDef, Direction, ExitDef], bool]
Route = dict[int, Direction]
"""The way to take from each room, in the order walked."""

SHUNNED = frozenset({"nomob", "death", "staff"})
MOST_STEPS_KEPT = 500_000


def route(rooms: Mapping[int, RoomDef], start: int, goal: int, passable: Passable) -> Route | None:
    """A shortest way, or None if there is none."""
    came_by: dict[int, tuple[int, Direction] | None] = {start: None}
    queue = deque([start])
    while queue and goal not in came_by:
        room = rooms[queue.popleft()]
        for way, exit in room.exits.items():
            to = exit.to
            if to is not None and to not in came_by and to in rooms and passable(room, way, exit):
                came_by[to] = room.vnum, way
                queue.append(to)
    if goal not in came_by:
        return None
    steps = []
    while step := came_by[goal]:
        steps.append(step)
        goal = step[0]
    return dict(reversed(steps))


class MobRoutes:
    """Remembers each route that it finds. The load checks find those of every schedule."""

    def __init__(self, rooms: Mapping[int, RoomDef], scripts: Iterable[Iterable[Reset]]) -> None:
        self._rooms = rooms
        self._locked_by_resets = {
            (line.place, line.direction)
            for script in scripts
            for line in script
            if line.action == "door" and line.state == "locked"
        }
        self._ways: dict[tuple[int, tuple[int, ...]], dict[int, Direction | None]] = {}
        self._steps_kept = 0

    def way(self, start: int, goal: int, keys: tuple[int, ...]) -> Direction | None:
        """The first step to another room for a mob with these objects, if it can get there."""
        if self._steps_kept > MOST_STEPS_KEPT:
            self._ways, self._steps_kept = {}, 0
        ways = self._ways.setdefault((goal, keys), {})
        if start not in ways:
            found = route(self._rooms, start, goal, partial(self._lets_through, goal, keys))
            ways[start] = None
            ways.update(found or {})
            self._steps_kept += len(found) if found else 1
        return ways[start]

    def obstacle(self, start: int, goal: int, keys: tuple[int, ...]) -> str:
        """Why there is no way: the first thing that bars the route that the exits alone allow."""
        for vnum, way in (route(self._rooms, start, goal, lambda *_: True) or {}).items():
            room = self._rooms[vnum]
            if bar := self._bar(goal, keys, room, way, room.exits[way]):
                return f"the exit {way} from room {vnum} {bar}"
        return "no exits lead there"

    def _lets_through(
        self, goal: int, keys: tuple[int, ...], room: RoomDef, way: Direction, exit: ExitDef
    ) -> bool:
        return not self._bar(goal, keys, room, way, exit)

    def _bar(
        self, goal: int, keys: tuple[int, ...], room: RoomDef, way: Direction, exit: ExitDef
    ) -> str:
        assert exit.to is not None
        if exit.when:
            return "is hidden, and a mob's going would give it away"
        is_locked = exit.state == "locked" or (room.vnum, way) in self._locked_by_resets
        if is_locked and exit.key not in keys:
            return "is locked, and the mob `carries` no key to it"
        if exit.to != goal and (flags := SHUNNED.intersection(self._rooms[exit.to].flags)):
            return f"leads through a room flagged `{min(flags)}`"
        return ""
