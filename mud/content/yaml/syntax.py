"""Reads a YAML file into nodes, and explains its syntax errors in a builder's terms."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from _ruamel_yaml import CParser  # type: ignore[import-not-found]
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError

from mud.content.files import read_limited
from mud.content.nodes import Node
from mud.content.problems import CONTROL, Findings, Place, quoted
from mud.content.yaml.composer import Composer, UnreadableYaml

MAX_MB = 5
_REREAD_CHARACTERS = 400_000
"""How much text may be parsed again in order to find a file's further syntax errors."""
_LINE_END = re.compile("\r\n|[\r\x85\u2028\u2029]")
_TAB_INDENT = re.compile(r" *(- *)?\t\s*[^\s#]")
_ODD_SPACE = re.compile(r" *(-|(- +)?\w+:)?[^\S \t]")
_VALUE = re.compile(r"( *(?:- +)*(?:[\w-]+: +|- +))(\S.*)")
_NEEDS_QUOTES = (
    (re.compile(r"[^\[{\"'|>].*:( |$)"), "has a colon in it"),
    (re.compile(r"[*@`%,]"), "starts with a sign that YAML reserves"),
    (
        re.compile(r"(\"[^\"]*\"|'[^']*'|\[[^\[\]]*\]|\{[^{}]*\}) *[^\s#,\]}]"),
        "goes on after it closes",
    ),
)


def read_text(path: Path, findings: Findings, unsaved: bytes | None = None) -> str | None:
    try:
        raw = read_limited(path, MAX_MB) if unsaved is None else unsaved
        # YAML and JSON allow the same encodings, and mark them in the same way.
        return _LINE_END.sub("\n", raw.decode(json.detect_encoding(raw)))
    except OSError as error:
        findings.error(Place(str(path), 1), f"cannot read the file: {error.strerror}")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        findings.error(Place(str(path), line), "this is not UTF-8 text; save the file as UTF-8")
    return None


def parse(file: str, text: str, findings: Findings) -> list[Node] | None:
    """The file's documents, or None if its errors leave it unreadable."""
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        findings.warn(Place(file, line), "control characters were left out of this file")
    lines = [line if line.strip() else "" for line in CONTROL.sub("", text).split("\n")]
    for _ in range(min(20, 1 + _REREAD_CHARACTERS // (len(text) + 1))):
        try:
            return _compose(file, lines, findings)
        except UnreadableYaml as refusal:
            findings.error(refusal.place, refusal.message)
            break
        except MarkedYAMLError as error:
            if not _explain_and_mend(error, file, lines, findings):
                break
    return None


def _compose(file: str, lines: list[str], findings: Findings) -> list[Node]:
    text = "\n".join(lines)
    try:
        composer = Composer(file, lines, iter(CParser(text).get_event, None))
        documents = composer.documents()
    except MarkedYAMLError as error:
        # The C parser is many times faster, but refuses `?` and `:` inside brackets: YAML 1.2
        # allows them.
        if not re.search("flow|unexpected ':'", f"{error.context} {error.problem}"):
            raise
        composer = Composer(file, lines, _events_of_yaml_1_2(file, text))
        documents = composer.documents()
    findings.errors += composer.findings.errors
    findings.warnings += composer.findings.warnings
    return documents


def _events_of_yaml_1_2(file: str, text: str) -> Iterator[Any]:
    try:
        yield from YAML(typ="base", pure=True).parse(text)
    except (ValueError, OverflowError, AssertionError) as error:
        raise UnreadableYaml(Place(file, 1), f"this is not valid YAML: {quoted(error)}") from None


def _explain_and_mend(
    error: MarkedYAMLError, file: str, lines: list[str], findings: Findings
) -> bool:
    """Report a syntax error. True if `lines` were mended, so that reading again finds more."""
    at = min(error.problem_mark.line, len(lines) - 1)
    if _TAB_INDENT.match(lines[at]):
        return _mend_tabs(file, lines, findings)
    value = _VALUE.fullmatch(lines[at])
    cause = value and next((why for form, why in _NEEDS_QUOTES if form.match(value[2])), None)
    if value and cause:
        findings.error(Place(file, at + 1), f"{quoted(value[2])} {cause}; put it all in quotes")
        lines[at] = value[1] + json.dumps(value[2], ensure_ascii=False)
        return True
    begun = min(error.context_mark.line, at) if error.context_mark else at
    at, message = _explanation(error, lines, begun, at)
    findings.error(Place(file, at + 1), message)
    return False


def _explanation(error: MarkedYAMLError, lines: list[str], begun: int, at: int) -> tuple[int, str]:
    context, problem = error.context or "", error.problem or ""
    if odd := [n for n, line in enumerate(lines[: at + 1]) if _ODD_SPACE.match(line)]:
        return odd[0], "this line has a no-break or wide space; use ordinary spaces"
    if "quoted scalar" in context and "escape" in problem:
        return at, "a backslash in double quotes starts an escape; double it, or use single quotes"
    if "quoted scalar" in context:
        return begun, "the quote that opens here is never closed"
    if "flow" in context:
        return begun, "the bracket that opens here is not closed, or text in it needs quotes"
    if "simple key" in context:
        return (
            begun,
            f"{quoted(lines[begun])} needs a colon and a space after its key, or an indent",
        )
    if "mapping values" in problem:
        return at, (
            f"unexpected colon in {quoted(lines[at])}: check the indent and the line above, "
            "or put the text in quotes"
        )
    if "block" in context:
        return at, (
            f"{quoted(lines[at])} does not fit the block that starts on line {begun + 1}; "
            "check its indent, and the quotes before it"
        )
    return at, f"{quoted(lines[at])} is not valid YAML: {problem}"


def _mend_tabs(file: str, lines: list[str], findings: Findings) -> bool:
    tabbed = [n for n, line in enumerate(lines) if _TAB_INDENT.match(line)]
    others = f" (and {len(tabbed) - 1} more below)" if len(tabbed) > 1 else ""
    findings.error(
        Place(file, tabbed[0] + 1), f"this line{others} is indented with a tab; use spaces"
    )
    for width in (2, 4, 8) if sum(map(len, lines)) < _REREAD_CHARACTERS else ():
        spaced = [line.expandtabs(width) for line in lines]
        try:
            _compose(file, spaced, Findings())
        except UnreadableYaml:
            continue
        except MarkedYAMLError as error:
            # The guess is wrong unless what remains is another kind of slip, further on.
            if error.problem_mark.line <= tabbed[-1] + 1 or "block" in (error.context or ""):
                continue
        lines[:] = spaced
        return True
    return False
