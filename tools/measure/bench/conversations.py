"""Five hundred conversations at once, on a scripted model that takes a second."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from tools import mudload
from tools.measure.bench.model import ask_clerk, scripted_model
from tools.measure.bench.players import p99_ms, paced, playing, register
from tools.measure.bench.worlds import Tree
from tools.measure.report import Figure
from tools.measure.rig import UNTHROTTLED, parley

WORLD = Tree(halls=2, offices=50)
ROOMFUL = 10
MODEL_S = 1
LINE_EVERY_S = 10
LINES_EACH = 2
# Fifty lines a second, each with a Writer and a Checker of a second, is over the default of 64.
SETTINGS = UNTHROTTLED | {"MUD_AI__CONCURRENCY": "256"}


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    world = WORLD.write(scratch / "world")
    await register(scratch, (WORLD.halls + WORLD.offices) * ROOMFUL)
    async with (
        scripted_model(MODEL_S) as model,
        parley(scratch, "--world", world, "--ai", model.url, env=SETTINGS) as server,
        playing(server, "connect") as players,
    ):
        talkers = await players.add(WORLD.to_offices, ROOMFUL)
        bystanders = await players.add(WORLD.to_halls, ROOMFUL)
        await asyncio.sleep(2 * MODEL_S)
        await server.quiet()
        undisturbed = await _look_around(bystanders, seconds=3)
        model.calls.clear()  # Each player said a word on arriving.
        before = server.cpu_s
        answers, disturbed = await asyncio.gather(
            paced(talkers, ask_clerk, LINE_EVERY_S, LINES_EACH),
            _look_around(bystanders, LINE_EVERY_S * LINES_EACH),
        )
        busy = (server.cpu_s - before) / (LINE_EVERY_S * LINES_EACH + MODEL_S)
        await asyncio.sleep(MODEL_S)
        checks = len(model.checker_calls)
    lines, first = len(talkers) * LINES_EACH, p99_ms(answers) / 1e3 / MODEL_S
    yield Figure("500 conversations: lines unanswered", [lines - len(answers)], at_most=0)
    yield Figure("500 conversations: lines unchecked", [lines - checks], at_most=0)
    yield Figure("500 conversations: p99 to a sentence, over the model's", [first], at_most=1.1)
    yield Figure("500 conversations: share of a core", [100 * busy], "%")
    yield Figure("p99 of `look` before the conversations", [undisturbed], "ms")
    yield Figure("p99 of `look` during them", [disturbed], "ms", at_most=20, note="as for a tick")


async def _look_around(clients: Sequence[mudload.Client], seconds: int) -> float:
    return p99_ms(await paced(clients, lambda client: client.command("look"), 0.2, 5 * seconds))
