"""Makes a definition of a node, and says in a builder's terms which values are wrong."""

import re
from typing import Any

from pydantic import ValidationError

from mud.content.fields import Definition
from mud.content.language import Language
from mud.content.nodes import Node
from mud.content.problems import Findings, Place, quoted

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
        if any(part.faulty for part in node.mapping.values()):
            return None  # A value that was reported now seems to be missing.
        message = str(error["ctx"]["error"])
        word = re.search("`([^`]+)`", message)
        if word and word[1] in node.mapping:
            return node.mapping[word[1]].head, message
        return node.place_of(word[1]) if word and node.source else node.head, message
    expected = _EXPECTED.get(error["type"], "").format(**error.get("ctx", {}))
    found = f", not {quoted(node.text)}" if node.text else ""
    return node.place, f"{quoted(label)} {expected or 'is wrong: ' + error['msg']}{found}"
