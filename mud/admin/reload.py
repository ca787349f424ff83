"""Swapping in an edited world while people play."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path

from mud.content.loader import load_world
from mud.content.problems import report
from mud.game.entities import Role
from mud.game.game import Game
from mud.game.reload import swap_world
from mud.npc.dialogue import Dialogue

log = logging.getLogger(__name__)


class WorldReloader:
    def __init__(self, game: Game, dialogue: Dialogue, folders: Sequence[Path]) -> None:
        self._game = game
        self._dialogue = dialogue
        self._folders = folders
        self._one_at_a_time = asyncio.Lock()

    async def reload(self) -> str:
        """Returns what to tell the builder. A world with errors changes nothing."""
        async with self._one_at_a_time:
            talks = self._game.settings.every_mob_talks
            loaded = await asyncio.to_thread(load_world, self._folders, every_mob_talks=talks)
            if not loaded.world:
                news = f"{report(loaded.errors)}\nThe world has errors, so the old one stays."
                log.warning("%s", news)
                return news
            old, new = self._game.world, loaded.world
            swap_world(self._game, new)
            changed = [v for v, card in old.characters.items() if new.characters.get(v) != card]
            for vnum in changed:
                self._dialogue.stage.responses.clear(vnum)
            self._dialogue.drop_unheard()
            news = f"World reloaded: {len(new.rooms)} rooms, {len(new.characters)} characters."
            log.info("%s", news)
            warnings = f" `mud check` has {len(loaded.warnings)} warning(s)."
            return news + warnings * bool(loaded.warnings)

    async def watch(self) -> None:
        """Reload at each saved change, and tell the builders who are on how it went."""
        from watchfiles import awatch

        async for _ in awatch(*self._folders):
            news = await self.reload()
            for player in self._game.players.values():
                if player.role >= Role.BUILDER:
                    player.show(news)
