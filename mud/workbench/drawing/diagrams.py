"""What the two diagrams hold, apart from how they are drawn."""

import textwrap
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mud.content.characters import Character
from mud.content.clauses import Comparison
from mud.content.conditions import Condition
from mud.content.markup import plain
from mud.content.rooms import Direction, ExitDef
from mud.content.rules import Rule
from mud.content.world import World
from mud.rules import catalog
from mud.rules.delays import with_delayed
from mud.rules.state import Var
from mud.rules.steps import Scope
from mud.solver.variables import variables_of, written_by

BoxKind = Literal["room", "start", "rule", "judged", "clue", "gate", "state", "object", "ending"]
_LONGEST_LABEL = 60
_BOOKKEEPING = ("spent", "offer", "waiting", "settled", "rewarded")


class Box(NamedTuple):
    kind: BoxKind
    title: str
    detail: str = ""


class Arrow(NamedTuple):
    source: Var
    target: Var
    label: str = ""
    dashed: bool = False
    both_ways: bool = False
    direction: Direction | None = None


@dataclass
class Diagram:
    title: str
    boxes: dict[Var, Box] = field(default_factory=dict)
    arrows: list[Arrow] = field(default_factory=list)


def _short(text: str) -> str:
    words = " ".join(plain(text).split())
    return textwrap.wrap(words, _LONGEST_LABEL, max_lines=1, placeholder="...")[0] if words else ""


def map_of(world: World, zone: int | None = None) -> Diagram:
    """An exit that is locked or hidden is dashed."""
    diagram = Diagram("Map")
    rooms = {vnum: room for vnum, room in world.rooms.items() if zone in (None, room.zone)}
    for vnum in sorted(rooms, key=lambda vnum: vnum != world.start):
        talkers = [_short(world.mobs[m].name) for m in rooms[vnum].mobs if m in world.characters]
        kind: BoxKind = "start" if vnum == world.start else "room"
        detail = _short(", ".join([str(vnum), *talkers]))
        diagram.boxes[Var("room", vnum)] = Box(kind, _short(rooms[vnum].name), detail)
        for way, exit in rooms[vnum].exits.items():
            if exit.to is None or exit.to not in rooms:
                continue
            back = rooms[exit.to].exits.get(way.opposite)
            is_paired = back is not None and back.to == vnum and _bar(back) == _bar(exit)
            if not (is_paired and (exit.to, way.opposite) < (vnum, way)):
                ends = Var("room", vnum), Var("room", exit.to)
                diagram.arrows.append(Arrow(*ends, _bar(exit), bool(_bar(exit)), is_paired, way))
    return diagram


def _bar(exit: ExitDef) -> str:
    return "hidden" if exit.when else "locked" if exit.state == "locked" else ""


def story_of(world: World) -> Diagram:
    """Arrows run from what is needed to what it allows. One that takes away is dashed."""
    web = _Web(world)
    for character in world.characters.values():
        web.add_character(character)
    for site in catalog.sites(world):
        if site.section != "characters":
            for scope in catalog.rules_at(world, site):
                web.add_rule(scope)
    for room in world.rooms.values():
        for way, exit in room.exits.items():
            if exit.to is not None:
                web.needs(Var("room", exit.to), exit.when, 0)
                if exit.state == "locked" and exit.key is not None:
                    web.join(Var("has", exit.key), Var("room", exit.to), f"unlocks {way}")
    return web.diagram()


def _trigger(rule: Rule) -> str:
    if rule.rests_on_judgement:
        return "the model's judgement"
    if rule.every_s:
        return f"every {rule.every_s:g} s"
    if rule.topic:
        return f"topic {rule.topic}"
    return rule.event or rule.answer or (rule.command[0] if rule.command else "by itself")


