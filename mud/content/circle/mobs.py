"""Mobs: `.mob` files."""

from typing import Any

from mud.content.circle.prose import Prose
from mud.content.circle.scanner import Scanner, bits, leading_numbers, named, pick
from mud.content.circle.variant import Variant
from mud.content.fields import Roll
from mud.content.mobs import MobDef

_FLAGS = {
    1: "sentinel", 2: "scavenger", 5: "aggressive", 6: "stay_zone", 7: "wimpy",
    10: "aggressive",  # To neutral players, which all of ours are.
    11: "memory", 12: "helper",
}  # fmt: skip
_128_BIT_FLAGS = {**_FLAGS, 18: "protected", 98: "ai"}
_POSITIONS = {4: "sleeping", 5: "resting", 6: "sitting"}
_LUMINARI_POSITIONS = {4: "sleeping", 5: "resting", 6: "resting", 7: "sitting"}
_LUMINARI_NAMES = ("Race", "Class", "Size", "SubRace 1", "SpecProc")
_LUMINARI_STANDING = 9
_KEEPS_ITS_GOLD = 39
_HATES_GOOD_OR_EVIL = 1 << 8 | 1 << 9


def read_mob(scanner: Scanner, variant: Variant, vnum: int) -> MobDef:
    keywords, name, room_line, description = (scanner.string() for _ in range(4))
    fields = scanner.fields("flags, an alignment and a form", 4)
    is_128_bit = len(fields) >= 10 and fields[3] not in ("S", "E")
    actions = bits(*fields[: 4 if is_128_bit else 1])
    if actions & 1:
        scanner.leave_out("coded behaviours")
    if actions & _HATES_GOOD_OR_EVIL:
        scanner.leave_out("mobs' aggression to good or evil players")
    if bits(*(fields[4:8] if is_128_bit else fields[1:2])):
        scanner.leave_out("mobs' affects, such as sanctuary")
    figures = scanner.fields("a level, thac0, armour and two dice", 5)
    level, thac0, armour = ((leading_numbers([field]) or [0])[0] for field in figures[:3])
    hit_points, damage = _dice(scanner, figures[3]), _dice(scanner, figures[4])
    gold, experience, *_ = scanner.numbers("gold and experience", 2)
    position, _, sex, *_ = scanner.numbers("two positions and a sex", 3)
    variant.is_luminari |= is_128_bit and position == _LUMINARI_STANDING
    if variant.is_luminari and not actions >> _KEEPS_ITS_GOLD & 1:
        gold = 40 + 4 * max(level, 0)  # The mean of what Luminari rolls.
    scanner.blocks(lambda line: _skip_extra(scanner, variant, line))
    prose = Prose.of(is_128_bit, name, room_line, description)
    words = prose.words(keywords).replace(",", " ").strip() or prose.words(name) or "someone"
    positions = _LUMINARI_POSITIONS if variant.is_luminari else _POSITIONS
    values: dict[str, Any] = {
        "vnum": vnum,
        "name": prose.line(name) or words,
        "keywords": words,
        "description": prose.text(description),
        "room_line": prose.line(room_line),
        "level": max(level, 0),
        "flags": list(dict.fromkeys(named(actions, _128_BIT_FLAGS if is_128_bit else _FLAGS))),
        "sex": pick(("neutral", "male", "female"), sex, "neutral"),
        "position": positions.get(position, "standing"),
        "hit_points": hit_points,
        "damage": damage,
        "hit_bonus": 20 - thac0,
        "armor": 100 - 10 * armour,
        "experience": max(experience, 0),
        "gold": max(gold, 0),
    }
    return MobDef.model_validate(values)


def _dice(scanner: Scanner, written: str) -> str | None:
    dice = written.replace("+-", "-")
    try:
        Roll.parse(dice[:40])
    except ValueError as error:
        scanner.warn(f"{error}; the mob's level decides instead")
        return None
    return dice[:40]


def _skip_extra(scanner: Scanner, variant: Variant, line: str) -> bool:
    name, colon, _ = line.partition(":")
    if line.startswith("T "):
        scanner.leave_out("triggers on mobs")
    elif colon:
        scanner.leave_out("mobs' abilities and other `Name: value` lines")
        variant.is_luminari |= name in _LUMINARI_NAMES
    else:
        return line == "E"
    return True
