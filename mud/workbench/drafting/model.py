"""The configured model, set up to draft."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from mud.llm.gateway import Gateway
from mud.llm.requests import Request
from mud.settings.sections import Settings
from mud.workbench.sandbox import Mistake, until_ready

TEMPERATURE = 0.7
PATIENCE_S = 300


class Drafter:
    def __init__(self, gateway: Gateway, tell: Callable[[str], None]) -> None:
        self._gateway = gateway
        self._tell = tell
        self._has_answered = False

    @property
    def name(self) -> str:
        backends = self._gateway.status().backends
        ready = (each.model for each in backends if each.state == "ready" and each.name != "mock")
        return next(ready, "no model")

    async def ask(self, step: str, request: Request) -> Mapping[str, object]:
        """Raises Mistake if the very first call fails. A later one costs only its own step."""
        if self._gateway.mocked:
            return {}
        self._tell(f"Drafting: {step}")
        verdict = await self._gateway.judge(request)
        status = self._gateway.status()
        if status.failures and not self._has_answered:
            causes = (f"{each.name}: {each.last_error or 'no answer'}" for each in status.backends)
            raise Mistake(f"The model cannot be had ({'; '.join(causes)}).")
        self._has_answered = True
        return verdict.data or {}


@asynccontextmanager
async def open_drafter(settings: Settings, tell: Callable[[str], None]) -> AsyncIterator[Drafter]:
    if not settings.ai.enabled and settings.ai.primary != "mock":
        raise Mistake("The model cannot be had: ai.enabled is false.")
    # JSON comes by the Checker's kind of call, but this is work for the Writer's model.
    changes = {
        "checker_model": None,
        "checker_temperature": TEMPERATURE,
        "timeout_s": max(settings.ai.timeout_s, PATIENCE_S),
    }
    ai = settings.ai.model_copy(update=changes)
    gateway = Gateway(ai, settings.budget, alert=tell, on_spend=lambda _: None, throttle=False)
    running = asyncio.create_task(gateway.run())
    try:
        await until_ready(gateway)
        yield Drafter(gateway, tell)
    finally:
        running.cancel()
        await asyncio.wait([running])
