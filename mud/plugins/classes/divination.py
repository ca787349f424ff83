"""Spells that tell their caster something."""

from collections.abc import Callable, Iterator
from itertools import islice

from mud.api import Item, Player, Refusal
from mud.plugins.classes.definitions import Special
from mud.plugins.classes.wording import capitalised

ROOMS_SEARCHED = 300
MOST_LISTED = 10


def _identify(actor: Player, words: str) -> str:
    if not words:
        raise Refusal("Identify what? Add the name of something that you carry.")
    item = actor.find_item(words)
    info, dice = item.info, item.info.damage
    figures = {
        "Worth": info.cost,
        "Weight": info.weight,
        "Damage": dice and f"{dice.dice}d{dice.sides}{dice.bonus:+}".removesuffix("+0"),
        "Armour": info.armor,
        "Bonus to hit": info.hit_bonus,
        "Bonus to damage": info.damage_bonus,
        f"Casts at level {info.spell_level}": ", ".join(info.spells),
        "Charges": item.charges is not None and str(item.charges),
    }
    lines = (f"  {label}: {value}" for label, value in figures.items() if value)
    return "\n".join([f"{capitalised(item.name)} ({info.type}):", *lines])


def _locate(actor: Player, words: str) -> str:
    if not words:
        raise Refusal("Locate what? Add its name.")
    lines = islice(_places(actor, set(words.lower().split())), MOST_LISTED)
    return "\n".join(lines) or "You sense nothing like that nearby."


def _places(actor: Player, words: set[str]) -> Iterator[str]:
    for room in islice(actor.rooms_in_reach(), ROOMS_SEARCHED):
        carried = [(f" with {mob.name},", mob.items) for mob in room.mobs]
        for carrier, items in (("", room.items), *carried):
            for item in items:
                if words <= {*item.info.keywords, *item.name.lower().split()}:
                    yield f"{capitalised(item.name)} is{carrier} in {room.name}."


def _detect_magic(actor: Player, words: str) -> str:
    found = [item for item in _at_hand(actor) if item.info.spells]
    lines = (f"{capitalised(item.name)} holds {', '.join(item.info.spells)}." for item in found)
    return "\n".join(dict.fromkeys(lines)) or "Nothing here holds a spell."


def _detect_poison(actor: Player, words: str) -> str:
    found = [item for item in _at_hand(actor) if _is_poisoned(item)]
    lines = (f"{capitalised(item.name)} is poisoned." for item in found)
    return "\n".join(dict.fromkeys(lines)) or "Nothing here is poisoned."


def _is_poisoned(item: Item) -> bool:
    return "poisoned" in item.info.flags or "poison" in item.info.spells


def _at_hand(actor: Player) -> list[Item]:
    return [*actor.items, *actor.room.items]


DIVINATIONS: dict[Special, Callable[[Player, str], str]] = {
    "identify": _identify,
    "locate": _locate,
    "detect_magic": _detect_magic,
    "detect_poison": _detect_poison,
}
