"""What a player can see, and how a room looks to them."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from mud.content.markup import capitalised, paint, plain, with_links
from mud.content.rooms import Direction
from mud.game.parser import naming
from mud.game.state.entities import Creature, Mob, Player, Position
from mud.game.state.exits import door_state, known_exits
from mud.game.state.items import Holder, Item
from mud.game.state.rooms import Room

MAX_PLAYERS_LISTED = 8
_LIT_SECTORS = ("inside", "city")
_COMPASS_ORDER = {way: rank for rank, way in enumerate(Direction)}
_POSTURES = {position: position.name.lower() for position in Position}

Seen = TypeVar("Seen", bound=Creature)


def shines(item: Item) -> bool:
    return (item.type == "light" and item.charge != 0) or "glow" in item.definition.flags


def is_dark(room: Room, viewer: Player) -> bool:
    if not room.flagged("dark") and (
        room.definition.sector in _LIT_SECTORS
        or room.flagged("indoors")
        or viewer.game.clock.time_of_day != "night"
    ):
        return False
    bearers: list[Creature] = [viewer, *room.players, *room.mobs]
    return not any(item.slot and shines(item) for bearer in bearers for item in bearer.items)


def items_in(holder: Holder, viewer: Player) -> list[Item]:
    """Without others' personal copies, or the originals of those that the viewer has found."""
    return [
        item
        for item in holder.items
        if not item.definition.personal
        or item.owner is viewer
        or (item.owner is None and item.vnum not in viewer.found)
    ]


def items_here(viewer: Player) -> list[Item]:
    """Their own first, even in the dark; then the newest, so that `corpse` is the fresh one."""
    items = items_in(viewer.room, viewer)[::-1]
    if is_dark(viewer.room, viewer):
        return [item for item in items if item.owner is viewer]
    return sorted(items, key=lambda item: (item.owner is not viewer, item.owner is not None))


def others_here(viewer: Player) -> list[Creature]:
    """Those who can be spoken to or touched, even in the dark."""
    return [*viewer.room.mobs, *_other_players(viewer)]


def _other_players(viewer: Player) -> list[Player]:
    return [
        other
        for other in viewer.room.players
        if other is not viewer and (not other.invisible or other.is_seen_by(viewer))
    ]


def noticed(viewer: Creature, others: list[Seen]) -> list[Seen]:
    """Without those whose stealth is above the viewer's perception."""
    return [other for other in others if other.stealth <= viewer.perception or _stands_out(other)]


def _stands_out(creature: Creature) -> bool:
    """A mob that a story or a shop needs cannot be hidden from those who look for it."""
    is_needed = isinstance(creature, Mob) and (creature.character or creature.flagged("protected"))
    return bool(creature.foe or is_needed)


def someone_here(viewer: Player, text: str) -> Creature:
    if text.lower() in ("me", "self", "myself", *viewer.keywords):
        return viewer
    return naming.pick(text, others_here(viewer), "There is nobody here by that name.", viewer)


def tallied(lines: Iterable[str]) -> list[str]:
    """Equal lines once, with their number."""
    return [line if n == 1 else f"{line} (x{n})" for line, n in Counter(lines).items()]


def link_to(item: Item, verb: str = "look") -> str:
    return paint(item.name, "item", f"{verb} {naming.tag(item)}")


def listing(items: Iterable[Item], verb: str = "look") -> str:
    return "\n".join(tallied(f"  {link_to(item, verb)}" for item in items)) or "  nothing"


def show_room(viewer: Player, brief: bool = False) -> None:
    room = viewer.room
    if is_dark(room, viewer):
        lines = [_darkness(viewer), _exits_line(viewer)]
        lines += map(_item_line, items_here(viewer))
    else:
        description = "" if brief else with_links(room.definition.description)
        lines = [paint(room.name, "title"), description, _exits_line(viewer)]
        if room.items:
            lines += tallied(map(_item_line, items_in(room, viewer)))
        if room.mobs:
            lines += tallied(_mob_line(mob, viewer) for mob in noticed(viewer, room.mobs))
        lines = [viewer.named_in("\n".join(filter(None, lines))), *_player_lines(viewer)]
    viewer.show("\n".join(filter(None, lines)))


def _darkness(viewer: Player) -> str:
    if light := next(filter(shines, viewer.carried), None):
        advice = paint(f"hold {light.keywords[0]}", "hint", f"hold {naming.tag(light)}")
        return f"It is pitch black. Try '{advice}'."
    return "It is pitch black. You need a light to see here."


def _exits_line(viewer: Player) -> str:
    exits = known_exits(viewer, viewer.room)
    shown = []
    for way in sorted(exits, key=_COMPASS_ORDER.__getitem__):
        if exits[way].to is not None:
            is_open = door_state(viewer.room, way, viewer) == "open"
            shown.append(
                paint(way, "exit", way)
                if is_open
                else paint(f"{way} (closed)", "exit", f"open {way}")
            )
    return f"Exits: {', '.join(shown) or 'none'}"


def _item_line(item: Item) -> str:
    line = item.definition.room_line or f"{capitalised(item.name)} is here."
    return paint(line, "item", f"look {naming.tag(item)}")


def _mob_line(mob: Mob, viewer: Player) -> str:
    is_away = mob.has_plans and mob.room.vnum != mob.home
    if mob.doing and not mob.foe:
        line = f"{capitalised(mob.name)} is here, {mob.doing}."
    elif is_away or mob.position is not mob.usual_position or not mob.definition.room_line:
        line = _posture(mob, viewer)
    else:
        line = mob.definition.room_line
    return paint(line, "mob", f"look {naming.tag(mob)}")


def _player_lines(viewer: Player) -> list[str]:
    others = noticed(viewer, _other_players(viewer))
    if len(others) < MAX_PLAYERS_LISTED:
        return [
            paint(_posture(other, viewer), "player", f"look {naming.tag(other)}")
            for other in others
        ]
    names = ", ".join([other.name for other in others])
    return [paint(f"Also here: {names}.", "player")]


def titled(player: Player, viewer: Player) -> str:
    """A title is the player's own words, so it is hidden where their speech would be."""
    if player.title and not player.muted and player.name not in viewer.ignoring:
        return f"{player.name} {player.title}"
    return player.name


def _posture(creature: Creature, viewer: Player) -> str:
    name = titled(creature, viewer) if isinstance(creature, Player) else capitalised(creature.name)
    if creature.foe:
        foe = "you" if creature.foe is viewer else plain(creature.foe.name)
        return f"{name} is here, fighting {foe}!"
    if isinstance(creature, Player) and not creature.link:
        return f"{name} is here, staring into space (link lost)."
    if creature.position is Position.STANDING:
        return f"{name} is here."
    return f"{name} is {_POSTURES[creature.position]} here."


def health(creature: Creature) -> str:
    """Completes `She is ...`."""
    states = ("close to death", "badly wounded", "wounded", "a little hurt", "unhurt")
    return states[max(0, min(4, 4 * creature.hp // creature.max_hp))]
