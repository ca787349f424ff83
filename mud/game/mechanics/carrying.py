"""What may be picked up, put away and parted with, and how much fits where."""

from collections.abc import Callable, Iterable

from mud.content.markup import capitalised
from mud.game.parser import naming
from mud.game.parser.table import Refusal
from mud.game.state.entities import Creature, Player
from mud.game.state.items import Holder, Item
from mud.game.state.rooms import Room

MAX_IN_HAND = 30
MAX_POSSESSIONS = 200
MAX_IN_CONTAINER = 50
MAX_IN_ROOM = 200
MAX_NESTING = 3


def each(actor: Player, items: Iterable[Item], handle: Callable[[Item], None]) -> None:
    """Handle several items, so that one refusal does not stop the rest."""
    refusals: dict[str, None] = {}
    room = actor.room
    for item in items:
        # The rules of one item may use up the next, or take the player away.
        if item.holder is None or actor.room is not room:
            continue
        try:
            handle(item)
        except Refusal as refusal:
            refusals[str(refusal)] = None
    if refusals:
        actor.show("\n".join(refusals))


def in_hand(actor: Player, text: str) -> list[Item]:
    """The carried things that a text names. Refuses if there are none."""
    if items := naming.find_all(text, actor.carried, actor):
        return items
    raise Refusal(why_not_in_hand(actor, text))


def why_not_in_hand(actor: Player, text: str) -> str:
    if worn := naming.find(text, actor.worn, by=actor):
        return f"You must remove {worn.name} first."
    if naming.find(text, actor.all_items(), by=actor):
        return "You must get it out first."
    if actor.gold and text.lower() in ("coins", "gold", "money"):
        return "Say how many, as in '10 coins'."
    return "You aren't carrying that."


def can_carry(carrier: Creature, item: Item) -> bool:
    if item.definition.personal:
        return True
    if isinstance(item.holder, Item) and item.holder.type == "corpse" and item.holder.owner:
        # They carried it all when they died, though some of it was worn.
        return sum(1 for _ in carrier.all_items()) < 2 * MAX_POSSESSIONS
    if len(carrier.carried) >= MAX_IN_HAND:
        return False
    if item.root is carrier:
        return True
    count = sum(1 for holder in (carrier, item) for _ in holder.all_items())
    weight = item.weight + sum(own.weight for own in carrier.items)
    return count < MAX_POSSESSIONS and (
        not isinstance(carrier, Player) or weight <= 200 + 10 * carrier.level
    )


def is_full(holder: Holder) -> bool:
    limit = MAX_IN_ROOM if isinstance(holder, Room) else MAX_IN_CONTAINER
    return len(holder.items) >= limit


def check_open(container: Item) -> None:
    if not container.is_container:
        raise Refusal(f"{capitalised(container.name)} is not a container.")
    if container.lid not in (None, "open"):
        raise Refusal(f"{capitalised(container.name)} is closed.")


def check_fits(item: Item, container: Item) -> None:
    if item is container:
        raise Refusal("You can't put something inside itself.")
    if _depth(item) >= MAX_NESTING:
        raise Refusal(f"{capitalised(item.name)} has too many things inside other things.")
    capacity = container.definition.capacity
    weight = item.weight + sum(inner.weight for inner in container.items)
    crowded = sum(1 for top in (container, item) for _ in top.all_items()) >= MAX_POSSESSIONS
    if is_full(container) or crowded or (capacity is not None and weight > capacity):
        raise Refusal(f"{capitalised(item.name)} won't fit in {container.name}.")


def check_not_personal(item: Item) -> None:
    if item.owner:
        raise Refusal(f"You had better hold on to {item.name}. It may matter.")


def check_can_let_go(item: Item) -> None:
    if "nodrop" in item.definition.flags:
        raise Refusal(f"You can't let go of {item.name}. It must be cursed.")


def keep_personal_contents(player: Player, container: Item) -> None:
    """Call before a container leaves a player, so that no personal copy goes with it."""
    for item in [inner for inner in container.all_items() if inner.owner]:
        item.move_to(player)
        player.show(f"You take {item.name} out of {container.name} and keep it.")


def _depth(item: Item) -> int:
    return max((1 + _depth(inner) for inner in item.items), default=0)
