"""The rooms that a player could walk to now. Magic goes no further, so it cannot skip a story."""

from collections.abc import Iterator

from mud.game.mechanics import travel
from mud.game.state.entities import Player
from mud.game.state.exits import door_state, known_exits
from mud.game.state.rooms import Room

_BARRING_EFFECTS = ("move", "door", "after")


def rooms_in_reach(player: Player) -> Iterator[Room]:
    """Their own first, then by distance. No lock is opened, even with its key in hand."""
    rooms, found = player.game.rooms, [player.room]
    vnums = {None, player.room.vnum}
    for room in found:
        yield room
        if room is not player.room and _is_guarded(room):
            continue
        for way, exit in known_exits(player, room).items():
            if exit.to in vnums or door_state(room, way, player) == "locked":
                continue
            assert exit.to is not None
            beyond = rooms[exit.to]
            if not (beyond.flagged("death") or travel.obstacle(player, room, beyond)):
                vnums.add(exit.to)
                found.append(beyond)


def _is_guarded(room: Room) -> bool:
    """Whether a rule might stop someone who walks through."""
    owners = [room.definition, *(mob.character for mob in room.mobs)]
    return any(
        rule.gate or any(kind.opaque or kind.name in _BARRING_EFFECTS for kind, _ in rule.effects)
        for owner in owners
        if owner
        for rule in owner.rules
        if rule.event in ("enter", "leave")
    )
