"""Plugins' tables: a plugin's own entries, then those that a world adds or replaces."""

from collections.abc import Iterator

from mud.content.language import Language, TableKind, Tables
from mud.content.layers import Entry, Layer
from mud.content.nodes import Node
from mud.content.problems import Findings, advice, quoted
from mud.content.yaml.shapes import Fitter
from mud.content.yaml.syntax import parse, read_text
from mud.content.yaml.validation import validated


def read_tables(world: Layer, language: Language, findings: Findings) -> Tables:
    """Also runs the plugins' checks, if nothing is wrong so far."""
    entries = {kind.name: _entries(kind, world, language, findings) for kind in language.tables}
    for name, node in world.tables:
        if name not in entries:
            fix = advice(name, entries) or "; give --plugin to use it"
            findings.warn(node.head, f"no plugin has a table {quoted(name)}{fix}")
    tables = {
        table: {name: entry.definition for name, entry in found.items()}
        for table, found in entries.items()
    }
    for section, warnings in () if findings.errors else language.checks:
        for entry in (entries[section] if section in entries else world.entries[section]).values():
            for warning in warnings(entry.definition, tables):
                findings.warn(entry.place, warning)
    return tables


def _entries(
    kind: TableKind, world: Layer, language: Language, findings: Findings
) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    fitter = Fitter(language, findings)
    for written in _lists(kind, world, findings):
        for node in fitter.fit(written, list[kind.model], kind.name).each("*"):  # type: ignore[name-defined]
            if node.faulty or not (definition := validated(kind.model, node, language, findings)):
                continue
            name = vars(definition)["name"]
            if name in entries and entries[name].place.file == node.place.file:
                findings.error(
                    node.place, f"repeated {quoted(name)}: also at {entries[name].place}"
                )
            try:
                entries[name] = Entry(kind.make(definition), node.place)
            except ValueError as error:
                findings.error(node.place, f"{quoted(name)}: {error}")
    return entries


def _lists(kind: TableKind, world: Layer, findings: Findings) -> Iterator[Node]:
    if kind.file and (text := read_text(kind.file, findings)):
        yield from parse(str(kind.file), text, findings) or ()
    yield from (node for name, node in world.tables if name == kind.name)
