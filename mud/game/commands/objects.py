"""Picking things up and putting them down."""

from functools import partial

from mud.content.markup import quoted
from mud.game.display import sight
from mud.game.display.act import act
from mud.game.mechanics import carrying, payment, rule_triggers
from mud.game.mechanics.payment import coins
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Position
from mud.game.state.instances import coin_pile, is_coin_pile
from mud.game.state.items import Item
from mud.game.state.rooms import Room

FINDS_ITS_WAY_BACK_S = 3600


@command("inventory")
def inventory(actor: Player, args: Args) -> None:
    """List what you are carrying.

    Usage: inventory
    """
    lines = ["You are carrying:", sight.listing(actor.carried), f"You have {coins(actor.gold)}."]
    lines += [
        f"You left {item.name} in {item.holder.name}."
        for item in actor.owned
        if isinstance(item.holder, Room) and item.holder is not actor.room
    ]
    actor.show("\n".join(lines))


@command("gold")
def gold(actor: Player, args: Args) -> None:
    """Count your coins.

    Usage: gold
    """
    actor.show(f"You have {coins(actor.gold)}.")


@command("get", "take", "pick", position=Position.RESTING)
def get(actor: Player, args: Args) -> None:
    """Pick something up, or take it out of a container.

    Usage: get <thing>, get all, get 2 apples, get 2.sword, get <thing> from <container>
    `apples` and `all.apple` are every apple, and `2.sword` is the second sword.
    """
    if not args.rest:
        raise Refusal("Get what?")
    text = naming.without(args.rest, "up").removesuffix(" up")
    carrying.each(actor, _within_reach(actor, text), partial(_get, actor))


def _within_reach(actor: Player, text: str) -> list[Item]:
    here = sight.items_here(actor)
    loose = [item for item in here if "notake" not in item.definition.flags]
    containers = [item for item in (*actor.items, *here) if item.is_container]
    if text.lower() == "all":
        return naming.select(text, loose, "There is nothing here to take.", actor)
    # `all corpse` means what is in it, though `all bread` means the bread.
    if not text.lower().startswith("all ") and (found := naming.find_all(text, loose, actor)):
        return found
    if not naming.find(text, containers) and (found := _from_container(actor, text, containers)):
        return found
    in_view = [
        item
        for container in containers
        if container.lid in (None, "open") and container.owner in (None, actor)
        for item in sight.items_in(container, actor)
    ]
    if found := naming.find_all(text, here, actor) or naming.find_all(text, in_view, actor):
        return found
    is_scenery = naming.detail(text, actor.room.definition.details, exact=True)
    raise Refusal("You can't take that." if is_scenery else "You don't see that here.")


def _from_container(actor: Player, text: str, containers: list[Item]) -> list[Item]:
    """Reads `bread bag` and `all from corpse`. Empty if the text names no container."""
    searched = None
    for what, where in naming.halves(text, "from", "in"):
        sources = naming.find_all(where, containers, actor)
        for searched in sources:
            _check_may_open(actor, searched)
        inside = [item for source in sources for item in sight.items_in(source, actor)]
        if found := naming.find_all(what, inside, actor):
            return found
    if searched:
        raise Refusal(f"There is nothing like that in {searched.name}.")
    return []


def _check_may_open(actor: Player, container: Item) -> None:
    carrying.check_open(container)
    if container.owner not in (None, actor):
        raise Refusal(f"Only its owner may touch {container.name}.")


def _get(actor: Player, item: Item) -> None:
    source = item.holder
    if "notake" in item.definition.flags and isinstance(source, Room):
        advice = f" Try {quoted('get all corpse')}." if item.type == "corpse" else ""
        raise Refusal(f"You can't take {item.name}.{advice}")
    if not item.is_original and item.holds_original:
        raise Refusal(f"You can't take {item.name}, but you could look in it.")
    if not (item.type == "money" or carrying.can_carry(actor, item)):
        raise Refusal("You can't carry that much.")
    origin = f" from {source.name}" if isinstance(source, Item) else ""
    private = item.definition.personal or (isinstance(source, Item) and source.definition.personal)
    act("{actor} get{s} {item}{origin}.", actor, item=item, origin=origin, private=private)
    if item.is_original:
        item = actor.game.create_item(item.vnum, actor)
        actor.pronouns.include(item)
    item.move_to(actor)
    if item.type == "money":
        actor.gold += item.definition.cost
        actor.game.destroy_item(item)
    if isinstance(source, Item) and source.type == "corpse" and source.owner and not source.items:
        actor.game.destroy_item(source)
        actor.show("Your corpse fades away.")
    rule_triggers.handled(actor, "get", item)


