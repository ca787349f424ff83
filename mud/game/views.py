"""What a player may know of their surroundings, as data for clients' panels and mappers."""

from dataclasses import dataclass

from mud.game.entities import Player
from mud.game.situation import Situation


@dataclass(frozen=True, slots=True)
class RoomView:
    num: int
    name: str
    area: str
    environment: str
    exits: dict[str, int]
    """Short direction to room, without the exits that are hidden from this player."""


@dataclass(frozen=True, slots=True)
class Vitals:
    hp: int
    maxhp: int
    level: int
    gold: int


def room_view(player: Player) -> RoomView:
    room, situation = player.room.definition, Situation.of(player)
    zone = player.game.world.zones.get(-1 if room.zone is None else room.zone)
    exits = {
        way.short: exit.to
        for way, exit in room.exits.items()
        if exit.to is not None and situation.holds(exit.when)
    }
    return RoomView(room.vnum, room.name, zone.name if zone else "", room.sector, exits)


def vitals(player: Player) -> Vitals:
    return Vitals(1, 1, 1, player.gold)
