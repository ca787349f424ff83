"""Walking through an exit, and all that can prevent it."""

from contextlib import suppress

from mud.content.markup import capitalised, paint
from mud.content.rooms import Direction
from mud.game.mechanics import death, movement
from mud.game.parser.table import Refusal
from mud.game.state.entities import Creature, Player, Position, Role
from mud.game.state.exits import door_name, door_state, is_seen_open, known_exits
from mud.game.state.rooms import Room

TUNNEL_HOLDS = 2


def destination(player: Player, way: Direction) -> Room:
    """The room that lies this way. Refuses if the player cannot go there now."""
    exit = known_exits(player, player.room).get(way)
    if exit is None or exit.to is None:
        raise Refusal("You can't go that way.")
    if (state := door_state(player.room, way, player)) != "open":
        raise Refusal(f"{paint(capitalised(door_name(exit)), '', f'open {way}')} is {state}.")
    room = player.game.rooms[exit.to]
    if reason := obstacle(player, player.room, room):
        raise Refusal(reason)
    return room


def obstacle(player: Player, origin: Room, room: Room) -> str | None:
    """Why a player cannot step from one room into the next, though the way is open."""
    if player.role is not Role.PLAYER:
        return None
    if room.flagged("staff"):
        return "Only staff may go there."
    if room.flagged("tunnel") and sum(not p.invisible for p in room.players) >= TUNNEL_HOLDS:
        return "There is no room for you in there just now."
    if origin.definition.sector != room.definition.sector == "deep_water" and not _has_boat(player):
        return "You need a boat to go there."
    return None


def _has_boat(player: Player) -> bool:
    return any(item.type == "boat" for item in player.items)


def safe_ways(player: Player) -> list[Direction]:
    ways = []
    for way in player.room.definition.exits:
        with suppress(Refusal):
            if not destination(player, way).flagged("death"):
                ways.append(way)
    return ways


def walk(player: Player, way: Direction) -> None:
    origin = player.room
    walk_alone(player, way)
    if player.followers:
        bring_followers(player, origin, way)


def walk_alone(player: Player, way: Direction) -> None:
    origin, room = player.room, destination(player, way)
    movement.move(player, room, way)
    if player.in_game and player.room.flagged("death") and player.role is Role.PLAYER:
        death.die(player, corpse_room=origin)


def bring_followers(leader: Creature, origin: Room, way: Direction) -> None:
    """Nobody follows into a death trap, or after one whom the next room has sent elsewhere."""
    beyond = origin.definition.exits[way].to
    for follower in leader.followers:
        if leader.room.vnum != beyond or leader.room.flagged("death"):
            return
        if follower.room is not origin:
            continue
        try:
            _check_can_follow(follower, way)
        except Refusal as why:
            if follower.awake:
                follower.show(f"You cannot follow {leader.name}. {why}")
            leader.show(f"{follower.name} is left behind.")
        else:
            follower.show(f"You follow {leader.name} {way}.")
            walk(follower, way)


def _check_can_follow(follower: Player, way: Direction) -> None:
    if not (follower.link and is_seen_open(follower.room, way, follower)):
        raise Refusal("You did not see which way to go.")
    if follower.position is not Position.STANDING:
        raise Refusal(f"You are {follower.position.name.lower()}.")
    destination(follower, way)
