"""Picking things up, putting them down, and handing them over."""

import re
from functools import partial

from mud.content.markup import capitalised
from mud.game import carrying, naming, sight
from mud.game.act import act, coins
from mud.game.census import coin_pile
from mud.game.entities import Creature, Item, Mob, Player, Position, Room
from mud.game.events import Deed
from mud.game.table import Args, Refusal, command

NOT_CARRIED = "You aren't carrying that."
FINDS_ITS_WAY_BACK_S = 3600
_COINS = re.compile(r"(-?\d{1,12}) +(?:gold +coins?|gold|coins?)\b *(.*)", re.IGNORECASE)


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

    Usage: get <thing>, get all, get all.bread, get 2.sword, get <thing> from <container>
    """
    if not args.rest:
        raise Refusal("Get what?")
    carrying.each(
        actor, _within_reach(actor, naming.without(args.rest, "up")), partial(_get, actor)
    )


def _within_reach(actor: Player, text: str) -> list[Item]:
    here = sight.items_here(actor)
    containers = [item for item in (*actor.items, *here) if item.is_container]
    missing = "You don't see that here."
    # `all corpse` means what is in it, though `all bread` means the bread.
    if not text.lower().startswith("all ") and (found := naming.find_all(text, here)):
        takeable = [item for item in found if "notake" not in item.definition.flags]
        return takeable or found
    for what, where in naming.halves(text, "from", "in"):
        if sources := naming.find_all(where, containers):
            for source in sources:
                _check_may_open(actor, source)
            inside = [item for source in sources for item in sight.items_in(source, actor)]
            if found := naming.find_all(what, inside):
                return found
            missing = f"There is nothing like that in {sources[0].name}."
    in_view = [
        item
        for container in here
        if container.lid in (None, "open") and container.owner in (None, actor)
        for item in sight.items_in(container, actor)
    ]
    if naming.means_all(text):
        return naming.select(text, here, missing if " " in text else "There is nothing to take.")
    if not naming.find(text, in_view) and naming.detail(text, actor.room.definition.details, True):
        raise Refusal("You can't take that.")
    return naming.select(text, in_view, missing)


def _check_may_open(actor: Player, container: Item) -> None:
    carrying.check_open(container)
    if container.owner not in (None, actor):
        raise Refusal(f"Only its owner may touch {container.name}.")


def _get(actor: Player, item: Item) -> None:
    source = item.holder
    if "notake" in item.definition.flags and isinstance(source, Room):
        advice = " Try 'get all corpse'." if item.type == "corpse" else ""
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
    item.move_to(actor)
    if item.type == "money":
        actor.gold += item.definition.cost
        actor.game.destroy_item(item)
    if isinstance(source, Item) and source.type == "corpse" and source.owner and not source.items:
        actor.game.destroy_item(source)
        actor.show("Your corpse fades away.")


@command("drop", position=Position.RESTING)
def drop(actor: Player, args: Args) -> None:
    """Put down something that you carry.

    Usage: drop <thing>, drop all, drop all.bread, drop 10 coins
    """
    if not args.rest:
        raise Refusal("Drop what?")
    if money := _COINS.fullmatch(args.rest):
        amount = _affordable(actor, money[1])
        _check_floor(actor.room)
        _pay(actor, amount)
        actor.game.census.add_item(coin_pile(amount), actor.room)
        act("{actor} drop{s} {coins}.", actor, coins=coins(amount))
    else:
        carrying.each(actor, _in_hand(actor, args.rest), partial(_drop, actor))


def _drop(actor: Player, item: Item) -> None:
    carrying.check_can_let_go(item)
    if item.owner:
        item.due = actor.game.clock.now() + FINDS_ITS_WAY_BACK_S
    else:
        _check_floor(actor.room)
    carrying.keep_personal_contents(actor, item)
    item.move_to(actor.room)
    act("{actor} drop{s} {item}.", actor, item=item, private=item.definition.personal)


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
        if container := naming.find(where, within_reach):
            _check_may_open(actor, container)
            items = naming.find_all(what, [i for i in actor.carried if i is not container])
            if items := items or naming.find_all(what, actor.carried):
                carrying.each(actor, items, partial(_put, actor, container))
                return
            problem = NOT_CARRIED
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


@command("give", "offer", position=Position.RESTING)
def give(actor: Player, args: Args) -> None:
    """Hand something over. A character who has no use for it hands it back.

    Usage: give <thing> to <who>, give 10 coins to <who>
    """
    if (money := _COINS.fullmatch(args.rest)) and money[2]:
        target = sight.someone_here(actor, naming.without(money[2], "to"))
        _give_gold(actor, _receiver(actor, target), _affordable(actor, money[1]))
        return
    usage = "Give what to whom? Try: give <thing> to <who>"
    items, target = _things_and_person(actor, args.rest, actor.carried, usage)
    carrying.each(actor, items, partial(_give, actor, target))


def _give(actor: Player, target: Creature, item: Item) -> None:
    # A rule set off by an earlier gift may have taken this one, or sent the giver away.
    if item.holder is not actor or target.room is not actor.room:
        return
    carrying.check_can_let_go(item)
    if isinstance(target, Mob) and target.character:
        act("{actor} offer{s} {item} to {target}.", actor, target, item=item)
        actor.game.listener.saw(Deed("give", actor, target, item))
        if item.holder is actor and target.room is actor.room:
            act("{actor} hand{s} {item} back to {target}.", target, actor, item=item)
        return
    carrying.check_not_personal(item)
    if isinstance(target, Player) and actor.name in target.ignoring:
        raise Refusal(f"{target.name} wants nothing from you.")
    if not carrying.can_carry(target, item):
        raise Refusal(f"{capitalised(target.name)} can't carry that much.")
    carrying.keep_personal_contents(actor, item)
    act("{actor} give{s} {item} to {target}.", actor, target, item=item)
    actor.game.listener.saw(Deed("give", actor, target, item))
    if item.holder is actor:
        item.move_to(target)


def _give_gold(actor: Player, target: Creature, amount: int) -> None:
    if isinstance(target, Mob) and target.character:
        act("{actor} offer{s} {coins} to {target}.", actor, target, coins=coins(amount))
        actor.game.listener.saw(Deed("give", actor, target, gold=amount))
        if target.room is actor.room:
            act("{actor} hand{s} the money back to {target}.", target, actor)
        return
    _pay(actor, amount)
    target.gold += amount
    target.changed()
    act("{actor} give{s} {coins} to {target}.", actor, target, coins=coins(amount))
    actor.game.listener.saw(Deed("give", actor, target, gold=amount))


@command("show", position=Position.RESTING)
def show(actor: Player, args: Args) -> None:
    """Let someone see a thing that you have, without giving it up. Characters may react to it.

    Usage: show <thing> to <who>
    """
    usage = "Show what to whom? Try: show <thing> to <who>"
    things = [*actor.items, *(inner for item in actor.items for inner in item.all_items())]
    items, target = _things_and_person(actor, args.rest, things, usage)
    if len(items) > 1:
        raise Refusal("Show one thing at a time.")
    act("{actor} show{s} {item} to {target}.", actor, target, item=items[0])
    if description := items[0].definition.description:
        target.show(description)
    actor.game.listener.saw(Deed("show", actor, target, items[0]))


def _things_and_person(
    actor: Player, text: str, things: list[Item], usage: str
) -> tuple[list[Item], Creature]:
    """Reads `locket maren`, `tin locket to maren` and `maren the locket`."""
    readings = list(naming.halves(text, "to"))
    if not readings:
        raise Refusal(usage)
    problem = "There is nobody here by that name."
    for what, who in [*readings, *(reading[::-1] for reading in readings)]:
        if target := naming.find(who, sight.others_here(actor)):
            if items := naming.find_all(what, things):
                return items, _receiver(actor, target)
            problem = _not_in_hand(actor, what)
    raise Refusal(problem)


def _receiver(actor: Player, target: Creature) -> Creature:
    if target is actor:
        raise Refusal("That would change nothing.")
    if not target.awake:
        raise Refusal(f"{capitalised(target.name)} is asleep.")
    return target


def _in_hand(actor: Player, text: str) -> list[Item]:
    return naming.select(text, actor.carried, _not_in_hand(actor, text))


def _not_in_hand(actor: Player, text: str) -> str:
    worn = naming.find(text, actor.worn)
    return f"You must remove {worn.name} first." if worn else NOT_CARRIED


def _affordable(actor: Player, number: str) -> int:
    if int(number) <= 0:
        raise Refusal("It must be at least one coin.")
    if int(number) > actor.gold:
        raise Refusal(f"You have only {coins(actor.gold)}.")
    return int(number)


def _pay(actor: Player, amount: int) -> None:
    actor.gold -= amount
    actor.changed()
