"""The addresses that accounts have lately come from. They expire as the log does."""

from collections.abc import Callable
from typing import NamedTuple

from mud.store.bans import Network, network_of, written
from mud.store.database import Database
from mud.store.queue import WriteQueue
from mud.store.transaction import Write

KEPT_FOR_AN_ACCOUNT = 10

_RECORD = "INSERT OR REPLACE INTO visits VALUES (?, ?, ?)"
_TRIM = f"""DELETE FROM visits WHERE player_id = ?1 AND address NOT IN (SELECT address FROM visits
    WHERE player_id = ?1 ORDER BY timestamp DESC LIMIT {KEPT_FOR_AN_ACCOUNT})"""


class Visit(NamedTuple):
    """The latest login of one account from one IPv4 address or IPv6 /64."""

    player_id: int
    address: str
    timestamp: float


class Visits:
    def __init__(self, database: Database, queue: WriteQueue, clock: Callable[[], float]) -> None:
        self._database = database
        self._queue = queue
        self._clock = clock

    def record(self, player_id: int, address: str) -> None:
        visit = Visit(player_id, written(network_of(address)), self._clock())
        self._queue.put(Write(((_RECORD, (*visit,)), (_TRIM, (player_id,)))))

    async def of(self, player_id: int) -> list[Visit]:
        return await self._where("player_id = ?", player_id, limit=KEPT_FOR_AN_ACCOUNT)

    async def from_(self, address: Network, limit: int) -> list[Visit]:
        return await self._where("address = ?", written(address), limit=limit)

    async def _where(self, condition: str, value: object, limit: int) -> list[Visit]:
        """Newest first."""
        await self._queue.flush()
        query = f"SELECT * FROM visits WHERE {condition} ORDER BY timestamp DESC LIMIT ?"
        return [*map(Visit._make, await self._database.read(query, value, limit))]
