"""Reads a folder of YAML files into one layer of a world."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from mud.content.fields import Definition
from mud.content.language import Language
from mud.content.layers import NAMED, SECTIONS, Entry, Key, Layer, identifier, identity, title
from mud.content.nodes import Node
from mud.content.problems import Findings, Place, advice
from mud.content.world import WorldFile, WorldInfo
from mud.content.yaml.composer import add_key
from mud.content.yaml.patches import take_patches
from mud.content.yaml.shapes import Fitter
from mud.content.yaml.syntax import parse
from mud.content.yaml.validation import validated


def world_files(folder: Path) -> Iterator[Path]:
    """Every YAML file at any depth, less what editors and archivers leave about."""
    for root, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(files):
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "~", "#")):
                yield Path(root, name)


def read_layer(
    texts: Mapping[Path, str | None], earlier: Layer, language: Language, findings: Findings
) -> Layer:
    """The text of a file that could not be read is None."""
    layer = Layer()
    for path, text in texts.items():
        documents = None if text is None else parse(str(path), text, findings)
        if documents is None:
            layer.unread.append(None if text is None else _numbers_defined(text))
        for document in documents or ():
            patches = take_patches(document, earlier, findings)
            fitted = Fitter(language, findings).fit(document, WorldFile, "")
            if fitted.lost_key or fitted.faulty or any(n.faulty for n in fitted.each("*")):
                layer.unread.append(_numbers_defined(text or ""))
            _add_document(layer, fitted, language, findings)
            for section, patch in patches:
                _add_patch(layer, section, patch, earlier, findings)
    return layer


def _numbers_defined(text: str) -> set[int]:
    found = re.findall(r"(?:vnum|mob)\W{1,9}(\d{1,10})|^ +(\d{1,10}):", text, re.MULTILINE)
    return {int(keyed or bare) for keyed, bare in found}


def _add_document(layer: Layer, document: Node, language: Language, findings: Findings) -> None:
    for info in document.each("world"):
        validated(WorldInfo, info, language, findings)
        for key, value in info.mapping.items():
            first = layer.info.get(key)
            if not first or first.place.file == value.place.file:
                add_key(layer.info, key, value, findings)
            elif key != "format":
                findings.error(value.head, f"repeated `world` key `{key}`: also at {first.head}")
    for tables in document.each("tables"):
        layer.tables += tables.mapping.items()
    for section, model in SECTIONS.items():
        for node in document.each(section, "*"):
            definition = validated(model, node, language, findings)
            layer.written.append((section, node))
            _add_entry(layer, section, node, definition, findings)


def _add_entry(
    layer: Layer, section: str, node: Node, definition: Definition | None, findings: Findings
) -> None:
    key, place = identity(section, node)
    if key is None:
        layer.nameless[section] += 1
    elif _is_first(layer, section, key, place, findings):
        layer.entries[section][key] = Entry(definition, place, node)


def _add_patch(layer: Layer, section: str, patch: Node, earlier: Layer, findings: Findings) -> None:
    key, place = identity(section, patch)
    if key is None:
        findings.error(place, f"a patch needs the `{identifier(section)}` of the entry to change")
    elif _is_first(layer, section, key, place, findings):
        if key in earlier.entries[section]:
            layer.patches[section, key] = [patch]
        elif not (earlier.nameless[section] or earlier.may_define(key)):
            names = () if isinstance(key, int) else earlier.entries[section]
            fix = advice(str(key), names) or "; to add one, leave out `patch`"
            findings.error(place, f"no earlier layer has {title(section, key)} to patch{fix}")
            layer.unread.append({key} if isinstance(key, int) else set())


def _is_first(layer: Layer, section: str, key: Key, place: Place, findings: Findings) -> bool:
    if entry := layer.entries[section].get(key):
        first = entry.place
    elif patches := layer.patches.get((section, key)):
        first = identity(section, patches[0])[1]
    else:
        return True
    what = f"{'name' if section in NAMED else 'vnum'}: {title(section, key)}"
    findings.error(place, f"repeated {what} is defined on line {place.line} and also at {first}")
    return False
