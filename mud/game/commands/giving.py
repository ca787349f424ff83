"""Handing things to others, and letting them look."""

from functools import partial

from mud.content.markup import capitalised
from mud.game.display import sight
from mud.game.display.act import act
from mud.game.events import Action
from mud.game.mechanics import carrying, payment
from mud.game.mechanics.payment import coins
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Creature, Mob, Player, Position
from mud.game.state.items import Item


@command("give", "offer", position=Position.RESTING)
def give(actor: Player, args: Args) -> None:
    """Hand something over. A character who has no use for it hands it back.

    Usage: give <thing> to <who>, give 10 coins to <who>
    """
    first, _, others = args.rest.partition(" ")
    money = payment.offered(actor, args.rest) or payment.offered(actor, f"{others.strip()} {first}")
    if money and money.rest:
        target = sight.someone_here(actor, naming.without(money.rest, "to"))
        _give_gold(actor, _receiver(actor, target), money.amount)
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
        actor.game.events.publish(Action("give", actor, target, item))
        if item.holder is actor and target.room is actor.room:
            act("{actor} hand{s} {item} back to {target}.", target, actor, item=item)
        return
    carrying.check_not_personal(item)
    if not carrying.can_carry(target, item):
        raise Refusal(f"{capitalised(target.name)} can't carry that much.")
    carrying.keep_personal_contents(actor, item)
    act("{actor} give{s} {item} to {target}.", actor, target, item=item)
    actor.game.events.publish(Action("give", actor, target, item))
    if item.holder is actor:
        item.move_to(target)


def _give_gold(actor: Player, target: Creature, amount: int) -> None:
    if isinstance(target, Mob) and target.character:
        act("{actor} offer{s} {coins} to {target}.", actor, target, coins=coins(amount))
        actor.game.events.publish(Action("give", actor, target, gold=amount))
        if target.room is actor.room:
            act("{actor} hand{s} the money back to {target}.", target, actor)
        return
    payment.pay(actor, amount)
    target.gold += amount
    target.changed()
    act("{actor} give{s} {coins} to {target}.", actor, target, coins=coins(amount))
    actor.game.events.publish(Action("give", actor, target, gold=amount))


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
    if description := actor.named_in(items[0].definition.description):
        target.show(description)
    actor.game.events.publish(Action("show", actor, target, items[0]))


def _things_and_person(
    actor: Player, text: str, things: list[Item], usage: str
) -> tuple[list[Item], Creature]:
    """Reads `locket maren`, `tin locket to maren` and `maren the locket`."""
    readings = list(naming.halves(text, "to"))
    if not readings:
        raise Refusal(usage)
    problem = "There is nobody here by that name."
    for what, who in [*readings, *(reading[::-1] for reading in readings)]:
        if target := naming.find(who, sight.others_here(actor), by=actor):
            if items := naming.find_all(what, things, actor):
                return items, _receiver(actor, target)
            problem = carrying.why_not_in_hand(actor, what)
    raise Refusal(problem)


def _receiver(actor: Player, target: Creature) -> Creature:
    if target is actor:
        raise Refusal("That would change nothing.")
    if not target.awake:
        raise Refusal(f"{capitalised(target.name)} is asleep.")
    if isinstance(target, Player) and actor.name in target.ignoring:
        raise Refusal(f"{target.name} wants nothing from you.")
    return target
