"""The one interface to every model."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from mud.llm.backends.alerts import AlertFilter
from mud.llm.backends.backend import Backend
from mud.llm.backends.chain import build_backends
from mud.llm.backends.health import bring_up, diagnose
from mud.llm.backends.ledger import Ledger
from mud.llm.backends.rates import RateLimits
from mud.llm.calls import Call, CheckerCall, Priming, WriterCall
from mud.llm.openai.faults import Fault
from mud.llm.requests import (
    Busy,
    NoAnswer,
    Outcome,
    Priority,
    Request,
    Speaker,
    Spend,
    Usage,
    Utterance,
    Verdict,
)
from mud.llm.settings import AiSettings, BudgetSettings
from mud.llm.status import BackendStatus, Diagnosis, GatewayStatus
from mud.llm.text import one_line

if TYPE_CHECKING:
    from httpx import AsyncBaseTransport

    from mud.llm.openai.client import Client

log = logging.getLogger(__name__)

IfSmall = Callable[[], Request]
"""Makes the request to send in its place, should a call come to a small model."""
# A small model's less likely words are mostly mistakes.
_SMALL_MODEL_TEMPERATURE = 0.4


class Gateway:
    def __init__(
        self,
        ai: AiSettings,
        budget: BudgetSettings,
        *,
        alert: Callable[[str], None],
        on_spend: Callable[[Spend], None],
        spent_today: float = 0,
        throttle: bool = True,
        clock: Callable[[], float] = time.time,
        rng: Random | None = None,
        transport: "AsyncBaseTransport | None" = None,
    ) -> None:
        """`alert` must reach the log and the admins. `throttle` governs rates, but not money."""
        alerts = AlertFilter(alert)
        self.prompt_budget = ai.prompt_tokens
        self._ai = ai
        self._clock = clock
        self._transport = transport
        self._loading_client: asyncio.Future[Client] | None = None
        self._ledger = Ledger(budget.daily_usd, ai.prices, spent_today, on_spend, alerts, clock)
        self._backends = build_backends(
            ai, self._ledger, alerts, self._client, clock, rng or Random()
        )
        limited = (Priority.WRITER, Priority.CHECKER) if throttle else ()
        replicas = 1 + len(ai.replicas)
        self._rates = {priority: RateLimits(budget, replicas, alerts) for priority in limited}
        self._calls = self._failures = 0

    @property
    def hosted(self) -> bool:
        """Some back end is off this machine."""
        return any(backend.hosted for backend in self._backends)

    @property
    def mocked(self) -> bool:
        return self._answering is None

    @property
    def small(self) -> bool:
        """The model now answering needs examples, and an easier question as the Checker."""
        return self._is_small(self._answering)

    @property
    def idle(self) -> bool:
        """The back end that is now answering has no call in flight."""
        return bool((backend := self._answering) and backend.queue.idle)

    @property
    def warms(self) -> bool:
        """Reading a prompt ahead of time costs nothing on the back end that is now answering."""
        return bool((backend := self._answering) and backend.embedded)

    @property
    def writer_identity(self) -> str:
        if backend := self._answering:
            model = backend.service.writer_model
            return f"{backend.name} {model} {self._ai.writer_temperature}"
        return "mock"

    async def run(self) -> None:
        """Bring the back ends up, and keep them so until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                for backend in self._backends:
                    for replica in backend.replicas:
                        announce = partial(_announce, backend, replica.name)
                        tasks.create_task(bring_up(backend, replica, announce))
                if not self._backends:
                    log.info("AI ready: the mock speaks the builder's lines.")
                await asyncio.Event().wait()
        finally:
            if self._loading_client:
                await (await self._client()).close()

    async def speak(
        self,
        request: Request,
        speaker: Speaker,
        deliver: Callable[[Utterance], None],
        *,
        max_sentences: int = 3,
        if_small: IfSmall | None = None,
    ) -> Outcome:
        """Deliver the Writer's reply as it comes. Raises NoAnswer only if none of it came."""
        if self.mocked:
            return _speak_script(request, deliver)
        call = WriterCall(request, self._ai.writer_temperature, speaker, deliver, max_sentences)
        backend = await self._place(call, if_small)
        return Outcome(backend.name, call.model, call.usage, call.whole, mock=False)

    async def judge(self, request: Request, if_small: IfSmall | None = None) -> Verdict:
        """Ask the Checker. A failure gives a verdict without data."""
        call = CheckerCall(request, self._ai.checker_temperature)
        try:
            if not self.mocked:
                await self._place(call, if_small)
        except Busy as cause:
            return Verdict(None, call.usage, dropped=str(cause))
        except NoAnswer:
            pass
        return Verdict(call.data, call.usage, call.small)

    async def warm(self, request: Request) -> None:
        """Have the embedded model read a prompt ahead of time, if it has nothing else to do."""
        await self._read_ahead(Call(replace(request, max_tokens=1), temperature=0))

    async def prime(self, request: Request) -> None:
        """The same for an opening that holds nothing of a player's, which is then kept on disk."""
        await self._read_ahead(Priming(replace(request, max_tokens=1), temperature=0))

    def status(self) -> GatewayStatus:
        backends = [
            BackendStatus(
                replica.name,
                backend.service.model_for(Priority.WRITER),
                replica.state,
                replica.last_error,
                replica.in_flight,
            )
            for backend in self._backends
            for replica in backend.replicas
        ]
        if self.mocked:
            backends.append(BackendStatus("mock", "mock", "ready"))
        return GatewayStatus(
            backends=tuple(backends),
            queued=sum(len(backend.queue) for backend in self._backends),
            queue_limit=self._ai.queue_limit,
            usage=self._ledger.total,
            calls=self._calls,
            failures=self._failures,
            spent_today=self._ledger.spent_today,
            daily_budget=self._ledger.daily_usd,
        )

    async def test(self) -> list[Diagnosis]:
        """Try every back end, replica and model once."""
        if not self._backends:
            return [Diagnosis("mock", True, "speaks the builder's lines; no model is in use", 0)]
        findings = await asyncio.gather(
            *(diagnose(backend, each) for backend in self._backends for each in backend.replicas)
        )
        return [diagnosis for finding in findings for diagnosis in finding]

    @property
    def _answering(self) -> Backend | None:
        """The back end that a call would go to now, or None for the mock."""
        for backend in self._backends:
            if backend.available:
                return backend
        # The mock stands in only for an embedded model that is not running.
        return next((each for each in self._backends[:1] if each.replicas[0].url), None)

    async def _read_ahead(self, call: Call) -> None:
        backend = self._answering
        if not (backend and backend.embedded and backend.queue.idle):
            return
        needless = isinstance(call, Priming) and backend.embedded.openings.has(call)
        if backend.embedded.slots.worth_warming(call) and not needless:
            with suppress(Fault, NoAnswer):
                await backend.answer(call)

    def _is_small(self, backend: Backend | None) -> bool:
        return self._ai.small_model or bool(backend and backend.embedded and backend.embedded.small)

    async def _place(self, call: Call, if_small: IfSmall | None) -> Backend:
        """Offer the call to each back end in turn, and return the one that answered."""
        if rates := self._rates.get(call.priority):
            rates.admit(call.request.player, self._clock())
        self._calls += 1
        causes = []
        for backend in self._backends:
            if if_small and not call.small and backend.available and self._is_small(backend):
                call.request, call.small = if_small(), True
                call.temperature *= _SMALL_MODEL_TEMPERATURE
            try:
                await backend.answer(call)
            except Fault as fault:
                causes.append(f"{backend.name}: {fault}")
            else:
                return backend
        self._failures += 1
        raise NoAnswer("; ".join(causes))

    async def _client(self) -> "Client":
        def load() -> "Client":
            from mud.llm.openai.client import Client

            return Client(self._ai.timeout_s, self._transport)

        if self._loading_client is None:
            self._loading_client = asyncio.ensure_future(asyncio.to_thread(load))
        return await asyncio.shield(self._loading_client)


def _announce(backend: Backend, replica: str) -> None:
    model = backend.service.model_for(Priority.WRITER)
    log.info("%s: %s (%s).", "AI ready" if backend.primary else "Fallback ready", model, replica)


def _speak_script(request: Request, deliver: Callable[[Utterance], None]) -> Outcome:
    """The mock."""
    if not (line := one_line(request.script)):
        raise NoAnswer("the builder wrote no line for the mock")
    deliver(Utterance(line, dictated=True))
    return Outcome("mock", "mock", Usage(), whole=True, mock=True)
