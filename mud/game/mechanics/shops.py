"""What a shopkeeper offers, and at what prices."""

import math
from typing import NamedTuple

from mud.content.markup import plain
from mud.content.mobs import ShopDef
from mud.content.objects import ObjectDef
from mud.game.state.entities import Mob
from mud.game.state.items import Item


class Offer(NamedTuple):
    definition: ObjectDef
    price: int
    item: Item | None
    """The very item on the shelf; None for goods in endless supply."""

    @property
    def vnum(self) -> int:
        return self.definition.vnum

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def keywords(self) -> tuple[str, ...]:
        return self.definition.keywords


def asking_price(shop: ShopDef, definition: ObjectDef) -> int:
    # Rounded first, because 100 * 1.15 is a little under 115.
    return math.floor(round(definition.cost * shop.sell_rate, 6))


def bid(shop: ShopDef, definition: ObjectDef) -> int:
    """Never above the asking price, or buying and selling back would mint gold."""
    price = math.floor(round(definition.cost * shop.buy_rate, 6))
    if definition.cost and shop.buy_rate:
        price = max(price, 1)
    return min(price, asking_price(shop, definition))


def offers(keeper: Mob) -> list[Offer]:
    shop = keeper.definition.shop
    if not shop:
        return []
    goods: dict[int, Item | None] = dict.fromkeys(shop.sells)
    for item in keeper.items:
        if item.for_sale:
            goods.setdefault(item.vnum, item)
    objects = keeper.game.world.objects
    return [Offer(objects[v], asking_price(shop, objects[v]), item) for v, item in goods.items()]


def stock(mob: Mob) -> list[tuple[str, int]]:
    """The name and price of all that a mob has for sale."""
    return [(plain(offer.name), offer.price) for offer in offers(mob)]


def trades_here(keeper: Mob) -> bool:
    shop = keeper.definition.shop
    return shop is not None and (not shop.rooms or keeper.room.vnum in shop.rooms)


def is_open(shop: ShopDef, hour: int) -> bool:
    return not shop.hours or any(
        opens <= hour <= closes if opens <= closes else not closes < hour < opens
        for opens, closes in shop.hours
    )
