"""What the judge is told of a character: the texts that their names and numbers may come from."""

from collections.abc import Iterator
from dataclasses import is_dataclass

from pydantic import BaseModel

from mud.content.world import World
from mud.workbench.judge.replies import Speaker


def speaker_in(world: World, vnum: int, player: str) -> Speaker:
    character = world.characters[vnum]
    if world.resets:
        shared = _neighbourhood(world, vnum)
    else:
        shared = [part for name, part in vars(world).items() if name != "characters"]
    return Speaker(
        knowledge="\n".join(_texts([character, shared, player])),
        fallbacks=character.fallbacks,
        unknown=character.unknown,
    )


def _neighbourhood(world: World, vnum: int) -> list[object]:
    """Somewhere in a whole Circle world is every name and number that a model could invent."""
    homes = {room.zone for room in world.homes_of(vnum)}
    zones = [zone for zone in world.zones.values() if zone.vnum in homes]
    rooms = [room for room in world.rooms.values() if room.zone in homes]
    resets = (reset for zone in zones for reset in world.resets.get(zone.vnum, ()))
    vnums = {vnum, *(reset.vnum for reset in resets if reset.action == "mob")}
    mobs = [world.mobs[each] for each in vnums.union(*(room.mobs for room in rooms))]
    goods = [world.objects[each] for mob in mobs if mob.shop for each in mob.shop.sells]
    told = world.info, world.lore, world.factions, world.rumours, world.started_rumours
    return [*told, zones, rooms, mobs, goods]


def _texts(value: object, key: object = None) -> Iterator[str]:
    """Every string in a definition, and its prices."""
    if isinstance(value, str) or key == "cost":
        yield str(value)
    elif isinstance(value, BaseModel) or is_dataclass(value):
        yield from _texts(getattr(value, "__dict__", None))
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _texts(part, name)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _texts(part)
