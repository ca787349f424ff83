"""A player's going and coming, as they and those around them see it."""

from mud.content.rooms import Direction
from mud.game.display import sight
from mud.game.events import Action, Entered, Left, Moved
from mud.game.mechanics import groups
from mud.game.messages import Text
from mud.game.state.entities import Player
from mud.game.state.exits import is_seen_open
from mud.game.state.rooms import Room

MAX_ROOMS_SEEN = 1000


def enter_game(player: Player) -> None:
    arrive(player, player.room, f"{player.name} has entered the game.", Entered(player))


def leave_game(player: Player) -> None:
    """Take a player out of the game and close their link, if they have one."""
    if not player.in_game:
        return
    player.game.drop_player(player)
    vanish(player)
    player.show_onlookers(f"{player.name} has left the game.")
    groups.part_company(player)
    try:
        player.game.events.publish(Left(player))
    finally:
        player.game.put_away(player)
        link, player.link = player.link, None
        if link:
            link.close()


def move(player: Player, room: Room, way: Direction | None = None) -> None:
    """Put a player in a room, show it to them, and report the arrival."""
    origin = player.room
    put(player, room, way)
    report_move(player, origin)


def put(player: Player, room: Room, way: Direction | None = None) -> None:
    """Move a player, and leave it to the caller to report that."""
    _depart(player, way)
    _appear(player, room, f"{player.name} has arrived.")


def report_move(player: Player, origin: Room) -> None:
    _report(player, Moved(player, origin, player.room))


def vanish(player: Player) -> None:
    player.stop_fighting()
    player.talking_to = None
    player.room.players.remove(player)


def _depart(player: Player, way: Direction | None) -> None:
    room = player.room
    remember_room(player)  # It may have been lit since they came.
    vanish(player)
    vague = Text(f"{player.name} leaves.")
    if way is None or player.invisible:
        player.show_onlookers(vague.text)
        return
    exit, exact = room.definition.exits[way], Text(f"{player.name} leaves {way}.")
    if exit.when is None and not exit.personal:
        room.send(exact)
        return
    for onlooker in room.players:
        if onlooker.awake:
            onlooker.send(exact if is_seen_open(room, way, onlooker) else vague)


def arrive(player: Player, room: Room, announcement: str, *events: object) -> None:
    _appear(player, room, announcement)
    _report(player, *events)


def _appear(player: Player, room: Room, announcement: str) -> None:
    if room is not player.room:
        player.room, player.lost_room = room, None
    player.show_onlookers(announcement)
    room.players.append(player)
    remember_room(player)
    sight.show_room(player, player.preferences.brief)


def _report(player: Player, *events: object) -> None:
    room = player.room
    for event in events:
        player.game.events.publish(event)
    # A listener may have sent them on.
    if player.room is room and player.in_game and not player.invisible:
        player.game.events.publish(Action("enter", player))


def remember_room(player: Player) -> None:
    """Put it on their map, if they can see it."""
    if not sight.is_dark(player.room, player):
        player.seen.pop(player.room.vnum, None)
        player.seen[player.room.vnum] = None
        if len(player.seen) > MAX_ROOMS_SEEN:
            del player.seen[next(iter(player.seen))]
    player.changed()
