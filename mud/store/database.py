"""The database file: opening, migrating, and the two connections to it."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing, nullcontext
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from mud.store import backlog
from mud.store.errors import StoreError
from mud.store.files import (
    BACKLOG_NAME,
    FILE_NAME,
    WHAT_TO_DO,
    OpenFiles,
    claim,
    existing_database,
    explained,
)
from mud.store.schema import MIGRATIONS

log = logging.getLogger(__name__)

LOCK_WAIT_S = 2.0

T = TypeVar("T")


class Database:
    """Reads have a connection of their own, so they never wait behind a write."""

    def __init__(
        self,
        path: Path,
        reader: aiosqlite.Connection,
        writer: sqlite3.Connection,
        files: OpenFiles,
        is_exclusive: bool,
        resources: AsyncExitStack,
    ) -> None:
        self.path = path
        self.is_exclusive = is_exclusive
        self._files = files
        self._reader = reader
        self._writer = writer
        self._resources = resources
        # A whole transaction crosses to this thread at once, not a statement at a time.
        self._thread = ThreadPoolExecutor(1, "store")

    @classmethod
    async def open(cls, data_dir: Path, exclusive: bool) -> Self:
        path = data_dir / FILE_NAME
        async with AsyncExitStack() as resources:
            with explained(path):
                if exclusive:
                    resources.callback((await asyncio.to_thread(claim, data_dir)).close)
                writer = resources.enter_context(closing(_connect(existing_database(data_dir))))
                await asyncio.to_thread(_migrate, writer, path, exclusive)
                reader = await resources.enter_async_context(
                    aiosqlite.connect(path, timeout=LOCK_WAIT_S)
                )
                files = OpenFiles(path)
            return cls(path, reader, writer, files, exclusive, resources.pop_all())

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        with explained(self.path):
            return list(await self._reader.execute_fetchall(sql, values))

    async def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` in the writing thread, after all that was sent there before."""

        def checked() -> T:
            if self._files.is_emptied:  # New pages would make it look like a database.
                raise StoreError(f"{self.path} is empty.")
            return work(self._writer)

        return await self._in_thread(checked)

    async def execute(self, sql: str, *values: object) -> Sequence[Any]:
        """Commit one statement now, and return its rows."""
        return await self.write(lambda writer: writer.execute(sql, values).fetchall())

    async def mishap(self) -> str | None:
        """What has happened to the files of a server, if they are no longer those it opened."""
        return await self._in_thread(self._files.mishap) if self.is_exclusive else None

    async def rescue(self) -> str:
        return await self._in_thread(lambda: self._files.rescue(self._writer))

    async def close(self) -> None:
        await asyncio.to_thread(self._thread.shutdown)
        await self._resources.aclose()

    async def _in_thread(self, work: Callable[[], T]) -> T:
        with explained(self.path):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, LOCK_WAIT_S, isolation_level=None, check_same_thread=False)


def _migrate(connection: sqlite3.Connection, path: Path, is_claimed: bool) -> None:
    if not os.access(path, os.W_OK):  # SQLite would open it for reading, and say nothing.
        raise StoreError(f"Cannot write to {path}: permission denied.")
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} is from a newer version of Parley (schema {version}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade Parley, or restore a backup."
        )
    if version <= 0:
        raise StoreError(f"{path} is damaged, or is a database of some other program. {WHAT_TO_DO}")
    connection.executescript(
        """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"""
    )
    # A server of an older version may be running on it.
    needs_claim = version < len(MIGRATIONS) and not is_claimed
    with closing(claim(path.parent)) if needs_claim else nullcontext():
        _apply_backlog(connection, path.with_name(BACKLOG_NAME))
        _upgrade(connection, len(MIGRATIONS))


def _apply_backlog(connection: sqlite3.Connection, file: Path) -> None:
    if file.exists():
        kept = backlog.read(file)
        _upgrade(connection, kept.version)
        kept.apply(connection)
        file.unlink(missing_ok=True)
        log.info("The changes that were kept in %s are now saved.", file)


def _upgrade(connection: sqlite3.Connection, to: int) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for number, script in enumerate(MIGRATIONS[version:to], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
