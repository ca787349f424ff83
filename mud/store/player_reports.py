"""What players have reported: another player, a character's reply, a bug, a typo or an idea."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from mud.store.database import Database
from mud.store.queue import WriteQueue
from mud.store.transaction import Write

Kind = Literal["player", "reply", "bug", "typo", "idea"]

_ADD = "INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL)"
_ADD_LINE = "INSERT INTO report_lines SELECT NULL, ?1, id, ?3 FROM accounts WHERE name = ?2"
_FORGET_REPLIES = """DELETE FROM reports
    WHERE reporter_id = ?1 AND kind = 'reply' AND mob_vnum = coalesce(?2, mob_vnum)"""
_FORGET_OWN_LINES = """DELETE FROM report_lines
    WHERE speaker_id = ?1 AND report_id IN (
        SELECT id FROM reports WHERE reporter_id = ?1 AND kind = 'player')"""


class Filing(NamedTuple):
    kind: Kind
    reporter_id: int
    subject_id: int | None
    mob_vnum: int | None
    room_vnum: int
    text: str


class Quote(NamedTuple):
    speaker: str
    """The account with which it is erased. A line of anyone who has none is not stored."""
    text: str


class Report(NamedTuple):
    id: int
    kind: Kind
    reporter: str
    subject: str | None
    """The player who is reported."""
    mob_vnum: int | None
    """The character whose reply is flagged."""
    room_vnum: int
    text: str
    timestamp: float
    closed_by: str | None


class PlayerReports:
    def __init__(self, database: Database, queue: WriteQueue, clock: Callable[[], float]) -> None:
        self._database = database
        self._queue = queue
        self._clock = clock

    async def add(self, filing: Filing, quotes: Sequence[Quote]) -> int:
        """Commit it now, and return its number."""
        now = self._clock()

        def insert(connection: sqlite3.Connection) -> int:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                number = connection.execute(_ADD, (*filing, now)).lastrowid or 0
                connection.executemany(_ADD_LINE, [(number, *quote) for quote in quotes])
            return number

        return await self._database.write(insert)

    async def latest(
        self, limit: int, closed: bool = False, before: int | None = None
    ) -> list[Report]:
        condition = f"(closed_by IS NOT NULL) = {closed} AND reports.id < coalesce(?, 1e999)"
        return await self._where(condition, limit, before)

    async def get(self, number: int) -> Report | None:
        return next(iter(await self._where("reports.id = ?", 1, number)), None)

    async def lines(self, number: int) -> list[str]:
        query = "SELECT text FROM report_lines WHERE report_id = ? ORDER BY id"
        return [text for (text,) in await self._database.read(query, number)]

    async def count_open(self, reporter_id: int | None = None) -> int:
        query = """SELECT count(*) FROM reports
            WHERE closed_by IS NULL AND reporter_id = coalesce(?, reporter_id)"""
        return int((await self._database.read(query, reporter_id))[0][0])

    async def close(self, number: int, staff: str) -> None:
        await self._database.execute("UPDATE reports SET closed_by = ? WHERE id = ?", staff, number)

    def forget(self, player: int, mob: int | None) -> None:
        """Erase what a player's own reports hold of their talk with characters.

        Others' reports stay whole, or whoever is reported could erase the evidence.
        """
        statements = (_FORGET_REPLIES, (player, mob)), (_FORGET_OWN_LINES, (player,))
        self._queue.put(Write(statements, ("forget reports", player, mob)))

    async def _where(self, condition: str, limit: int, *values: object) -> list[Report]:
        """Newest first."""
        await self._queue.flush()
        query = f"""SELECT reports.id, kind, reporter.name, subject.name, mob_vnum, room_vnum,
                text, timestamp, closed_by
            FROM reports JOIN accounts reporter ON reporter.id = reporter_id
                LEFT JOIN accounts subject ON subject.id = subject_id
            WHERE {condition} ORDER BY reports.id DESC LIMIT ?"""
        return [*map(Report._make, await self._database.read(query, *values, limit))]
