"""Swapping in an edited world while people play."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

from mud.admin.watch import Versions, saves, versions_in
from mud.content.circle.cache import USER_CACHE
from mud.content.loader import Loaded, load_world
from mud.content.problems import report
from mud.content.world import World
from mud.game.game import Game
from mud.game.parser.table import Refusal
from mud.game.reload import swap_world
from mud.game.state.entities import Role
from mud.npc.dialogue import Dialogue

log = logging.getLogger(__name__)

TURN_PATIENCE_S = 120


class WorldReloader:
    def __init__(self, game: Game, dialogue: Dialogue, folders: Sequence[Path]) -> None:
        self._game = game
        self._dialogue = dialogue
        self._folders = folders
        self._one_at_a_time = asyncio.Lock()
        self._last_edit: tuple[Versions, Loaded] | None = None

    async def reload(self) -> str:
        """Returns what to tell the builder. A world with errors changes nothing."""
        async with self._one_at_a_time:
            loaded = await asyncio.to_thread(self._load)
            if not loaded.world:
                news = f"{report(loaded.errors)}\nThe world has errors, so the old one stays."
                log.warning("%s", news)
                return news
            self._swap(loaded.world)
            rooms, characters = len(loaded.world.rooms), len(loaded.world.characters)
            news = f"World reloaded: {rooms} room(s), {characters} character(s)."
            if loaded.warnings:
                news += f" `mud check` has {len(loaded.warnings)} warning(s)."
            log.info("%s", news)
            return news

    async def watch(self) -> None:
        """Reload at each saved change, and tell the builders who are on how it went."""
        async for _ in saves(self._folders):
            news = await self.reload()
            for player in self._game.players.values():
                if player.role >= Role.BUILDER:
                    player.show(news)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """No reload or other edit comes between the calls below."""
        try:
            await asyncio.wait_for(self._one_at_a_time.acquire(), TURN_PATIENCE_S)
        except TimeoutError:
            raise Refusal("Other edits are still being checked. Try again shortly.") from None
        try:
            yield
        finally:
            self._one_at_a_time.release()

    async def as_saved(self) -> Loaded:
        """The world in the files, which may be ahead of the game's."""
        versions = await asyncio.to_thread(versions_in, self._folders)
        if self._last_edit and self._last_edit[0] == versions:
            return self._last_edit[1]
        return await asyncio.to_thread(self._load)

    async def try_edit(self, path: Path, raw: bytes, save: Callable[[], None]) -> Loaded:
        """If the world loads with these bytes in one file, `save` them and swap it in."""
        before = await asyncio.to_thread(versions_in, self._folders)
        loaded = await asyncio.to_thread(self._load, {path: raw})
        if loaded.world:
            await asyncio.to_thread(save)
            self._swap(loaded.world)
            after = await asyncio.to_thread(versions_in, self._folders)
            changed = {file for file, _ in before.items() ^ after.items()}
            self._last_edit = (after, loaded) if changed <= {path} else None
        return loaded

    def _load(self, unsaved: Mapping[Path, bytes] | None = None) -> Loaded:
        """An unchanged character stays the same object, so that its exchanges carry on."""
        loaded = load_world(
            self._folders,
            self._game.world.language,
            talkers=self._game.settings.talkers,
            unsaved=unsaved,
            cache=USER_CACHE,
        )
        if not loaded.world:
            return loaded
        old, new = self._game.world.characters, loaded.world.characters
        same = {vnum: card for vnum, card in old.items() if new.get(vnum) == card}
        return replace(loaded, world=replace(loaded.world, characters=new | same))

    def _swap(self, world: World) -> None:
        old, self._last_edit = self._game.world.characters, None
        swap_world(self._game, world)
        for vnum, character in old.items():
            if world.characters.get(vnum) is not character:
                self._dialogue.interrupt(vnum)
        self._dialogue.drop_unheard()
