"""Rumours, with a row for each character who knows one, so that a change writes little."""

import json
from typing import NamedTuple

from mud.store.database import Database
from mud.store.queue import WriteQueue
from mud.store.transaction import Write

_PUT = """INSERT INTO rumours VALUES (?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET ends = excluded.ends"""
_PUT_KNOWER = "INSERT OR REPLACE INTO rumour_knowers VALUES (?, ?, ?)"
_DROP_KNOWER = "DELETE FROM rumour_knowers WHERE rumour_id = ? AND mob_vnum = ?"
_LOAD = """SELECT r.*, a.name,
    (SELECT json_group_array(json_array(mob_vnum, json(chain)))
        FROM rumour_knowers WHERE rumour_id = r.id)
    FROM rumours r LEFT JOIN accounts a ON a.id = r.player_id ORDER BY r.id"""


class RumourRow(NamedTuple):
    id: int
    kind: str
    name: str
    text: str
    player_id: int | None
    started: float
    ends: float | None


class StoredRumour(NamedTuple):
    row: RumourRow
    player_name: str | None
    chains: dict[int, tuple[int, ...]]


class RumourTable:
    def __init__(self, database: Database, queue: WriteQueue) -> None:
        self._database = database
        self._queue = queue

    def put(self, rumour: RumourRow, mob: int, chain: tuple[int, ...] | None) -> None:
        """Save through whom a character has a rumour; None if they have forgotten it."""
        if chain is None:
            write = Write(((_DROP_KNOWER, (rumour.id, mob)),), ("knower", rumour.id, mob))
        else:
            knower = (_PUT_KNOWER, (rumour.id, mob, json.dumps(chain)))
            write = Write(((_PUT, tuple(rumour)), knower), ("knower", rumour.id, mob))
        self._queue.put(write)

    def remove(self, id: int) -> None:
        self._queue.put(Write((("DELETE FROM rumours WHERE id = ?", (id,)),), ("rumour", id)))

    async def load(self) -> list[StoredRumour]:
        return [
            StoredRumour(
                RumourRow(*row), name, {mob: tuple(chain) for mob, chain in json.loads(knowers)}
            )
            for *row, name, knowers in await self._database.read(_LOAD)
        ]

    async def last_id(self) -> int:
        """The highest that any rumour has had."""
        rows = await self._database.read("SELECT seq FROM sqlite_sequence WHERE name = 'rumours'")
        return rows[0][0] if rows else 0
