"""Mobs keep to their schedules."""

from mud.content.schedules import stop_at
from mud.game.mechanics import roaming
from mud.game.state.entities import Mob, Position
from mud.game.state.game_state import GameState
from mud.game.state.rooms import Room

CHECK_EVERY_S = 20.0
"""How soon a mob notices that a fight or an errand has left it in the wrong room."""
SPREAD_STEPS = 5
"""Mobs set out at random within the time of this many steps, so that no one tick moves them all."""


def first_room(game: GameState, vnum: int, home: Room) -> Room:
    """Mobs are not saved, so a new one begins where its day would have taken it."""
    schedule = game.world.mobs[vnum].schedule
    return game.rooms[stop_at(schedule, game.clock.hour).room] if schedule else home


def start(mob: Mob) -> None:
    """Have a mob keep to its schedule from now on, in place of any that it had."""
    had_one, mob.stop, mob.routine = bool(mob.routine), None, None
    if mob.definition.schedule:
        mob.routine = routine = _Routine(mob)
        routine.settle()
        first_s = min(CHECK_EVERY_S, routine.until_next_stop())
        mob.game.schedule.after(mob.game.rng.uniform(0, first_s), routine)
    elif had_one and mob.room.vnum != mob.home and mob.home in mob.game.rooms:
        roaming.slip_away(mob, mob.game.rooms[mob.home])


def catch_up(game: GameState) -> None:
    """Put every mob where its schedule has it now, for a clock that was set forward."""
    for mob in [mob for copies in game.instances.mobs.values() for mob in copies]:
        if mob.routine and not mob.errand:
            if (room := game.rooms[mob.place]) is not mob.room:
                roaming.slip_away(mob, room)
            start(mob)


class _Routine:
    """A job that sleeps until the mob has somewhere to go."""

    __slots__ = ("_mob", "_walk")

    def __init__(self, mob: Mob) -> None:
        self._mob = mob
        self._walk = roaming.Walk(mob)

    def __call__(self) -> float | None:
        mob = self._mob
        if mob.position is Position.DEAD or mob.routine is not self:
            return None
        if not self.settle() and not mob.errand:
            self._walk.step_towards(mob.game.rooms[mob.place])
            if not self.settle():
                return roaming.step_s(mob.game)
        spread_s = mob.game.rng.uniform(0, SPREAD_STEPS * roaming.step_s(mob.game))
        return min(CHECK_EVERY_S, self.until_next_stop()) + spread_s

    def settle(self) -> bool:
        """If the mob is where it should be, it takes up what it does there."""
        mob = self._mob
        stop = stop_at(mob.definition.schedule, mob.game.clock.hour)
        if mob.room.vnum != stop.room:
            return False
        mob.stop = stop
        self._walk.end()
        return True

    def until_next_stop(self) -> float:
        clock = self._mob.game.clock
        return min(clock.until(stop.at) for stop in self._mob.definition.schedule)
