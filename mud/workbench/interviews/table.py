"""An interview's file: a row for each line, with tabs between the columns."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mud.content.files import read_limited
from mud.content.problems import Findings, Place, advice, quoted
from mud.game.parser.english import vnum_in
from mud.workbench.judge.replies import ANSWERABLE, KINDS, Question
from mud.workbench.judge.text import straightened

MAX_MB = 1
COLUMNS = ("mob", "kind", "line", "expected")
SET_UP = "set-up"
"""The kind of a row whose line is a playtest's slash command, such as `/rumour NAME`."""
IN_YAML = "#|"
"""Starts each row of an interview that is kept in a world file."""
_LINE_END = re.compile(r"\r*\n|\r")
_AS_A_SPREADSHEET_QUOTES = re.compile(r'"((?:[^"]|"")*)"')


class Row(NamedTuple):
    place: Place
    question: Question


def read_interview(path: Path, findings: Findings) -> list[Row]:
    whole = Place(str(path), 0)
    try:
        raw = read_limited(path, MAX_MB)
        text = raw.decode(json.detect_encoding(raw))
    except OSError as error:
        findings.error(whole, f"cannot read it: {error.strerror}")
        return []
    except UnicodeError:
        findings.error(whole, "cannot read it: save it as UTF-8")
        return []
    lines = _LINE_END.split(text)
    if path.suffix.lower() in (".yaml", ".yml"):
        lines = [_in_comment(line) for line in lines]
        if not any(lines):
            findings.error(whole, f"it has no interview: no line starts with `{IN_YAML}`")
            return []
    table = [
        (Place(str(path), number), _cells(line))
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.lstrip().startswith("#")
    ]
    start, names = table[0] if table else (whole, [])
    header = [name.strip().lower() for name in names]
    if any(header.count(name) != 1 for name in COLUMNS):
        findings.error(start, f"the first row must be {', '.join(COLUMNS)}, with tabs between")
        return []
    rows = []
    for place, cells in table[1:]:
        try:
            rows.append(Row(place, _question(header, cells)))
        except ValueError as error:
            findings.error(place, str(error))
    if not findings.errors and all(row.question.kind == SET_UP for row in rows):
        findings.error(whole, "nothing is asked: add a row such as `100 fact Who are you? maren`")
    return rows


def as_comments(questions: Iterable[Question]) -> str:
    """The table as it stands in a world file."""
    rows = [COLUMNS, *((str(q.mob), q.kind, q.line, q.expected) for q in questions)]
    return "".join(f"{IN_YAML} " + "\t".join(row).rstrip() + "\n" for row in rows)


def _in_comment(line: str) -> str:
    before, _, row = line.partition(IN_YAML)
    return "" if before.strip() else row.lstrip(" ")


def _cells(line: str) -> list[str]:
    # Spaces at the end of a row are an editor's, and those inside a pattern are meant.
    cells = line.rstrip().replace("\xa0", " ").split("\t")
    unquoted = ((_AS_A_SPREADSHEET_QUOTES.fullmatch(cell), cell) for cell in cells)
    return [found[1].replace('""', '"') if found else cell for found, cell in unquoted]


def _question(header: list[str], cells: list[str]) -> Question:
    if not len(COLUMNS) - 1 <= len(cells) <= len(header):
        wanted = f"3 to {len(header)} columns with tabs between"
        raise ValueError(f"a row has {wanted}, and this has {len(cells)}")
    row = dict(zip(header, cells, strict=False))
    mob, kind, line = (row.get(name, "").strip() for name in COLUMNS[:3])
    kind, expected = kind.lower(), row.get("expected", "")
    # A reply is matched with its quotes straightened, so a word processor's would never be found.
    expected = straightened(expected)
    if (vnum := vnum_in(mob)) < 0:
        raise ValueError(f"`mob` must be a vnum, not {quoted(mob)}")
    if kind not in (*KINDS, SET_UP):
        raise ValueError(f"unknown kind {quoted(kind)}{advice(kind, [*KINDS, SET_UP])}")
    if not line:
        raise ValueError("`line` is empty")
    if kind in ANSWERABLE:
        _check_pattern(expected, kind, line)
    return Question(vnum, kind, line, expected)


def _check_pattern(expected: str, kind: str, line: str) -> None:
    if not expected:
        raise ValueError(f"a `{kind}` row needs `expected`: a word that a right answer holds")
    try:
        echoed = re.search(expected, line, re.IGNORECASE)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"`expected` is not a regular expression: {error}") from None
    if echoed:
        raise ValueError(f"to echo the line would match `expected`, {quoted(expected)}")
