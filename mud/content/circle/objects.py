"""Objects: `.obj` files."""

from collections import Counter
from typing import Any

from mud.content.circle.prose import Prose
from mud.content.circle.rooms import read_detail, vnum_or_none
from mud.content.circle.scanner import Malformed, Scanner, bits, flag_words, is_number, named, pick
from mud.content.circle.variant import Variant
from mud.content.objects import SLOTS, ObjectDef
from mud.content.problems import quoted
from mud.content.vocabulary import CIRCLE_OBJECT_TYPES

_FLAGS = {0: "glow", 1: "hum", 7: "nodrop", 16: "nosell"}
_WEAR = dict(enumerate(SLOTS[1:], start=1))
_ATTACKS = (
    "hit", "sting", "whip", "slash", "bite", "bludgeon", "crush", "pound", "claw", "maul",
    "thrash", "pierce", "blast", "punch", "stab",
)  # fmt: skip
_LIQUIDS = (
    "water", "beer", "wine", "ale", "dark ale", "whisky", "lemonade", "firebreather",
    "local speciality", "slime mold juice", "milk", "tea", "coffee", "blood", "salt water",
    "clear water",
)  # fmt: skip
_SPELLS = dict(enumerate((
    "armor", "teleport", "bless", "blindness", "burning hands", "call lightning", "charm",
    "chill touch", "clone", "colour spray", "control weather", "create food", "create water",
    "cure blindness", "cure critical", "cure light", "curse", "detect alignment",
    "detect invisible", "detect magic", "detect poison", "dispel evil", "earthquake",
    "enchant weapon", "energy drain", "fireball", "harm", "heal", "invisibility", "lightning bolt",
    "locate object", "magic missile", "poison", "protection from evil", "remove curse",
    "sanctuary", "shocking grasp", "sleep", "strength", "summon", "ventriloquate",
    "word of recall", "remove poison", "sense life", "animate dead", "dispel good", "group armor",
    "group heal", "group recall", "infravision", "waterwalk", "identify", "fly", "darkness",
), start=1))  # fmt: skip
_ARMOUR_FACTORS = {"body": 3, "head": 2, "legs": 2}
_LUMINARI_ARMOUR_SLOTS = {"body", "head", "legs", "arms", "shield"}
_TO_HIT, _DAMAGE = 18, 19
# What a point of each attribute adds to armour, in which lower is better only for Circle and tba.
_ARMOUR_BONUSES = {17: -1}
_LUMINARI_ARMOUR_BONUSES = {17: 1, 27: 10}
_CLOSABLE, _CLOSED, _LOCKED = 1, 4, 8
_LUMINARI_VALUES = 16
_LUMINARI_DRINK = 52


def object_type(number: int, default: str) -> str:
    return "drink" if number == _LUMINARI_DRINK else pick(CIRCLE_OBJECT_TYPES, number, default)


def read_object(scanner: Scanner, variant: Variant, vnum: int) -> ObjectDef:
    keywords, name, room_line, action = (scanner.string() for _ in range(4))
    line = scanner.fields("a type and flags", 3)
    fields = flag_words(line)
    if len(fields) < 3 or not is_number(fields[0]):
        raise Malformed(f"expected a type and flags, found {quoted(' '.join(line))}")
    is_128_bit = len(fields) >= 13
    kind = object_type(int(fields[0]), "other")
    wear_bits = bits(fields[5 if is_128_bit else 2])
    values = scanner.numbers("four values", 4)
    variant.is_luminari |= len(values) == _LUMINARI_VALUES
    if int(fields[0]) == _LUMINARI_DRINK:
        values[1] = values[1] or 1  # It is the drink itself, so it never starts empty.
    weight, cost, *_ = scanner.numbers("a weight and a cost", 2)
    prose = Prose.of(is_128_bit, name, room_line)
    armour_bonuses = _LUMINARI_ARMOUR_BONUSES if variant.is_luminari else _ARMOUR_BONUSES
    blocks = _ObjectBlocks(scanner, prose, {*armour_bonuses, _TO_HIT, _DAMAGE})
    scanner.blocks(blocks.read)

    words = prose.words(keywords).replace(",", " ").strip() or prose.words(name) or "thing"
    own = [text for keys, text in blocks.details.items() if set(keys.split()) & set(words.split())]
    thing: dict[str, Any] = {
        "vnum": vnum,
        "name": prose.line(name) or words,
        "keywords": words,
        "description": own[-1] if own else prose.text(action) if kind == "note" else "",
        "room_line": prose.line(room_line),
        "details": blocks.details,
        "type": kind,
        "cost": max(cost, 0),
        "weight": max(weight, 0),
        "flags": named(bits(fields[1]), _FLAGS) + ([] if wear_bits & 1 else ["notake"]),
        "wear": named(wear_bits, _WEAR),
        "armor": sum(blocks.bonuses[number] * worth for number, worth in armour_bonuses.items()),
        "hit_bonus": blocks.bonuses[_TO_HIT],
        "damage_bonus": blocks.bonuses[_DAMAGE],
    }
    if kind in ("other", "trash", "furniture"):
        thing |= _board_or_bank(thing)
    if kind == "armor":
        thing["armor"] += values[0] * _armour_factor(thing["wear"], variant)
    if kind in ("food", "drink", "fountain") and values[3]:
        thing["flags"].append("poisoned")
    if kind in ("scroll", "wand", "staff", "potion"):
        thing |= _magic(kind, variant, *values[:4])
    return ObjectDef.model_validate(thing | _meaning_of_values(thing, *values[:4]))


