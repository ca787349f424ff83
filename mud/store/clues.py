"""How many players have been told each thing, kept up to date from the saves that change."""

import asyncio
import json
from collections import Counter

from mud.store.reader import ReadConnection
from mud.store.store import Store

SAVES_A_QUERY = 200

Told = tuple[int | None, str]
"""A character's vnum and a fact's name, or None and the name of an entry of lore."""

_TOLD = """WITH story AS MATERIALIZED (
        SELECT player_id, iif(json_valid(document), json_extract(document, '$.story'), NULL) AS data
        FROM saves WHERE player_id IN (SELECT value FROM json_each(:ids)))
    SELECT player_id, NULL, NULL FROM story
    UNION ALL SELECT player_id, CAST(mob.key AS INTEGER), fact.value
        FROM story, json_each(data, '$.relationships') mob, json_each(mob.value, '$.told') fact
    UNION ALL SELECT player_id, NULL, entry.value FROM story, json_each(data, '$.lore') entry"""


class ToldCounts:
    """Every save is read at the first asking, and again only once an account has been deleted."""

    def __init__(self, store: Store, reader: ReadConnection) -> None:
        self._store = store
        self._reader = reader
        self._one_at_a_time = asyncio.Lock()
        self._deletions: int | None = None
        self._unread: set[int] = set()
        self._by_player: dict[int, tuple[Told, ...]] = {}
        self._counts: Counter[Told] = Counter()
        self._shared: dict[Told, Told] = {}
        """One copy of each, however many players have it."""
        store.saves.on_put = self._unread.add

    async def latest(self) -> tuple[int, Counter[Told]]:
        """How many players have a save, and how many of them have been told each thing."""
        async with self._one_at_a_time:
            if (deletions := await self._store.accounts.deletions()) != self._deletions:
                saved = await self._reader.read("SELECT player_id FROM saves")
                self._deletions, self._by_player, self._counts = deletions, {}, Counter()
                self._unread.update(player for (player,) in saved)
            changed = [*self._unread]
            self._unread.clear()
            try:
                await self._store.flush()
                while changed and not self._store.queue.stalled:
                    await self._read(changed[-SAVES_A_QUERY:])
                    del changed[-SAVES_A_QUERY:]
            finally:
                self._unread.update(changed)
            return len(self._by_player), self._counts.copy()

    async def _read(self, players: list[int]) -> None:
        found: dict[int, list[Told]] = {}
        for player, mob, name in await self._reader.read(_TOLD, ids=json.dumps(players)):
            told = found.setdefault(player, [])
            if name is not None:
                told.append(self._shared.setdefault((mob, name), (mob, name)))
        for player, told in found.items():
            self._counts.subtract(self._by_player.get(player, ()))
            self._counts.update(told)
            self._by_player[player] = tuple(told)
