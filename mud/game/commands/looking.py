"""Looking at the room and at what is in it."""

from mud.content.markup import capitalised, paint, plain, with_links
from mud.content.objects import SLOTS
from mud.content.rooms import Direction
from mud.game.display import maps, sight
from mud.game.events import BoardRequest
from mud.game.mechanics import boards, rule_triggers
from mud.game.messages import Text
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state import equipment
from mud.game.state.entities import Creature, Mob, Player, Position
from mud.game.state.exits import (
    DIRECTIONS,
    door_name,
    door_state,
    doors_here,
    known_exits,
)
from mud.game.state.items import Item


@command("look", position=Position.RESTING)
def look(actor: Player, args: Args) -> None:
    """Look around, or at someone or something. Things that a description mentions may repay a look.

    Usage: look, look <thing>, look <direction>, look in <container>
    """
    if not args.rest or args.rest.lower() in ("around", "here"):
        sight.show_room(actor)
    elif (inside := naming.without(args.rest, "in", "into", "inside")) != args.rest:
        things = [*actor.items, *sight.items_here(actor)]
        item = naming.pick(inside, things, _unseen(actor), actor)
        actor.show(_contents(actor, item) or f"{capitalised(item.name)} is not a container.")
    else:
        seen, examined = _describe(actor, naming.without(args.rest, "at", "under", "behind"))
        actor.show(with_links(actor.named_in(seen)))
        if examined:
            rule_triggers.handled(actor, "examine", examined)


@command("examine", "x", "read", "search", position=Position.RESTING)
def examine(actor: Player, args: Args) -> None:
    """Look closely at something, or read it.

    Usage: examine <thing>, read <thing>
    """
    if not args.rest:
        raise Refusal("Examine what? Name something that you can see.")
    if not boards.request(actor, "read", args.rest):
        look(actor, args)


@command("exits", position=Position.RESTING)
def exits(actor: Player, args: Args) -> None:
    """List the ways out, and where they lead.

    Usage: exits
    """
    known = known_exits(actor, actor.room)
    lines = [
        f"  {paint(way, 'exit', way)}: {_beyond(actor, way, to)}"
        for way in Direction
        if way in known and (to := known[way].to) is not None
    ]
    actor.show("\n".join(["Exits:", *(lines or ["  none"])]))


@command("map", position=Position.RESTING)
def map_(actor: Player, args: Args) -> None:
    """Draw the rooms that you have seen near this one.

    Usage: map
    You are the @. A ^ marks a way up, a v a way down, and a % both.
    """
    rooms = maps.chart(actor, reach_x=6, reach_y=3)
    actor.send(Text(maps.drawing(rooms), wrap=False, art=True))
    ways = [
        f"{Direction(way).capitalize()}: "
        f"{actor.game.rooms[to].name if to in actor.seen else 'unexplored'}."
        for way, to in rooms[0].exits.items()
    ]
    actor.show(" ".join([f"You are in {rooms[0].name}.", *ways]))


@command("equipment")
def show_equipment(actor: Player, args: Args) -> None:
    """List what you are wearing and holding.

    Usage: equipment
    """
    actor.show(f"You are using:\n{_outfit(actor, actor) or '  nothing'}")


def _unseen(actor: Player) -> str:
    if sight.is_dark(actor.room, actor):
        return "It is too dark to see."
    return "You don't see that here."


