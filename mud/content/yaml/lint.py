"""Mistakes within one YAML entry that its definition alone would let through."""

from graphlib import CycleError, TopologicalSorter

from mud.content.layers import Layer
from mud.content.nodes import Node
from mud.content.objects import MAX_CONTENTS, MAX_DEPTH, SLOTS
from mud.content.problems import Findings, nearest, quoted
from mud.content.vocabulary import MOB_FLAGS, OBJECT_FLAGS, OBJECT_TYPES, ROOM_FLAGS, SECTORS

_WORDS = {
    "rooms": {"flags *": ("flag", ROOM_FLAGS), "sector": ("sector", SECTORS)},
    "mobs": {"flags *": ("flag", MOB_FLAGS), "shop buys *": ("type", OBJECT_TYPES)},
    "objects": {
        "flags *": ("flag", OBJECT_FLAGS),
        "type": ("type", OBJECT_TYPES),
        "wear *": ("place to wear", SLOTS),
    },
}
_NARROWED_EVENTS = {"object": ("give", "show", "buy", "sell"), "social": ("social",)}


def lint(world: Layer, findings: Findings) -> None:
    for section, entry in world.written:
        for path, (kind, known) in _WORDS.get(section, {}).items():
            for node in entry.each(*path.split()):
                _check_words(node, kind, known, findings)
        for way in entry.each("exits", "*"):
            _check_door(way, findings)
        _check_rule_names(entry, findings)
        for rule in entry.each("rules", "*"):
            _check_narrowing(rule, findings)
    _check_containers(world, findings)


def _check_words(node: Node, kind: str, known: tuple[str, ...], findings: Findings) -> None:
    """A builder may coin words, so only a near miss of a known one is worth a warning."""
    for word in node.text.lower().replace(",", " ").split():
        if word not in known and (likely := nearest(word, known, cutoff=0.75)):
            findings.warn(node.place, f"unknown {kind} {quoted(word)}; did you mean `{likely}`?")


def _check_door(way: Node, findings: Findings) -> None:
    if way.lost_key or "door" in way.mapping:
        return
    for key in ("state", "key"):
        if (node := way.child(key)) and node.text not in ("", "open"):
            findings.warn(node.head, f"this exit has `{key}` but no `door`; name one: `door: door`")
            return


def _check_rule_names(character: Node, findings: Findings) -> None:
    seen: dict[str, Node] = {}
    for name in character.each("rules", "*", "name"):
        if name.text in seen:
            findings.error(
                name.place,
                f"repeated rule name {quoted(name.text)}: it is also on line "
                f"{seen[name.text].place.line}",
            )
        elif name.text:
            seen[name.text] = name


def _check_narrowing(rule: Node, findings: Findings) -> None:
    event = rule.child("event")
    if rule.lost_key or (event and event.faulty):
        return
    for key, events in _NARROWED_EVENTS.items():
        if (node := rule.child(key)) and not (event and event.text in events):
            needed = " or ".join(f"`event: {name}`" for name in events)
            findings.error(node.head, f"`{key}` narrows only a rule with {needed}")
    if (hint := rule.child("hint")) and "cue" not in rule.mapping:
        findings.warn(hint.head, "`hint` does nothing without a `cue`")


def _check_containers(world: Layer, findings: Findings) -> None:
    objects = world.entries["objects"]
    contents = {
        vnum: e.definition.contains for vnum, e in objects.items() if e.node and e.definition
    }

    def refuse(vnum: int, what: str) -> None:
        _, place, node = objects[vnum]
        place = node.mapping["contains"].head if node else place
        findings.error(place, f"object {vnum} `contains` {what}")

    try:
        innermost_first = list(TopologicalSorter(contents).static_order())
    except CycleError as cycle:
        refuse(cycle.args[1][0], "itself, directly or inside another")
        return
    depths: dict[int, int] = {}
    counts: dict[int, int] = {}
    for vnum in innermost_first:
        inside = contents.get(vnum, ())
        depths[vnum] = max((1 + depths[inner] for inner in inside), default=0)
        counts[vnum] = sum(1 + counts[inner] for inner in inside)
        if depths[vnum] > MAX_DEPTH or counts[vnum] > MAX_CONTENTS:
            refuse(vnum, f"too much: the limit is {MAX_DEPTH} deep and {MAX_CONTENTS:,} in all")
            return