@command("drop", position=Position.RESTING)
def drop(actor: Player, args: Args) -> None:
    """Put down something that you carry.

    Usage: drop <thing>, drop all, drop 2 apples, drop 10 coins
    """
    if not args.rest:
        raise Refusal("Drop what?")
    if money := payment.offered(actor, args.rest):
        _drop_coins(actor, money.amount)
    else:
        carrying.each(actor, carrying.in_hand(actor, args.rest), partial(_drop, actor))


def _drop_coins(actor: Player, amount: int) -> None:
    """They join the pile that is there, or a purse's worth of single coins could fill a room."""
    instances, heaped = actor.game.instances, amount
    if pile := next(filter(is_coin_pile, actor.room.items), None):
        heaped += pile.definition.cost
        instances.remove_item(pile)
    else:
        _check_floor(actor.room)
    payment.pay(actor, amount)
    instances.add_item(coin_pile(heaped), actor.room)
    act("{actor} drop{s} {coins}.", actor, coins=coins(amount))


def _drop(actor: Player, item: Item) -> None:
    carrying.check_can_let_go(item)
    if item.owner:
        item.due = actor.game.clock.now() + FINDS_ITS_WAY_BACK_S
    else:
        _check_floor(actor.room)
    carrying.keep_personal_contents(actor, item)
    item.move_to(actor.room)
    act("{actor} drop{s} {item}.", actor, item=item, private=item.definition.personal)
    rule_triggers.handled(actor, "drop", item)


def _check_floor(room: Room) -> None:
    if carrying.is_full(room):
        raise Refusal("There is no room here to put anything down.")


@command("put", position=Position.RESTING)
def put(actor: Player, args: Args) -> None:
    """Put something in a container.

    Usage: put <thing> in <container>, put all in <container>
    """
    if naming.without(args.rest, "on") != args.rest:
        raise Refusal("To put something on, use 'wear'.")
    within_reach = sorted(
        [*actor.items, *sight.items_here(actor)], key=lambda i: not i.is_container
    )
    problem = "Put what in what? Try: put <thing> in <container>"
    for what, where in naming.halves(args.rest, "in", "into"):
        if container := naming.find(where, within_reach, by=actor):
            _check_may_open(actor, container)
            items = naming.find_all(what, [i for i in actor.carried if i is not container], actor)
            if items := items or naming.find_all(what, actor.carried, actor):
                carrying.each(actor, items, partial(_put, actor, container))
                return
            problem = carrying.why_not_in_hand(actor, what)
    raise Refusal(problem)


def _put(actor: Player, container: Item, item: Item) -> None:
    if container.type == "corpse" or container.is_original:
        raise Refusal(f"You can't put things in {container.name}.")
    carrying.check_can_let_go(item)
    carrying.check_fits(item, container)
    if container.root is not actor:
        carrying.check_not_personal(item)
        carrying.keep_personal_contents(actor, item)
    item.move_to(container)
    private = item.definition.personal or container.definition.personal
    act("{actor} put{s} {item} in {where}.", actor, item=item, where=container, private=private)


@command("use", position=Position.RESTING, exact=True)
def use(actor: Player, args: Args) -> None:
    """Use something that you have, or that is here.

    Usage: use <thing>, use <thing> on <target>
    """
    if not args.rest:
        raise Refusal("Use what?")
    things = [*actor.items, *sight.items_here(actor)]
    for what, target in ((args.rest, ""), *naming.halves(args.rest, "on", "at", "with")):
        if item := naming.find(what, things, by=actor):
            if rule_triggers.handled(actor, "use", item):
                return
            uses = actor.game.item_uses if item.holder is actor else ()
            if not any(other_use(actor, item, target) for other_use in uses):
                raise Refusal(f"You find no use for {item.name} here.")
            return
    is_scenery = naming.detail(args.rest, actor.room.definition.details, exact=True)
    raise Refusal("You find no use for that." if is_scenery else "You don't see that here.")
