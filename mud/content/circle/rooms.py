"""Rooms: `.wld` files."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from mud.content.circle.prose import Prose
from mud.content.circle.scanner import Malformed, Scanner, bits, flag_words, is_number, named, pick
from mud.content.problems import quoted
from mud.content.rooms import Direction, RoomDef
from mud.content.vocabulary import CIRCLE_ROOM_FLAGS, SECTORS

DIRECTIONS = tuple(Direction)
NOTHING = 65535
_FLAGS = dict(enumerate(CIRCLE_ROOM_FLAGS))
_EXIT = re.compile(r"D\s*(\d{1,3})\b")
_LUMINARI_BLOCKS = {
    "C": "room coordinates",
    "Z": "coded behaviours",
    "R": "level ranges",
    "Y": "traps",
}


class RoomRecord(NamedTuple):
    definition: RoomDef
    exit_lines: dict[Direction, int]


def read_room(scanner: Scanner, zone_of: Callable[[int, int], int | None], vnum: int) -> RoomRecord:
    name, description = scanner.string(), scanner.string()
    line = scanner.fields("a zone, flags and a sector", 3)
    fields = flag_words(line)
    is_128_bit = len(fields) >= 6 and is_number(fields[5])
    if len(fields) < 3 or not is_number(sector := fields[5 if is_128_bit else 2]):
        raise Malformed(f"expected a zone, flags and a sector, found {quoted(' '.join(line))}")
    flags = named(bits(fields[1]), _FLAGS)
    prose = Prose.of(is_128_bit, name, description)
    zone = zone_of(vnum, int(fields[0]) if is_number(fields[0]) else -1)
    blocks = _RoomBlocks(scanner, prose, is_128_bit)
    scanner.blocks(blocks.read, until="S")
    scanner.skip_triggers()
    definition = RoomDef(
        vnum=vnum,
        name=prose.line(name) or f"Room {vnum}",
        description=prose.text(description),
        zone=zone,
        privacy="high" if "private" in flags else "low",
        flags=tuple(flags),
        sector=pick(SECTORS, int(sector), "field"),
        details=blocks.details,
        exits=blocks.exits,
    )
    return RoomRecord(definition, blocks.exit_lines)


def read_detail(scanner: Scanner, prose: Prose, details: dict[str, str]) -> None:
    keywords, text = prose.words(scanner.string()), scanner.string()
    if keywords:
        details[keywords] = prose.text(text)


def vnum_or_none(number: int) -> int | None:
    return number if 0 <= number < 2**31 and number != NOTHING else None


class _RoomBlocks:
    def __init__(self, scanner: Scanner, prose: Prose, is_128_bit: bool) -> None:
        self._scanner, self._prose, self._is_128_bit = scanner, prose, is_128_bit
        self.details: dict[str, str] = {}
        self.exits: dict[Direction, Any] = {}
        self.exit_lines: dict[Direction, int] = {}

    def read(self, line: str) -> bool:
        letter = line.split()[0]
        if way := _EXIT.match(line):
            self._exit(int(way[1]))
        elif letter == "E":
            read_detail(self._scanner, self._prose, self.details)
        elif letter == "T":
            self._scanner.leave_out("triggers on rooms")
        elif letter in _LUMINARI_BLOCKS:
            self._scanner.leave_out(_LUMINARI_BLOCKS[letter])
            if line in ("C", "Z") and self._scanner.peek() != "S":
                self._scanner.line()
        else:
            return False
        return True

    def _exit(self, number: int) -> None:
        scanner, prose = self._scanner, self._prose
        description, keywords = scanner.string(), scanner.string()
        door, key, to, *_ = scanner.numbers("a door, a key and a room", 3)
        if number >= len(DIRECTIONS):
            scanner.warn(f"skipped an exit in the unknown direction {number}")
            return
        if door > 1:
            scanner.leave_out("doors' being hidden or unpickable")
        direction = DIRECTIONS[number]
        if direction in self.exits:
            scanner.warn(f"this exit `{direction}` replaces one earlier in the room")
        self.exit_lines[direction] = scanner.place.line
        self.exits[direction] = {
            "to": None if to == 0 and self._is_128_bit else vnum_or_none(to),
            "description": prose.text(description) if description else "",
            "door": (prose.words(keywords) or "door") if door > 0 else "",
            "key": vnum_or_none(key) if door > 0 else None,
        }
