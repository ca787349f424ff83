"""Two thousand conversations at once, on scripted replicas that take a second."""

import asyncio
import gc
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from mud.content.collector import collector_paused
from tools import mudload
from tools.measure.bench.model import REST, WORD_S, ScriptedModel, ask_clerk
from tools.measure.bench.players import p99_ms, paced, playing, register
from tools.measure.bench.worlds import Tree
from tools.measure.report import Figure
from tools.measure.rig import parley

WORLD = Tree(halls=2, offices=200)
ROOMFUL = 10
REPLICAS = 8
MODEL_S = 1
REPLY_S = MODEL_S + WORD_S * REST.count(" ")
"""The model's own time for a whole reply, which players are shown as one speech."""
LINE_EVERY_S = 10
# With the word said on arriving they make three, after which no check is left waiting.
LINES_EACH = 2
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
        gc.collect()
        # A pause to collect in this process would be counted as the server's delay.
        with collector_paused():
            undisturbed = await _look_around(bystanders, seconds=2)
            before = server.cpu_s
            answers, disturbed = await asyncio.gather(
                paced(talkers, ask_clerk, LINE_EVERY_S, LINES_EACH),
                _look_around(bystanders, LINE_EVERY_S * LINES_EACH),
            )
        busy = (server.cpu_s - before) / (LINE_EVERY_S * LINES_EACH + MODEL_S)
        await asyncio.sleep(MODEL_S)
        checked = sum(len(model.checked) for model in models)
    lines, label = len(talkers) * LINES_EACH, f"{len(talkers):,} conversations"
    p99_s = p99_ms(answers) / 1e3
    yield Figure(f"{label}: lines unanswered", [lines - len(answers)], at_most=0)
    yield Figure(f"{label}: lines unchecked", [lines - checked], at_most=0)
    yield Figure(f"{label}: p99 to a reply", [p99_s], "s", note=f"the model takes {REPLY_S:g} s")
    yield Figure(f"{label}: that p99, over the model's", [p99_s / REPLY_S], at_most=1.2)
    yield Figure(f"{label}: share of a core", [100 * busy], "%")
    yield Figure("p99 of `look` before the conversations", [undisturbed], "ms")
    yield Figure("p99 of `look` during them", [disturbed], "ms", at_most=20, note="as for a tick")


async def _look_around(clients: Sequence[mudload.Client], seconds: int) -> float:
    return p99_ms(await paced(clients, lambda client: client.command("look"), 0.2, 5 * seconds))
