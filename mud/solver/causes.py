"""Says why a goal cannot be reached, and on which line."""

from collections.abc import Iterator
from typing import NamedTuple

from mud.content.clauses import Atom, Clause, Comparison, Junction, Query
from mud.content.markup import plain
from mud.content.problems import Place, Problem, quoted
from mud.rules.state import Var
from mud.rules.steps import Only, Set
from mud.solver.bounds import Bounds
from mud.solver.layout import Layout, PlacedRule
from mud.solver.needs import Need, needs_of_exit, needs_of_rule
from mud.solver.variables import Path, variables_of

_LONGEST_CHAIN = 50
_FAILURES = {
    "room": "reached",
    "told": "told",
    "gate": "opened",
    "ending": "reached",
    "rewarded": "completed",
}

_REASONS = {
    "flag": "no rule sets that flag",
    "world_flag": "no rule sets that flag",
    "told": "that fact is never told",
    "here": "no play meets that mob",
    "quest": "no rule brings that about",
    "chance": "it never comes out so",
}


class _Way(NamedTuple):
    """One way to a goal."""

    subject: str
    needs: list[Need]
    path: Path
    mob: int | None
    """The character that it goes through, if any."""
    rooms: list[int]
    """Those in which it can be tried; empty if no play gets there."""


def title(layout: Layout, goal: Var) -> str:
    if goal.kind == "room":
        return f"room {goal.vnum} {quoted(plain(layout.world.rooms[goal.vnum].name))}"
    if goal.kind == "ending":
        return f"the ending {quoted(goal.name)} of {layout.writers[goal, True][0].subject}"
    if goal.kind == "rewarded":
        return f"quest {quoted(goal.name)}"
    fact = layout.world.characters[goal.vnum].facts[goal.name] if goal.kind == "told" else None
    kind = "gate" if not fact else "clue" if fact.clue else "fact"
    return f"{layout.name(goal.vnum)}'s {kind} {quoted(goal.name)}"


def place_of(layout: Layout, goal: Var) -> Place:
    if goal.kind == "room":
        return layout.places.of("rooms", goal.vnum)
    if goal.kind in ("ending", "rewarded"):
        return layout.place(layout.writers[goal, True][0].path)
    table = "facts" if goal.kind == "told" else "gates"
    return layout.places.of("characters", goal.vnum, table, goal.name)


