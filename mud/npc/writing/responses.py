"""Replies from the Writer: reused from the cache, shared while in flight, or asked for."""

import asyncio
import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from sys import getsizeof
from typing import NamedTuple

from mud.llm.requests import Deliver, Outcome, Request, Usage, Utterance, Write
from mud.npc.settings import CacheSettings
from mud.npc.sized_cache import SizedCache
from mud.npc.tasks import call_off

FROM_CACHE = Outcome("cache", "", Usage(), whole=True, mock=False)


class ResponseKey(NamedTuple):
    mob: int
    line: str
    digest: bytes
    """Of all else that the reply depends on, so that none is reused across different histories."""

    @classmethod
    def of(cls, request: Request, line: str, writer: str) -> "ResponseKey":
        """Key a request whose last message holds the player's `line` near its end."""
        *earlier, last = (message.content for message in request.messages)
        before, _, after = last.rpartition(line) if line else (last, "", "")
        rest = (writer, request.model or "", request.script, *earlier, before, after)
        digest = hashlib.blake2b("\0".join(rest).encode(), digest_size=16).digest()
        return cls(request.character, " ".join(line.casefold().split()).rstrip(".!?"), digest)


@dataclass(slots=True)
class _Flight:
    call: asyncio.Future[Outcome] = field(init=False)
    said: list[Utterance] = field(default_factory=list)
    listeners: list[Deliver] = field(default_factory=list)

    def deliver(self, utterance: Utterance) -> None:
        self.said.append(utterance)
        for listener in self.listeners:
            listener(utterance)


class Responses:
    def __init__(self, settings: CacheSettings, now: Callable[[], float]) -> None:
        self._cache: SizedCache[ResponseKey, tuple[Utterance, ...]] = SizedCache(
            settings.entries, settings.ttl_s, now, _weigh
        )
        self._flights: dict[ResponseKey, _Flight] = {}

    @property
    def bytes(self) -> int:
        return self._cache.bytes

    def __len__(self) -> int:
        return len(self._cache)

    async def answer(self, key: ResponseKey, write: Write, deliver: Deliver) -> Outcome:
        """Deliver the reply for `key`, calling `write` only if nobody has or is getting it."""
        if cached := self._cache.get(key):
            for utterance in cached:
                deliver(utterance)
            return FROM_CACHE
        if flight := self._flights.get(key):
            outcome = await self._follow(key, flight, deliver)
            return replace(outcome, backend=FROM_CACHE.backend, usage=Usage())
        flight = self._flights[key] = _Flight()
        flight.call = asyncio.ensure_future(write(flight.deliver))
        return await self._follow(key, flight, deliver)

    def evict(self, key: ResponseKey) -> None:
        self._cache.pop(key, None)

    def clear(self, mob: int | None = None) -> int:
        """Drop one character's replies, or all. Those in flight will not be kept either."""
        self._flights = {k: f for k, f in self._flights.items() if mob not in (None, k.mob)}
        return self._cache.drop(lambda key: mob in (None, key.mob))

    async def _follow(self, key: ResponseKey, flight: _Flight, deliver: Deliver) -> Outcome:
        for utterance in flight.said:
            deliver(utterance)
        flight.listeners.append(deliver)
        try:
            outcome = await asyncio.shield(flight.call)
            if outcome.whole and self._cache.maxsize and self._flights.get(key) is flight:
                self._cache[key] = tuple(flight.said)
            return outcome
        finally:
            flight.listeners.remove(deliver)
            if not flight.listeners:
                call_off(flight.call)
                del flight.call  # Its error would point back at the flight, in a cycle.
                if self._flights.get(key) is flight:
                    del self._flights[key]


def _weigh(reply: tuple[Utterance, ...]) -> int:
    return getsizeof(reply) + sum(getsizeof(part) + getsizeof(part.text) for part in reply)
