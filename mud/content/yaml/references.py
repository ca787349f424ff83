"""Checks that every vnum and name in YAML entries leads somewhere.

The checks read nodes and not definitions, so they also reach entries that have other errors.
"""

from collections.abc import Iterable, Iterator
from keyword import iskeyword
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from mud.content.clauses import Term
from mud.content.conditions import Condition
from mud.content.fields import Definition
from mud.content.language import Language, table_of
from mud.content.layers import NAMED, NUMBERED, Layer
from mud.content.nodes import Node
from mud.content.problems import Findings, Place, advice, nearest, quoted
from mud.content.rules import Effect
from mud.content.yaml.rumours import started_rumours

_VNUMS = {
    "world": {"start": "rooms", "start_objects *": "objects"},
    "zones": {},
    "rooms": {
        "zone": "zones",
        "exits * to": "rooms",
        "exits * key": "objects",
        "mobs *": "mobs",
        "objects *": "objects",
    },
    "objects": {"key": "objects", "contains *": "objects"},
    "mobs": {
        "carries *": "objects",
        "wears *": "objects",
        "shop sells *": "objects",
        "shop rooms *": "rooms",
        "schedule * room": "rooms",
    },
    "rumours": {"chain *": "characters"},
    "characters": {"mob": "mobs", "rules * object": "objects", "chats * with": "characters"},
    "factions": {"members *": "mobs"},
}
_NAMES = {
    "start_modes *": "modes",
    "topics * facts *": "facts",
    "rules * topic": "topics",
    "rules * to": "rules",
    "rules * gate": "gates",
}
_MOST_SUGGESTIONS = 20


def check_references(world: Layer, language: Language, findings: Findings) -> None:
    references = _References(world, language, findings)
    references.check("world", Node(world.info, Place("", 0)))
    for section, node in world.written:
        references.check(section, node)
    references.report_missing_vnums()


