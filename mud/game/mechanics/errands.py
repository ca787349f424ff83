"""A rule has a character walk, follow or lead. However that ends, it goes back to its place."""

from collections.abc import Iterator
from functools import partial

from mud.content.markup import capitalised
from mud.content.rooms import Direction, ExitDef, RoomDef
from mud.content.routes import SHUNNED, route
from mud.game.display.act import act
from mud.game.events import Moved
from mud.game.mechanics import roaming, travel
from mud.game.parser.table import Refusal
from mud.game.state.entities import Mob, Player, Position
from mud.game.state.exits import Door, door_state, is_seen_open
from mud.game.state.situation import Situation
from mud.rules.steps import Errand

MOST_AWAY_S = 600.0
"""For one player, however many errands they set off in a row."""
REST_S = 120.0
"""One who has used up that time must then leave the character in its place for this long."""
STAY_S = {"walk": 300.0, "lead": 60.0}


def begin(errand: Errand, player: Player) -> None:
    copies = player.game.instances.mobs[errand.mob]
    mob = next((mob for mob in copies if mob.room is player.room), next(iter(copies), None))
    if not mob or (errand.how in ("follow", "lead") and mob.room is not player.room):
        return
    now, earlier = player.game.clock.now(), mob.errand
    theirs = earlier if isinstance(earlier, _Outing) and earlier.player.id == player.id else None
    until = theirs.until if theirs else now + MOST_AWAY_S
    is_free = now < until and mob.companion in (None, player)
    if is_free and (theirs or errand.how != "return"):
        mob.errand = outing = _Outing(errand, mob, player, until)
        player.game.schedule.after(roaming.step_s(player.game), outing)
    elif errand.how != "return":
        player.show(f"{capitalised(mob.name)} cannot go anywhere for you just now.")


def keep_up(moved: Moved) -> None:
    """Bring along those who are following a player."""
    for mob in [mob for mob in moved.origin.mobs if mob.companion is moved.player]:
        if isinstance(mob.errand, _Outing) and mob.errand.how == "follow" and not mob.foe:
            exits = moved.origin.definition.exits
            way = next((way for way in exits if exits[way].to == moved.destination.vnum), None)
            if way and SHUNNED.isdisjoint(moved.destination.definition.flags):
                _go(mob, way)


class _Outing:
    """A job that takes one step of an errand each time that it runs."""

    def __init__(self, errand: Errand, mob: Mob, player: Player, until: float) -> None:
        self.how = errand.how
        self.player = player
        self.until = until
        self._mob = mob
        self._game = mob.game
        self._steps = self._run(errand.room)
        mob.companion = player if errand.how in ("follow", "lead") else None
        if errand.how == "follow":
            act("{actor} now follows {target}.", mob, player)

    def __call__(self) -> float | None:
        if self._mob.position is Position.DEAD or self._mob.errand is not self:
            return None
        if next(self._steps, True):
            self._mob.errand = None
            return None
        return roaming.step_s(self._game)

    def _run(self, goal: int | None) -> Iterator[None]:
        mob, now = self._mob, self._game.clock.now
        if self.how == "follow":
            while self._has_company():
                yield
            self._tell("stops following you.")
        elif goal is not None:
            yield from self._lead(goal) if self.how == "lead" else self._walk(goal)
        mob.companion = None
        if mob.room.vnum == goal:
            yield from self._wait_until(min(self.until, now() + STAY_S[self.how]))
        walk = roaming.Walk(mob)
        while (place := self._game.rooms.get(mob.place)) and mob.room is not place:
            walk.step_towards(place)
            yield
        if now() >= self.until:
            yield from self._wait_until(now() + REST_S)

    def _wait_until(self, time: float) -> Iterator[None]:
        while self._game.clock.now() < time:
            yield

    def _has_time(self) -> bool:
        return self._game.clock.now() < self.until

    def _has_company(self) -> bool:
        player = self.player
        return self._has_time() and bool(player.link) and player.room is self._mob.room

    def _tell(self, what: str) -> None:
        self.player.show(f"{capitalised(self._mob.name)} {what}")

    def _walk(self, goal: int) -> Iterator[None]:
        mob, walk = self._mob, roaming.Walk(self._mob, waits_for_more=False)
        while (room := self._game.rooms.get(goal)) and mob.room is not room and self._has_time():
            if not self._game.world.routes.way(mob.room.vnum, goal, mob.definition.belongings):
                return
            walk.step_towards(room)
            yield

    def _lead(self, goal: int) -> Iterator[None]:
        """A player who would rather not be led has only to walk away."""
        mob, player = self._mob, self.player
        ways = route(
            self._game.world.rooms, mob.room.vnum, goal, partial(_is_open_to, player, goal)
        )
        while mob.room.vnum != goal and self._has_company():
            if not (mob.foe or mob.is_replying) and player.position is Position.STANDING:
                way = (ways or {}).get(mob.room.vnum)
                if not (way and _take_along(mob, player, way, goal)):
                    self._tell("can take you no further.")
                    return
            yield


def _is_open_to(player: Player, goal: int, room: RoomDef, way: Direction, exit: ExitDef) -> bool:
    """Whether a player could go this way with no key, and come to no harm."""
    rooms = player.game.rooms
    if exit.to is None or door_state(rooms[room.vnum], way, player) == "locked":
        return False
    shunned = SHUNNED - {"nomob"} if exit.to == goal else SHUNNED
    is_safe = shunned.isdisjoint(rooms[exit.to].definition.flags)
    return is_safe and Situation(player).holds(exit.when)


def _take_along(mob: Mob, player: Player, way: Direction, goal: int) -> bool:
    """The way is checked again at each step, because a door or the player's story may change."""
    origin = player.room
    exit = origin.definition.exits.get(way)
    if not (exit and _is_open_to(player, goal, origin.definition, way, exit)):
        return False
    if (door := Door(player, origin, way)).state == "closed":
        door.set("open")
        act("{actor} opens {door}.", mob, player, private=not door.is_public, door=door.name)
    try:
        travel.destination(player, way)
    except Refusal as why:
        player.show(str(why))
        return False
    _go(mob, way)
    if player.room is origin:  # Or they were following it of their own accord.
        player.show(f"You follow {mob.name} {way}.")
        travel.walk(player, way)
    return True


def _go(mob: Mob, way: Direction) -> None:
    """Take a way that is open to the mob's companion, and show it only if all here know of it."""
    room, mob.position = mob.room, Position.STANDING
    if all(is_seen_open(room, way, onlooker) for onlooker in room.players):
        roaming.step(mob, way)
    elif (to := room.definition.exits[way].to) is not None:
        roaming.slip_away(mob, mob.game.rooms[to])
