"""The page of charts. Its counters hold no words, so they are there even with the log off."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mud.admin.moderation import Moderation
from mud.admin.status import SOURCES, hit_ratios
from mud.store.figures import HOUR_S
from mud.store.reports import LINES_SAMPLED, Reports
from mud.store.store import DAY_S
from mud.web.dashboard.access import Access
from mud.web.dashboard.charts import Chart
from mud.web.dashboard.logins import Login
from mud.web.pages import Pages, count, dollars, moment

BUSIEST_SHOWN = 10
LENGTHS = {
    "1 exchange": 1,
    "2 exchanges": 2,
    "3 to 5": 3,
    "6 to 10": 6,
    "11 to 20": 11,
    "21 or more": 21,
}

Counts = Mapping[str, float]


class Period(NamedTuple):
    name: str
    steps: int
    step_s: int
    step_name: str
    pattern: str


PERIODS = {
    "day": Period("24 hours", 24, HOUR_S, "hour", "%H:%M"),
    "week": Period("7 days", 7, DAY_S, "day", "%d %b"),
    "month": Period("30 days", 30, DAY_S, "day", "%d %b"),
}


class Trends:
    def __init__(self, moderation: Moderation, reports: Reports, pages: Pages) -> None:
        self._moderation = moderation
        self._reports = reports
        self._pages = pages

    def routes(self, access: Access) -> list[Route]:
        return [access.page("/admin/trends", self._page)]

    async def _page(self, request: Request, login: Login) -> Response:
        if not (period := PERIODS.get(request.query_params.get("period", "day"))):
            raise HTTPException(400, f"The period is one of: {', '.join(PERIODS)}.")
        now = int(self._moderation.game.clock.now())
        since = now - now % period.step_s - (period.steps - 1) * period.step_s
        starts = range(since, now + 1, period.step_s)
        figures = await self._reports.figures(since - since % DAY_S, period.step_s)
        busiest = await self._reports.busiest(since, BUSIEST_SHOWN)
        budget = self._moderation.status().models.daily_budget
        return await self._pages.show(
            request,
            "trends",
            periods=PERIODS,
            period=period,
            labels=[moment(start, period.pattern) for start in starts],
            charts=_charts(figures, starts, budget),
            busiest=[(self._moderation.mob_name(vnum), n) for vnum, n in busiest.items()],
            lengths=_banded(await self._reports.lengths(since)),
            sampled=LINES_SAMPLED,
        )


def _charts(figures: Mapping[int, Counts], starts: range, budget: float) -> list[Chart]:
    steps = [figures.get(start, {}) for start in starts]
    whole: dict[str, float] = {}
    for step in steps:
        whole |= {name: whole.get(name, 0) + amount for name, amount in step.items()}

    def counted(title: str, names: Mapping[str, str]) -> Chart:
        series = {label: [step.get(name, 0) for step in steps] for label, name in names.items()}
        total = sum(whole.get(name, 0) for name in names.values())
        return Chart(title, f"{count(total)} in all", "bars", series, count)

    troubles = {"fallback lines": "from_fallback", "too busy": "from_busy"}
    troubles |= {"failed checks": "checks_failed", "dropped checks": "checks_dropped"}
    troubles |= {"flagged": "flagged"}
    return [
        counted("Exchanges", {source: f"from_{source}" for source in SOURCES}),
        _waiting(steps, whole),
        _hit_ratios(steps, whole),
        counted("Fallbacks and failures", troubles),
        counted("Tokens", {"prompt": "prompt_tokens", "completion": "completion_tokens"}),
        _cost(figures, starts, budget),
    ]


def _waiting(steps: Sequence[Counts], whole: Counts) -> Chart:
    def mean(counts: Counts) -> float | None:
        replies = counts.get("first_sentences")
        return counts.get("first_sentence_s", 0) / replies if replies else None

    summary = "no replies" if mean(whole) is None else f"{mean(whole):.2f} s on average"
    series = {"mean": [*map(mean, steps)]}
    return Chart("Time to first sentence", summary, "lines", series, "{:.3g} s".format, None, 1)


def _hit_ratios(steps: Sequence[Counts], whole: Counts) -> Chart:
    ratios, overall = [*map(hit_ratios, steps)], hit_ratios(whole)
    series = {cache: [step[cache].share for step in ratios] for cache in overall}
    shares = [f"{cache} {ratio.share:.0%}" for cache, ratio in overall.items() if ratio.of]
    summary = ", ".join(shares) or "no look-ups"
    return Chart("Hit ratios", summary, "lines", series, "{:.0%}".format, None, 1)


def _cost(figures: Mapping[int, Counts], starts: range, budget: float) -> Chart:
    """The budget is a day's, so hours are shown as the day's running total."""
    costs = {start: counts.get("cost", 0) for start, counts in figures.items()}
    running = [
        sum(cost for when, cost in costs.items() if start - start % DAY_S <= when <= start)
        for start in starts
    ]
    summary = f"{dollars(sum(costs.get(start, 0) for start in starts))} in all"
    summary += f"; the budget is {dollars(budget)} a day"
    least = 0.0002 if any(running) else 0.02
    return Chart("Cost", summary, "bars", {"spent that day": running}, dollars, budget, least)


def _banded(lengths: Mapping[int, int]) -> list[tuple[str, int]]:
    bands: Counter[str] = Counter()
    for length, conversations in lengths.items():
        bands[[band for band, least in LENGTHS.items() if length >= least][-1]] += conversations
    return [(band, bands[band]) for band in LENGTHS] if bands else []
