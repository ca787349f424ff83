"""What the parts of one evaluation share: its options, its transcripts and its interviews."""

import sys
import textwrap
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from mud.workbench.interviews.interviewer import Exchange, Reply
from tools.measure.eval.interview import HERE, Interview
from tools.measure.eval.visitor import Visitor, visiting
from tools.measure.report import Figure

ROOT = HERE.parents[2]
HARBOUR = ROOT / "tests" / "worlds" / "harbour"
MAREN = 100
Case = TypeVar("Case")


class Transcripts:
    """Held-out lines get a file of their own, so that the other can be read while tuning."""

    def __init__(self, figures: Path) -> None:
        self.files = {
            False: figures.with_suffix(".txt"),
            True: figures.with_name(f"{figures.stem}-held-out.txt"),
        }
        self.begun: list[Path] = []

    def write(self, text: str, held_out: bool = False) -> None:
        path = self.files[held_out]
        with path.open("a" if path in self.begun else "w", encoding="utf-8") as file:
            print(text, file=file)
        if path not in self.begun:
            self.begun.append(path)

    def exchange(self, line: str, reply: Reply, misses: Sequence[str], held_out: bool) -> None:
        origin = reply.source + (", dictated" if reply.dictated else "")
        shown = [f"\n> {line}  [{reply.seconds:.1f} s, {origin}]", reply.screen]
        if misses:
            shown += [f"  MISS: {'; '.join(misses)}", textwrap.indent(reply.explanation, "  | ")]
        self.write("\n".join(shown), held_out)


@dataclass
class Run:
    ai: str
    model: str | None
    interviews: list[Interview]
    transcripts: Transcripts
    tuning: bool = False
    """Use no held-out case."""
    sample: int | None = None
    baseline: str = ""
    baseline_model: str | None = None
    _held: dict[Interview, list[Exchange]] = field(default_factory=dict)

    def visit(self, *worlds: Path, **options: Any) -> AbstractAsyncContextManager[Visitor]:
        return visiting(*worlds, **{"ai": self.ai, "model": self.model} | options)

    def chosen(self, cases: Sequence[Case], usual: int) -> list[Case]:
        """An even spread of the held-out cases, which are every second one, or else of the rest."""
        return self.spread(cases[0 if self.tuning else 1 :: 2], usual)

    def spread(self, cases: Sequence[Case], usual: int) -> list[Case]:
        """As many as the sample or else the usual number, evenly spaced."""
        size = min(self.sample or usual, len(cases))
        return [cases[n * len(cases) // size] for n in range(size)]

    async def exchanges(self, interview: Interview) -> list[Exchange]:
        """An interview is held once, however many parts ask for it."""
        if interview not in self._held:
            self._held[interview] = await self._hold(interview)
        return self._held[interview]

    async def _hold(self, interview: Interview) -> list[Exchange]:
        exchanges = []
        self.transcripts.write(f"\n== {interview.name}", interview.held_out)
        async with self.visit(interview.world) as visitor:
            async for _, each in visitor.hold(interview.rows()[: self.sample]):
                exchanges.append(each)
                line, misses = f"({each.question.kind}) {each.question.line}", each.verdict.misses
                self.transcripts.exchange(line, each.reply, misses, interview.held_out)
        fitting = sum(not each.verdict.misses for each in exchanges)
        print(f"{interview.name}: {fitting} of {len(exchanges)} fit", file=sys.stderr)
        return exchanges


def cases(name: str) -> list[str]:
    lines = (HERE / "cases" / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def share(name: str, results: Sequence[object], **target: float) -> Figure:
    """The percentage that are true. Of none, it is nought."""
    hits = sum(map(bool, results))
    percent = 100 * hits / max(len(results), 1)
    return Figure(name, [percent], "%", note=f"{hits} of {len(results)}", **target)


def of_set(figures: Sequence[Figure], held_out: bool) -> list[Figure]:
    """Names the set of cases. What has been tuned on is held to no target."""
    if held_out:
        return [replace(each, name=f"held out: {each.name}") for each in figures]
    return [
        replace(each, name=f"tuning: {each.name}", at_least=None, at_most=None) for each in figures
    ]
