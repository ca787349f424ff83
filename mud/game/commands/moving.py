"""Walking, and the doors and lids that are in the way."""

from collections.abc import Callable

from mud.content.markup import capitalised, paint
from mud.content.rooms import Direction, DoorState
from mud.game.display import sight
from mud.game.display.act import act
from mud.game.mechanics import travel
from mud.game.messages import Text
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Position
from mud.game.state.exits import DIRECTIONS, Door, doors_here
from mud.game.state.items import Item


def _walker(way: Direction) -> Callable[[Player, Args], None]:
    def walk(actor: Player, args: Args) -> None:
        travel.walk(actor, way)

    walk.__doc__ = f"Walk {way}.\n\nUsage: {way}, {way.short}"
    return command(way.value, way.short, position=Position.STANDING)(walk)


COMMANDS = [_walker(way) for way in Direction]


@command("go", "enter", position=Position.STANDING)
def go(actor: Player, args: Args) -> None:
    """Walk in a direction, or through a door.

    Usage: go <direction>, enter <door>
    """
    door = naming.find(naming.without(args.rest, "through"), doors_here(actor), by=actor)
    if not (way := DIRECTIONS.get(args.rest.lower()) or (door and door.way)):
        raise Refusal("Go which way? Type 'exits' to see the directions.")
    travel.walk(actor, way)


@command("open", position=Position.SITTING)
def open_(actor: Player, args: Args) -> None:
    """Open a door or a container.

    Usage: open <door>, open <direction>, open <container>
    """
    thing, state = _closable(actor, args.rest, "Open what?", "closed")
    if state == "open":
        raise Refusal(f"{capitalised(thing.name)} is already open.")
    if state == "locked":
        unlock = f"unlock {thing.way if isinstance(thing, Door) else naming.tag(thing)}"
        advice = paint(naming.untagged(unlock), "hint", unlock)
        help = f" Try '{advice}'." if _has_key(actor, thing) else ""
        raise Refusal(f"{capitalised(thing.name)} is locked.{help}")
    _change(actor, thing, "open", "open")


@command("close", "shut", position=Position.SITTING)
def close(actor: Player, args: Args) -> None:
    """Close a door or a container.

    Usage: close <door>, close <direction>, close <container>
    """
    thing, state = _closable(actor, args.rest, "Close what?", "open")
    if state != "open":
        raise Refusal(f"{capitalised(thing.name)} is already closed.")
    _change(actor, thing, "closed", "close")


@command("unlock", position=Position.SITTING)
def unlock(actor: Player, args: Args) -> None:
    """Unlock a door or a container, with a key that you have.

    Usage: unlock <door>, unlock <direction>, unlock <container>
    """
    thing, state = _closable(actor, args.rest, "Unlock what?", "locked")
    if state != "locked":
        raise Refusal(f"{capitalised(thing.name)} needs no unlocking.")
    if not _has_key(actor, thing):
        raise Refusal("You don't have the key.")
    _change(actor, thing, "closed", "unlock")


@command("lock", position=Position.SITTING)
def lock(actor: Player, args: Args) -> None:
    """Lock a closed door or container, with a key that you have.

    Usage: lock <door>, lock <direction>, lock <container>
    """
    thing, state = _closable(actor, args.rest, "Lock what?", "closed")
    if state != "closed":
        problem = "must be closed first" if state == "open" else "is already locked"
        raise Refusal(f"{capitalised(thing.name)} {problem}.")
    if not _has_key(actor, thing):
        raise Refusal("You don't have the key.")
    _change(actor, thing, "locked", "lock")


def _closable(
    actor: Player, text: str, usage: str, likely: DoorState
) -> tuple[Door | Item, DoorState]:
    """Of several doors with one name, the one in the `likely` state is meant."""
    if not text:
        raise Refusal(usage)
    text = text.lower().partition(" with ")[0]
    doors = sorted(doors_here(actor), key=lambda door: door.state != likely)
    things: list[Door | Item] = [*doors, *actor.items, *sight.items_here(actor)]
    things.sort(key=lambda thing: isinstance(thing, Item) and thing.lid is None)
    thing = naming.pick(text, things, "You see nothing like that here.", actor)
    state = thing.state if isinstance(thing, Door) else thing.lid
    if state is None:
        raise Refusal(f"{capitalised(thing.name)} does not open or close.")
    return thing, state


def _has_key(actor: Player, thing: Door | Item) -> bool:
    key = thing.exit.key if isinstance(thing, Door) else thing.definition.key
    return key is not None and actor.has(key)


def _change(actor: Player, thing: Door | Item, state: DoorState, verb: str) -> None:
    if isinstance(thing, Item):
        thing.lid = state
        thing.changed()
        private = thing.definition.personal
    else:
        thing.set(state)
        private = not thing.is_public
        if (far := thing.far_side) and far.is_public and not private:
            far.room.send(Text(f"Someone {verb}s {far.name} from the other side."))
    act("{actor} {verb}{s} {thing}.", actor, verb=verb, thing=thing.name, private=private)
