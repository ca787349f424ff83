"""The server's CPU for an exchange, beside that of Evennia's LLM character."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from mud.llm.embedder import Embedder
from mud.npc.settings import MemorySettings, TopicSettings
from mud.store.memories import Memory
from mud.store.settings import LogSettings
from mud.store.store import Store
from tools import mudload
from tools.harness.server import Server
from tools.measure.bench.evennia import evennia
from tools.measure.bench.model import REST, ScriptedModel, ask_clerk
from tools.measure.bench.peers import WORLD
from tools.measure.bench.players import PATIENCE_S, paced, playing, register
from tools.measure.bench.worlds import FIRST_CLERK, GOODS, PORTS
from tools.measure.report import Figure
from tools.measure.rig import RigError, parley

MEMORIES = 50
LINE_EVERY_S = 0.6
# With the word said on arriving, each is a whole number of summaries and of shared checks.
LINES_TO_WARM, LINES_EACH = 2, 9

PLAIN, JUDGED = "facts and memory", "a judged rule too"
WHOLE, STREAMED = "in one piece", "streamed"
TARGETS = {(PLAIN, WHOLE): 0.8, (PLAIN, STREAMED): 1.0}


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    async with ScriptedModel(takes_s=0, streams=False) as model:
        async with (
            evennia(scratch / "evennia", WORLD, model.port) as server,
            playing(server) as players,
        ):
            talkers = await players.add(WORLD.to_offices)
            await _warm(server, talkers)
            peer = await _exchange_ms(server, talkers)
        yield Figure("CPU an exchange: Evennia", [peer], "ms")
        for character in (PLAIN, JUDGED):
            for reply, cost in (await costs(scratch / character, model, character)).items():
                label, most = (
                    f"CPU an exchange, {character}, {reply}",
                    TARGETS.get((character, reply)),
                )
                yield Figure(f"{label}: Parley", [cost], "ms")
                yield Figure(f"{label}: over Evennia", [cost / peer], at_most=most)


async def costs(folder: Path, model: ScriptedModel, character: str) -> dict[str, float]:
    """Each player is alone with a clerk, so that the cost is the exchange's and not the room's."""
    world = replace(WORLD, judged=character == JUDGED).write(folder / "world")
    await register(folder, WORLD.offices)
    await _remember(folder)
    async with (
        parley(folder, "--world", world, "--ai", model.url) as server,
        playing(server, "connect") as players,
    ):
        await server.quiet()
        talkers = await players.add(WORLD.to_offices)
        await _warm(server, talkers)
        found = {}
        for reply in (WHOLE, STREAMED):
            model.streams = reply == STREAMED
            model.calls.clear()
            model.checked.clear()
            found[reply] = await _exchange_ms(server, talkers)
            _verify(model, len(talkers) * LINES_EACH)
    return found


async def _remember(folder: Path) -> None:
    """Give each clerk a past with the player who will come to their office."""
    topics = TopicSettings()
    embedder = Embedder(topics.model, topics.cache_dir)
    told = [f"My cousin ships {good} to {port}." for port in PORTS for good in GOODS][:MEMORIES]
    vectors = [embedder.pack(embedder.embed(said)) for said in told]
    store = await Store.open(folder / "data", LogSettings(), print, time.time)
    try:
        for office in range(WORLD.offices):
            for when, (said, vector) in enumerate(zip(told, vectors, strict=True)):
                memory = Memory(said, REST, "", when, vector, embedder.model, private=False)
                store.memories.add(
                    FIRST_CLERK + office, office + 1, memory, MemorySettings().entries
                )
    finally:
        await store.close()


async def _warm(server: Server, talkers: Sequence[mudload.Client]) -> None:
    for _ in range(LINES_TO_WARM):
        await server.quiet()
        asking = (ask_clerk(talker, _verb(server)) for talker in talkers)
        await asyncio.wait_for(asyncio.gather(*asking), PATIENCE_S)
    await server.quiet()


async def _exchange_ms(server: Server, talkers: Sequence[mudload.Client]) -> float:
    before, ask = server.cpu_s, partial(ask_clerk, verb=_verb(server))
    answered = len(await paced(talkers, ask, LINE_EVERY_S, LINES_EACH))
    await server.quiet()
    if answered < len(talkers) * LINES_EACH:
        raise RigError(f"Only {answered} lines were answered")
    return 1e3 * (server.cpu_s - before) / answered


def _verify(model: ScriptedModel, lines: int) -> None:
    """None of the work may have been skipped, or put off until after the CPU was read."""
    prompts = [call.body["messages"][-1]["content"] for call in model.writer_calls]
    informed = sum("crowns a load" in each and "once told you" in each for each in prompts)
    if informed < lines / 2 or len(model.checked) < lines:
        raise RigError(
            f"Of {lines} lines, {informed} drew on a fact and a memory, "
            f"and {len(model.checked)} were checked"
        )


def _verb(server: Server) -> str:
    return "talk" if server.profile == "evennia" else "ask"