def _describe(actor: Player, text: str) -> tuple[str, Item | None]:
    """What they see, and the object that they have looked at, if it is one."""
    if text.lower() in ("me", "self", "myself", *actor.keywords):
        return _creature(actor, actor), None
    lit = not sight.is_dark(actor.room, actor)
    if lit and (way := DIRECTIONS.get(text.lower())):
        return _direction(actor, way), None
    items = [*actor.items, *sight.items_here(actor)]
    things: list[Creature | Item] = [*(sight.others_here(actor) if lit else ()), *items]
    details = [actor.room.definition.details] if lit else []
    details += [item.definition.details for item in items]
    for exact in (True, False):
        thing = naming.find(text, things, exact, actor)
        detail = next(filter(None, (naming.detail(text, own, exact) for own in details)), None)
        # A detail called `lamp` beats a thing that only has the word in its name.
        if thing and not (detail and set(naming.words_of(text)).isdisjoint(thing.keywords)):
            if isinstance(thing, Item):
                return _item(actor, thing, detail), thing
            return _creature(actor, thing), None
        if detail:
            actor.pronouns.name_things([])
            return detail, None
        if lit and (door := naming.find(text, doors_here(actor), exact, actor)):
            return _direction(actor, door.way), None
    if lit and naming.detail(text, {actor.room.definition.description: "mentioned"}, exact=True):
        return "You see nothing special about that.", None
    raise Refusal(_unseen(actor))


def _direction(actor: Player, way: Direction) -> str:
    exit = known_exits(actor, actor.room).get(way)
    if exit is None:
        return "You see nothing special that way."
    lines = [exit.description]
    state = door_state(actor.room, way, actor)
    if exit.has_door:
        lines.append(f"{capitalised(door_name(exit))} is {state}.")
    if not exit.description and exit.to is not None and state == "open":
        lines.append(f"That way: {_beyond(actor, way, exit.to)}")
    return "\n".join(filter(None, lines)) or "You see nothing special that way."


def _beyond(actor: Player, way: Direction, vnum: int) -> str:
    if door_state(actor.room, way, actor) != "open":
        return f"{door_name(actor.room.definition.exits[way])} is closed"
    room = actor.game.rooms[vnum]
    return "too dark to tell" if sight.is_dark(room, actor) else room.name


def _creature(actor: Player, creature: Creature) -> str:
    name = capitalised(creature.name)
    lines = [creature.definition.description] if isinstance(creature, Mob) else []
    if creature.hp < creature.max_hp or not any(lines):
        lines.append(f"{name} is {sight.health(creature)}.")
    if outfit := _outfit(actor, creature):
        lines.append(f"{name} is using:\n{outfit}")
    if isinstance(creature, Mob) and creature.character and creature.awake:
        advice = f"talk to {naming.tag(creature)}"
        lines.append(f"You can {paint(f'talk to {plain(creature.name)}', 'hint', advice)}.")
    return "\n".join(filter(None, lines))


def _outfit(actor: Player, wearer: Creature) -> str:
    worn = [item for item in sight.items_in(wearer, actor) if item.slot in SLOTS]
    worn.sort(key=lambda item: SLOTS.index(item.slot))
    return "\n".join(f"  {sight.link_to(item)}, {equipment.PLACES[item.slot]}" for item in worn)


def _item(actor: Player, item: Item, detail: str | None) -> str:
    if item.type == "board":
        actor.game.events.publish(BoardRequest(actor, item, "list"))
    detail = detail or naming.detail(item.keywords[0], item.definition.details, exact=True)
    own_details = list(item.definition.details.values())
    texts = [item.definition.description, detail if detail in own_details else ""]
    if not any(texts):
        texts = [detail or next(iter(own_details), "")]
    lines = [*dict.fromkeys(texts), _contents(actor, item)]
    if item.type == "light" and item.charge is not None:
        lines.append(f"Hours of light left in {item.name}: {item.charge}.")
    return "\n".join(filter(None, lines)) or f"You see nothing special about {item.name}."


def _contents(actor: Player, item: Item) -> str:
    name = capitalised(item.name)
    if item.type in ("drink", "fountain"):
        return f"{name} is empty." if item.charge == 0 else f"{name} holds {item.liquid}."
    if not item.is_container:
        return ""
    if item.lid not in (None, "open"):
        return f"{name} is closed."
    return f"{name} holds:\n{sight.listing(sight.items_in(item, actor), 'get')}"