class Causes:
    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._layout, self._world = bounds, bounds.layout, bounds.world
        self._at = self._layout.place
        self._entrances: dict[int | None, list[_Way]] = {}
        for room in self._world.rooms.values():
            for way, exit in room.exits.items():
                if exit.to not in self._layout.circle_rooms and exit.to != room.vnum:
                    subject = f"the exit {way} from room {room.vnum}"
                    rooms = [room.vnum] if Var("room", room.vnum) in bounds.reached else []
                    path = ("rooms", room.vnum, "exits", way)
                    entrance = _Way(subject, list(needs_of_exit(room, way)), path, None, rooms)
                    self._entrances.setdefault(exit.to, []).append(entrance)

    def warning(self, goal: Var) -> Problem:
        place, cause = self._cause(goal)
        failure = f"{title(self._layout, goal)} can never be {_FAILURES[goal.kind]}"
        return Problem(*place, f"{failure}: {cause}")

    def absence(self, mob: int) -> str:
        name, homes = self._layout.name(mob), self._layout.homes.get(mob)
        if homes:
            return f"{name} is in room {homes[0]}, which no play reaches"
        return f"{name} is in no room; add {mob} to a room's `mobs`"

    def _cause(self, goal: Var) -> tuple[Place, str]:
        ways, own_place = list(self._ways(goal)), place_of(self._layout, goal)
        within_reach = [way for way in ways if way.rooms]
        for way in within_reach:
            for need in way.needs:
                if not self._bounds.can_hold(need.clause, way.mob or 0, way.rooms):
                    return self._at(need.path), self._unmet(way, need)
        for way in within_reach:
            if way.needs:
                wants = " and ".join(dict.fromkeys(quoted(need.source) for need in way.needs))
                cause = f"{way.subject} needs {wants}, and no order of play brings that about"
                return self._at(way.needs[0].path), cause
        if within_reach:
            return own_place, "in every order of play, something else shuts it off first"
        if not ways:
            is_room = goal.kind == "room"
            return own_place, "no exit leads to it" if is_room else "no topic or rule has it"
        if ways[0].mob is None and ways[0].path[2:3] == ("exits",):
            return own_place, f"{ways[0].subject} leads there, but no play reaches that room"
        if ways[0].mob is None:
            return own_place, f"no play gets to {ways[0].subject}"
        return own_place, self.absence(ways[0].mob)

    def _ways(self, goal: Var) -> Iterator[_Way]:
        if goal.kind == "room":
            yield from self._entrances.get(goal.vnum, ())
        elif goal.kind in ("told", "gate"):
            yield from self._by_talking(goal)
        yield from map(self._by_rule, self._layout.writers.get((goal, True), ()))

    def _by_rule(self, placed: PlacedRule) -> _Way:
        scope = placed.scope
        mob, rooms = scope.mob if scope.owner else None, self._bounds.rooms_at(scope.home)
        return _Way(placed.subject, [*needs_of_rule(placed)], placed.path, mob, rooms)

    def _by_talking(self, goal: Var) -> Iterator[_Way]:
        mob, character = goal.vnum, self._world.characters[goal.vnum]
        is_gate = goal.kind == "gate"
        topics = [name for name, topic in character.topics.items() if goal.name in topic.facts]
        if not (is_gate or topics or character.is_found_by_text(goal.name)):
            return
        when = character.gates[goal.name].when if is_gate else character.facts[goal.name].when
        path = ("characters", mob, "gates" if is_gate else "facts", goal.name)
        needs = [Need(when.clause, (*path, "when"), when.source)] if when else []
        for rule in character.rules:
            if not is_gate and rule.gate and rule.topic in topics:
                gate, at = character.gates[rule.gate], ("characters", mob, "gates", rule.gate)
                needs.append(Need(gate.when.clause, (*at, "when"), gate.when.source))
        yield _Way("it", needs, path, mob, self._bounds.rooms_of(mob))

    def _unmet(self, way: _Way, need: Need) -> str:
        if not need.source:
            return f"{way.subject} is locked and has no `key`"
        atom = self._culprit(need.clause, way)
        if atom is None:
            return f"{way.subject} needs {quoted(need.source)}, which is never true"
        return f"{way.subject} needs {quoted(atom)}, but {self._why_never(atom, way.mob or 0)}"

    def _culprit(self, clause: Clause, way: _Way) -> Atom | None:
        if not isinstance(clause, Junction):
            return clause
        failing = (p for p in clause.parts if not self._bounds.can_hold(p, way.mob or 0, way.rooms))
        return next((self._culprit(part, way) for part in failing), None)

    def _why_never(self, atom: Atom, mob: int) -> str:
        var = variables_of(atom, mob)[0]
        if var.kind == "privacy":
            return "it is only tried in rooms of another privacy"
        if isinstance(atom, Comparison) and var.kind != "quest":
            low, high = self._bounds.span(var)
            return f"{quoted(atom.left)} stays from {low:.0f} to {high:.0f}"
        if way := self._bringing_about(atom, mob):
            cause = f"{way.subject}, which would bring that about, never fires"
            return f"{cause}; the trouble starts at {self._at(self._first_cause(way))}"
        if var.kind == "has":
            return f"no play gets hold of {quoted(plain(self._world.objects[var.vnum].name))}"
        is_off = isinstance(atom, Query) and not atom.wanted
        return _REASONS.get(var.kind, f"no rule turns that {var.kind} {'off' if is_off else 'on'}")

    def _bringing_about(self, atom: Atom | None, mob: int) -> _Way | None:
        if atom is None:
            return None
        var = variables_of(atom, mob)[0]
        writers = self._layout.writers.get((var, not isinstance(atom, Query) or atom.wanted), [])
        if isinstance(atom, Comparison):
            status = Set(var, atom.right) if isinstance(atom.right, str) else None
            writers = [
                placed
                for placed in writers
                if any(isinstance(step, Only) and status in step.steps for step in placed.steps)
            ]
        return next(map(self._by_rule, writers), None)

    def _first_cause(self, way: _Way) -> Path:
        """Follow a chain of rules, each waiting for the one before, back to its start."""
        followed: set[Path] = set()
        while way.path not in followed and len(followed) < _LONGEST_CHAIN:
            followed.add(way.path)
            mob, can_hold = way.mob or 0, self._bounds.can_hold
            need = next((n for n in way.needs if not can_hold(n.clause, mob, way.rooms)), None)
            if need is None:
                break
            if not (earlier := self._bringing_about(self._culprit(need.clause, way), mob)):
                return need.path
            way = earlier
        return way.needs[0].path if way.needs else way.path
