"""Letters between players. Changes are committed at once, so one that is reported sent is safe."""

import json
from collections.abc import Callable, Iterable
from typing import NamedTuple

from mud.store.database import Database

_AMONG = "id IN (SELECT value FROM json_each(?))"


class Letter(NamedTuple):
    id: int
    sender: str
    timestamp: float
    message: str
    is_read: bool


class Mail:
    def __init__(self, database: Database, on_erase: Callable[[], None]) -> None:
        self._database = database
        self._on_erase = on_erase

    async def to(self, recipient_id: int) -> list[Letter]:
        """Oldest first."""
        query = """SELECT mail.id, name, timestamp, message, is_read
            FROM mail JOIN accounts ON accounts.id = sender_id
            WHERE recipient_id = ? ORDER BY mail.id"""
        rows = await self._database.read(query, recipient_id)
        return [Letter(row[0], row[1], row[2], row[3], bool(row[4])) for row in rows]

    async def add(self, sender_id: int, recipient_id: int, timestamp: float, message: str) -> None:
        insert = "INSERT INTO mail VALUES (NULL, ?, ?, ?, ?, 0)"
        await self._database.execute(insert, sender_id, recipient_id, timestamp, message)

    async def mark_read(self, letters: Iterable[Letter]) -> None:
        await self._database.execute(f"UPDATE mail SET is_read = 1 WHERE {_AMONG}", _ids(letters))

    async def delete(self, letters: Iterable[Letter]) -> None:
        await self._database.execute(f"DELETE FROM mail WHERE {_AMONG}", _ids(letters))
        self._on_erase()


def _ids(letters: Iterable[Letter]) -> str:
    return json.dumps([letter.id for letter in letters])
