"""A game in this process, for what cannot be seen through a socket."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from mud.npc.pair import Pair
from mud.workbench.local_client import LocalClient
from tools.harness.local_game import LocalGame, local_game
from tools.measure.bench.model import REST, ScriptedModel
from tools.measure.bench.worlds import FIRST_CLERK, Tree, question
from tools.measure.rig import RigError


@asynccontextmanager
async def hosted(scratch: Path, world: Path, **settings: object) -> AsyncIterator[LocalGame]:
    """With a scripted model and the real embedder. As in `mud serve`, the world is frozen."""
    async with (
        ScriptedModel(takes_s=0, streams=False) as model,
        local_game(scratch, world, ai={"backend": model.url}, topics={}, **settings) as local,
    ):
        if characters := local.game.world.characters:
            await local.app.matcher.prepare(characters.values())
            if not (await local.app.matcher.read("Hello")).embedder:
                raise RigError("The embedding model cannot be had")
        gc.collect()
        gc.freeze()
        try:
            yield local
        finally:
            gc.unfreeze()


async def old_customer(local: LocalGame, world: Tree, memories: int) -> LocalClient:
    """A player in the first office, whose clerk has so many memories of them."""
    client, app = await local.join("Ann", "admin"), local.app
    for way in world.to_offices[0]:
        await client.types(way)
    pair = Pair(FIRST_CLERK, client.player.id)
    for number in range(memories):
        said = question(10**6 + number)
        reading = await app.matcher.read(said)
        app.memory.remember(pair, app.history.stamp(), said, REST, reading, private=False)
    await local.app.store.flush()
    return client
