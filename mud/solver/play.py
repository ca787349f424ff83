"""One player's game, reduced to what the story depends on."""

from collections import deque
from copy import copy
from typing import Any

from mud.content.clauses import Term
from mud.content.conditions import Condition
from mud.content.rooms import Direction, ExitDef
from mud.content.rules import ThingEvent
from mud.rules import quests, triggers
from mud.rules.interpreter import Result, advance
from mud.rules.state import NO_MOB, PRIVACY, Var, holds, variable
from mud.rules.steps import Errand, Later, MoveTo, Record, Spawn
from mud.rules.triggers import MAX_CHAINED_ARRIVALS, Trigger
from mud.solver import whereabouts
from mud.solver.layout import Layout
from mud.solver.variables import here_var, mark_of

NOTE = "# "
"""Starts a line of a walkthrough that is not a command."""
_SLAIN = -1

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
            if exit.when
            or exit.state == "locked"
            or (Var("door", room.vnum, way), False) in layout.writers
        ]
        self.greetings = _by_room(layout, "enter")
        self.farewells = _by_room(layout, "leave")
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


def _by_room(layout: Layout, event: ThingEvent) -> dict[int, list[Trigger]]:
    found = (triggers.on_thing(room, event) for room in layout.world.rooms.values() if room.rules)
    return {int(trigger.home.key): [trigger] for trigger in found if trigger.rules}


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
        self._place: int | None = None
        """What "here" means to the rule that is running, if it is not where the player is."""
        self._quests_are_current = False
        """None of their rules can fire, wherever the player goes, until a variable is written."""
        self._walks: dict[int, tuple[Play, bool]] = {}

    def __getitem__(self, var: Var) -> Any:
        if var.kind in ("privacy", "here"):
            self._quests_are_current = False
            return self.world.rooms[self._here].privacy if var == PRIVACY else self._is_here(var)
        return self.changed[var] if var in self.changed else self.layout.start.get(var, 0)

    def __setitem__(self, var: Var, value: Any) -> None:
        self._quests_are_current = False
        if value == self.layout.start.get(var, 0):
            self.changed.pop(var, None)
        else:
            self.changed[var] = value

    @property
    def _here(self) -> int:
        return self.room if self._place is None else self._place

    def _is_here(self, var: Var) -> bool:
        if self.marked(var) == self._here:
            return True
        is_home = self._here in self.layout.homes.get(var.vnum, ())
        return is_home and self.changed.get(var) != _SLAIN and self.meets(var.vnum)

    def mark(self, var: Var) -> None:
        """Note this room as where something was left."""
        self[var] = self._here + 1

    def marked(self, var: Var) -> int | None:
        room: int = self.changed.get(var, 0) - 1
        return room if room >= 0 else None

    def return_to(self, var: Var) -> bool:
        room, self._routes = self.marked(var), None
        if room is None or room not in self.routes:
            return False
        return self.follow(self.routes, room) and self.room == room

    def slay(self, mob: int) -> None:
        if here_var(mob) in self.layout.read or mob in self.layout.spawned["mob"]:
            self[here_var(mob)] = _SLAIN
        if self.world.mobs[mob].rules:
            self.run(triggers.on_thing(self.world.mobs[mob], "death"))

    def update_quests(self) -> None:
        """As in the game, the first of a quest's rules that can fire does, until none can."""
        if self._quests_are_current:
            return
        self._quests_are_current = True
        for name, own in quests.triggers_of(self.world).items() if self.world.quests else ():
            if Var("quest", 0, name) in self.changed and not self[Var("settled", 0, name)]:
                self._map.work += len(own)
                for trigger in own:
                    if not advance(trigger, self, self.world).obstacle:
                        self._quests_are_current = False
                        self.run(trigger)
                        return

    def ask(self, term: Term) -> Any:
        return self[variable(term, NO_MOB)]

    def branch(self) -> "Play":
        twin = copy(self)
        twin.changed, twin.lines, twin._routes = dict(self.changed), [], None
        twin._walks = {}
        return twin

    def branch_to(self, room: int) -> tuple["Play", bool]:
        """A branch that has set out for a room within reach, and whether it got there.

        Many moves begin with the same walk, so it is made once. This play must change no more.
        """
        if room not in self._walks:
            walker = self.branch()
            self._walks[room] = walker, walker.follow(self.routes, room) and walker.room == room
        walker, has_arrived = self._walks[room]
        twin = walker.branch()
        twin.lines += walker.lines
        return twin, has_arrived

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
        hours = whereabouts.hours_in(self.world.mobs[mob], self._here)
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
        origin, self.room = self.room, room
        self._arrivals += 1
        self._map.work += 1
        if origin != room and self._arrivals <= MAX_CHAINED_ARRIVALS:
            for trigger in self._map.farewells.get(origin, ()):
                self.run(trigger, origin)
        for trigger in self._map.greetings.get(room, ()):
            if (
                self.room == room
                and self._arrivals <= MAX_CHAINED_ARRIVALS
                and (not trigger.owner or self.meets(trigger.mob))
            ):
                self.run(trigger)
        self._arrivals -= 1
        if not self._arrivals:
            self.update_quests()

    def _can_pass(self, room: int, way: Direction) -> bool:
        exit = self.world.rooms[room].exits[way]
        self._map.work += 1
        here, self.room = self.room, room
        is_there, self.room = self.holds(exit.when), here
        return is_there and (self._door(room, way, exit) != "locked" or self.has(exit.key))

    def _door(self, room: int, way: Direction, exit: ExitDef) -> str:
        return self[Var("door", room, way)] or exit.state

    def _open(self, way: Direction, exit: ExitDef) -> None:
        state = self._door(self.room, way, exit)
        if state == "open" or exit.to is None:
            return
        self.lines += [f"unlock {way}"] * (state == "locked") + [f"open {way}"]
        self[Var("door", self.room, way)] = "open"
        if back := self.world.rooms[self.room].way_back(way, self.world.rooms[exit.to]):
            self[Var("door", exit.to, back)] = "open"

    def run(self, trigger: Trigger | None, place: int | None = None) -> bool:
        """False if a closed gate ends the exchange."""
        while trigger:
            self._map.work += 1
            result = self._advance(trigger, place)
            if result.refused:
                return False
            if (room := result.moved_to) is not None:
                self.arrive(room)
            for output in result.outputs:
                if isinstance(output, Errand):
                    self._wait_out(output)
            trigger = result.rest
        self.update_quests()
        return True

    def _advance(self, trigger: Trigger, place: int | None) -> Result:
        self._place = place
        result = advance(trigger, self, self.world)
        for var, _, value in result.writes:
            self[var] = value
        for output in result.outputs:
            if isinstance(output, Record) and output.kind == "ending":
                self[Var("ending", 0, output.text)] = True
            elif isinstance(output, MoveTo) and place is None:
                self._place = output.room
            elif isinstance(output, Later | Spawn):
                self.mark(mark_of(output))
        self._place = None
        return result
