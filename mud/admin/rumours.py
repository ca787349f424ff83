"""Keeps the game's rumours and the stored ones alike, whoever has changed them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from mud.game.state.game_state import GameState
from mud.game.state.rumours import Kind, Rumour, Subject
from mud.store.errors import StoreError
from mud.store.rumours import RumourRow, StoredRumour
from mud.store.store import Store

WATCH_S = 0.5


async def restore_rumours(game: GameState, store: Store) -> None:
    stored = await store.rumours.load()
    game.rumours.restore(map(_revived, stored), await store.rumours.last_id())
    game.rumours.define(game.world.rumours)


def save_rumours(game: GameState, store: Store) -> None:
    changes = game.rumours.take_changes()
    for rumour in changes.ended:
        store.rumours.remove(rumour.id)
    for rumour, mob in changes.knowers:
        store.rumours.put(_row(rumour), mob, rumour.knowers.get(mob))


class DeletedSubjects:
    """Notices that a rumour is about an account which another program has deleted."""

    def __init__(self, game: GameState, store: Store, erase: Callable[[int], None]) -> None:
        self._game = game
        self._accounts = store.accounts
        self._erase = erase
        self._deletions = 0
        self._existing: set[int] = set()

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_S)
            with suppress(StoreError):  # The next look makes up for it.
                await self.look()

    async def look(self) -> None:
        rumours = self._game.rumours
        if not rumours.last_id:
            return
        deletions, before = await self._accounts.deletions(), self._deletions
        doubtful = rumours.subjects - self._existing
        if deletions != before:
            # A prompt that is kept may outlive the last rumour about someone.
            doubtful |= self._existing
        existing = await self._accounts.among(doubtful) if doubtful else {}
        self._deletions, self._existing = deletions, self._existing - doubtful | {*existing}
        for player in doubtful.difference(existing):
            self._erase(player)


def _row(rumour: Rumour) -> RumourRow:
    player = rumour.about.id if rumour.about else None
    return RumourRow(
        rumour.id, rumour.kind, rumour.name, rumour.text, player, rumour.started, rumour.ends
    )


def _revived(stored: StoredRumour) -> Rumour:
    row = stored.row
    about = None if row.player_id is None else Subject(row.player_id, str(stored.player_name))
    kind = cast(Kind, row.kind)
    return Rumour(row.id, kind, row.name, row.text, about, row.started, row.ends, stored.chains)
