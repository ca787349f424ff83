"""The people and things that a player can click, and what can be done with each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from mud.content.markup import plain
from mud.game.display import sight
from mud.game.mechanics import shops
from mud.game.parser import naming
from mud.game.state import equipment
from mud.game.state.entities import Creature, Mob, Player
from mud.game.state.items import Item

MOST_SHOWN = 40

_TO_PUT_ON = {"light": "light", "wield": "wield", "hold": "hold"}
_BY_TYPE = {"food": "eat", "drink": "drink", "fountain": "drink"}
_BY_LID = {"open": "close", "closed": "open", "locked": "unlock"}


@dataclass(frozen=True, slots=True)
class PersonView:
    name: str
    tag: str
    """What to call them in a command."""
    is_character: bool
    is_player: bool
    is_partner: bool
    is_offering: bool
    """They wait for this player's yes or no."""


@dataclass(frozen=True, slots=True)
class ItemView:
    name: str
    tag: str
    verbs: tuple[str, ...]
    count: int


@dataclass(frozen=True, slots=True)
class WareView:
    name: str
    tag: str
    price: int


def people(player: Player) -> list[PersonView]:
    """Mobs first. In the dark, only one to whom they are talking."""
    if sight.is_dark(player.room, player):
        present: list[Creature] = [player.partner] if player.partner else []
    else:
        present = sight.noticed(player, sight.others_here(player)[:MOST_SHOWN])
    return [*dict.fromkeys(_person(other, player) for other in present)]


def inventory(player: Player) -> list[ItemView]:
    return _rows(player.items, player)


def lying_here(player: Player) -> list[ItemView]:
    return _rows(sight.items_here(player)[:MOST_SHOWN], player)


def wares(player: Player) -> list[WareView]:
    offers = [offer for keeper in _keepers(player) for offer in shops.offers(keeper)]
    return [WareView(plain(o.name), naming.tag(o), o.price) for o in offers[:MOST_SHOWN]]


def _person(other: Creature, player: Player) -> PersonView:
    character = other.character if isinstance(other, Mob) else None
    relationship = character and player.story.relationships.get(character.mob)
    return PersonView(
        plain(other.name),
        naming.tag(other),
        is_character=character is not None,
        is_player=isinstance(other, Player),
        is_partner=other is player.partner,
        is_offering=bool(relationship and relationship.offers),
    )


def _rows(items: list[Item], player: Player) -> list[ItemView]:
    """Like things share a row. Containers do not, since they may hold different things."""
    bought_here = {kind for keeper in _keepers(player) for kind in _buys(keeper)}
    namesakes: Counter[str] = Counter()
    kinds: Counter[tuple[str, str, tuple[str, ...]]] = Counter()
    for item in items:
        tag = naming.tag(item)
        namesakes[tag] += 1
        if item.is_container and namesakes[tag] > 1:
            tag = f"{namesakes[tag]}.{tag}"
        kinds[plain(item.name), tag, (*_verbs(item, player, item.type in bought_here),)] += 1
    return [ItemView(*kind, count) for kind, count in kinds.items()]


def _verbs(item: Item, player: Player, can_sell: bool) -> Iterator[str]:
    """Everything has `use`, or the list would give away which things have rules."""
    is_theirs = item.holder is player
    if not is_theirs and "notake" not in item.definition.flags:
        yield "get"
    if item.lid:
        yield _BY_LID[item.lid]
    if item.is_container and item.lid in (None, "open") and sight.items_in(item, player):
        yield "empty"
    if item.type in _BY_TYPE and (is_theirs or item.type != "food"):
        yield _BY_TYPE[item.type]
    is_carried = is_theirs and not item.slot
    if is_carried:
        yield from (_TO_PUT_ON.get(slot, "wear") for slot in equipment.slots_for(item)[:1])
    yield "use"
    if is_carried:
        yield from ("show", "give", "sell", "drop") if can_sell else ("show", "give", "drop")
    elif is_theirs:
        yield from ("show", "remove")


def _keepers(player: Player) -> list[Mob]:
    hour = player.game.clock.hour
    return [
        mob
        for mob in player.room.mobs
        if (shop := mob.definition.shop) and shops.trades_here(mob) and shops.is_open(shop, hour)
    ]


def _buys(keeper: Mob) -> tuple[str, ...]:
    return keeper.definition.shop.buys if keeper.definition.shop else ()
