"""The ways that one player may be told of, from the real map."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from mud.content.rooms import Direction
from mud.game.state.entities import Player
from mud.game.state.exits import door_state, is_secret_door, known_exits
from mud.game.state.rooms import Room

MOST_ROOMS = 500
_AVOIDED = frozenset({"secret", "death", "staff"})


class Step(NamedTuple):
    room: int
    way: Direction


Route = tuple[Step, ...]


def routes_from(start: Room, player: Player) -> Iterator[tuple[Room, Route]]:
    """The rooms of a zone with a shortest way to each, the nearest first."""
    rooms, seen = player.game.rooms, {start.vnum}
    waiting: deque[tuple[Room, Route]] = deque([(start, ())])
    while waiting:
        room, route = waiting.popleft()
        yield room, route
        for way, exit in known_exits(player, room).items():
            if exit.to is None or exit.to in seen or len(seen) >= MOST_ROOMS:
                continue
            beyond = rooms[exit.to].definition
            if (
                beyond.zone == start.definition.zone
                and beyond.sector != "deep_water"
                and _AVOIDED.isdisjoint(beyond.flags)
                and door_state(room, way, player) != "locked"
                and not is_secret_door(exit)
            ):
                seen.add(exit.to)
                waiting.append((rooms[exit.to], (*route, Step(room.vnum, way))))


def is_known(route: Route, player: Player) -> bool:
    """Whether each of its exits still exists for the player."""
    rooms = player.game.rooms
    return all(room in rooms and way in known_exits(player, rooms[room]) for room, way in route)


def is_public(route: Route, player: Player) -> bool:
    """Whether it is the same way for everyone, so that others may hear of it."""
    exits = (player.game.rooms[room].definition.exits[way] for room, way in route)
    return not any(exit.when or exit.personal for exit in exits)
