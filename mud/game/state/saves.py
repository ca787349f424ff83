"""All that a player has, as one versioned JSON document."""

from typing import Literal

from pydantic import BaseModel, ValidationError

from mud.content.objects import ObjectDef
from mud.content.rooms import Direction, DoorState
from mud.game.state import equipment
from mud.game.state.entities import Player, PluginData
from mud.game.state.instances import MADE_UP, coin_pile, corpse_of, is_coin_pile
from mud.game.state.items import Holder, Item, SavedItem
from mud.game.state.preferences import Preferences
from mud.game.state.rooms import Room
from mud.game.state.story import Story


class UnreadableSave(Exception):
    """The save is damaged, or a newer version wrote it. It must be left as it is."""


class Save(BaseModel):
    version: Literal[1]
    room: int
    gold: int
    level: int
    experience: int
    hp: int
    story: Story
    preferences: Preferences
    items: list[SavedItem] = []
    found: list[int] = []
    doors: list[tuple[int, Direction, DoorState]] = []
    seen: list[int] = []
    aliases: dict[str, str] = {}
    ignoring: list[str] = []
    fed_until: float = 0.0
    watered_until: float = 0.0
    plugin_data: PluginData = {}
    banked: int = 0
    title: str = ""
    invisible: bool = False


# The attributes of a player that are saved as they are.
_PLAIN = (
    "gold", "level", "experience", "hp", "story", "preferences", "aliases", "fed_until",
    "watered_until", "plugin_data", "banked", "title", "invisible",
)  # fmt: skip


def snapshot(player: Player) -> str:
    return Save(
        version=1,
        room=player.room.vnum if player.lost_room is None else player.lost_room,
        items=[*map(saved, player.items + player.left_behind), *player.unplaced],
        found=sorted(player.found),
        doors=[(room, way, state) for (room, way), state in player.doors.items()],
        seen=list(player.seen),
        ignoring=sorted(player.ignoring),
        **{name: getattr(player, name) for name in _PLAIN},
    ).model_dump_json(exclude_defaults=True)


def saved(item: Item) -> SavedItem:
    is_pile = is_coin_pile(item)
    return SavedItem(
        what="coins" if is_pile else "corpse" if item.vnum == MADE_UP else item.vnum,
        coins=item.definition.cost if is_pile else 0,
        slot=item.slot,
        lid=item.lid,
        charge=item.charge,
        liquid="" if item.liquid == item.definition.liquid else item.liquid,
        contents=tuple(map(saved, item.items)),
        room=item.holder.vnum if isinstance(item.holder, Room) else None,
        due=item.due,
    )


def ignored_in(document: str | None) -> set[str]:
    """Whom a player who is away is ignoring."""
    return set(_parsed(document, "an absent player").ignoring) if document else set()


def _parsed(document: str, owner: str) -> Save:
    try:
        return Save.model_validate_json(document)
    except ValidationError as error:
        raise UnreadableSave(f"the save of {owner} cannot be read") from error


def restore(player: Player, document: str) -> None:
    """Fill in a player who is not yet in a room's list."""
    save = _parsed(document, player.name)
    for name in _PLAIN:
        setattr(player, name, getattr(save, name))
    player.take_role(player.role)  # It may have been lowered while they were away.
    if save.room in player.game.rooms:
        player.room = player.game.rooms[save.room]
    else:
        player.lost_room = save.room
    player.found = set(save.found)
    player.doors = {(room, way): state for room, way, state in save.doors}
    player.seen = dict.fromkeys(save.seen)
    player.ignoring = set(save.ignoring)
    player.unplaced = save.items
    place_items(player)


def shelve_items(player: Player) -> None:
    """Take all of a player's items out of the world, to be placed again by `place_items`."""
    player.unplaced[:0] = map(saved, player.items + player.left_behind)
    player.game.instances.withdraw(player)
    player.items, player.owned = [], []


def place_items(player: Player) -> None:
    """Give a player back each of their unplaced items that the world now defines."""
    waiting, player.unplaced = player.unplaced, []
    for entry in waiting:
        if entry.spare:
            _place_spare(player, entry)
            continue
        holder: Holder = player
        if entry.room is not None:
            holder = player.game.rooms.get(entry.room, player.room)
        _place(player, entry, holder)


def _place_spare(player: Player, entry: SavedItem) -> None:
    definition = _definition(player, entry)
    if not (definition and definition.personal):
        player.unplaced.append(entry)
    elif all(own.vnum != entry.what for own in player.owned):
        _place(player, entry, player)


def _place(player: Player, entry: SavedItem, holder: Holder) -> None:
    definition = _definition(player, entry)
    if definition is None:
        # Its contents are not shelved with it: a story may need one of them.
        player.unplaced.append(entry.model_copy(update={"contents": ()}))
        for inner in entry.contents:
            _place(player, inner, holder)
        return
    if definition.vnum in player.found and not definition.personal:
        # The world may be the wrong one, or the edit a slip, and now the copy can be lost.
        player.found.remove(definition.vnum)
        player.unplaced.append(SavedItem(what=definition.vnum, spare=True))
    is_owned = definition.personal or entry.what == "corpse"
    if isinstance(holder, Room) and not is_owned:
        holder = player  # It was personal when it was dropped.
    item = player.game.instances.add_item(definition, holder, player if is_owned else None)
    item.due, item.liquid = entry.due, entry.liquid or item.liquid
    if item.lid and entry.lid:
        item.lid = entry.lid
    if item.charge is not None and entry.charge is not None:
        item.charge = entry.charge
    if holder is player and entry.slot and equipment.has_room(player, entry.slot):
        item.slot = entry.slot
    for inner in entry.contents:
        _place(player, inner, item)


def _definition(player: Player, entry: SavedItem) -> ObjectDef | None:
    if entry.what == "coins":
        return coin_pile(entry.coins)
    if entry.what == "corpse":
        return corpse_of(player.name)
    return player.game.world.objects.get(entry.what)