class _Web:
    def __init__(self, world: World) -> None:
        self._world = world
        self._boxes: dict[Var, Box] = {}
        self._arrows: dict[Arrow, None] = {}

    def diagram(self) -> Diagram:
        return Diagram("Story", self._boxes, list(self._arrows))

    def add_character(self, character: Character) -> None:
        mob = character.mob
        for name, gate in character.gates.items():
            self._add(Var("gate", mob, name))
            self.needs(Var("gate", mob, name), gate.when, mob)
        for name, fact in character.facts.items():
            if fact.clue:
                self._add(Var("told", mob, name))
        for rule in character.rules:
            self.add_rule(Scope(self._world, character, rule))
        for name, fact in character.facts.items():
            if Var("told", mob, name) in self._boxes:
                self.needs(Var("told", mob, name), fact.when, mob)

    def add_rule(self, scope: Scope) -> None:
        """What it puts off is drawn as its own doing."""
        rule, mob = scope.rule, scope.mob
        written = (change for each in with_delayed(scope) for change in written_by(each.steps()))
        changes = [
            (var._replace(kind="has") if var.kind == "lying" else var, raised)
            for var, raised in written
            if var.kind not in _BOOKKEEPING and (raised or var.kind != "step")
        ]
        if not changes and not (scope.owner and rule.name in scope.owner.offers):
            return  # It only speaks.
        me = Var("rule", mob, scope.spent.name)
        kind: BoxKind = "judged" if rule.rests_on_judgement else "rule"
        owner = scope.site or self._name(mob)
        self._boxes[me] = Box(kind, _short(rule.name), _short(f"{owner}: {_trigger(rule)}"))
        self.needs(me, rule.when, mob)
        if rule.to:
            self._arrows[Arrow(Var("rule", mob, rule.to), me)] = None
        if rule.gate:
            self.join(Var("gate", mob, rule.gate), me)
        if rule.object is not None:
            self.join(Var("has", rule.object), me)
        for var, raised in changes:
            self.join(me, var, dashed=not raised)

    def needs(self, target: Var, condition: Condition | None, mob: int) -> None:
        for atom in condition.atoms if condition else ():
            for var in variables_of(atom, mob):
                if isinstance(atom, Comparison):
                    if var.kind in ("meter", "gold", "standing", "quest", "has"):
                        self.join(var, target, str(atom).removeprefix(f"{atom.left} "))
                elif var.kind != "alone" and (atom.wanted or var.kind == "mode"):
                    # `not flag(...)` only stops a scene repeating, and would double the arrows.
                    self.join(var, target, "" if atom.wanted else "not", dashed=not atom.wanted)

    def join(self, source: Var, target: Var, label: str = "", dashed: bool = False) -> None:
        self._add(source)
        self._add(target)
        self._arrows[Arrow(source, target, label, dashed)] = None

    def _name(self, mob: int) -> str:
        return _short(self._world.mobs[mob].name)

    def _add(self, var: Var) -> None:
        if var not in self._boxes:
            self._boxes[var] = self._box(var)

    def _box(self, var: Var) -> Box:
        world, name = self._world, _short(var.name)
        match var.kind:
            case "room":
                return Box("room", _short(world.rooms[var.vnum].name), f"room {var.vnum}")
            case "here":
                return Box("state", self._name(var.vnum), "is here")
            case "step" | "door":
                part = f"step {var.vnum + 1}" if var.kind == "step" else f"door in room {var.vnum}"
                return Box("state", name, part)
            case "has":
                return Box("object", _short(world.objects[var.vnum].name), f"object {var.vnum}")
            case "told":
                is_clue = world.characters[var.vnum].facts[var.name].clue
                return Box("clue", name, f"{self._name(var.vnum)}: {'clue' if is_clue else 'fact'}")
            case "gate":
                return Box("gate", name, f"{self._name(var.vnum)}: gate")
            case "meter" | "mode":
                return Box("state", name, f"{self._name(var.vnum)}: {var.kind}")
            case "ending":
                return Box("ending", name, "ending")
        return Box("state", name or var.kind, var.kind if name else "")
