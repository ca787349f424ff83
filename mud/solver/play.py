"""One player's game, reduced to what the story depends on."""

from collections import deque
from copy import copy
from typing import Any

from mud.content.clauses import Term
from mud.content.conditions import Condition
from mud.content.rooms import Direction, ExitDef
from mud.rules import triggers
from mud.rules.interpreter import advance
from mud.rules.state import NO_MOB, PRIVACY, Var, holds, variable
from mud.rules.steps import Errand, Record
from mud.rules.triggers import MAX_CHAINED_ARRIVALS, Trigger
from mud.solver import whereabouts
from mud.solver.layout import Layout

NOTE = "# "
"""Starts a line of a walkthrough that is not a command."""

Routes = dict[int, tuple[int, Direction] | None]


class Map:
    """Finds routes. They depend only on the start and on which guarded exits are open."""

    def __init__(self, layout: Layout) -> None:
        world = layout.world
        self.rooms = world.rooms
        self.guarded = [
            (room.vnum, way)
            for room in world.rooms.values()
            for way, exit in room.exits.items()
            if exit.when or exit.state == "locked"
        ]
        self.greetings: dict[int, list[Trigger]] = {}
        for character in world.characters.values():
            if (trigger := triggers.on_event(character, "enter")).rules:
                for room in layout.homes.get(character.mob, ()):
                    self.greetings.setdefault(room, []).append(trigger)
        self.work = 0
        """Rooms, exits and rules looked at so far, by all the plays that use this map."""
        self._routes: dict[tuple[int, frozenset[tuple[int, Direction]]], Routes] = {}

    def routes(self, start: int, shut: frozenset[tuple[int, Direction]]) -> Routes:
        """For each room within reach, the last step of the shortest way to it."""
        if (start, shut) not in self._routes:
            routes: Routes = {start: None}
            queue = deque([start])
            while queue:
                room = queue.popleft()
                for way, exit in self.rooms[room].exits.items():
                    if exit.to is not None and exit.to not in routes and (room, way) not in shut:
                        routes[exit.to] = room, way
                        if "death" not in self.rooms[exit.to].flags:
                            queue.append(exit.to)
            self.work += len(routes)
            self._routes[start, shut] = routes
        return self._routes[start, shut]


class Play:
    """The state that the interpreter is given, with the walking that the game would do."""

    def __init__(self, layout: Layout, routes: Map) -> None:
        self.layout, self.world, self._map = layout, layout.world, routes
        self.room = self.world.start
        self.changed: dict[Var, Any] = {}
        """The variables that differ from a new player's."""
        self.lines: list[str] = []
        """What was typed since this play was branched."""
        self._routes: Routes | None = None
        self._arrivals = 0

    def __getitem__(self, var: Var) -> Any:
        if var == PRIVACY:
            return self.world.rooms[self.room].privacy
        return self.changed[var] if var in self.changed else self.layout.start.get(var, 0)

    def __setitem__(self, var: Var, value: Any) -> None:
        if value == self.layout.start.get(var, 0):
            self.changed.pop(var, None)
        else:
            self.changed[var] = value

    def ask(self, term: Term) -> Any:
        return self[variable(term, NO_MOB)]

    def branch(self) -> "Play":
        twin = copy(self)
        twin.changed, twin.lines, twin._routes = dict(self.changed), [], None
        return twin

    def has(self, vnum: int | None) -> bool:
        return vnum is not None and self[Var("has", vnum)] > 0

    def gain(self, vnum: int, count: int = 1) -> None:
        held = self[Var("has", vnum)] + count
        self[Var("has", vnum)] = min(held, 1) if self.world.objects[vnum].personal else held

    def holds(self, condition: Condition | None, mob: int = NO_MOB) -> bool:
        return holds(condition, self, mob)

    @property
    def routes(self) -> Routes:
        if self._routes is None:
            shut = frozenset(way for way in self._map.guarded if not self._can_pass(*way))
            self._routes = self._map.routes(self.room, shut)
        return self._routes

    def follow(self, routes: Routes, goal: int) -> bool:
        """Walk to a room. False if something on the way prevents it."""
        steps = []
        while step := routes[goal]:
            steps.append(step)
            goal = step[0]
        for room, way in reversed(steps):
            if self.room != room or not self._can_pass(room, way):
                return False
            exit = self.world.rooms[room].exits[way]
            self._open(way, exit)
            self.lines.append(way)
            assert exit.to is not None
            self.arrive(exit.to)
        return True

    def meets(self, mob: int) -> bool:
        """Whether a mob that can be in this room is here at this hour."""
        hours = whereabouts.hours_in(self.world.mobs[mob], self.room)
        return not hours or whereabouts.hour_of(self) in hours

    def wait_for(self, hours: tuple[int, ...]) -> None:
        """A real player may come at any hour, so a walkthrough names the first that matters."""
        if hours and not (self[whereabouts.HOUR] and whereabouts.hour_of(self) in hours):
            for var, value in whereabouts.wait_for(hours, self).items():
                self[var] = value
            self.lines.append(f"{NOTE}wait until hour {whereabouts.hour_of(self)}")

    def _wait_out(self, errand: Errand) -> None:
        """A player is led only where they could walk, so an errand costs nothing but time."""
        self._routes, said = None, len(self.lines)
        if errand.how == "lead" and errand.room in self.routes:
            self.follow(self.routes, errand.room)
            del self.lines[said:]
        self._routes = None
        self.lines.append(f"{NOTE}wait until {self.layout.name(errand.mob)} has gone back")

    def arrive(self, room: int) -> None:
        self.room = room
        self._arrivals += 1
        self._map.work += 1
        for trigger in self._map.greetings.get(room, ()):
            if (
                self.room == room
                and self._arrivals <= MAX_CHAINED_ARRIVALS
                and self.meets(trigger.mob)
            ):
                self.run(trigger)
        self._arrivals -= 1

    def _can_pass(self, room: int, way: Direction) -> bool:
        exit = self.world.rooms[room].exits[way]
        self._map.work += 1
        here, self.room = self.room, room
        is_there, self.room = self.holds(exit.when), here
        return is_there and (
            exit.state != "locked" or self.has(exit.key) or self[Var("open", room, way)]
        )

    def _open(self, way: Direction, exit: ExitDef) -> None:
        if exit.state == "open" or exit.to is None or self[Var("open", self.room, way)]:
            return
        self.lines += [f"unlock {way}"] * (exit.state == "locked") + [f"open {way}"]
        self[Var("open", self.room, way)] = True
        for back, far_side in self.world.rooms[exit.to].exits.items():
            if far_side.to == self.room:
                self[Var("open", exit.to, back)] = True

    def run(self, trigger: Trigger | None) -> bool:
        """False if a closed gate ends the exchange."""
        while trigger:
            self._map.work += 1
            result = advance(trigger, self, self.world)
            for var, _, value in result.writes:
                self[var] = value
            for output in result.outputs:
                if isinstance(output, Record) and output.kind == "ending":
                    self[Var("ending", 0, output.text)] = True
            if result.refused:
                return False
            if (room := result.moved_to) is not None:
                self.arrive(room)
            for output in result.outputs:
                if isinstance(output, Errand):
                    self._wait_out(output)
            trigger = result.rest
        return True
