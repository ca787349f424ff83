"""Two thousand conversations at once, on scripted replicas that take a second."""

import asyncio
import gc
import json
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from mud.content.collector import collector_paused
from tools import mudload
from tools.harness.server import Server
from tools.measure.bench.model import REST, WORD_S, ScriptedModel, ask_clerk
from tools.measure.bench.players import p99_ms, paced, playing, register
from tools.measure.bench.worlds import Tree
from tools.measure.report import Figure
from tools.measure.rig import parley

WORLD = Tree(halls=2, offices=200, judged=True)
ROOMFUL = 10
REPLICAS = 8
MODEL_S = 1
REPLY_S = MODEL_S + WORD_S * REST.count(" ")
"""The model's own time for a whole reply, which players are shown as one speech."""
LINE_EVERY_S = (30, 10)
"""At each pace, everyone says one line."""
# Every other setting has its default, and every limit on rate holds.
ONE_ADDRESS = {"MUD_LIMITS__CONNECTIONS_PER_ADDRESS": "4096"}


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    world = WORLD.write(scratch / "world")
    await register(scratch, (WORLD.halls + WORLD.offices) * ROOMFUL)
    models = [ScriptedModel(MODEL_S) for _ in range(REPLICAS)]
    async with AsyncExitStack() as stack:
        first, *others = [(await stack.enter_async_context(model)).url for model in models]
        env = ONE_ADDRESS | {"MUD_AI__REPLICAS": json.dumps(others)}
        launch = parley(scratch, "--world", world, "--ai", first, env=env)
        server = await stack.enter_async_context(launch)
        players = await stack.enter_async_context(playing(server, "connect"))
        talkers = await players.add(WORLD.to_offices, ROOMFUL)
        bystanders = await players.add(WORLD.to_halls, ROOMFUL)
        await asyncio.sleep(2 * MODEL_S)
        await server.quiet()
        with collector_paused():
            undisturbed = await _look_around(bystanders, seconds=2)
        yield Figure("p99 of `look` before the conversations", [undisturbed], "ms")
        for every_s in LINE_EVERY_S:
            for figure in await _round(server, models, talkers, bystanders, every_s):
                yield figure


async def _round(
    server: Server,
    models: Sequence[ScriptedModel],
    talkers: Sequence[mudload.Client],
    bystanders: Sequence[mudload.Client],
    every_s: int,
) -> list[Figure]:
    for model in models:
        model.checked.clear()
    gc.collect()
    # A pause to collect in this process would be counted as the server's delay.
    with collector_paused():
        began, before = time.perf_counter(), server.cpu_s
        answers, look_ms = await asyncio.gather(
            paced(talkers, ask_clerk, every_s, rounds=1), _look_around(bystanders, every_s)
        )
        busy = (server.cpu_s - before) / (time.perf_counter() - began)
    await asyncio.sleep(MODEL_S)
    await server.quiet()
    lines, checked = len(talkers), sum(len(model.checked) for model in models)
    label, p99_s = f"{len(talkers):,} talking every {every_s} s", p99_ms(answers) / 1e3
    return [
        Figure(f"{label}: lines unanswered", [lines - len(answers)], at_most=0),
        Figure(f"{label}: lines unchecked", [lines - checked], at_most=0),
        Figure(f"{label}: p99 to a reply", [p99_s], "s", note=f"the model takes {REPLY_S:g} s"),
        Figure(f"{label}: that p99, over the model's", [p99_s / REPLY_S], at_most=1.2),
        Figure(f"{label}: share of a core", [100 * busy], "%"),
        Figure(f"{label}: p99 of `look`", [look_ms], "ms", at_most=20, note="as for a tick"),
    ]


async def _look_around(clients: Sequence[mudload.Client], seconds: int) -> float:
    return p99_ms(await paced(clients, lambda client: client.command("look"), 0.2, 5 * seconds))
