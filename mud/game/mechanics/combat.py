"""Fights, in rounds. Only players and mobs fight each other, never two of a kind."""

from functools import partial

from mud.content.fields import Roll
from mud.content.markup import paint
from mud.game.display.act import act
from mud.game.mechanics import death, roaming, travel
from mud.game.state import equipment
from mud.game.state.entities import Creature, Mob, Player, Position

ROUND_S = 2.0
FLEE_CHANCE = 0.75
RESCUE_CHANCE = 0.75


def hit_bonus(fighter: Creature) -> int:
    own = fighter.definition.hit_bonus if isinstance(fighter, Mob) else None
    gear = sum(item.definition.hit_bonus for item in fighter.worn)
    return fighter.game.modified(
        "hit_bonus", fighter, (fighter.level if own is None else own) + gear
    )


def armour(fighter: Creature) -> int:
    own = fighter.definition.armor if isinstance(fighter, Mob) else 0
    gear = sum(item.definition.armor for item in fighter.worn)
    return fighter.game.modified(
        "armor", fighter, (5 * fighter.level if own is None else own) + gear
    )


def damage(fighter: Creature) -> Roll:
    dice = Roll(1, 3 + fighter.level // 2, fighter.level // 3)
    if isinstance(fighter, Mob) and fighter.definition.damage:
        dice = fighter.definition.damage
    if (weapon := equipment.in_slot(fighter, "wield")) and (edge := weapon.definition.damage):
        dice = edge._replace(bonus=edge.bonus + dice.bonus)
    gear = sum(item.definition.damage_bonus for item in fighter.worn)
    return dice._replace(bonus=fighter.game.modified("damage_bonus", fighter, dice.bonus + gear))


def chance_to_hit(attacker: Creature, target: Creature) -> float:
    return max(0.05, min(0.95, 0.65 + 0.05 * (hit_bonus(attacker) - armour(target) / 10)))


def rounds_to_win(attacker: Creature, target: Creature) -> float:
    dice = damage(attacker)
    average = max(1, dice.dice * (dice.sides + 1) / 2 + dice.bonus)
    return target.hp / (average * chance_to_hit(attacker, target))


def begin(attacker: Creature, target: Creature) -> None:
    act("{actor} attack{s} {target}!", attacker, target)
    if not target.awake:
        target.show(paint("You are woken by an attack!", "danger"))
    _credit(attacker, target)
    _credit(target, attacker)
    _engage(attacker, target)
    if not target.foe:
        _engage(target, attacker)


def _credit(fighter: Creature, foe: Creature, harm: int = 0) -> None:
    """Note a player's part in a fight, before the harm is done."""
    if isinstance(fighter, Player) and isinstance(foe, Mob):
        if not foe.foe and foe.hp >= foe.max_hp:
            foe.fought_by.clear()
        foe.fought_by[fighter.id] = foe.fought_by.get(fighter.id, 0) + min(harm, foe.hp)


def _engage(fighter: Creature, foe: Creature) -> None:
    fighter.foe, fighter.position = foe, Position.FIGHTING
    game = fighter.game
    if fighter not in game.fighters:
        game.fighters.add(fighter)
        game.schedule.after(ROUND_S, partial(_take_turn, fighter), work=10)


def _take_turn(fighter: Creature) -> float | None:
    if isinstance(fighter, Mob) and fighter.foe:
        _fight_as_mob(fighter, fighter.foe)
    else:
        strike(fighter)
    if fighter.foe:
        wait = fighter.next_blow - fighter.game.clock.now()
        return wait if 0 < wait < ROUND_S else ROUND_S
    fighter.game.fighters.discard(fighter)
    return None


def _fight_as_mob(mob: Mob, foe: Creature) -> None:
    is_scared = mob.flagged("wimpy") and mob.hp * 4 < mob.max_hp
    if is_scared and (ways := roaming.open_ways(mob)) and mob.game.rng.random() < 0.5:
        act("{actor} panic{s}, and flee{s}!", mob)
        roaming.step(mob, mob.game.rng.choice(ways))
        return
    for ally in mob.room.mobs:
        if ally.flagged("helper") and can_start_fight(ally):
            begin(ally, foe)
    strike(mob)


def can_start_fight(mob: Mob) -> bool:
    return mob.awake and not (mob.foe or mob.flagged("protected") or mob.room.flagged("peaceful"))


def strike(attacker: Creature) -> None:
    """One blow at the attacker's foe, if they have one and their last blow was a round ago."""
    target, game = attacker.foe, attacker.game
    if not target or game.clock.now() < attacker.next_blow:
        return
    attacker.next_blow = game.clock.now() + ROUND_S
    if game.rng.random() >= chance_to_hit(attacker, target):
        act("{actor} miss{es} {target}.", attacker, target)
        return
    amount = max(1, damage(attacker).roll(game.rng))
    weapon = equipment.in_slot(attacker, "wield")
    verb = weapon.definition.attack if weapon else "hit"
    hisses = verb.endswith(("s", "sh", "ch", "x", "z"))
    template = (
        "{actor} {verb}{es} {target}{force}" if hisses else "{actor} {verb}{s} {target}{force}"
    )
    act(template, attacker, target, verb=verb, force=_force(amount / target.max_hp))
    wound(target, amount, attacker)


def _force(share: float) -> str:
    return " very hard!" if share > 0.4 else " hard." if share > 0.2 else "."


def wound(target: Creature, amount: int, attacker: Creature) -> None:
    amount = max(0, target.game.modified("damage_taken", target, amount))
    _credit(attacker, target, amount)
    target.hp -= amount
    target.changed()
    if isinstance(target, Mob) and isinstance(attacker, Player):
        target.grudge = attacker.id
        if target.hp <= 0:
            death.slay(target, attacker)
    elif isinstance(target, Player):
        if target.hp <= 0:
            death.die(target, target.room, attacker)
        elif target.hp * 3 < target.max_hp:
            warning = f"You are badly hurt ({target.hp} of {target.max_hp}). You could 'flee'."
            target.show(paint(warning, "danger", "flee"))


def rescue(player: Player, friend: Player, attackers: list[Mob]) -> bool:
    """Draw the attackers' blows away from a friend. A try costs a blow; a round has one."""
    game = player.game
    if game.clock.now() < player.next_rescue:
        player.show("You are still looking for an opening.")
        return False
    player.next_rescue = player.next_blow = game.clock.now() + ROUND_S
    if game.rng.random() >= RESCUE_CHANCE:
        act("{actor} tr{ies} to rescue {target}, but can't get between.", player, friend)
        return False
    act("{actor} rescue{s} {target}!", player, friend)
    for mob in attackers:
        _credit(player, mob)
        _engage(mob, player)
    _engage(player, player.foe or attackers[0])
    return True


def flee(player: Player) -> None:
    """A failed try costs a blow, and there is one try in a round."""
    game = player.game
    ways = travel.safe_ways(player)
    if not ways:
        player.show("There is nowhere to run!")
    elif game.clock.now() < player.next_flight:
        player.show("You are still looking for an opening.")
    elif game.rng.random() >= FLEE_CHANCE:
        player.next_flight = player.next_blow = game.clock.now() + ROUND_S
        act("{actor} tr{ies} to flee, but can't get away!", player)
    else:
        act("{actor} panic{s}, and flee{s}!", player)
        travel.walk_alone(player, game.rng.choice(ways))
