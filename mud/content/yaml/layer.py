"""Reads a folder of YAML files into one layer of a world."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mud.content.fields import Definition
from mud.content.language import Language
from mud.content.layers import NAMED, SECTIONS, Entry, Layer
from mud.content.nodes import Node
from mud.content.problems import Findings, Place, quoted
from mud.content.world import WorldFile, WorldInfo
from mud.content.yaml.composer import add_key
from mud.content.yaml.shapes import Fitter
from mud.content.yaml.syntax import parse, read_text

_EXPECTED = {
    "int_parsing": "must be a whole number",
    "int_parsing_size": "must be a smaller number",
    "float_parsing": "must be a number",
    "finite_number": "must be a number",
    "bool_parsing": "must be `true` or `false`",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be {ge} or more",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be {le} at most",
    "string_too_short": "cannot be empty",
    "string_too_long": "may have {max_length} characters at most",
    "too_short": "cannot be empty",
    "too_long": "takes two numbers",
    "missing": "takes two numbers",
}


def world_files(folder: Path) -> Iterator[Path]:
    """Every YAML file at any depth, less what editors and archivers leave about."""
    for root, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(files):
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "~", "#")):
                yield Path(root, name)


def read_layer(files: list[Path], language: Language, findings: Findings) -> Layer:
    layer = Layer()
    for path in files:
        text = read_text(path, findings)
        documents = None if text is None else parse(str(path), text, findings)
        if documents is None:
            layer.unread.append(None if text is None else _numbers_defined(text))
        for document in documents or ():
            fitted = Fitter(language, findings).fit(document, WorldFile, "")
            if fitted.lost_key or fitted.faulty or any(n.faulty for n in fitted.each("*")):
                layer.unread.append(_numbers_defined(text or ""))
            _add_document(layer, fitted, language, findings)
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
    is_named = section in NAMED
    identity = node.child("name" if is_named else "mob" if section == "characters" else "vnum")
    key = identity and ((identity.text or None) if is_named else identity.number)
    if not identity or key is None or (isinstance(key, int) and key < 0):
        layer.nameless[section] += 1
    elif first := layer.entries[section].get(key):
        noun = section.removesuffix("s")
        what = f"name: {noun} {quoted(key)}" if is_named else f"vnum: {noun} {key}"
        findings.error(
            identity.place,
            f"repeated {what} is defined on line {identity.place.line} and also at {first.place}",
        )
    else:
        layer.entries[section][key] = Entry(definition, identity.place, node)


def validated(
    model: type[Definition], node: Node, language: Language, findings: Findings
) -> Definition | None:
    meters = (name for table in node.each("meters") for name in table.mapping)
    try:
        return model.model_validate(node.data(), context=language.with_meters(meters))
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    for error in errors:
        # A list whose only items are wrong is also reported as too short.
        if error["type"] == "too_short" and error["input"]:
            continue
        if located := _located(error, node):
            findings.error(*located)
    return None


def _located(error: Any, node: Node) -> tuple[Place, str] | None:
    label = ""
    for step in error["loc"]:
        if child := node.child(step):
            node, label = child, step if isinstance(step, str) else label
    if node.faulty or node.lost_key:
        return None
    if error["type"] == "value_error":
        message = str(error["ctx"]["error"])
        word = re.search("`([^`]+)`", message)
        if word and word[1] in node.mapping:
            return node.mapping[word[1]].head, message
        return node.place_of(word[1]) if word and node.source else node.head, message
    expected = _EXPECTED.get(error["type"], "").format(**error.get("ctx", {}))
    found = f", not {quoted(node.text)}" if node.text else ""
    return node.place, f"{quoted(label)} {expected or 'is wrong: ' + error['msg']}{found}"
