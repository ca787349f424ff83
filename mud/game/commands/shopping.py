"""Buying and selling."""

import re
from functools import partial
from typing import NamedTuple

from mud.content.markup import capitalised, paint, quoted
from mud.content.mobs import ShopDef, ShopMessage
from mud.game.display.act import act
from mud.game.events import Action
from mud.game.mechanics import carrying, shops, speech
from mud.game.mechanics.payment import coins
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Mob, Player, Position
from mud.game.state.items import Item

_NUMBER = re.compile(r"#?(\d{1,4})")
_USUAL_WORDS: dict[ShopMessage, str] = {
    "not_stocked": "I don't have that. Try 'list'.",
    "not_carried": "You don't seem to have that.",
    "not_wanted": "I don't buy that.",
    "too_poor": "You can't afford that.",
}


class _Counter(NamedTuple):
    keeper: Mob
    shop: ShopDef

    def words(self, outcome: ShopMessage, price: int = 0) -> str:
        words = self.shop.messages.get(outcome) or _USUAL_WORDS.get(outcome, "")
        return words.replace("%d", str(price))

    def refusal(self, outcome: ShopMessage) -> Refusal:
        return Refusal(f"{capitalised(self.keeper.name)} tells you, '{self.words(outcome)}'")

    def conclude(self, customer: Player, outcome: ShopMessage, price: int) -> None:
        if words := self.words(outcome, price):
            speech.confide(self.keeper, words, customer, "tell")


@command("list", "shop", position=Position.RESTING)
def list_(actor: Player, args: Args) -> None:
    """See what a shop sells.

    Usage: list, list <kind of thing>
    """
    lines = []
    for number, (counter, offer) in enumerate(_on_sale(actor), 1):
        named: list[naming.Named] = [offer, counter.keeper]
        if not args.rest or naming.find(args.rest, named):
            name = paint(offer.name, "item", f"buy {naming.tag(offer)}")
            lines.append(f"  {number}. {name}: {coins(offer.price)}")
    if args.rest and not lines:
        raise Refusal("For sale:\n  nothing")
    actor.show("\n".join(["For sale:", *(lines or ["  nothing"])]))


@command("buy", "order", position=Position.RESTING)
def buy(actor: Player, args: Args) -> None:
    """Buy something from a shop.

    Usage: buy <thing>, buy 3 <thing>, buy #2 (the number in the list)
    """
    if not args.rest:
        raise Refusal(f"Buy what? Type {quoted('list')} to see what is for sale.")
    count, text = naming.counted(args.rest)
    count = 1 if count is None else count
    if not 0 < count <= carrying.MAX_IN_HAND:
        raise Refusal(f"You can buy from 1 to {carrying.MAX_IN_HAND} at a time.")
    counter, wanted = _chosen(actor, text.partition(" from ")[0])
    for _ in range(count):
        # A rule that a purchase set off may have sent the customer away.
        if counter.keeper.room is actor.room:
            _buy(actor, counter, wanted.definition.vnum)


def _chosen(actor: Player, text: str) -> tuple[_Counter, shops.Offer]:
    on_sale = _on_sale(actor)
    if (number := _NUMBER.fullmatch(text)) and 0 < int(number[1]) <= len(on_sale):
        return on_sale[int(number[1]) - 1]
    offers = [offer for _, offer in on_sale]
    if found := naming.find(text, offers, by=actor):
        return on_sale[offers.index(found)]
    raise _counters(actor)[0].refusal("not_stocked")


def _buy(actor: Player, counter: _Counter, vnum: int) -> None:
    offer = next((o for o in shops.offers(counter.keeper) if o.definition.vnum == vnum), None)
    if not offer:
        raise counter.refusal("not_stocked")
    if offer.definition.personal and vnum in actor.found:
        raise Refusal(f"You have already had {offer.name}, and there is only one for each.")
    if offer.price > actor.gold:
        raise counter.refusal("too_poor")
    if not carrying.can_carry(actor, offer.item or Item(offer.definition)):
        raise Refusal("You can't carry that much.")
    actor.gold -= offer.price
    item = offer.item
    if not item or item.is_original:
        item = actor.game.create_item(vnum, actor)
    item.move_to(actor)
    actor.pronouns.include(item)
    act("{actor} buy{s} {item} for {price}.", actor, item=item, price=coins(offer.price))
    counter.conclude(actor, "bought", offer.price)
    actor.game.events.publish(Action("buy", actor, counter.keeper, item, gold=offer.price))


@command("sell", position=Position.RESTING)
def sell(actor: Player, args: Args) -> None:
    """Sell something to a shop that deals in such things.

    Usage: sell <thing>, sell all.dagger
    """
    carrying.each(actor, _wares(actor, args, "Sell what?"), partial(_sell, actor))


def _sell(actor: Player, item: Item) -> None:
    if item.holder is not actor:
        return
    counter, price = _bid(actor, item)
    keeper = counter.keeper
    is_wanted_on_shelf = item.vnum not in counter.shop.sells and not carrying.is_full(keeper)
    actor.gold += price
    item.move_to(keeper)
    item.for_sale = True
    if not is_wanted_on_shelf:
        actor.game.destroy_item(item)
    act("{actor} sell{s} {item} for {price}.", actor, item=item, price=coins(price))
    counter.conclude(actor, "sold", price)
    actor.game.events.publish(Action("sell", actor, keeper, item, gold=price))


@command("value", position=Position.RESTING)
def value(actor: Player, args: Args) -> None:
    """Ask what a shop would pay for something.

    Usage: value <thing>
    """
    item = _wares(actor, args, "Value what?")[0]
    counter, price = _bid(actor, item)
    speech.confide(counter.keeper, f"I would give you {coins(price)} for that.", actor, "tell")


def _wares(actor: Player, args: Args, usage: str) -> list[Item]:
    counters = _counters(actor)
    if not args.rest:
        raise Refusal(usage)
    if items := naming.find_all(args.rest.partition(" to ")[0], actor.carried, actor):
        return items
    if naming.find(args.rest, actor.all_items(), by=actor):
        raise Refusal(carrying.why_not_in_hand(actor, args.rest))
    raise counters[0].refusal("not_carried")


def _bid(actor: Player, item: Item) -> tuple[_Counter, int]:
    counters = _counters(actor)
    carrying.check_not_personal(item)
    carrying.check_can_let_go(item)
    if item.items:
        raise Refusal(f"You had better empty {item.name} first.")
    for counter in counters:
        price = shops.bid(counter.shop, item.definition)
        deals_in_it = item.type in counter.shop.buys and item.type != "money"
        if price and deals_in_it and "nosell" not in item.definition.flags:
            return counter, price
    raise counters[0].refusal("not_wanted")


def _on_sale(actor: Player) -> list[tuple[_Counter, shops.Offer]]:
    return [(c, offer) for c in _counters(actor) for offer in shops.offers(c.keeper)]


def _counters(actor: Player) -> list[_Counter]:
    """The shops that will serve this player now. There is at least one."""
    keepers = {mob.vnum: mob for mob in reversed(actor.room.mobs) if shops.trades_here(mob)}
    problem = "There is no shop here."
    counters = []
    for keeper in reversed(keepers.values()):
        shop = keeper.definition.shop
        if keeper.foe or not keeper.awake:
            problem = f"{capitalised(keeper.name)} is in no state to trade."
        elif shop and shops.is_open(shop, actor.game.clock.hour):
            counters.append(_Counter(keeper, shop))
        else:
            problem = "The shop is closed at this hour. Come back later."
    if not counters:
        raise Refusal(problem)
    return counters
