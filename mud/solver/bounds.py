"""All that could ever happen, supposing that nothing gained is lost and no two goals conflict."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress

from mud.content.characters import Character
from mud.content.clauses import OPERATORS, Clause, Comparison, Junction, Query, Term, conjuncts
from mud.content.rooms import Direction, RoomDef
from mud.rules.conditions import flag, told
from mud.rules.state import GOLD, LEVEL, PRIVACY, Var, variable
from mud.rules.steps import Add, Only, Set, Site
from mud.solver import rumours
from mud.solver.budget import Budget, OverBudget
from mud.solver.layout import Layout, PlacedRule, Source, bid
from mud.solver.needs import needs_of_exit, needs_of_rule
from mud.solver.variables import here_var, lying, written_by

MAX_STEPS = 1_000_000
"""Looks at a rule, fact, exit or object. The deadlines share as many again."""
_MOST_DEADLINES = 40


class Bounds:
    def __init__(
        self,
        layout: Layout,
        budget: Budget,
        *,
        with_judgement: bool,
        before: Var | None = None,
        preset: Collection[Var] = (),
        like: "Bounds | None" = None,
    ) -> None:
        """With `before`, only what could happen while that flag is unset or that fact untold.

        `preset` are the world flags that others have left set. `like` is another of this
        layout, whose deadlines and needs do not have to be worked out again.
        """
        self.layout, self.world = layout, layout.world
        self._budget, self._for_deadlines = budget, Budget(MAX_STEPS)
        self._with_judgement = with_judgement
        self._before = before
        self._earlier: dict[Var, Bounds] = {}
        self._known: dict[Var, Bounds] = like._earlier if like else {}
        self._needs: dict[int, list[Clause]] = like._needs if like else {}
        """By the `id` of a placed rule."""
        self._askable: dict[int, list[Var]] = like._askable if like else _askable_facts(layout)
        self.reached = {var for var, value in layout.start.items() if value} | {*preset}
        self._preset = preset
        self._removable: set[Var] = set()
        self._unfired = {
            site: [rule for rule in rules if self._is_allowed(rule)]
            for site, rules in layout.rules.items()
        }
        self._changes: defaultdict[Var, list[tuple[Set | Add, float]]] = defaultdict(list)
        """Of the rules that can fire, each with how many times it can."""
        self._gold: float = layout.start[GOLD]
        self._open_rooms: list[int] = []
        self._untaken_exits: list[tuple[RoomDef, Direction]] = []
        self._left_to_gossip = rumours.left_to_gossip(layout)
        self._begin()
        progress = None
        while progress != (progress := self._progress()):
            budget.spend(len(layout.sources) + len(self.world.objects) + len(layout.homes))
            self._walk()
            self._gather()
            for site, unfired in self._unfired.items():
                if unfired and self.rooms_at(site):
                    self._unfired[site] = [rule for rule in unfired if not self._fires(rule)]
            for character in self.world.characters.values():
                self._converse(character)
            self._hear()
            self._gold = self._most_gold()

    def span(self, var: Var) -> tuple[float, float]:
        """The least and the most that a number can be."""
        if var == GOLD:
            return 0, self._gold
        if var == LEVEL:
            return 1, math.inf if self.layout.has_levels else 1
        if var.kind == "has":
            return 0, math.inf if var in self.reached else 0
        return (-math.inf, math.inf) if var.kind == "opaque" else self._span_by_rules(var)

    def rooms_of(self, mob: int) -> list[int]:
        """Where the player can meet a mob."""
        if here_var(mob) in self.reached:
            return self._open_rooms
        return [room for room in self.layout.homes.get(mob, ()) if self._is_open(room)]

    def rooms_at(self, site: Site) -> list[int]:
        """Where the player can set off an entry's rules."""
        if site.section == "quests":
            return self._open_rooms
        vnum = int(site.key)
        if site.section == "rooms":
            return [vnum] if self._is_open(vnum) else []
        if site.section != "objects":
            return self.rooms_of(vnum)
        if not self.reached.isdisjoint((Var("has", vnum), lying(vnum))):
            return self._open_rooms
        return [room for room in self.layout.lying_in.get(vnum, ()) if self._is_open(room)]

    def can_hold(self, clause: Clause, mob: int, rooms: list[int]) -> bool:
        if isinstance(clause, Junction):
            combine = all if clause.needs_all else any
            return combine(self.can_hold(part, mob, rooms) for part in clause.parts)
        if isinstance(clause, Comparison):
            return self._can_compare(clause, mob, rooms)
        var = variable(clause.term, mob)
        if var.kind in ("alone", "opaque"):
            return True
        if var.kind == "chance":
            return float(var.name) != (0 if clause.wanted else 1)
        if not clause.wanted:
            return (var.kind != "mode" and var not in self._preset) or var in self._removable
        if var.kind == "here":
            return bool(self.rooms_of(var.vnum))
        # Another player, who has no deadline to keep, may set a world flag.
        return var in self.reached or (var.kind == "world_flag" and self._before is not None)

    def _can_all_hold(self, clauses: list[Clause], mob: int, site: Site | None = None) -> bool:
        self._budget.spend(1 + len(clauses))
        rooms = self.rooms_at(site) if site else self.rooms_of(mob)
        if not (rooms and all(self.can_hold(clause, mob, rooms) for clause in clauses)):
            return False
        return all(
            early._can_all_hold(clauses, mob, site) for early in self._deadlines(clauses, mob)
        )

    def _deadlines(self, clauses: list[Clause], mob: int) -> Iterator["Bounds"]:
        """A flag that is never cleared and must be unset is a deadline for the other needs."""
        if self._before or self.layout.circle_rooms:
            return
        for test in conjuncts(Junction(True, tuple(clauses))):
            if isinstance(test, Query) and test.term.kind in (flag, told) and not test.wanted:
                var = variable(test.term, mob)
                is_new = var not in self._earlier and (var, False) not in self.layout.writers
                if is_new and len(self._earlier) < _MOST_DEADLINES and self._for_deadlines.left > 0:
                    # To overlook a deadline only makes the bounds more generous.
                    with suppress(OverBudget):
                        early = self._known.get(var) or Bounds(
                            self.layout,
                            self._for_deadlines,
                            with_judgement=True,
                            before=var,
                            like=self,
                        )
                        early._budget = self._budget
                        self._earlier[var] = early
                if var in self._earlier:
                    yield self._earlier[var]

    def _can_compare(self, test: Comparison, mob: int, rooms: list[int]) -> bool:
        compare, var = OPERATORS[test.operator], variable(test.left, mob)
        if isinstance(test.right, str):
            privacies = (self.world.rooms[room].privacy for room in rooms)
            words = privacies if var == PRIVACY else self._words(test.left, var)
            return any(compare(word, test.right) for word in words)
        left, other = self.span(var), test.right
        right = self.span(variable(other, mob)) if isinstance(other, Term) else (other, other)
        if test.operator == "==":
            return OPERATORS["<="](left[0], right[1]) and OPERATORS[">="](left[1], right[0])
        return any(compare(one, other) for one in left for other in right)

    def _words(self, term: Term, var: Var) -> Collection[object]:
        if var.kind != "quest":
            return term.choices
        words = {"none", *(step.value for step, _ in self._changes[var] if isinstance(step, Set))}
        can_fail = "active" in words and self.world.quests[var.name].lasts_s
        return words | {"failed"} if can_fail else words

    def _progress(self) -> tuple[float, ...]:
        return len(self.reached), sum(map(len, self._unfired.values())), self._gold

    def _is_allowed(self, placed: PlacedRule) -> bool:
        is_too_late = any(var == self._before for var, _ in written_by(placed.steps))
        return not is_too_late and placed.scope.rule.rests_on_judgement <= self._with_judgement

    def _is_open(self, room: int | None) -> bool:
        return room is None or Var("room", room) in self.reached

    def _begin(self) -> None:
        world, layout = self.world, self.layout
        for vnum in (world.start, *layout.circle_rooms):
            self._enter(vnum)
        if layout.circle_rooms:
            given = (vnum for vnum in world.objects if not layout.places.is_yaml("objects", vnum))
            self.reached |= {Var("has", vnum) for vnum in given}
            for keeper, shop, _ in layout.shops():
                self.reached |= {Var("has", vnum) for vnum in shop.sells + keeper.carries}
        for mob, character in world.characters.items():
            for name, mode in character.modes.items():
                if mode.lasts_s or name not in character.start_modes:
                    self._removable.add(Var("mode", mob, name))

    def _enter(self, vnum: int) -> None:
        if not self._is_open(vnum):
            self.reached.add(Var("room", vnum))
            self._open_rooms.append(vnum)
            room, known = self.world.rooms[vnum], self.layout.circle_rooms
            self._untaken_exits += [(room, w) for w, e in room.exits.items() if e.to not in known]

    def _walk(self) -> None:
        blocked = []
        self._budget.spend(len(self._untaken_exits))
        while self._untaken_exits:
            room, way = self._untaken_exits.pop()
            needs = needs_of_exit(room, way)
            if not all(self.can_hold(need.clause, 0, [room.vnum]) for need in needs):
                blocked.append((room, way))
            elif (to := room.exits[way].to) is not None:
                self._enter(to)
        self._untaken_exits = blocked

    def _can_take(self, source: Source) -> bool:
        lock = self.layout.lock_on(source)
        return (
            self._is_open(source.room)
            and (source.room is not None or Var("has", source.holder) in self.reached)
            and (not lock or (lock.key is not None and Var("has", lock.key) in self.reached))
            and source.price <= self.span(GOLD)[1]
            and not (self.layout.needs_light(source) and not self._has_light())
        )

    def _has_light(self) -> bool:
        return any(Var("has", vnum) in self.reached for vnum in self.layout.lights)

    def _gather(self) -> None:
        self.reached |= {Var("has", s.vnum) for s in self.layout.sources if self._can_take(s)}
        made = (vnum for vnum in self.layout.spawned["object"] if lying(vnum) in self.reached)
        self.reached |= {Var("has", vnum) for vnum in made}

    def _most_gold(self) -> float:
        world, layout = self.world, self.layout
        held = [thing for vnum, thing in world.objects.items() if Var("has", vnum) in self.reached]
        shops = [shop for _, shop, room in layout.shops() if self._is_open(room)]
        purses = any(
            world.mobs[mob].gold and layout.can_be_fought(world.mobs[mob], room)
            for mob in layout.homes
            for room in self.rooms_of(mob)
        )
        wares = any(t.type == "money" or any(bid(shop, t) for shop in shops) for t in held)
        is_endless = layout.circle_rooms or purses or wares
        return math.inf if is_endless else self._span_by_rules(GOLD)[1]

    def _converse(self, character: Character) -> None:
        mob = character.mob
        self._budget.spend(1 + len(character.facts))
        if self.rooms_of(mob):
            self._ask_about(character)

    def _ask_about(self, character: Character) -> None:
        mob = character.mob
        for var in self._askable[mob]:
            if var != self._before and var not in self.reached:
                when = character.facts[var.name].when
                if not when or self._can_all_hold([when.clause], mob):
                    self.reached.add(var)
        for name, gate in character.gates.items():
            if self._can_all_hold([gate.when.clause], mob):
                self.reached.add(Var("gate", mob, name))

    def _hear(self) -> None:
        for mob, _, when, marks in rumours.tellings(self.layout):
            if self._can_all_hold([when.clause] if when else [], mob):
                self.reached.update(marks)
        self.reached |= {
            var for var, first in self._left_to_gossip.items() if first in self.reached
        }

    def _fires(self, placed: PlacedRule) -> bool:
        if (needs := self._needs.get(id(placed))) is None:
            needs = self._needs[id(placed)] = [need.clause for need in needs_of_rule(placed)]
        if not self._can_all_hold(needs, placed.scope.mob, placed.scope.site):
            return False
        for var, raised in written_by(placed.steps):
            if var.kind == "room":
                self._enter(var.vnum)
            else:
                (self.reached if raised else self._removable).add(var)
        guarded = (inner for step in placed.steps if isinstance(step, Only) for inner in step.steps)
        for step in (*placed.steps, *guarded):
            if isinstance(step, Set | Add):
                self._changes[step.var].append((step, 1 if placed.scope.rule.once else math.inf))
        return True

    def _span_by_rules(self, var: Var) -> tuple[float, float]:
        changes = self._changes[var]
        bases = [
            self.layout.start.get(var, 0),
            *(int(s.value) for s, _ in changes if isinstance(s, Set)),
        ]
        moves = [s.amount * times for s, times in changes if isinstance(s, Add) and s.amount]
        down, up = sum(min(move, 0) for move in moves), sum(max(move, 0) for move in moves)
        if var.kind != "meter":
            return min(bases) + down, max(bases) + up
        meter = self.world.characters[var.vnum].meters[var.name]
        if self._with_judgement and meter.talk_range and meter.max_step:
            low, high = meter.talk_range
            if min(bases) + down <= high and max(bases) + up >= low:
                bases += [meter.clamp(low), meter.clamp(high)]
        return max(meter.min, min(bases) + down), min(meter.max, max(bases) + up)


def _askable_facts(layout: Layout) -> dict[int, list[Var]]:
    found = {}
    for mob, character in layout.world.characters.items():
        listed = [name for topic in character.topics.values() for name in topic.facts]
        names = (*listed, *filter(character.is_found_by_text, character.facts))
        found[mob] = [Var("told", mob, name) for name in names]
    return found
