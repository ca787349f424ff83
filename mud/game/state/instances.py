"""Makes and unmakes every mob and item, and so knows each copy that exists."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.game.state import equipment
from mud.game.state.entities import Mob, Player, Position
from mud.game.state.items import Holder, Item
from mud.game.state.rooms import Room

if TYPE_CHECKING:
    from mud.game.state.game_state import GameState

MADE_UP = -1
"""The vnum of what no builder defined: coins and corpses."""


def coin_pile(amount: int) -> ObjectDef:
    name = "a gold coin" if amount == 1 else f"a pile of {amount} gold coins"
    keywords = ("coins", "gold", "coin", "money")
    return ObjectDef.model_construct(
        vnum=MADE_UP, name=name, keywords=keywords, type="money", cost=amount, weight=0
    )


def is_coin_pile(item: Item) -> bool:
    return item.vnum == MADE_UP and item.type == "money"


def corpse_of(name: str) -> ObjectDef:
    return ObjectDef.model_construct(
        vnum=MADE_UP,
        name=f"the corpse of {name}",
        keywords=("corpse", "body"),
        type="corpse",
        flags=("notake",),
    )


class Instances:
    def __init__(self, game: GameState) -> None:
        self._game = game
        # By vnum. Each inner dict is a set that keeps the order of making.
        self.items: defaultdict[int, dict[Item, None]] = defaultdict(dict)
        self.mobs: defaultdict[int, dict[Mob, None]] = defaultdict(dict)

    def add_item(self, definition: ObjectDef, holder: Holder, owner: Player | None = None) -> Item:
        """A new item with nothing in it."""
        item = Item(definition)
        self.items[item.vnum][item] = None
        if owner:
            item.owner = owner
            owner.owned.append(item)
            if definition.personal:
                owner.found.add(item.vnum)
        item.move_to(holder)
        return item

    def make_item(self, vnum: int, holder: Holder, depth: int = 0) -> Item:
        """A new item with its contents. Made for a player, a personal object is their copy."""
        definition = self._game.world.objects[vnum]
        root = holder.root if isinstance(holder, Item) else holder
        owner = root if definition.personal and isinstance(root, Player) else None
        if owner and (copy := next((own for own in owner.owned if own.vnum == vnum), None)):
            if not depth and copy.root is not owner:
                copy.move_to(holder)
            return copy
        item = self.add_item(definition, holder, owner)
        for inner in definition.contains:
            self.make_item(inner, item, depth + 1)
        return item

    def remove_item(self, item: Item) -> None:
        """Destroy an item and its contents. A player who was carrying it keeps the contents."""
        carrier = item.root
        for inner in list(item.items):
            if isinstance(carrier, Player):
                inner.move_to(carrier)
            else:
                self.remove_item(inner)
        item.move_to(None)
        if item.owner:
            item.owner.owned.remove(item)
            item.owner = None
        self.items[item.vnum].pop(item, None)

    def withdraw(self, player: Player) -> None:
        """Take all that is saved with a player out of the world."""
        for item in player.left_behind:
            item.move_to(player)
        for item in player.all_items():
            self.items[item.vnum].pop(item, None)
            item.holder = item.owner = None  # A cycle could outlast the body: see `mud.garbage`.

    def make_mob(self, definition: MobDef, room: Room) -> Mob:
        mob = Mob(self._game, room, definition)
        room.mobs.append(mob)
        self.mobs[mob.vnum][mob] = None
        for vnum in definition.carries:
            self.make_item(vnum, mob)
        for vnum in definition.wears:
            item = self.make_item(vnum, mob)
            item.slot = equipment.free_slot(mob, item) or ""
        return mob

    def remove_mob(self, mob: Mob) -> None:
        mob.stop_fighting()
        for item in list(mob.items):
            self.remove_item(item)
        mob.room.mobs.remove(mob)
        mob.position = Position.DEAD
        del self.mobs[mob.vnum][mob]
