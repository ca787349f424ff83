"""Retention, and making sure that erased words leave the files.

Deleting a row zeroes it, but its words live on in the search index and the write-ahead log until
those are rewritten. All the work is done in short steps, between which saves get their turn.
"""

import asyncio
import sqlite3
from functools import partial

from mud.store.database import LOCK_WAIT_S, Database

LINES_A_STEP = 200
PAGES_A_STEP = 64
PAUSE_S = 0.01


async def expire(database: Database, before: float) -> None:
    """Delete the logged lines that are older than `before`."""
    delete = """DELETE FROM ai_conversation_history WHERE id IN (
        SELECT id FROM ai_conversation_history WHERE timestamp < ? ORDER BY timestamp LIMIT ?)"""
    step = (before, LINES_A_STEP)
    while await database.write(lambda db: db.execute(delete, step).rowcount):  # noqa: ASYNC110
        await asyncio.sleep(PAUSE_S)


async def rewrite_search_index(database: Database) -> None:
    # To FTS5, a negative size starts a merge of the whole index and a positive one continues it.
    pages = -PAGES_A_STEP
    while await database.write(partial(_merge, pages)):
        pages = PAGES_A_STEP
        await asyncio.sleep(PAUSE_S)


async def empty_write_ahead_log(database: Database) -> bool:
    """Return False if a reader still needs the log."""
    return await database.write(_truncate)


def _merge(pages: int, connection: sqlite3.Connection) -> bool:
    before = connection.total_changes
    connection.execute(
        "INSERT INTO history_search (history_search, rank) VALUES ('merge', ?)", (pages,)
    )
    return connection.total_changes - before > 1


def _truncate(connection: sqlite3.Connection) -> bool:
    # Saves wait while this does, so it gives up on a long reader, such as a backup.
    connection.execute("PRAGMA busy_timeout = 100")
    try:
        busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_S * 1000:.0f}")
    return not busy
