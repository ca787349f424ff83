"""One JSON document for each player, and one for the world. What is in them is the game's business.

All that is put between two flushes is written in one transaction.
"""

from collections.abc import Callable, Hashable

from mud.store.database import Database
from mud.store.queue import WriteQueue
from mud.store.transaction import Statement, Write

_PUT = "INSERT OR REPLACE INTO saves VALUES (?2, CAST(?1 AS TEXT))"
_PUT_WORLD = "INSERT OR REPLACE INTO saved_world VALUES (1, CAST(?1 AS TEXT))"


class Saves:
    def __init__(self, database: Database, queue: WriteQueue) -> None:
        self._database = database
        self._queue = queue
        self.on_put: Callable[[int], None] = lambda player_id: None

    def put(self, player_id: int, document: str) -> None:
        self.on_put(player_id)
        self._put(("save", player_id), document, _PUT, player_id)

    def put_world(self, document: str) -> None:
        self._put("saved world", document, _PUT_WORLD)

    async def load(self, player_id: int) -> str | None:
        query = "SELECT document FROM saves WHERE player_id = ?"
        return await self._load(("save", player_id), query, player_id)

    async def load_world(self) -> str | None:
        return await self._load("saved world", "SELECT document FROM saved_world")

    def _put(self, key: Hashable, document: str, sql: str, *values: object) -> None:
        statement: Statement = (sql, (document.encode(errors="replace"), *values))
        self._queue.put(Write((statement,), key, vital=True, subject=key, preview=document))

    async def _load(self, key: Hashable, query: str, *values: object) -> str | None:
        if waiting := self._queue.previews(key):
            return str(waiting[-1])
        rows = await self._database.read(query, *values)
        return rows[0][0] if rows else None
