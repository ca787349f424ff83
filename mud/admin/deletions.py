"""Noticing that another program has deleted an account whose words or deeds are still in memory."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from mud.game.state.game_state import GameState
from mud.npc.memory.history import History
from mud.store.accounts import Accounts
from mud.store.errors import StoreError

WATCH_S = 0.5


class DeletedSubjects:
    """It watches those whom a rumour is about, and those whom a groupmate's history may quote."""

    def __init__(
        self, game: GameState, history: History, accounts: Accounts, erase: Callable[[int], None]
    ) -> None:
        self._game = game
        self._history = history
        self._accounts = accounts
        self._erase = erase
        self._deletions = 0
        self._existing: set[int] = set()

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_S)
            with suppress(StoreError):  # The next look makes up for it.
                await self.look()

    async def look(self) -> None:
        rumours, quoted = self._game.rumours, self._history.quoted
        if not (rumours.last_id or quoted):
            return
        deletions, before = await self._accounts.deletions(), self._deletions
        doubtful = (quoted | rumours.subjects) - self._existing
        if deletions != before:
            # A prompt that is kept may outlive the last rumour about someone.
            doubtful |= self._existing
        existing = await self._accounts.among(doubtful) if doubtful else {}
        self._deletions, self._existing = deletions, self._existing - doubtful | {*existing}
        for player in doubtful.difference(existing):
            quoted.discard(player)
            self._erase(player)
