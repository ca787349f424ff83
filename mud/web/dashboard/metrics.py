"""The live figures for programs: as JSON, and for Prometheus. Counts run from the last start."""

from collections.abc import Iterator, Mapping
from typing import get_args

from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from mud.admin.moderation import Moderation
from mud.admin.status import MEGABYTE, SOURCES, Status, hit_ratios
from mud.llm.status import State
from mud.web.dashboard.logins import Login

TOKENS = ("prompt", "cached", "completion")


class Metrics(Collector):
    def __init__(self, moderation: Moderation) -> None:
        self._moderation = moderation
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    async def health(self, request: Request) -> Response:
        """Anyone may ask, so it names no back end. The game is well even without a model."""
        status = self._moderation.status()
        body = {
            "status": "ok" if status.saving else "not saving",
            "players": len(self._moderation.game.players),
            "ai": _ai_state(status),
        }
        return JSONResponse(body, 200 if status.saving else 503)

    async def stats(self, request: Request, login: Login) -> Response:
        status = self._moderation.status()
        models, count = status.models, status.count
        body = {
            "players": len(self._moderation.game.players),
            "conversations": status.conversations,
            "ai": _ai_state(status),
            "backends": [
                {"name": b.name, "model": b.model, "state": b.state, "last_error": b.last_error}
                for b in models.backends
            ],
            "queue": {"waiting": models.queued, "limit": models.queue_limit},
            "exchanges": count("exchanges"),
            "replies": {source: count(f"from_{source}") for source in SOURCES},
            "flagged": count("flagged"),
            "calls": {"made": models.calls, "failed": models.failures},
            "first_sentence_s": {
                "p50": status.first_sentence_p50_s,
                "p95": status.first_sentence_p95_s,
            },
            "hit_ratios": {
                cache.replace(" ", "_"): {"hits": hits.hits, "of": hits.of, "ratio": hits.share}
                for cache, hits in hit_ratios(status.counts).items()
            },
            "tokens": {kind: count(f"{kind}_tokens") for kind in TOKENS},
            "cost_usd": {"today": models.spent_today, "daily_budget": models.daily_budget},
            "cache": {
                "responses": status.responses,
                "memory_mb": status.cache_mb,
                "alert_mb": status.alert_mb,
            },
            "log_enabled": status.log_enabled,
            "saving": status.saving,
        }
        return JSONResponse(body)

    async def prometheus(self, request: Request, login: Login) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    def collect(self) -> Iterator[Metric]:
        status = self._moderation.status()
        yield from _gauges(status, len(self._moderation.game.players))
        yield from _counters(status)


def _ai_state(status: Status) -> str:
    if not status.enabled:
        return "disabled"
    if status.mocked:
        return "mock"
    return "ready" if any(each.state == "ready" for each in status.models.backends) else "failing"


def _gauges(status: Status, players: int) -> Iterator[Metric]:
    models = status.models
    for name, meaning, value in (
        ("players", "Players in the game.", players),
        ("conversations", "Conversations held in memory.", status.conversations),
        ("queue_waiting", "Calls waiting for a model.", models.queued),
        ("cache_bytes", "Memory held by history and responses.", status.cache_mb * MEGABYTE),
        ("spent_today_dollars", "Spent since midnight UTC.", models.spent_today),
        ("daily_budget_dollars", "What may be spent in a day.", models.daily_budget),
        ("saving", "0 while changes cannot be written to disk.", status.saving),
    ):
        yield GaugeMetricFamily(f"parley_{name}", meaning, value)
    backends = GaugeMetricFamily(
        "parley_backends", "Back ends, or replicas, in each state.", labels=["state"]
    )
    for state in get_args(State):
        backends.add_metric([state], sum(each.state == state for each in models.backends))
    yield backends


def _counters(status: Status) -> Iterator[Metric]:
    count, ratios = status.count, hit_ratios(status.counts)
    for name, meaning, value in (
        ("model_calls", "Calls to models.", status.models.calls),
        ("model_failures", "Calls to models that failed.", status.models.failures),
        ("flagged", "Exchanges that the Checker or a player flagged.", count("flagged")),
        ("cost_dollars", "Spent on models.", status.counts.get("cost", 0)),
        ("first_sentences", "Replies that were timed.", count("first_sentences")),
        ("first_sentence_seconds", "Their total wait.", status.counts.get("first_sentence_s", 0)),
    ):
        yield CounterMetricFamily(f"parley_{name}", meaning, value)
    by_source = {source: count(f"from_{source}") for source in SOURCES}
    yield _labelled("exchanges", "Exchanges, by the reply's source.", "source", by_source)
    by_kind = {kind: count(f"{kind}_tokens") for kind in TOKENS}
    yield _labelled("tokens", "Tokens; the cached are part of the prompt's.", "kind", by_kind)
    caches = {cache: ratios[cache] for cache in ("responses", "history")}
    yield _labelled("cache_hits", "Hits.", "cache", {c: r.hits for c, r in caches.items()})
    yield _labelled("cache_lookups", "Look-ups.", "cache", {c: r.of for c, r in caches.items()})


def _labelled(name: str, meaning: str, label: str, values: Mapping[str, int]) -> Metric:
    family = CounterMetricFamily(f"parley_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
