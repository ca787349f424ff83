"""The commands that cast a spell or use a skill."""

from functools import partial
from math import ceil

from mud.api import Api, Args, Player, Refusal
from mud.plugins.classes import aiming
from mud.plugins.classes.definitions import Spell
from mud.plugins.classes.magic import Magic
from mud.plugins.classes.training import CHANCE_AT_RANK, NO_CLASS, Training
from mud.plugins.classes.wording import act, split_name

SKILLS_WITH_COMMANDS = ("backstab", "bandage", "bash", "cleave", "hide")


def add_commands(api: Api, training: Training, magic: Magic) -> None:
    attempt = partial(_attempt, api, training, magic)

    @api.command("cast", position="fighting")
    def cast(actor: Player, args: Args) -> None:
        """Cast a spell that you have practised. 'spells' lists them.

        Usage: cast <spell>, cast <spell> <who>, cast 'magic missile' fido
        """
        if not args.rest:
            raise Refusal("Cast what? Type 'spells' to see yours.")
        attempt(actor, args.rest)

    @api.command("perform", position="fighting")
    def perform(actor: Player, args: Args) -> None:
        """Use a skill that you have practised. 'skills' lists them.

        Usage: perform <skill>, perform <skill> <who>
        """
        if not args.rest:
            raise Refusal("Perform what? Type 'skills' to see yours.")
        attempt(actor, args.rest)

    def add_skill(name: str) -> None:
        def use_skill(actor: Player, args: Args) -> None:
            attempt(actor, f"'{name}' {args.rest}")

        use_skill.__doc__ = f"Short for 'perform {name}'.\n\nUsage: {name}, {name} <who>"
        api.command(name, position="fighting")(use_skill)

    for name in SKILLS_WITH_COMMANDS:
        add_skill(name)


def _attempt(api: Api, training: Training, magic: Magic, actor: Player, text: str) -> None:
    spell, words = _known(training, actor, text)
    if not spell.skill and "nomagic" in actor.room.flags:
        raise Refusal("No spell can be cast here.")
    if spell.mana > (mana := (training.mana(actor) or (0, 0))[0]):
        raise Refusal(f"That takes {spell.mana} mana, and you have {mana}. Rest to get more.")
    if (wait := api.saved(actor).get("ready", {}).get(spell.name, 0) - api.now) > 0:
        raise Refusal(f"You can try {spell.name} again in {ceil(wait)} s.")
    casting = magic.prepare(actor, spell, actor.level, aiming.targets(actor, spell, words), words)

    if api.random.randrange(100) >= CHANCE_AT_RANK[training.rank(actor, spell.name)]:
        training.spend_mana(actor, spell.mana // 2)
        magic.take_time(actor, spell)
        actor.show("You fumble it." if spell.skill else "You lose your concentration.")
        return
    training.spend_mana(actor, spell.mana)
    if spell.cooldown_s:
        api.saved(actor).setdefault("ready", {})[spell.name] = api.now + spell.cooldown_s
    if not spell.skill:
        target = casting.named_target
        upon = " on {target}" if target else ""
        act(f"{{actor}} cast{{s}} {spell.name}{upon}.", actor, target)
        actor.seen_doing(f"cast the spell {spell.name}{upon}", target)
    magic.work(casting)


def _known(training: Training, actor: Player, text: str) -> tuple[Spell, str]:
    """The practised spell that the text starts with, and the words after it."""
    syllabus = training.syllabus(actor)
    practised = [name for name in syllabus if training.rank(actor, name)]
    name, words = split_name(text, [*practised, *syllabus, *training.spells])
    if not training.class_of(actor):
        raise Refusal(NO_CLASS)
    if not name or name not in syllabus:
        raise Refusal(f"You know nothing of {name or 'that'}. Type 'spells' to see what you do.")
    if name not in practised:
        raise Refusal(f"You have not learned {name} yet. Type 'practice' to see how.")
    return training.spells[name], words
