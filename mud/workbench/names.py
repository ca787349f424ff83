"""Makes sure that a name means something, since a check on a misspelt one could never fail."""

from collections.abc import Collection

from mud.content.characters import Character
from mud.content.conditions import Condition
from mud.content.layers import NAMED, NUMBERED, SECTIONS
from mud.content.problems import advice, quoted
from mud.content.world import World
from mud.rules.catalog import every_rule
from mud.rules.state import NO_MOB, variable
from mud.solver.variables import conditions_of, read_by, written_by
from mud.workbench.sandbox import Mistake


def known(kind: str, name: str, names: Collection[str]) -> str:
    if name not in names:
        raise Mistake(f"unknown {kind} {quoted(name)}{advice(name, names)}")
    return name


def known_vnum(kind: str, vnum: int, vnums: Collection[int]) -> int:
    if vnum not in vnums:
        raise Mistake(f"there is no {kind} {vnum}")
    return vnum


def present(character: Character | None) -> Character:
    if not character:
        raise Mistake("meters, modes and facts belong to a character: `/meet VNUM` first")
    return character


def flags_of(world: World, kind: str = "flag") -> list[str]:
    """Those that some rule changes or some condition reads."""
    used = [var for each in conditions_of(world) for var in read_by(each.condition, each.mob)]
    used += (var for scope in every_rule(world) for var, _ in written_by(scope.steps()))
    return sorted({var.name for var in used if var.kind == kind})


def check_names(condition: Condition, world: World, character: Character | None) -> None:
    for term in condition.terms:
        if (var := variable(term, NO_MOB)).kind in ("flag", "world_flag"):
            known(var.kind.replace("_", " "), var.name, flags_of(world, var.kind))
        named = term.references()
        for table in named.keys() & NAMED.keys():
            started = world.started_rumours if table == "rumours" else {}
            known(table.removesuffix("s"), named[table], getattr(world, table) | started)
        for table in named.keys() & NUMBERED.keys():
            known_vnum(table[:-1], named[table], getattr(world, table))
        owner = world.characters[named["characters"]] if "characters" in named else character
        for table in named.keys() - SECTIONS.keys():
            known(table[:-1], named[table], getattr(present(owner), table))
