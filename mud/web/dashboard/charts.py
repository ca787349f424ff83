"""Charts as data, which chart.html draws in SVG. Places are percentages, so any width will do."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Values = Sequence[float | None]
"""One for each step; None where there was nothing to measure."""


class Mark(NamedTuple):
    series: int
    step: int
    top: float
    height: float
    joins: float | None
    """In a chart of lines, the top of the mark before."""


@dataclass(frozen=True)
class Chart:
    title: str
    summary: str
    kind: Literal["bars", "lines"]
    """Bars are stacked."""
    series: Mapping[str, Values]
    show: Callable[[float], str]
    limit: float | None = None
    """Drawn as a line across, once the figures come near enough for it to fit."""
    least_ceiling: float = 2

    def ceiling(self) -> float:
        """A round number that halves neatly, at or above all that is drawn."""
        combine: Callable[[list[float]], float] = sum if self.kind == "bars" else max
        steps = zip(*self.series.values(), strict=True)
        highest = max(combine([value or 0 for value in step]) for step in steps)
        highest = max(highest, self.least_ceiling)
        power = 10.0 ** math.floor(math.log10(highest))
        return next(n * power for n in (1, 2, 4, 6, 8, 10) if n * power >= highest)

    def marks(self) -> list[Mark]:
        scale, marks = 100 / self.ceiling(), []
        stacked: dict[int, float] = {}
        for index, values in enumerate(self.series.values()):
            previous = None
            for step, value in enumerate(values):
                if value is None or (self.kind == "bars" and not value):
                    previous = None
                    continue
                height = value * scale
                if self.kind == "bars":
                    stacked[step] = stacked.get(step, 0) + height
                top = round(100 - stacked.get(step, height), 2)
                marks.append(Mark(index, step, top, round(height, 2), previous))
                previous = top
        return marks
