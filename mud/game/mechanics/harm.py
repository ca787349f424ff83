"""Harm that is not a blow, such as a spell's. It is held to the same limits as `kill`."""

from functools import partial

from mud.game.display.act import act
from mud.game.events import Action
from mud.game.mechanics import combat
from mud.game.state.entities import Creature, Mob, Player, Position


def can_attack(attacker: Player, target: Creature) -> bool:
    return (
        attacker.in_game
        and attacker.awake
        and target in attacker.room.mobs
        and not (_is_protected(target) or attacker.room.flagged("peaceful"))
    )


def hurt(target: Creature, amount: int, attacker: Player | None) -> bool:
    """With an attacker it starts a fight, and can kill. With none it leaves a hit point."""
    if not attacker:
        if not _is_protected(target):
            target.hp = max(1, target.hp - amount)
        return not _is_protected(target)
    if can_attack(attacker, target) and attacker.foe is not target and target.foe is not attacker:
        first_foe = attacker.foe
        combat.begin(attacker, target)
        attacker.foe = first_foe or target
        attacker.game.events.publish(Action("attack", attacker, target))
    # A rule may have answered the attack by throwing the attacker out.
    if not can_attack(attacker, target):
        return False
    if amount:
        combat.wound(target, amount, attacker)
    return True


def put_to_sleep(target: Creature, seconds: float, attacker: Player | None) -> bool:
    """Never a character, whose rules would stop while it slept. A player wakes when they like."""
    if not target.awake or (attacker and not can_attack(attacker, target)):
        return False
    if isinstance(target, Mob):
        if target.character or _is_protected(target):
            return False
        target.game.schedule.after(seconds, partial(_wake, target))
    elif target.foe:
        return False
    act("{actor} fall{s} asleep.", target)
    target.stop_fighting()
    target.position = Position.SLEEPING
    return True


def _wake(mob: Mob) -> None:
    if mob.position is Position.SLEEPING:
        mob.position = Position.STANDING
        act("{actor} wakes up.", mob)


def _is_protected(creature: Creature) -> bool:
    return isinstance(creature, Mob) and creature.flagged("protected")
