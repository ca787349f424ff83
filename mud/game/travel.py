"""Walking through an exit, and all that can prevent it."""

from mud.content.markup import capitalised
from mud.content.rooms import Direction
from mud.game.entities import Player, Role, Room
from mud.game.exits import door_name, door_state, known_exits
from mud.game.table import Refusal

TUNNEL_HOLDS = 2


def destination(player: Player, way: Direction) -> Room:
    """The room that lies this way. Refuses if the player cannot go there now."""
    exit = known_exits(player, player.room).get(way)
    if exit is None or exit.to is None:
        raise Refusal("You can't go that way.")
    if (state := door_state(player.room, way, player)) != "open":
        raise Refusal(f"{capitalised(door_name(exit))} is {state}.")
    room = player.game.rooms[exit.to]
    if player.role is Role.PLAYER:
        if room.flagged("staff"):
            raise Refusal("Only staff may go there.")
        if room.flagged("tunnel") and len(room.players) >= TUNNEL_HOLDS:
            raise Refusal("There is no room for you in there just now.")
    return room


def walk(player: Player, way: Direction) -> None:
    room = destination(player, way)
    player.game.move(player, room, way)
