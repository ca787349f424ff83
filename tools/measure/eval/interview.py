"""The interviews on disk."""

from dataclasses import dataclass
from pathlib import Path

from mud.content.loader import shipped_world
from mud.content.problems import Findings, report
from mud.workbench.interviews.table import SET_UP, Row, read_interview
from mud.workbench.judge.replies import Question
from tools.measure.rig import RigError

HERE = Path(__file__).parent
SHIPPED = "village"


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
        """A world's further interviews are named after it, as in `abbey-curious`."""
        own = HERE / "worlds" / self.name.partition("-")[0]
        return shipped_world() if self.is_for_shipped_world else own

    def questions(self) -> list[Question]:
        return [question for _, question in self.rows() if question.kind != SET_UP]

    def rows(self) -> list[Row]:
        findings = Findings()
        rows = read_interview(self.file, findings)
        if findings.errors:
            raise RigError(report(findings.errors))
        return rows


def every_interview() -> list[Interview]:
    """Those for tuning come first."""
    folders = (HERE / "interviews" / name for name in ("tuning", "held-out"))
    return [Interview(file) for folder in folders for file in sorted(folder.glob("*.tsv"))]
