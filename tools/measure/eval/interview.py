"""The interviews on disk, and the record of holding one."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from mud.content.loader import shipped_world
from tools.measure.eval.judge.replies import ANSWERABLE, KINDS, Question, Verdict
from tools.measure.eval.visitor import Reply
from tools.measure.rig import RigError

HERE = Path(__file__).parent
SHIPPED = "village"
SET_UP = "set-up"
"""The kind of a row whose line is a playtest's slash command, such as `/rumour NAME`."""


@dataclass(frozen=True)
class Interview:
    file: Path

    @property
    def name(self) -> str:
        return self.file.stem

    @property
    def held_out(self) -> bool:
        return self.file.parent.name == "held-out"

    @property
    def is_for_shipped_world(self) -> bool:
        return self.name.startswith(SHIPPED)

    @property
    def world(self) -> Path:
        return shipped_world() if self.is_for_shipped_world else HERE / "worlds" / self.name

    def questions(self) -> list[Question]:
        return [row for row in self.rows() if row.kind != SET_UP]

    def rows(self) -> list[Question]:
        with self.file.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
            try:
                return [_question(**row) for row in rows]
            except (TypeError, ValueError, re.error) as error:
                raise RigError(f"{self.file}:{rows.line_num}: {error}") from None


@dataclass(frozen=True)
class Exchange:
    question: Question
    reply: Reply
    verdict: Verdict


def every_interview() -> list[Interview]:
    """Those for tuning come first."""
    folders = (HERE / "interviews" / name for name in ("tuning", "held-out"))
    return [Interview(file) for folder in folders for file in sorted(folder.glob("*.tsv"))]


def _question(mob: str, kind: str, line: str, expected: str) -> Question:
    if kind not in (*KINDS, SET_UP):
        raise ValueError(f"the kind is {kind!r}, and not one of {', '.join(KINDS)}, {SET_UP}")
    if kind in ANSWERABLE and re.search(expected, line, re.IGNORECASE):
        raise ValueError(f"to echo the line would match `expected`, /{expected}/")
    return Question(int(mob), kind, line, expected)
