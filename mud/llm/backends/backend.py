"""One back end: its queue, its replicas, and how hard a call is tried on them."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from random import Random

from mud.llm.backends.alerts import AlertFilter
from mud.llm.backends.queue import Displaced, FairQueue
from mud.llm.backends.service import Service
from mud.llm.calls import Call
from mud.llm.embedded.process import EmbeddedModel
from mud.llm.openai.faults import NEEDS_OWNER, NO_MODEL, OF_ONE_EXCHANGE, TRANSIENT, Cause, Fault
from mud.llm.openai.providers import is_on_this_machine
from mud.llm.replica import Replica
from mud.llm.requests import Priority

log = logging.getLogger(__name__)

_RETRIES = 2
_RETRY_PAUSE_S = 0.25
_PLAYER_PATIENCE_S = 10
# A Checker gives way this often and then runs to its end, or steady talk would starve it.
_DISPLACEMENTS = 2


@dataclass(eq=False)
class Backend:
    name: str
    replicas: list[Replica]
    service: Service
    queue: FairQueue
    embedded: EmbeddedModel | None
    primary: bool
    timeout_s: float
    alerts: AlertFilter
    clock: Callable[[], float]
    rng: Random

    @property
    def hosted(self) -> bool:
        return not self.embedded and not all(is_on_this_machine(each.url) for each in self.replicas)

    @property
    def available(self) -> bool:
        return any(replica.available(self.clock()) for replica in self.replicas)

    async def answer(self, call: Call) -> None:
        """Raises Busy if the call gets no turn, and Fault if nothing comes of it."""
        patience = self.timeout_s * (1 if call.priority is Priority.WRITER else 2)
        gives_way = bool(self.embedded) and call.priority is not Priority.WRITER
        for displaced in range(_DISPLACEMENTS + 1):
            if not self.available:
                raise Fault(Cause.ABSENT, self.replicas[0].last_error)
            displaceable = gives_way and displaced < _DISPLACEMENTS
            try:
                async with self.queue.turn(
                    call.request.player, call.priority, patience, displaceable
                ):
                    return await self._try_replicas(call)
            except Displaced:
                if call.priority is Priority.WARM_UP:
                    return None
        return None

    def check_budget(self, model: str) -> None:
        ledger = self.service.ledger
        # A server on this machine may be a proxy for a paid one, so the primary is never free.
        paid = self.primary or self.hosted or ledger.charges_for(model)
        if paid and not self.embedded and not ledger.allows_spending():
            raise Fault(Cause.BUDGET)

    def explain(self, fault: Fault, model: str) -> str:
        return f"{fault}. {self.remedy(model)}" if fault.cause in NO_MODEL else str(fault)

    def remedy(self, model: str) -> str:
        """What to do about a model that cannot be had."""
        if not self.primary:
            return "Name another as its `model` in ai.fallbacks"
        if model == self.service.checker_model != self.service.model_for(Priority.WRITER):
            return "Name another in ai.checker_model"
        return "Name another with --model or ai.writer_model"

    async def _try_replicas(self, call: Call) -> None:
        began = self.clock()
        line = deque(self._ranked(call))
        retries = _RETRIES
        faults: dict[Replica, Fault] = {}
        fault = Fault(Cause.ABSENT)
        while line and not call.answered and self.clock() - began < 2 * self.timeout_s:
            replica = line.popleft()
            if not replica.available(self.clock()):
                continue
            if replica in faults:
                if not retries or not await self._pause(faults[replica], retries, began):
                    continue
                retries -= 1
            try:
                await self._try(replica, call)
                faults.pop(replica, None)
            except Fault as error:
                fault = faults[replica] = error.copy()
                if fault.cause in TRANSIENT:
                    line.append(replica)
                elif fault.cause in OF_ONE_EXCHANGE:
                    break
        for replica, last_fault in faults.items():
            self._note_failure(replica, call, last_fault)
        if not call.answered:
            raise fault.copy()

    def _ranked(self, call: Call) -> list[Replica]:
        """Rendezvous hashing: losing a replica moves only the conversations that were on it."""
        pair = f"{call.request.player} {call.request.character}"
        return sorted(
            self.replicas, key=lambda each: blake2b(f"{pair} {each.name}".encode()).digest()
        )

    async def _pause(self, fault: Fault, retries_left: int, began: float) -> bool:
        """Wait before a retry, unless that would take longer than a player waits."""
        backoff = _RETRY_PAUSE_S * 2 ** (_RETRIES - retries_left) * self.rng.uniform(0.5, 1)
        pause = (fault.retry_after or 0) + backoff
        if self.clock() - began + pause > min(self.timeout_s, _PLAYER_PATIENCE_S):
            return False
        await asyncio.sleep(pause)
        return True

    async def _try(self, replica: Replica, call: Call) -> None:
        url = replica.url
        if not url:
            raise Fault(Cause.ABSENT)
        if call.priority is Priority.WRITER:
            replica.tried(self.clock())
        replica.in_flight += 1
        try:
            await self.service.find_default_model(url)
            await self._ask(url, call)
        finally:
            replica.in_flight -= 1
        if call.priority is Priority.WRITER:
            if replica.resting:
                log.info("The AI back end %s is answering again.", replica.name)
            replica.succeeded()
            self.alerts.mended(replica.name)
        if not call.answered:
            raise Fault(Cause.EMPTY)

    async def _ask(self, url: str, call: Call) -> None:
        """Ask the character's own model if it has one that exists, else the usual one."""
        model = self.service.model_for(call.priority)
        own = call.request.model
        if own and self.primary and not self.embedded and call.priority is Priority.WRITER:
            try:
                await self._ask_model(url, call, own)
            except Fault as fault:
                if fault.cause not in NO_MODEL or own == model or call.answered:
                    raise
                message = f"Character {call.request.character} cannot use {own}: {fault}."
                self.alerts.once("characters' models", own, f"{message} It uses {model}.")
            else:
                return
        await self._ask_model(url, call, model)

    async def _ask_model(self, url: str, call: Call, model: str) -> None:
        self.check_budget(model)
        await self.service.ask(url, call, model)
        if self.hosted and not call.usage.estimated and not self.service.ledger.knows_price(model):
            message = f"{self.name} reports no cost for {model}, so the daily budget cannot "
            self.alerts.once("prices", model, message + "count it. Add it to ai.prices.")

    def _note_failure(self, replica: Replica, call: Call, fault: Fault) -> None:
        if fault.cause is Cause.BUDGET:
            return
        replica.last_error = self.explain(fault, call.model)
        message = f"The AI back end {replica.name} ({call.model}) failed: {replica.last_error}."
        if call.priority is not Priority.WRITER:
            # A Checker's failures say little about the Writer, which may be another model.
            if fault.cause in NO_MODEL and self.service.checker_model:
                self.alerts.once("checker's model", call.model, message)
            return
        if fault.cause in NEEDS_OWNER:
            self.alerts.once(replica.name, fault.cause, message)
        elif not replica.resting:
            log.warning("%s", message)
        if fault.cause not in OF_ONE_EXCHANGE:
            replica.failed(self.clock())
        if replica.resting:
            self.alerts.once(replica.name, fault.cause, f"{message} It is being rested.")
