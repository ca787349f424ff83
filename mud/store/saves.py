"""One JSON document for each player. What is in it is the game's business."""

from mud.store.database import Database
from mud.store.queue import Write, WriteQueue

_PUT = "INSERT OR REPLACE INTO saves VALUES (?, CAST(? AS TEXT))"


class Saves:
    def __init__(self, database: Database, queue: WriteQueue) -> None:
        self._database = database
        self._queue = queue

    def put(self, player_id: int, document: str) -> None:
        statement = (_PUT, (player_id, document.encode(errors="replace")))
        key = ("save", player_id)
        self._queue.put(Write((statement,), key, vital=True, subject=key, preview=document))

    async def load(self, player_id: int) -> str | None:
        if waiting := self._queue.previews(("save", player_id)):
            return str(waiting[-1])
        query = "SELECT document FROM saves WHERE player_id = ?"
        rows = await self._database.read(query, player_id)
        return rows[0][0] if rows else None
