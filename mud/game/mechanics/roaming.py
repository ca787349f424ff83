"""Where a mob can go, and its going."""

from mud.content.rooms import Direction
from mud.content.routes import SHUNNED
from mud.game.display.act import act
from mud.game.mechanics import travel
from mud.game.state.entities import Mob, Position
from mud.game.state.exits import door_name, door_state
from mud.game.state.game_state import GameState
from mud.game.state.rooms import Room

STEP_S = 3.0
STEPS_AN_HOUR = 25
MOST_DELAY_S = 180.0


def open_ways(mob: Mob) -> list[Direction]:
    """Never a hidden exit or a personal door, since its going would give those away."""
    room, rooms = mob.room, mob.game.rooms
    keeps_to_zone = mob.flagged("stay_zone")
    return [
        way
        for way, exit in room.definition.exits.items()
        if exit.to is not None
        and not (exit.when or exit.personal)
        and door_state(room, way, None) == "open"
        and SHUNNED.isdisjoint((beyond := rooms[exit.to].definition).flags)
        and not (keeps_to_zone and beyond.zone != room.definition.zone)
    ]


def step(mob: Mob, way: Direction) -> None:
    origin, is_fleeing = mob.room, mob.foe is not None
    to = origin.definition.exits[way].to
    assert to is not None, "only an open way is taken"
    act("{actor} leaves {way}.", mob, way=way)
    relocate(mob, mob.game.rooms[to])
    if mob.followers and not is_fleeing:
        travel.bring_followers(mob, origin, way)


def relocate(mob: Mob, room: Room) -> None:
    mob.stop_fighting()
    mob.room.mobs.remove(mob)
    mob.room = room
    room.mobs.append(mob)
    act("{actor} has arrived.", mob)


def slip_away(mob: Mob, room: Room) -> None:
    """Go to a room by no way that is shown."""
    act("{actor} leaves.", mob)
    relocate(mob, room)


def step_s(game: GameState) -> float:
    """The time that a mob takes over a room. A fast clock hurries it, or it would never arrive."""
    return min(STEP_S, game.clock.hour_s / STEPS_AN_HOUR)


class Walk:
    """A mob's going somewhere, which talk or a locked door can hold up only for so long."""

    __slots__ = ("_held_since", "_mob", "_waits_for_more")

    def __init__(self, mob: Mob, *, waits_for_more: bool = True) -> None:
        """It always finishes a reply. With `waits_for_more` it also waits for the talk to end."""
        self._mob = mob
        self._waits_for_more = waits_for_more
        self._held_since: float | None = None

    def step_towards(self, goal: Room) -> None:
        mob, room, keys = self._mob, self._mob.room, self._mob.definition.belongings
        if mob.foe or (self._is_talking() and self._can_wait()):
            return
        if self._is_talking():
            act("{actor} has to be going.", mob)
        mob.talking_until, mob.position = 0, Position.STANDING
        way = mob.game.world.routes.way(room.vnum, goal.vnum, keys)
        if way is None:  # It was led, or has fled, past a hidden or one-way exit.
            slip_away(mob, goal)
        elif door_state(room, way, None) != "locked" or room.definition.exits[way].key in keys:
            _pass_through(mob, way)
        elif not self._can_wait():
            slip_away(mob, goal)

    def end(self) -> None:
        self._held_since = None

    def _is_talking(self) -> bool:
        mob = self._mob
        is_talking = mob.is_talking if self._waits_for_more else mob.is_replying
        return is_talking and bool(mob.room.players)

    def _can_wait(self) -> bool:
        now = self._mob.game.clock.now()
        if self._held_since is None:
            self._held_since = now
        return now - self._held_since < MOST_DELAY_S


def _pass_through(mob: Mob, way: Direction) -> None:
    """A door is left as it was found, in the same instant, so nobody gets through behind a mob."""
    origin, exit = mob.room, mob.room.definition.exits[way]
    state = door_state(mob.room, way, None)
    if state == "open" or exit.personal:
        step(mob, way)
        return
    assert exit.to is not None
    template = "{actor} leaves {way}, and {shuts} {door} again."
    act(
        template,
        mob,
        way=way,
        door=door_name(exit),
        shuts="locks" if state == "locked" else "closes",
    )
    relocate(mob, mob.game.rooms[exit.to])
    travel.bring_followers(mob, origin, way)
