"""Edits of the world, for commands and pages alike. One that is refused has changed nothing."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mud.admin.building import edits
from mud.admin.building.edits import Edit
from mud.admin.building.layer import Revision, reversal, revised
from mud.admin.building.zones import check_zones
from mud.admin.reload import WorldReloader
from mud.content.editing.files import EditError
from mud.content.layers import Places
from mud.content.problems import report
from mud.content.rooms import Direction
from mud.content.world import World
from mud.game.game import Game
from mud.game.parser.table import Refusal
from mud.game.state.entities import Role
from mud.store.store import Store

UNDO_DEPTH = 20


class _Done(NamedTuple):
    edit: Edit
    revision: Revision


class Building:
    """Each method takes the builder's account id, and returns what to tell them or refuses."""

    def __init__(
        self, game: Game, store: Store, reloader: WorldReloader, folder: Path | None
    ) -> None:
        self._game = game
        self._store = store
        self._reloader = reloader
        self._folder = folder
        self._done: defaultdict[int, deque[_Done]] = defaultdict(lambda: deque(maxlen=UNDO_DEPTH))

    @property
    def is_on(self) -> bool:
        return self._folder is not None

    def layer(self) -> Path:
        if self._folder is None:
            raise Refusal(
                "Building is off. The owner turns it on with `mud serve --build DIR`, "
                "or the setting `paths.build`."
            )
        return self._folder

    async def dig(self, builder: int, room: int, way: Direction, name: str) -> str:
        return await self._make(builder, lambda world, _: edits.dig(world, room, way, name))

    async def describe(self, builder: int, room: int, text: str) -> str:
        return await self._make(builder, lambda world, _: edits.describe(world, room, text))

    async def teach(self, builder: int, mob: int, text: str) -> str:
        return await self._make(builder, partial(edits.teach, vnum=mob, text=text))

    async def undo(self, builder: int) -> str:
        """Take back this builder's own last edit."""
        async with self._turn() as folder:
            if not (done := self._done[builder]):
                raise Refusal("You have made no edit to undo since the server started.")
            edit, revision = done[-1]
            name = await self._name_if_allowed(builder, edit.zones)
            if not (back := await asyncio.to_thread(reversal, folder, revision)):
                done.pop()
                raise Refusal(
                    f"You {edit.summary}, but that has been changed since, so it stays."
                    + " Another `undo` takes back your edit before it." * bool(done)
                )
            await self._apply(back)
            done.pop()
        self._store.audit.record(name, f"undid: {edit.summary}")
        return f"Undone: you {edit.summary}."

    async def _make(self, builder: int, plan: Callable[[World, Places], Edit]) -> str:
        async with self._turn() as folder:
            # The files may be ahead of the game, and nothing in them must be written over unseen.
            loaded = await self._reloader.as_saved()
            if not loaded.world:
                raise Refusal(f"{report(loaded.errors)}\nMend the world's files first.")
            edit = plan(loaded.world, loaded.places)
            name = await self._name_if_allowed(builder, edit.zones)
            revision = await asyncio.to_thread(revised, folder, edit.changes)
            await self._apply(revision)
            self._done[builder].append(_Done(edit, revision))
        self._store.audit.record(name, edit.summary)
        return f"You {edit.summary}. It is saved in {revision.after.path.relative_to(folder)}."

    async def _apply(self, revision: Revision) -> None:
        file = revision.after
        loaded = await self._reloader.try_edit(file.path, file.raw or b"", revision.save)
        if not loaded.world:
            raise Refusal(f"{report(loaded.errors)}\nThat would break the world: nothing changed.")

    async def _name_if_allowed(self, builder: int, zones: Collection[int | None]) -> str:
        account = await self._store.accounts.get(builder)
        if not account or account.role == "player":
            raise Refusal("Only builders and admins can build.")
        check_zones(self._game, builder, Role.named(account.role), zones)
        return account.name

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[Path]:
        folder = self.layer()
        async with self._reloader.turn():
            try:
                yield folder
            except EditError as error:
                raise Refusal(str(error)) from None
            except OSError as error:
                raise Refusal(f"Cannot write in {folder}: {error.strerror}.") from None
