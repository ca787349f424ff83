"""Whom a spell falls on. Each refusal comes before any mana or charge is spent."""

from mud.api import Creature, Player, Refusal
from mud.plugins.classes.definitions import Spell
from mud.plugins.classes.wording import capitalised

TRAVELS = ("recall", "teleport")


def targets(actor: Player, spell: Spell, words: str) -> list[Creature]:
    """Whom the words name, or else the likely one."""
    match spell.aim:
        case "self":
            return [actor]
        case "group":
            return [member for member in actor.group if member.room == actor.room]
        case "foes":
            return everyone_else(actor, spell)
    target = actor.find(words) if words else actor.foe if spell.is_harmful else actor
    if not target:
        raise Refusal("At whom? Add their name.")
    if reason := _why_not(actor, spell, target):
        raise Refusal(reason)
    return [target]


def everyone_else(actor: Player, spell: Spell) -> list[Creature]:
    if spell.aim == "self":
        return [actor]
    present: list[Creature] = [*actor.room.players, *actor.room.mobs]
    found = [other for other in present if other != actor and not _why_not(actor, spell, other)]
    if not found:
        raise Refusal("There is nobody else here that it could work on.")
    return found


def _why_not(actor: Player, spell: Spell, target: Creature) -> str | None:
    name = capitalised(target.name)
    if spell.special in TRAVELS and target not in actor.group:
        return "That works only on you and your group."
    if not spell.is_harmful:
        return None
    if isinstance(target, Player):
        return "Players cannot fight each other, or themselves."
    if not actor.can_attack(target):
        is_peaceful = "peaceful" in actor.room.flags
        return "This is a peaceful place." if is_peaceful else f"{name} cannot be harmed."
    if spell.aim == "unwary_foe" and (target.foe or actor.foe):
        return "You can't take anyone by surprise in the middle of a fight."
    return None
