"""The rooms that a player has seen near where they stand, laid out on a grid."""

from collections import deque
from dataclasses import dataclass

from mud.content.markup import plain
from mud.content.rooms import Direction
from mud.game.display.sight import is_dark
from mud.game.state.entities import Player
from mud.game.state.exits import known_exits

DARKNESS = "Darkness"
STEPS = {
    way.short: (("e" in way.short) - ("w" in way.short), ("s" in way.short) - ("n" in way.short))
    for way in Direction
}
"""Short direction to a step on the grid. Up and down are (0, 0)."""


@dataclass(frozen=True, slots=True)
class MapRoom:
    num: int
    name: str
    x: int
    """Squares east of the player."""
    y: int
    """Squares south of the player."""
    exits: dict[str, int]
    """Short direction to room, whether or not that room is on the map."""


def exits_of(player: Player, vnum: int) -> dict[str, int]:
    exits = known_exits(player, player.game.rooms[vnum])
    return {way.short: exit.to for way, exit in exits.items() if exit.to is not None}


def chart(player: Player, reach_x: int, reach_y: int) -> list[MapRoom]:
    """This level only, the player's room first. Where two rooms want a square, the nearer wins."""
    squares = {player.room.vnum: (0, 0)}
    taken = {(0, 0)}
    waiting = deque(squares)
    rooms = []
    while waiting:
        vnum = waiting.popleft()
        (x, y), exits = squares[vnum], exits_of(player, vnum)
        room = player.game.rooms[vnum]
        name = plain(room.name) if vnum in player.seen or not is_dark(room, player) else DARKNESS
        rooms.append(MapRoom(vnum, name, x, y, exits))
        for way, to in exits.items():
            square = (x + STEPS[way][0], y + STEPS[way][1])
            is_near = abs(square[0]) <= reach_x and abs(square[1]) <= reach_y
            if is_near and to in player.seen and to not in squares and square not in taken:
                squares[to] = square
                taken.add(square)
                waiting.append(to)
    return rooms


def drawing(rooms: list[MapRoom]) -> str:
    """Rooms as `[ ]`, with `@` for the player and `^`, `v` or `%` for stairs."""
    canvas: dict[tuple[int, int], str] = {}
    for room in rooms:
        column, row = 4 * room.x, 2 * room.y
        stairs = " ^v%"[("u" in room.exits) + 2 * ("d" in room.exits)]
        for offset, glyph in enumerate(f"[{'@' if room is rooms[0] else stairs}]", -1):
            canvas[column + offset, row] = glyph
        for dx, dy in (STEPS[way] for way in room.exits if way not in ("u", "d")):
            glyph = "|" if not dx else "-" if not dy else "\\" if dx == dy else "/"
            canvas[column + 2 * dx, row + dy] = glyph
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*canvas, strict=True))
    return "\n".join("".join(canvas.get((c, r), " ") for c in columns).rstrip() for r in rows)
