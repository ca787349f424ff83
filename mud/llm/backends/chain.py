"""Builds the chain of back ends that the settings describe."""

import logging
import os
from collections.abc import Awaitable, Callable
from random import Random
from typing import TYPE_CHECKING

from mud.llm.backends.alerts import AlertFilter
from mud.llm.backends.backend import Backend
from mud.llm.backends.ledger import Ledger
from mud.llm.backends.queue import FairQueue
from mud.llm.backends.service import Service
from mud.llm.embedded.process import EmbeddedModel
from mud.llm.openai.providers import LLAMA_CPP, OPENROUTER, provider_at
from mud.llm.replica import Replica
from mud.llm.settings import AiSettings, Fallback

if TYPE_CHECKING:
    from mud.llm.openai.client import Client

log = logging.getLogger(__name__)

_CALLS_PER_URL = 64


def build_backends(
    ai: AiSettings,
    ledger: Ledger,
    alerts: AlertFilter,
    client: Callable[[], Awaitable["Client"]],
    clock: Callable[[], float],
    rng: Random,
) -> list[Backend]:
    """Return the primary back end and then its fallbacks. The mock needs none."""

    def build(place: Fallback, primary: bool) -> Backend:
        if place.url == "local":
            slots = (ai.concurrency if primary else None) or _slots_for_this_machine()
            embedded = EmbeddedModel(place.model, slots, ai.prompt_tokens, clock)
            replicas = [embedded.replica]
        else:
            embedded = None
            urls = dict.fromkeys([place.url, *(ai.replicas if primary else ())])
            replicas = [Replica(url, url) for url in urls]
            slots = (ai.concurrency or _CALLS_PER_URL) * len(replicas)
        service = Service(
            provider=LLAMA_CPP if embedded else provider_at(place.url),
            key=embedded.key if embedded else _key_for(place, replicas, ai),
            writer_model=embedded.name if embedded else place.model,
            checker_model=ai.checker_model if primary and not embedded else None,
            extra=ai.extra if place.extra is None else place.extra,
            prompt_budget=ai.prompt_tokens,
            enforces_schema=bool(embedded),
            embedded=embedded,
            ledger=ledger,
            alerts=alerts,
            client=client,
        )
        queue = FairQueue(slots, ai.queue_limit)
        return Backend(
            place.url, replicas, service, queue, embedded, primary, ai.timeout_s, alerts, clock, rng
        )

    if ai.primary == "mock":
        return []
    if ai.primary == "local" and ai.checker_model not in (None, ai.writer_model):
        log.warning("ai.checker_model is not used: the embedded model is also the Checker.")
    key = None if ai.backend == "auto" else ai.api_key
    first = Fallback(url=ai.primary, model=ai.writer_model, api_key=key)
    return [build(first, primary=True), *(build(each, primary=False) for each in ai.fallbacks)]


def _key_for(place: Fallback, replicas: list[Replica], ai: AiSettings) -> str | None:
    at_openrouter = all(provider_at(replica.url) is OPENROUTER for replica in replicas)
    key = place.api_key or (ai.openrouter_api_key if at_openrouter else None)
    return key.get_secret_value() if key else None


def _slots_for_this_machine() -> int:
    # On few cores, two replies at once take as long as one after the other, and both start late.
    return min(max((os.cpu_count() or 1) // 4, 1), 4)
