"""A record of what admins did and read."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from mud.store.database import Database
from mud.store.queue import WriteQueue
from mud.store.transaction import Write

log = logging.getLogger(__name__)


class AuditEntry(NamedTuple):
    timestamp: float
    actor: str
    action: str


class Audit:
    def __init__(self, database: Database, queue: WriteQueue, clock: Callable[[], float]) -> None:
        self._database = database
        self._queue = queue
        self._clock = clock

    def record(self, actor: str, action: str) -> None:
        log.info("audit actor=%s action=%r", actor, action)
        insert = "INSERT INTO audit VALUES (NULL, ?, ?, ?)"
        self._queue.put(Write(((insert, (self._clock(), actor, action)),)))

    async def latest(self, limit: int) -> list[AuditEntry]:
        """Newest first."""
        return [*(await self.page(limit)).values()]

    async def page(self, limit: int, before: int | None = None) -> dict[int, AuditEntry]:
        """By number, newest first."""
        await self._queue.flush()
        query = """SELECT id, timestamp, actor, action FROM audit
            WHERE id < coalesce(?, 1e999) ORDER BY id DESC LIMIT ?"""
        rows = await self._database.read(query, before, limit)
        return {number: AuditEntry(*entry) for number, *entry in rows}
