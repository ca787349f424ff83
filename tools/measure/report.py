"""Figures beside their targets, as a Markdown table and as JSON."""

import json
import os
import platform
import statistics
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    name: str
    values: list[float]
    """One for each run. The median is what must meet the target."""
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def median(self) -> float:
        return statistics.median(self.values)

    @property
    def met(self) -> bool | None:
        """None if there is no target."""
        if self.at_most is None and self.at_least is None:
            return None
        low_enough = self.at_most is None or self.median <= self.at_most
        return low_enough and (self.at_least is None or self.median >= self.at_least)


def publish(figures: Sequence[Figure], json_file: Path | None) -> None:
    print("| figure | median | spread | target | result | note |")
    print("|---|---|---|---|---|---|")
    for figure in figures:
        print("|", " | ".join(_cells(figure)), "|")
    if json_file:
        rows = [asdict(each) | {"median": each.median, "met": each.met} for each in figures]
        json_file.write_text(json.dumps({"machine": _machine(), "figures": rows}, indent=1) + "\n")


def _cells(figure: Figure) -> list[str]:
    low, high = _number(min(figure.values)), _number(max(figure.values))
    bounds = {"at least": figure.at_least, "at most": figure.at_most}
    return [
        figure.name,
        f"{_number(figure.median)} {figure.unit}".strip(),
        f"{low} to {high}" if len(figure.values) > 1 else "",
        ", ".join(f"{side} {_number(n)}" for side, n in bounds.items() if n is not None),
        {True: "met", False: "MISSED", None: ""}[figure.met],
        figure.note,
    ]


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _machine() -> dict[str, object]:
    return {
        "system": platform.platform(),
        "processor": platform.machine(),
        "cores": os.cpu_count(),
        "memory_gb": round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9, 1),
        "python": platform.python_version(),
    }
