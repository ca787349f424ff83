"""Zones and their reset scripts: `.zon` files."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from mud.content.circle.prose import Prose
from mud.content.circle.rooms import DIRECTIONS
from mud.content.circle.scanner import Malformed, Scanner, flag_words, leading_numbers
from mud.content.circle.variant import Variant
from mud.content.problems import Place, quoted
from mud.content.rooms import DoorState, Reset, ZoneDef

_ARGUMENTS = {"M": 4, "O": 4, "G": 3, "E": 4, "P": 4, "D": 4, "R": 3}
_SLOTS = (
    "light", "finger", "finger", "neck", "neck", "body", "head", "legs", "feet", "hands", "arms",
    "shield", "about", "waist", "wrist", "wrist", "wield", "hold",
)  # fmt: skip
_DOOR_STATES: dict[int, DoorState] = {
    0: "open",
    # Those above 2 are Luminari's, and most are also hidden.
    **dict.fromkeys((2, 3, 4, 5, *range(9, 17)), "locked"),
}
_LUMINARI_FIELDS = (11, 14)
_FAILED = "!"


class ZoneCommand(NamedTuple):
    """A reset as written. What it means depends on the variant, which is known only later."""

    letter: str
    numbers: list[int]
    place: Place


class ZoneRecord(NamedTuple):
    definition: ZoneDef
    bottom: int
    top: int
    commands: list[ZoneCommand]


class ZoneRanges:
    """Finds the zone whose range holds a room."""

    def __init__(self, zones: Iterable[ZoneRecord]) -> None:
        self._zones = sorted(zones, key=lambda zone: zone.top)
        self._vnums = {zone.definition.vnum for zone in self._zones}

    def zone_of(self, room: int, claimed: int) -> int | None:
        at = bisect_left(self._zones, room, key=lambda zone: zone.top)
        if at < len(self._zones) and self._zones[at].bottom <= room:
            return self._zones[at].definition.vnum
        return claimed if claimed in self._vnums else None


def read_zone(scanner: Scanner, variant: Variant, vnum: int) -> ZoneRecord:
    name = scanner.string()
    if scanner.peek().endswith("~"):  # The first was the builders' line.
        name = scanner.string()
    while scanner.peek().endswith("~"):
        scanner.line()
    fields = scanner.fields("a range of rooms, a lifespan and a mode", 3)
    numbers = leading_numbers(fields)
    if len(numbers) < 3:
        raise Malformed(f"expected a range of rooms, found {quoted(' '.join(fields))}")
    variant.is_luminari |= len(flag_words(fields)) in _LUMINARI_FIELDS
    bottom, top, minutes, mode, *_ = numbers if len(numbers) > 3 else [0, *numbers]
    definition = ZoneDef(
        vnum=vnum,
        name=Prose(coloured=True).line(name) or f"Zone {vnum}",
        reset_minutes=max(minutes, 1) if mode else 0,
        reset_when_empty=mode == 1,
    )
    commands = []
    while (line := scanner.line()) and line.split()[0] != "S":
        commands.append(_command(scanner, line))
    return ZoneRecord(definition, bottom, top, commands)


def _command(scanner: Scanner, line: str) -> ZoneCommand:
    letter, numbers = line[0], leading_numbers(line[1:].split())
    if letter in "TV":
        scanner.leave_out("triggers and their variables in resets")
    elif letter in "CFIJKLX":
        scanner.leave_out("the reset commands C, F, I, J, K, L and X")
    elif letter not in _ARGUMENTS:
        scanner.warn(f"skipped the unknown reset command {quoted(line)}")
    elif len(numbers) < _ARGUMENTS[letter]:
        scanner.warn(f"skipped the reset {quoted(line)}: it needs {_ARGUMENTS[letter]} numbers")
        letter = _FAILED
    elif letter == "D" and not 0 <= numbers[2] < len(DIRECTIONS):
        scanner.warn(f"skipped a door's reset in the unknown direction {numbers[2]}")
        letter = _FAILED
    return ZoneCommand(letter, numbers or [0], scanner.place)


def reset_of(command: ZoneCommand, variant: Variant) -> Reset:
    letter, (condition, *arguments), _ = command
    needs = condition if variant.is_luminari else int(condition != 0)
    if letter not in _ARGUMENTS:
        return Reset("skip", needs, chance=0 if letter == _FAILED else 100)
    if letter == "D":
        room, direction, state, *_ = arguments
        door = _DOOR_STATES.get(state, "closed")
        return Reset("door", needs, place=room, direction=DIRECTIONS[direction], state=door)
    if letter == "R":
        return Reset("remove", needs, vnum=arguments[1], place=arguments[0])
    vnum, limit, *_ = arguments
    reset = Reset("give", needs, vnum, max(limit, 0))
    if variant.is_luminari:
        chance, *_ = [*arguments[_ARGUMENTS[letter] - 1 :], -1]
        reset = reset._replace(
            limit=limit if letter == "M" else reset.limit,
            chance=100 if chance < 0 else chance,
            only_at_start=limit == 0,
        )
    return _placed(reset, letter, arguments)


def _placed(reset: Reset, letter: str, arguments: list[int]) -> Reset:
    match letter:
        case "M":
            return reset._replace(action="mob", place=arguments[2])
        case "O":
            return reset._replace(action="object", place=arguments[2])
        case "P":
            return reset._replace(action="put", place=arguments[2])
        case "E" if 0 <= arguments[2] < len(_SLOTS):
            return reset._replace(action="equip", slot=_SLOTS[arguments[2]])
    return reset  # What is worn in a slot that we lack is carried.
