"""A cache hit, building a prompt, and the memory that full caches hold."""

import gc
import time
import tracemalloc
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median
from unittest.mock import patch

from mud.admin.status import MEGABYTE
from mud.app import App
from mud.llm.requests import ChatMessage, Outcome, Request, Usage, Utterance
from mud.npc.memory.history import USUAL_CONVERSATIONS, Turn
from mud.npc.pair import Pair
from mud.npc.words import sentences_of
from mud.npc.writing.responses import FROM_CACHE, Deliver, ResponseKey
from tools.harness.local_game import LocalGame
from tools.measure.bench.inside import hosted, old_customer
from tools.measure.bench.model import FIRST_SENTENCE, REST
from tools.measure.bench.worlds import FIRST_CLERK, Tree, question
from tools.measure.report import Figure
from tools.measure.rig import RigError

WORLD = Tree(offices=1)
TRIES = 100
LONGEST_PROMPT = (ChatMessage("system", "word " * 1600),)


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    async with hosted(scratch, WORLD.write(scratch / "world")) as local:
        traced = await _fill(local.app) / MEGABYTE
        status = local.app.status()
        held = f"{status.responses:,} responses, {status.conversations:,} conversations"
        yield Figure("full caches, by tracemalloc", [traced], "MB", at_most=25, note=held)
        shown = status.cache_mb / traced
        yield Figure("`ai status` over tracemalloc", [shown], at_least=0.9, at_most=1.1)
        yield Figure("a cache hit", [await _hit_ms(local.app)], "ms", at_most=1)
        yield Figure(
            "history, recall and prompt",
            [await _prompt_ms(local)],
            "ms",
            at_most=5,
            note="with long memory full, and read from SQLite",
        )


async def _fill(app: App) -> int:
    """Returns the bytes that it took."""
    limits = app.settings
    tracemalloc.start()
    try:
        for number in range(limits.cache.entries):
            await _answer(app, number)
        for player in range(USUAL_CONVERSATIONS):
            conversation = app.history.open(Pair(FIRST_CLERK, 1000 + player))
            for number in range(limits.history.prune_at - 1):
                turn = Turn(question(number), _reply(number), app.history.stamp())
                app.history.add(conversation, turn)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def _reply(number: int) -> str:
    return FIRST_SENTENCE.format(number=number) + REST


async def _answer(app: App, number: int) -> Outcome:
    async def write(deliver: Deliver) -> Outcome:
        for sentence in sentences_of(_reply(number)):
            deliver(Utterance(sentence))
        return Outcome("scripted", "scripted", Usage(), whole=True, mock=False)

    line = question(number)
    request = Request((*LONGEST_PROMPT, ChatMessage("user", line)), 1, FIRST_CLERK)
    return await app.responses.answer(ResponseKey.of(request, line, ""), write, [].append)


async def _hit_ms(app: App) -> float:
    """From a request, through its digest, to the last sentence of the reply."""
    taken = []
    for number in range(TRIES):
        began = time.perf_counter()
        if await _answer(app, number) is not FROM_CACHE:
            raise RigError("A response was not in the cache")
        taken.append(time.perf_counter() - began)
    return 1e3 * median(taken)


async def _prompt_ms(local: LocalGame) -> float:
    """In real exchanges, all that lies between matching the topic and asking for the reply."""
    app, marks = local.app, []
    client = await old_customer(local, WORLD, app.settings.memory.entries)
    match, answer = app.matcher.match, app.responses.answer

    async def timed_match(*arguments):
        found = await match(*arguments)
        marks.append(time.perf_counter())
        return found

    def timed_answer(*arguments):
        marks.append(time.perf_counter())
        return answer(*arguments)

    with (
        patch.object(app.matcher, "match", timed_match),
        patch.object(app.responses, "answer", timed_answer),
    ):
        for number in range(TRIES):
            await client.types(f"ask clerk {question(number)}")
            await local.app.store.flush()
    return 1e3 * median(end - start for start, end in zip(marks[::2], marks[1::2], strict=True))
