"""Armour, weapons and lights."""

from collections.abc import Iterable
from functools import partial

from mud.game.display import sight
from mud.game.display.act import act
from mud.game.mechanics import boards, carrying, movement
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state import equipment
from mud.game.state.entities import Player, Position
from mud.game.state.items import Item

_TEMPLATES = {
    "light": "{actor} light{s} {item} and hold{s} it up.",
    "wield": "{actor} wield{s} {item}.",
    "hold": "{actor} hold{s} {item}.",
}


@command("wear", position=Position.RESTING)
def wear(actor: Player, args: Args) -> None:
    """Put on clothing or armour.

    Usage: wear <thing>, wear all
    """
    items: Iterable[Item] = _in_hand(actor, args, "Wear what?")
    if naming.means_all(args.rest):
        if not any(equipment.free_slot(actor, item) for item in items):
            raise Refusal("You have nothing more that you can wear.")
        # Lazily, since each item that goes on takes a slot from those after it.
        items = (item for item in items if equipment.free_slot(actor, item))
    carrying.each(actor, items, lambda item: _don(actor, item, equipment.slots_for(item), "wear"))


@command("wield", position=Position.RESTING)
def wield(actor: Player, args: Args) -> None:
    """Take up a weapon.

    Usage: wield <weapon>
    """
    item = _in_hand(actor, args, "Wield what?")[0]
    _don(actor, item, tuple(slot for slot in equipment.slots_for(item) if slot == "wield"), "wield")


@command("hold", "grab", "light", position=Position.RESTING)
def hold(actor: Player, args: Args) -> None:
    """Hold something in your hand. A light shines only while it is held.

    Usage: hold <thing>
    """
    item = _in_hand(actor, args, "Hold what?")[0]
    slots = tuple(slot for slot in equipment.slots_for(item) if slot in ("light", "hold"))
    _don(actor, item, slots, "hold")


@command("remove", position=Position.RESTING)
def remove(actor: Player, args: Args) -> None:
    """Stop wearing or holding something, or take your post off a notice board.

    Usage: remove <thing>, remove all, remove <number>
    """
    if not args.rest:
        raise Refusal("Remove what?")
    if boards.request(actor, "remove", args.rest):
        return
    items = naming.select(args.rest, actor.worn, "You aren't using that.", actor)
    carrying.each(actor, items, partial(_doff, actor))


def _in_hand(actor: Player, args: Args, usage: str) -> list[Item]:
    if not args.rest:
        raise Refusal(usage)
    is_worn = naming.find(args.rest, actor.worn, by=actor)
    missing = (
        "You are already using that." if is_worn else carrying.why_not_in_hand(actor, args.rest)
    )
    return naming.select(args.rest, actor.carried, missing, actor)


def _don(actor: Player, item: Item, slots: tuple[str, ...], verb: str) -> None:
    if not slots:
        raise Refusal(f"You can't {verb} {item.name}.")
    if item.type == "light" and item.charge == 0:
        raise Refusal(f"There is no light left in {item.name}.")
    slot = next((slot for slot in slots if equipment.has_room(actor, slot)), None)
    if not slot:
        in_use = next(worn for worn in actor.worn if worn.slot == slots[0])
        raise Refusal(f"You must remove {in_use.name} first.")
    item.slot = slot
    item.changed()
    template = _TEMPLATES.get(slot, "{actor} wear{s} {item} {where}.")
    act(template, actor, item=item, where=equipment.PLACES[slot], private=bool(item.owner))
    if sight.shines(item):
        for player in actor.room.players:
            movement.remember_room(player)


def _doff(actor: Player, item: Item) -> None:
    item.slot = ""
    item.changed()
    act("{actor} stop{s} using {item}.", actor, item=item, private=bool(item.owner))
