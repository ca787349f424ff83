"""Potions, scrolls, wands and staves. Anyone can use them, with or without a class."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from mud.api import Api, Args, Creature, Item, Player, Refusal
from mud.plugins.classes import aiming
from mud.plugins.classes.definitions import MAGIC_TYPES, Spell
from mud.plugins.classes.magic import Casting, Magic
from mud.plugins.classes.wording import MAX_NAME_WORDS, act, capitalised, target_words

_VERBS = {"potion": "quaff", "scroll": "recite", "wand": "wave", "staff": "tap"}
_DEEDS = {"potion": "drank", "scroll": "read out", "wand": "waved", "staff": "tapped"}


def add_commands(api: Api, spells: Mapping[str, Spell], magic: Magic) -> None:
    release = partial(_release, spells, magic)

    @api.command("quaff")
    def quaff(actor: Player, args: Args) -> None:
        """Drink a potion.

        Usage: quaff <potion>
        """
        release(actor, *_named(actor, args.rest, "potion"))

    @api.command("recite")
    def recite(actor: Player, args: Args) -> None:
        """Read out a scroll, on yourself or on someone else. For a wand or a staff, type 'use'.

        Usage: recite <scroll>, recite <scroll> <who or what>
        """
        release(actor, *_named(actor, args.rest, "scroll"))

    @api.use
    def use(actor: Player, item: Item, words: str) -> bool:
        if is_magic := item.info.type in MAGIC_TYPES:
            release(actor, item, target_words(words))
        return is_magic


def _named(actor: Player, text: str, kind: str) -> tuple[Item, str]:
    """The object that the most words name, and the words that are left."""
    words = text.split()
    if not words:
        raise Refusal(f"{_VERBS[kind].capitalize()} what?")
    for length in range(min(len(words), MAX_NAME_WORDS), 0, -1):
        with suppress(Refusal):
            item = actor.find_item(" ".join(words[:length]), kind)
            if item.info.type == kind:
                return item, target_words(" ".join(words[length:]))
    raise Refusal(f"{capitalised(actor.find_item(text).name)} is not a {kind}.")


def _release(
    spells: Mapping[str, Spell], magic: Magic, actor: Player, item: Item, words: str
) -> None:
    """The object is spent only if one of its spells can work."""
    info = item.info
    castings, refusals = list[Casting](), list[Refusal]()
    for spell in filter(None, map(spells.get, info.spells)):
        try:
            targets = _targets(actor, info.type, spell, words)
            castings.append(magic.prepare(actor, spell, info.spell_level, targets, words))
        except Refusal as refusal:
            refusals.append(refusal)
    if not castings:
        raise refusals[0] if refusals else Refusal(f"No magic stirs in {item.name}.")
    item.spend()
    target = castings[0].named_target if info.type != "staff" else None
    at = " at {target}" if target else ""
    act(f"{{actor}} {_VERBS[info.type]}{{s}} {item.name}{at}.", actor, target)
    names = " and ".join(dict.fromkeys(casting.spell.name for casting in castings))
    actor.seen_doing(f"{_DEEDS[info.type]} {item.name}{at}, working the magic of {names}", target)
    for casting in sorted(castings, key=lambda casting: bool(casting.destinations)):
        magic.work(casting)
    if item.charges == 0:
        actor.show(f"{capitalised(item.name)} is spent.")


def _targets(actor: Player, kind: str, spell: Spell, words: str) -> list[Creature]:
    if kind == "potion" and spell.aim != "group":
        return [actor]
    if kind == "staff":
        return aiming.everyone_else(actor, spell)
    return aiming.targets(actor, spell, words)
