"""Where a mob can go, and its going."""

from mud.content.rooms import Direction
from mud.game.display.act import act
from mud.game.mechanics import travel
from mud.game.state.entities import Mob
from mud.game.state.exits import door_state
from mud.game.state.rooms import Room

_SHUNNED = frozenset({"nomob", "death", "staff"})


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
        and _SHUNNED.isdisjoint((beyond := rooms[exit.to].definition).flags)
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
