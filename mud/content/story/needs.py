"""What must hold for a rule to fire or an exit to be taken, and where that was written."""

from collections.abc import Iterator
from typing import NamedTuple

from mud.content.characters import Character
from mud.content.clauses import Atom, Clause, Comparison, Junction, Name, Query
from mud.content.conditions import Condition
from mud.content.rooms import Direction, RoomDef
from mud.content.story.variables import Path


class Need(NamedTuple):
    clause: Clause
    path: Path
    source: str


def _need(condition: Condition | None, *path: str | int) -> Iterator[Need]:
    if condition:
        yield Need(condition.clause, path, condition.source)


def _implied(atom: Atom, *path: str | int) -> Need:
    return Need(atom, path, str(atom))


def needs_of_rule(character: Character, number: int) -> Iterator[Need]:
    rule, owner = character.rules[number], ("characters", character.mob)
    here = (*owner, "rules", number)
    yield from _need(rule.when, *here, "when")
    if rule.gate:
        yield from _need(character.gates[rule.gate].when, *owner, "gates", rule.gate, "when")
    if rule.object is not None:
        yield _implied(Query("has", (rule.object,)), *here, "object")
    for step, effect in enumerate(rule.effects):
        if effect.tell_fact:
            when = character.facts[effect.tell_fact].when
            yield from _need(when, *owner, "facts", effect.tell_fact, "when")
        elif effect.take is not None:
            yield _implied(Query("has", (effect.take,)), *here, "effects", step)
        elif effect.gold and effect.gold < 0:
            yield _implied(Comparison(Name("gold"), ">=", -effect.gold), *here, "effects", step)
        elif not (effect.say or effect.emote or effect.journal):
            # This effect may itself supply what later ones need.
            return


def needs_of_exit(room: RoomDef, way: Direction) -> Iterator[Need]:
    exit, here = room.exits[way], ("rooms", room.vnum, "exits", way)
    yield from _need(exit.when, *here, "when")
    if exit.state == "locked" and exit.key is not None:
        yield _implied(Query("has", (exit.key,)), *here, "key")
    elif exit.state == "locked":
        yield Need(Junction(needs_all=False), (*here, "state"), "")