def _magic(kind: str, variant: Variant, level: int, *values: int) -> dict[str, Any]:
    is_charged = kind in ("wand", "staff")
    # Luminari's numbers are its own. A spell with no name is still one that a builder can define.
    names = {} if variant.is_luminari else _SPELLS
    numbers = values[2:] if is_charged else values
    return {
        "spells": [names.get(number, f"spell {number}") for number in numbers if number > 0],
        "spell_level": level if level > 0 else 12 if is_charged else 1,
        "charges": max(values[1], 0) if is_charged else None,
    }


def _board_or_bank(thing: dict[str, Any]) -> dict[str, Any]:
    """Circle names these in its C code, so in a world's files only their keywords tell."""
    keywords = set(thing["keywords"].lower().split())
    if "atm" in keywords:
        return {"type": "bank"}
    if "notake" in thing["flags"] and not keywords.isdisjoint(("bulletin", "gen_boards")):
        # A board's own extra descriptions are there to say that its code is missing.
        details = {k: text for k, text in thing["details"].items() if "board" not in k.split()}
        return {"type": "board", "description": thing["room_line"], "details": details}
    return {}


def _armour_factor(wear: list[str], variant: Variant) -> int:
    if variant.is_luminari:
        return int(not _LUMINARI_ARMOUR_SLOTS.isdisjoint(wear))
    return max((_ARMOUR_FACTORS.get(slot, 1) for slot in wear), default=1)


def _meaning_of_values(thing: dict[str, Any], v0: int, v1: int, v2: int, v3: int) -> dict[str, Any]:
    match thing["type"]:
        case "light":
            return {"hours": v2 if v2 >= 0 else None}
        case "weapon":
            dice = f"{min(max(v1, 0), 9999)}d{min(max(v2, 0), 9999)}"
            return {"damage": dice, "attack": pick(_ATTACKS, v3, "hit")}
        case "container":
            lid = "locked" if v1 & _LOCKED else "closed" if v1 & _CLOSED else "open"
            closable = v1 & (_CLOSABLE | _CLOSED)
            return {
                "capacity": max(v0 - thing["weight"], 0) if v0 > 0 else None,
                "lid": lid if closable else None,
                "key": vnum_or_none(v2) if closable else None,
            }
        case "drink" | "fountain":
            amounts = {"capacity": max(v0, v1), "sips": v1} if min(v0, v1) >= 0 else {}
            return {"liquid": pick(_LIQUIDS, v2, "water"), **amounts}
        case "food":
            return {"hours": max(v0, 0)}
        case "money":
            return {"cost": max(v0, 0)}
    return {}


class _ObjectBlocks:
    def __init__(self, scanner: Scanner, prose: Prose, attributes: set[int]) -> None:
        self._scanner, self._prose, self._attributes = scanner, prose, attributes
        self.details: dict[str, str] = {}
        self.bonuses: Counter[int] = Counter()

    def read(self, line: str) -> bool:
        scanner = self._scanner
        if line == "E":
            read_detail(scanner, self._prose, self.details)
        elif line == "A":
            attribute, modifier, *_ = scanner.numbers("an attribute and a modifier", 2)
            self.bonuses[attribute] += modifier
            if attribute not in self._attributes:
                scanner.leave_out("objects' bonuses to anything but armour, hitting and damage")
        elif line.startswith("T "):
            scanner.leave_out("triggers on objects")
        elif len(line) == 1 and line in "BCGHIJKPRSZ":
            scanner.leave_out("objects' special abilities and materials")
            if line != "P":
                scanner.line()
        else:
            return False
        return True
