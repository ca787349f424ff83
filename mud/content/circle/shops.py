"""Shops: `.shp` files."""

import re
from typing import Any, NamedTuple, get_args

from mud.content.circle.objects import object_type
from mud.content.circle.prose import Prose
from mud.content.circle.scanner import Malformed, Scanner, leading_numbers
from mud.content.mobs import ShopDef, ShopMessage
from mud.content.problems import quoted
from mud.content.vocabulary import CIRCLE_OBJECT_TYPES

_TYPE_NAMES = {
    "liq container": "drink", "liqcontainer": "drink", "fire weapon": "furniture",
    **{word: word for word in CIRCLE_OBJECT_TYPES},
}  # fmt: skip
_RATE = re.compile(r"\d{1,9}(\.\d*)?|\.\d+", re.ASCII)
_WILL_FIGHT = 1


class Shop(NamedTuple):
    definition: ShopDef
    keeper: int
    can_be_fought: bool


def has_open_lists(scanner: Scanner) -> bool:
    """Read the file's opening string. Without its version tag, lists have fixed lengths."""
    first = scanner.peek()
    if not first or first.startswith(("#", "$")):
        return False
    return "v3.0" in scanner.line()


def read_shop(scanner: Scanner, open_lists: bool, _vnum: int) -> Shop:
    def items(fixed_length: int) -> list[str]:
        if not open_lists:
            return [" ".join(scanner.fields("a list", 1)) for _ in range(fixed_length)]
        found = []
        while leading_numbers(fields := scanner.fields("a list closed by -1", 1))[:1] != [-1]:
            found.append(" ".join(fields))
        return found

    def number(what: str) -> int:
        return scanner.numbers(what, 1)[0]

    shop: dict[str, Any] = {
        "sells": _vnums(items(5)),
        "sell_rate": _rate(scanner),
        "buy_rate": _rate(scanner),
        "buys": list(dict.fromkeys(filter(None, (_type(scanner, item) for item in items(5))))),
        "messages": {
            outcome: text for outcome in get_args(ShopMessage) if (text := _message(scanner))
        },
    }
    number("a temper")
    flags, keeper = number("flags"), number("a keeper")
    if number("the customers refused"):
        scanner.leave_out("shops' refusal of classes and alignments")
    shop["rooms"] = _vnums(items(1))
    hours = [(number("an hour"), number("an hour")) for _ in range(2)]
    if not any(opens <= 0 and closes >= 23 for opens, closes in hours):
        shop["hours"] = [pair for pair in hours if pair != (0, 0)]
    if scanner.peek().startswith("R "):
        scanner.line()
    return Shop(ShopDef.model_validate(shop), keeper, bool(flags & _WILL_FIGHT))


def _vnums(lines: list[str]) -> list[int]:
    return [n for line in lines for n in leading_numbers(line.split())[:1] if 0 <= n < 2**31]


def _rate(scanner: Scanner) -> float:
    written = scanner.fields("a price multiplier", 1)[0]
    if not (rate := _RATE.match(written.replace(",", "."))):
        raise Malformed(f"expected a price multiplier, found {quoted(written)}")
    return float(rate[0])


def _type(scanner: Scanner, line: str) -> str:
    text = line.partition(";")[0].strip().lower()
    if number := re.match(r"-?\d{1,9}", text):
        kind, rest = object_type(int(number[0]), ""), text[number.end() :]
    else:
        name = next((name for name in _TYPE_NAMES if text.startswith(name)), "")
        kind, rest = _TYPE_NAMES.get(name, ""), text[len(name) :]
    if rest:
        scanner.leave_out("shops' keyword filters on what they buy")
    return kind


def _message(scanner: Scanner) -> str:
    text = scanner.string().strip().removeprefix("%s").lstrip(" ,:")
    return Prose.of(False, text).line(text.replace("%s", "friend").replace("%%", "%"))
