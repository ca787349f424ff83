"""Entries with `patch: true`, which change an entry of an earlier layer and keep the rest of it."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from mud.content.fields import Definition, Roll
from mud.content.language import Language
from mud.content.layers import SECTIONS, Entry, Layer, identity, title
from mud.content.nodes import Node
from mud.content.problems import Findings, Place, nearest, quoted
from mud.content.yaml.shapes import Fitter, fields_of, required_in
from mud.content.yaml.validation import validated

_TRUTH = TypeAdapter(bool)


def take_patches(document: Node, earlier: Layer, findings: Findings) -> list[tuple[str, Node]]:
    """Remove a document's patches and return them. They are checked once they are applied."""
    patches = []
    for section, listed in document.mapping.items():
        if section in SECTIONS and isinstance(listed.value, list):
            whole = []
            for node in listed.value:
                entry, is_patch = _unmarked(section, node, earlier, findings)
                if is_patch:
                    patches.append((section, entry))
                else:
                    whole.append(entry)
            document.mapping[section] = replace(listed, value=whole)
    return patches


def apply_patches(world: Layer, language: Language, findings: Findings) -> None:
    """After Circle records are linked, so that a patch also finds a keeper's shop."""
    fitter, superseded = Fitter(language, findings), set()
    for (section, key), patches in world.patches.items():
        entry, model = world.entries[section][key], SECTIONS[section]
        if entry.node:
            superseded.add(id(entry.node))
        else:
            world.patched_circle.add((section, key))
        node = _as_written(entry)
        for patch in patches:
            node = fitter.fit(patch, model, section, earlier=node)
        definition = validated(model, node, language, findings)
        world.entries[section][key] = Entry(definition, entry.place, node)
        world.written.append((section, node))
    world.written = [each for each in world.written if id(each[1]) not in superseded]


def _unmarked(section: str, node: Node, earlier: Layer, findings: Findings) -> tuple[Node, bool]:
    """The entry without its `patch` key, and whether it is to be read as a patch."""
    unknown = node.mapping.keys() - fields_of(SECTIONS[section]).keys()
    if not unknown:
        return node, _lacks_its_mark(section, node, earlier, findings)
    if not (word := nearest("patch", unknown)):
        return node, False
    mark = node.mapping[word]
    rest = replace(node, value={key: value for key, value in node.mapping.items() if key != word})
    if word != "patch":
        findings.error(mark.head, f"unknown key {quoted(word)}; did you mean `patch`?")
    try:
        return rest, not mark.is_empty and _TRUTH.validate_python(mark.text)
    except ValidationError:
        findings.error(mark.head, "`patch` must be `true` or `false`")
        return rest, identity(section, node)[0] in earlier.entries[section]


def _lacks_its_mark(section: str, node: Node, earlier: Layer, findings: Findings) -> bool:
    key, place = identity(section, node)
    missing = [name for name in required_in(SECTIONS[section]) if name not in node.mapping]
    if key is None or not missing or key not in earlier.entries[section]:
        return False
    findings.error(
        place,
        f"{title(section, key)} replaces an earlier one, and so needs "
        f"{' and '.join(map(quoted, missing))}; to change only some keys, add `patch: true`",
    )
    return True


def _as_written(entry: Entry) -> Node:
    """An entry as YAML, with all that came to it from Circle files."""
    node = entry.node or Node({}, entry.place)
    given = entry.definition.model_fields_set if entry.definition else set()
    others = {key: getattr(entry.definition, key) for key in given - node.mapping.keys()}
    return replace(node, value=_node(others, entry.place).mapping | node.mapping)


def _node(value: Any, place: Place) -> Node:
    match value:
        case Definition():
            return _node({key: getattr(value, key) for key in value.model_fields_set}, place)
        case dict():
            return Node({str(key): _node(part, place) for key, part in value.items()}, place)
        case Roll(dice, sides, bonus):
            return Node(f"{dice}d{sides}{bonus:+}", place)
        case tuple():
            return Node([_node(part, place) for part in value], place)
    return Node(None if value is None else str(value), place)