class _References:
    def __init__(self, world: Layer, language: Language, findings: Findings) -> None:
        self._world, self._language, self._findings = world, language, findings
        self._missing: dict[str, list[tuple[int, Place]]] = {name: [] for name in NUMBERED}
        self._names = {section: {*world.entries[section]} for section in NAMED}
        self._names["rumours"].update(started_rumours(world, language))

    def check(self, section: str, entry: Node) -> None:
        for path, target in _VNUMS.get(section, {}).items():
            for node in entry.each(*path.split()):
                if (vnum := node.number) is not None and 0 <= vnum < 2**31:
                    self._vnum(target, vnum, node.place)
        character = entry if section == "characters" else None
        for when in entry.each("*", "*", "when"):
            self._condition(when, character)
        for when in entry.each("when") if section in ("rumours", "lore") else ():
            self._condition(when, None)
        for done in entry.each("steps", "*", "done"):
            self._condition(done, None)
        for effect in (*entry.each("rules", "*", "effects", "*"), *entry.each("rewards", "*")):
            self._effect(effect, character)
        if character:
            self._character(character)
        if section == "lore":
            self._knowers(entry)

    def report_missing_vnums(self) -> None:
        for section, missing in self._missing.items():
            if len({vnum for vnum, _ in missing}) <= self._world.nameless[section]:
                continue
            for count, (vnum, place) in enumerate(missing):
                fix = self._vnum_advice(section, vnum) if count < _MOST_SUGGESTIONS else ""
                self._findings.error(place, f"there is no {section[:-1]} {vnum}{fix}")

    def _vnum_advice(self, section: str, vnum: int) -> str:
        for other in ("rooms", "objects", "mobs"):
            if vnum in self._world.entries[other]:
                return f", though there is {other[:-1]} {vnum}: each kind has its own numbers"
        likely = nearest(str(vnum), map(str, self._world.entries[section]), cutoff=0.65)
        return f"; did you mean {likely}?" if likely else "; define it, or correct the vnum"

    def _vnum(self, section: str, vnum: int, place: Place) -> None:
        if vnum not in self._world.entries[section] and not self._world.may_define(vnum):
            self._missing[section].append((vnum, place))

    def _entry(self, section: str, name: str, place: Place) -> None:
        """Check a name that should be in a section of the world."""
        known = self._names[section]
        if name not in known and not self._may_be_lost(section):
            fix = advice(name, known) or f"; add it under `{section}`"
            self._findings.error(place, f"unknown {section.removesuffix('s')} {quoted(name)}{fix}")

    def _may_be_lost(self, section: str) -> bool:
        """Another mistake may hide the entry, or the rule that starts a rumour."""
        world = self._world
        if world.unread or world.nameless[section]:
            return True
        return section == "rumours" and (
            world.nameless.total() > 0
            or any(
                entry.lost_key or not all(part.is_whole for part in entry.each("rules"))
                for _, entry in world.written
            )
        )

    def _name(self, character: Node, table: str, name: str, place: Place) -> None:
        known = _names(character, table)
        if known is not None and name not in known:
            fix = advice(name, known) or f"; add it under `{table}`"
            self._findings.error(place, f"unknown {table[:-1]} {quoted(name)}{fix}")

    def _knowers(self, lore: Node) -> None:
        for knower in lore.each("known_by", "*"):
            if knower.number is not None and knower.text not in self._world.entries["factions"]:
                self._vnum("mobs", knower.number, knower.place)
            elif knower.text:
                self._entry("factions", knower.text, knower.place)

    def _character(self, character: Node) -> None:
        for path, table in _NAMES.items():
            for node in character.each(*path.split()):
                if node.text:
                    self._name(character, table, node.text, node.place)
        for meters in character.each("meters"):
            for name, meter in meters.mapping.items():
                if name in ("true", "false") or iskeyword(name):
                    self._findings.error(
                        meter.head,
                        f"`{name}` already means something in conditions; rename the meter",
                    )

    def _effect(self, effect: Node, character: Node | None) -> None:
        for name, value in effect.mapping.items():
            kind = self._language.effects[name]
            if kind.needs_character and not character:
                fix = "; use `message` or `echo`" * (name in ("say", "emote"))
                self._findings.error(value.head, f"`{name}` works only in a character's rule{fix}")
            else:
                self._value(kind.takes, value, character)

    def _value(self, annotation: Any, node: Node, character: Node | None) -> None:
        """Check all that an effect's value names."""
        table = table_of(annotation)
        if table in self._missing:
            if (vnum := node.number) is not None and 0 <= vnum < 2**31:
                self._vnum(table, vnum, node.place)
        elif table in NAMED and node.text:
            self._entry(table, node.text, node.place)
        elif table and character and node.text:
            self._name(character, table, node.text, node.place)
        elif annotation is Effect:
            self._effect(node, character)
        else:
            for inner, part in _parts(annotation, node):
                self._value(inner, part, character)

    def _condition(self, when: Node, character: Node | None) -> None:
        meters = (character and _names(character, "meters")) or ()
        try:
            condition = Condition.parse(when.text, self._language.with_meters(meters))
        except ValueError:
            return  # Reported when the entry was validated.
        for term in condition.terms:
            place = when.place_of(str(term.arguments[0]) if term.arguments else term.name)
            if term.kind:
                self._term(term, place, character)
            else:
                self._meter(term.name, place, character)

    def _term(self, term: Term, place: Place, character: Node | None) -> None:
        named = term.references()
        teller = self._world.entries["characters"].get(named.get("characters", -1))
        owner = (teller and teller.node) if "characters" in named else character
        for table, key in named.items():
            if table in self._missing:
                self._vnum(table, key, place)
            elif table in NAMED:
                self._entry(table, key, place)
                if not character and _takes_a_character(term) and "characters" not in named:
                    self._findings.error(place, _outside_a_character(term, table[:-1], key))
            elif owner:
                self._name(owner, table, key, place)
            elif "characters" not in named:
                self._findings.error(place, _outside_a_character(term, table[:-1], key))

    def _meter(self, name: str, place: Place, character: Node | None) -> None:
        meters = _names(character, "meters") if character else ()
        if meters is None or name in meters:
            return
        others = (kind.name for kind in self._language.conditions.values() if not kind.parameters)
        if likely := nearest(name, [*meters, *others]):
            fix = f"did you mean {quoted(likely)}?"
        elif character and name in (_names(character, "modes") or ()):
            fix = f'did you mean `mode("{name}")`?'
        elif character:
            fix = f'add it under `meters`, or write `flag("{name}")` for a flag'
        else:
            fix = f'meters can be read only inside their character, and a flag is `flag("{name}")`'
        self._findings.error(place, f"unknown name {quoted(name)} in a condition; {fix}")


def _parts(annotation: Any, node: Node) -> Iterator[tuple[Any, Node]]:
    """The values inside a value, each with its own annotation."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        yield inner[0], node
    elif origin is dict:
        for key, value in node.mapping.items():
            yield from ((inner[0], Node(key, value.head)), (inner[1], value))
    elif origin in (tuple, list):
        yield from ((inner[0], item) for item in node.each("*"))
    elif isinstance(annotation, type) and issubclass(annotation, Definition):
        for key, field in annotation.model_fields.items():
            yield from ((field.rebuild_annotation(), value) for value in node.each(key))


def _takes_a_character(term: Term) -> bool:
    parameters = term.kind.parameters if term.kind else ()
    return any(table_of(parameter.annotation) == "characters" for parameter in parameters)


def _outside_a_character(term: Term, noun: str, name: str) -> str:
    if _takes_a_character(term):
        fix = quoted(f"{str(term)[:-1]}, MOB)")
        return f"outside a character, say whose {noun} it is: {fix}"
    cause = f"the {noun} {quoted(name)} can be read only inside its character"
    return f"{cause}; have a rule set a flag, and read that"


def _names(character: Node, table: str) -> Iterable[str] | None:
    """The names in one of a character's tables, or None if an error hides them."""
    node = character.child(table)
    if node is None:
        return None if character.lost_key else ()
    if table == "rules" and not node.faulty:
        names = [name.text for name in node.each("*", "name")]
        return names if all(names) else None
    return None if node.faulty else node.mapping.keys()
