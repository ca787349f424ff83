"""What a player may know of their surroundings, as data for clients' panels and mappers.

All text is plain, with no marks.
"""

from dataclasses import dataclass

from mud.content.markup import plain
from mud.game.display import maps, sight
from mud.game.display.maps import MapRoom
from mud.game.state.entities import Player
from mud.game.state.story import JournalEntry

MAP_REACH = 4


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


@dataclass(frozen=True, slots=True)
class MemberView:
    name: str
    hp: int
    maxhp: int
    level: int
    here: bool


def room_view(player: Player) -> RoomView:
    room = player.room.definition
    zone = player.game.world.zones.get(-1 if room.zone is None else room.zone)
    name = maps.DARKNESS if sight.is_dark(player.room, player) else plain(room.name)
    area = plain(zone.name) if zone else ""
    return RoomView(room.vnum, name, area, room.sector, maps.exits_of(player, room.vnum))


def vitals(player: Player) -> Vitals:
    return Vitals(player.hp, player.max_hp, player.level, player.gold)


def group_view(player: Player) -> list[MemberView]:
    """The leader first. Where the absent are is not told: it may be a hidden room."""
    return [
        MemberView(member.name, member.hp, member.max_hp, member.level, member.room is player.room)
        for member in player.group
    ]


def journal_view(player: Player) -> list[JournalEntry]:
    return [entry.model_copy(update={"text": plain(entry.text)}) for entry in player.story.journal]


def map_view(player: Player) -> list[MapRoom]:
    """The rooms seen near the player on this level; theirs is the first, at (0, 0)."""
    return maps.chart(player, MAP_REACH, MAP_REACH)
