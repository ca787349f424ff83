"""Swapping the world's definitions while people play.

Only what the builder changed is changed: a reload is no reset, and brings nothing back.
"""

from collections import Counter

from mud.content.rooms import RoomDef
from mud.content.world import World
from mud.game.game import Game
from mud.game.living import resets, routines
from mud.game.mechanics import roaming
from mud.game.state import equipment, saves
from mud.game.state.entities import Mob, Player, Position
from mud.game.state.instances import MADE_UP
from mud.game.state.items import Holder, Item
from mud.game.state.rooms import Room


def swap_world(game: Game, world: World) -> None:
    for player in game.players.values():
        if _has_misfits(player, world):
            saves.shelve_items(player)
    before = {room: room.definition for room in game.rooms.values()}
    game.world = world
    game.rumours.define(world.rumours)
    for zone in game.zones.values():
        zone.abandon_reset()
    _swap_rooms(game)
    _swap_items(game)
    _swap_mobs(game)
    _rehouse_mobs(game, before)
    for room in game.rooms.values():
        listed = before[room].objects if room in before else ()
        _follow_list(game, room, listed, room.definition.objects)
    game.zones = resets.group_zones(game, game.zones)
    _empty(game, [room for room in before if room.vnum not in game.rooms])
    for player in game.players.values():
        saves.place_items(player)


def _has_misfits(player: Player, world: World) -> bool:
    """Whether they have anything that cannot simply be pointed at its new definition."""
    tops = player.items + player.left_behind
    for item in (*tops, *(inner for top in tops for inner in top.all_items())):
        new = item.definition if item.vnum == MADE_UP else world.objects.get(item.vnum)
        if not new or new.personal != item.definition.personal:
            return True
        if isinstance(item.holder, Room) and item.holder.vnum not in world.rooms:
            return True
    return False


def _swap_rooms(game: Game) -> None:
    old = game.rooms
    game.rooms = {vnum: old.get(vnum) or Room(new) for vnum, new in game.world.rooms.items()}
    for vnum, room in game.rooms.items():
        was, room.definition = room.definition.exits, game.world.rooms[vnum]
        exits = room.definition.exits
        room.doors = {way: state for way, state in room.doors.items() if exits.get(way) == was[way]}


def _swap_items(game: Game) -> None:
    items = [item for v, copies in game.instances.items.items() if v != MADE_UP for item in copies]
    for item in items:
        old, new = item.definition, game.world.objects.get(item.vnum)
        if not new:
            game.destroy_item(item)
            continue
        item.definition = new
        was, fresh = Item(old), Item(new)
        if (was.lid, was.charge, was.liquid) != (fresh.lid, fresh.charge, fresh.liquid):
            item.lid, item.charge, item.liquid = fresh.lid, fresh.charge, fresh.liquid
        if isinstance(item.root, Room | Mob) and not item.owner:
            _follow_list(game, item, old.contains, new.contains)


def _swap_mobs(game: Game) -> None:
    for mob in [mob for copies in game.instances.mobs.values() for mob in copies]:
        old, new = mob.definition, game.world.mobs.get(mob.vnum)
        if not new:
            game.instances.remove_mob(mob)
            continue
        mob.definition, mob.level = new, new.level
        if new.schedule != old.schedule:
            routines.start(mob)
        if mob.flagged("protected"):
            mob.stop_fighting()
        if new.position != old.position and not mob.foe:
            mob.position = mob.usual_position
        _follow_list(game, mob, old.carries, new.carries)
        for item in _follow_list(game, mob, old.wears, new.wears):
            item.slot = equipment.free_slot(mob, item) or ""


def _rehouse_mobs(game: Game, before: dict[Room, RoomDef]) -> None:
    """A mob that the builder moved to another room is the same mob there."""
    homeless: list[Mob] = []
    for room in before:
        homeless += _evict(game, room)
    for room in game.rooms.values():
        added = Counter(room.definition.mobs) - Counter(before[room].mobs if room in before else ())
        for vnum in added.elements():
            if mob := next((mob for mob in homeless if mob.vnum == vnum), None):
                homeless.remove(mob)
                mob.home = room.vnum
                roaming.relocate(mob, room)
            room.residents += (mob or game.create_mob(vnum, room),)
    for mob in homeless:
        game.instances.remove_mob(mob)


def _evict(game: Game, room: Room) -> list[Mob]:
    """Return the residents that a room no longer lists, and fetch home those left in no room."""
    places = Counter(room.definition.mobs if room.vnum in game.rooms else ())
    alive = [mob for mob in room.residents if mob.position is not Position.DEAD]
    staying = []
    for mob in alive:
        places[mob.vnum] -= 1
        if places[mob.vnum] >= 0:
            staying.append(mob)
            if mob.room.vnum not in game.rooms:
                roaming.relocate(mob, room)
    room.residents = tuple(staying)
    return [mob for mob in alive if mob not in staying]


def _follow_list(
    game: Game, holder: Holder, old: tuple[int, ...], new: tuple[int, ...]
) -> list[Item]:
    """Apply an edit of a list of objects to what is there. Returns the items that it made."""
    if old == new:
        return []
    for vnum in (Counter(old) - Counter(new)).elements():
        if item := next((i for i in holder.items if i.vnum == vnum and not i.owner), None):
            game.destroy_item(item)
    return [game.create_item(vnum, holder) for vnum in (Counter(new) - Counter(old)).elements()]


def _empty(game: Game, vanished: list[Room]) -> None:
    for room in vanished:
        for mob in list(room.mobs):
            game.instances.remove_mob(mob)
        for item in list(room.items):
            game.destroy_item(item)
        for player in list(room.players):
            player.show("The world shifts, and you are somewhere else.")
            game.move(player, game.start_room)
