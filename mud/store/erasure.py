"""Retention, and making sure that erased words leave the files.

Deleting a row zeroes it, but its words live on in the search index and the write-ahead log until
those are rewritten. All the work is done in short steps, between which saves get their turn.
"""

import asyncio
import sqlite3
from functools import partial

from mud.store.database import LOCK_WAIT_S, Database
from mud.store.transaction import Statement

LINES_A_STEP = 200
PAGES_A_STEP = 64
PAUSE_S = 0.01

_FORGOTTEN = """erasures e CROSS JOIN ai_conversation_history line
    WHERE line.player_id = e.player_id AND line.id <= e.last_line
    AND line.mob_vnum = coalesce(e.mob_vnum, line.mob_vnum)"""
_EXPIRING = (
    "visits WHERE timestamp < ?",
    "bans WHERE ends < ?",
    "invitations WHERE ends < ?",
    # An open bug, typo or idea quotes nobody, and waits for a builder.
    "reports WHERE timestamp < ? AND (kind IN ('player', 'reply') OR closed_by IS NOT NULL)",
)


def forgetting(player: int, mob: int | None) -> tuple[Statement, ...]:
    """Mark a player's lines so far as forgotten, and delete as many as one step may.

    The mark outlasts a crash, and `finish_forgetting` deletes the rest.
    """
    mark = """INSERT INTO erasures
        SELECT ?1, ?2, (SELECT max(id) FROM ai_conversation_history)
        WHERE EXISTS (SELECT 1 FROM ai_conversation_history
            WHERE player_id = ?1 AND mob_vnum = coalesce(?2, mob_vnum))"""
    return (mark, (player, mob)), _deletion(_FORGOTTEN + " AND e.rowid = last_insert_rowid()")


async def finish_forgetting(database: Database) -> bool:
    """Return whether any lines had been forgotten."""
    (newest,) = (await database.read("SELECT max(rowid) FROM erasures"))[0]
    if newest:
        await _delete_lines(database, _FORGOTTEN)
        await database.execute("DELETE FROM erasures WHERE rowid <= ?", newest)
    return bool(newest)


async def erase_log(database: Database, player: int) -> None:
    await _delete_lines(database, "ai_conversation_history line WHERE player_id = ?", player)


async def expire(database: Database, before: float) -> None:
    """Delete the logged lines, and what moderation has kept, from earlier than `before`."""
    old = "ai_conversation_history line WHERE timestamp < ? ORDER BY timestamp"
    await _delete_lines(database, old, before)
    for rows in _EXPIRING:
        await database.execute(f"DELETE FROM {rows}", before)


async def rewrite_search_index(database: Database) -> None:
    # To FTS5, a negative size starts a merge of the whole index and a positive one continues it.
    pages = -PAGES_A_STEP
    while await database.write(partial(_merge, pages)):
        pages = PAGES_A_STEP
        await asyncio.sleep(PAUSE_S)


async def empty_write_ahead_log(database: Database) -> bool:
    """Return False if a reader still needs the log."""
    return await database.write(_truncate)


def _deletion(lines: str, *values: object) -> Statement:
    chosen = f"SELECT line.id FROM {lines} LIMIT {LINES_A_STEP}"
    return f"DELETE FROM ai_conversation_history WHERE id IN ({chosen})", values


async def _delete_lines(database: Database, lines: str, *values: object) -> None:
    step = _deletion(lines, *values)
    while await database.write(lambda db: db.execute(*step).rowcount):  # noqa: ASYNC110
        await asyncio.sleep(PAUSE_S)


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
