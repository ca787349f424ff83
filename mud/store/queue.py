"""Writes wait here and reach the disk together, so that no command waits for it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from mud.store.database import Database
from mud.store.errors import StoreError

log = logging.getLogger(__name__)

MAX_WAITING = 20_000

# SQLite's verdicts on a statement itself. Any other error may pass, and is tried again.
_REFUSALS = {sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG}

Statement = tuple[str, tuple[Any, ...]]


@dataclass(frozen=True, slots=True)
class Write:
    statements: tuple[Statement, ...]
    key: Hashable = None
    """A write takes the place of a waiting one with the same key. One with no key is dropped
    when the queue is full."""
    amounts: tuple[float, ...] = ()
    """Further values for the statements, to which those of a replaced write are added."""
    vital: bool = False
    """Fail the whole flush, and try again, rather than go on without this write."""
    subject: Hashable = None
    preview: Any = None
    """What a reader of the subject needs in order to see this write before it is on disk."""


class _Batch:
    def __init__(self) -> None:
        self.writes: dict[Hashable, Write] = {}
        self.previews: dict[Hashable, dict[Hashable, Any]] = {}

    def add(self, key: Hashable, write: Write) -> None:
        earlier = self.writes.pop(key, None)
        if earlier and write.amounts:
            sums = tuple(a + b for a, b in zip(earlier.amounts, write.amounts, strict=True))
            write = replace(write, amounts=sums)
        self.writes[key] = write
        if write.subject:
            previews = self.previews.setdefault(write.subject, {})
            previews.pop(key, None)
            previews[key] = write.preview


class WriteQueue:
    def __init__(
        self, database: Database, alert: Callable[[str], None], gather: Callable[[], None]
    ) -> None:
        self.dropped = 0
        """Writes lost to a full queue, or refused by the database."""
        self.stalled = False
        """Whether the latest flush failed."""
        self._gather = gather
        self._database = database
        self._alert = alert
        self._waiting = _Batch()
        self._writing = _Batch()
        self._flushing = asyncio.Lock()
        self._refusals_reported: set[str] = set()

    def put(self, write: Write) -> None:
        held = len(self._waiting.writes) + len(self._writing.writes)
        if write.key is None and held >= MAX_WAITING:
            self.dropped += 1
        else:
            self._waiting.add(object() if write.key is None else write.key, write)

    def previews(self, subject: Hashable) -> list[Any]:
        """Those of a subject's writes that may not be on disk yet, oldest first."""
        batches = (self._writing, self._waiting)
        return [each for batch in batches for each in batch.previews.get(subject, {}).values()]

    async def flush(self) -> None:
        """Write all that waits in one transaction. If that fails, it goes on waiting."""
        # A transaction cannot be called back from its thread, so its outcome must be seen.
        await asyncio.shield(self._flush())

    async def _flush(self) -> None:
        async with self._flushing:
            try:
                self._gather()
            except Exception:
                log.exception("Could not gather changes to save")
            if not self._waiting.writes:
                return
            self._writing, self._waiting = self._waiting, _Batch()
            try:
                refusals = await self._database.write(
                    partial(_commit, [*self._writing.writes.values()])
                )
            except StoreError as error:
                self._keep_for_later(error)
            else:
                self._writing = _Batch()
                self._report(refusals)

    def _keep_for_later(self, error: StoreError) -> None:
        later, self._waiting, self._writing = self._waiting, self._writing, _Batch()
        for key, write in later.writes.items():
            self._waiting.add(key, write)
        if not self.stalled:
            self.stalled = True
            self._alert(f"Saving has stopped. {error} Play goes on, and saving will catch up.")

    def _report(self, refusals: list[str]) -> None:
        self.dropped += len(refusals)
        if self.stalled:
            self.stalled = False
            lost = f" {self.dropped} log entries or memories were lost." if self.dropped else ""
            self._alert(f"Saving has caught up.{lost}")
        for refusal in set(refusals) - self._refusals_reported:
            self._refusals_reported.add(refusal)
            self._alert(f"The database refused a write ({refusal}). Players are still saved.")


def _commit(writes: list[Write], connection: sqlite3.Connection) -> list[str]:
    """Commit the writes that the database accepts; return its reason for each of the others."""
    refusals = []
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for write in writes:
            if refusal := _attempt(write, connection):
                refusals.append(refusal)
                if not connection.in_transaction:
                    # An owner's trigger rolled everything back: start again without this kind.
                    kind = write.statements[0][0]
                    rest = [other for other in writes if other.statements[0][0] != kind]
                    return [refusal] * (len(writes) - len(rest)) + _commit(rest, connection)
    return refusals


def _attempt(write: Write, connection: sqlite3.Connection) -> str | None:
    try:
        for sql, values in write.statements:
            connection.execute(sql, values + write.amounts)
    except (UnicodeError, OverflowError) as error:
        return type(error).__name__
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        if code == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
            return None  # The account was deleted while this waited.
        if write.vital or code & 0xFF not in _REFUSALS:
            raise
        return str(error)
    return None
