"""The one door to every model."""

import asyncio
import logging
import re
from collections.abc import Callable

from mud.llm.requests import NoAnswer, Outcome, Request, Speaker, Spend, Usage, Utterance, Verdict
from mud.llm.settings import AiSettings, BudgetSettings
from mud.llm.status import BackendStatus, Diagnosis, GatewayStatus

log = logging.getLogger(__name__)


class Gateway:
    small = False
    hosted = False
    mocked = True
    writer_identity = "mock"

    def __init__(
        self,
        ai: AiSettings,
        budget: BudgetSettings,
        *,
        alert: Callable[[str], None],
        on_spend: Callable[[Spend], None],
        spent_today: float = 0,
        throttle: bool = True,
    ) -> None:
        self.prompt_budget = ai.prompt_tokens
        backends = (BackendStatus("mock", "mock", "ready"),)
        self._status = GatewayStatus(
            backends, 0, ai.queue_limit, None, None, Usage(), 0, 0, spent_today, budget.daily_usd
        )

    async def run(self) -> None:
        log.info("AI ready: the mock speaks the builder's lines.")
        await asyncio.Event().wait()

    async def speak(
        self,
        request: Request,
        speaker: Speaker,
        deliver: Callable[[Utterance], None],
        *,
        max_sentences: int = 3,
    ) -> Outcome:
        if not request.script.strip():
            raise NoAnswer("the builder wrote no line for the mock")
        for sentence in re.split(r"(?<=[.!?])\s+", request.script.strip()):
            deliver(Utterance(sentence))
        return Outcome("mock", "mock", Usage(), whole=True, mock=True)

    async def judge(self, request: Request) -> Verdict:
        return Verdict(None, Usage())

    async def warm(self, request: Request) -> None:
        return

    def status(self) -> GatewayStatus:
        return self._status

    async def test(self) -> list[Diagnosis]:
        return [Diagnosis("mock", True, "speaks the builder's lines; no model is in use", 0)]
