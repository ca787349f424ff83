"""Checks that each mob can walk its schedule."""

from collections import defaultdict

from mud.content.layers import Layer, Places
from mud.content.mobs import MobDef
from mud.content.problems import Findings
from mud.content.routes import MobRoutes


def check_schedules(world: Layer, routes: MobRoutes, findings: Findings) -> None:
    rooms, places = world.definitions("rooms"), Places(world)
    if world.unread or world.nameless["rooms"] or None in rooms.values():
        return  # The missing room may be the way.
    mobs = [mob for mob in world.definitions("mobs").values() if mob and mob.schedule]
    mobs = [mob for mob in mobs if world.has_whole("mobs", mob.vnum, "carries", "wears")]
    if not (mobs and all(world.has_whole("rooms", vnum, "exits") for vnum in rooms)):
        return
    homes = _homes(world)
    for mob in mobs:
        for start, number in _legs(mob, homes.get(mob.vnum, [])):
            goal = mob.schedule[number].room
            if start == goal or start not in rooms or goal not in rooms:
                continue
            if not routes.way(start, goal, mob.belongings):
                findings.error(
                    places.of("mobs", mob.vnum, "schedule", number, "room"),
                    f"mob {mob.vnum} cannot walk its schedule from room {start} to room {goal}: "
                    + routes.obstacle(start, goal, mob.belongings),
                )


def _homes(world: Layer) -> dict[int, list[int]]:
    homes = defaultdict(list)
    for room in world.definitions("rooms").values():
        for vnum in room.mobs:
            homes[vnum].append(room.vnum)
    for script in world.resets.values():
        for line in script:
            if line.action == "mob":
                homes[line.vnum].append(line.place)
    return homes


def _legs(mob: MobDef, homes: list[int]) -> list[tuple[int, int]]:
    """Each room that it sets out from, with the number of the stop that it then goes to."""
    stops = mob.schedule
    order = sorted(range(len(stops)), key=lambda number: stops[number].at)
    legs = [(stops[order[n - 1]].room, number) for n, number in enumerate(order)]
    return legs + [(home, 0) for home in homes if all(home != stop.room for stop in stops)]
