"""The database file: opening, locking, migrating, and the two connections to it."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from mud.store.errors import StoreError
from mud.store.schema import MIGRATIONS

FILE_NAME = "mud.db"
LOCK_WAIT_S = 2.0

T = TypeVar("T")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure of SQLite or of the disk into a message that names the file."""
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(f"Cannot use {path}: {error}.") from error
    except OSError as error:
        raise StoreError(f"Cannot use {error.filename or path}: {error.strerror}.") from error


def existing_database(data_dir: Path) -> Path:
    path = data_dir / FILE_NAME
    if not path.is_file():
        raise StoreError(f"There is no {FILE_NAME} in {data_dir}. Is that the data folder?")
    return path


class Database:
    """Reads have a connection of their own, so they never wait behind a write."""

    def __init__(
        self,
        path: Path,
        reader: aiosqlite.Connection,
        writer: sqlite3.Connection,
        resources: AsyncExitStack,
    ) -> None:
        self.path = path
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
                    resources.callback((await asyncio.to_thread(_claim, data_dir)).close)
                else:
                    existing_database(data_dir)
                writer = resources.enter_context(closing(_connect(path)))
                await asyncio.to_thread(_migrate, writer, path)
                reader = await resources.enter_async_context(
                    aiosqlite.connect(path, timeout=LOCK_WAIT_S)
                )
            return cls(path, reader, writer, resources.pop_all())

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        with explained(self.path):
            return list(await self._reader.execute_fetchall(sql, values))

    async def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` in the writing thread, after all that was sent there before."""
        with explained(self.path):
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, work, self._writer)

    async def execute(self, sql: str, *values: object) -> Sequence[Any]:
        """Commit one statement now, and return its rows."""
        return await self.write(lambda writer: writer.execute(sql, values).fetchall())

    async def close(self) -> None:
        await asyncio.to_thread(self._thread.shutdown)
        await self._resources.aclose()


def _connect(path: Path, wait_s: float | None = None) -> sqlite3.Connection:
    timeout = LOCK_WAIT_S if wait_s is None else wait_s
    return sqlite3.connect(path, timeout, isolation_level=None, check_same_thread=False)


def _claim(data_dir: Path) -> sqlite3.Connection:
    """Hold the folder with SQLite's own file lock, which ends with the process on any system."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = _connect(data_dir / "mud.lock", wait_s=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(
                f"The data folder {data_dir} is in use: another server is already running on it."
            ) from None
        raise StoreError(f"Cannot write in the data folder {data_dir}: {error}.") from error
    if not (data_dir / FILE_NAME).exists():
        (data_dir / FILE_NAME).touch(mode=0o600)
    return lock


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    if not os.access(path, os.W_OK):  # SQLite would open it for reading, and say nothing.
        raise StoreError(f"Cannot write to {path}: permission denied.")
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} is from a newer version of Parley (schema {version}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade Parley, or restore a backup."
        )
    if version <= 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise StoreError(f"{path} is a database of some other program.")
    connection.executescript(
        """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"""
    )
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
