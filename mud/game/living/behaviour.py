"""What mobs do of their own accord."""

from functools import partial

from mud.game.display import sight
from mud.game.display.act import act
from mud.game.living import routines
from mud.game.mechanics import carrying, combat, roaming
from mud.game.state.entities import Mob, Player, Position, Role
from mud.game.state.game_state import GameState
from mud.game.state.rooms import Room

PULSE_S = 20.0
CHANCE_FOR_EACH_EXIT = 0.1


def spawn(game: GameState, vnum: int, room: Room) -> Mob:
    mob = game.instances.make_mob(game.world.mobs[vnum], routines.first_room(game, vnum, room))
    mob.home = room.vnum
    routines.start(mob)
    # The first pulses are spread out, and then stay so.
    game.schedule.after(game.rng.uniform(PULSE_S, 2 * PULSE_S), partial(_pulse, mob))
    return mob


def _pulse(mob: Mob) -> float | None:
    if mob.position is Position.DEAD:
        return None
    if mob.foe:
        return PULSE_S
    if mob.hp < mob.max_hp:
        mob.hp = min(mob.max_hp, mob.hp + 1 + mob.max_hp // 10)
    if mob.position is Position.STANDING and mob.attentive_until <= mob.game.clock.now():
        _idle(mob)
    return PULSE_S


def _idle(mob: Mob) -> None:
    if mob.definition.position != "standing" and not mob.errand:
        mob.position = mob.usual_position
        return
    if mob.room.items and mob.flagged("scavenger"):
        _scavenge(mob)
    if not (mob.has_plans or mob.flagged("sentinel")):
        choice = int(mob.game.rng.random() / CHANCE_FOR_EACH_EXIT)
        if choice < len(mob.room.definition.exits) and choice < len(ways := roaming.open_ways(mob)):
            roaming.step(mob, ways[choice])


def _scavenge(mob: Mob) -> None:
    loose = [
        item
        for item in mob.room.items
        if not (item.owner or item.holds_original or "notake" in item.definition.flags)
    ]
    if loose and mob.game.rng.random() < 0.2:
        best = max(loose, key=lambda item: item.definition.cost)
        if carrying.can_carry(mob, best):
            best.move_to(mob)
            act("{actor} gets {item}.", mob, item=best)


def menace(player: Player) -> None:
    """Let a mob that is so minded attack this player."""
    if player.role is not Role.PLAYER or not player.link:
        return
    for mob in player.room.mobs:
        if (
            _is_hostile(mob, player)
            and combat.can_start_fight(mob)
            and sight.noticed(mob, [player])
        ):
            combat.begin(mob, player)
            combat.strike(mob)
            return


def _is_hostile(mob: Mob, player: Player) -> bool:
    if mob.flagged("wimpy") and player.awake:
        return False
    return mob.flagged("aggressive") or (mob.grudge == player.id and mob.flagged("memory"))
