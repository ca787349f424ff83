"""Prints the CPU milliseconds of an exchange's library calls, with no game around them."""

import asyncio
import sys
import time

import httpx
from httpx_sse import aconnect_sse

from mud.llm.embedder import Embedder
from mud.npc.settings import TopicSettings

TALKERS = 20
EXCHANGES_EACH = 8
INTERVAL_S = 0.6


async def exchange(client: httpx.AsyncClient, embedder: Embedder, number: int) -> None:
    line = f"I have order {number} here. What does rope cost today?"
    body = {"messages": [{"role": "user", "content": line}]}
    await asyncio.to_thread(embedder.embed, line)
    async with aconnect_sse(client, "POST", "chat/completions", json=body | {"stream": True}) as it:
        async for event in it.aiter_sse():
            if event.data != "[DONE]":
                event.json()
    (await client.post("chat/completions", json=body | {"response_format": {}})).json()
    if number % 3 == 0:
        await asyncio.to_thread(embedder.embed, "Asked what goods cost.")


async def talk(client: httpx.AsyncClient, embedder: Embedder, talker: int, began: float) -> None:
    for number in range(talker, TALKERS * EXCHANGES_EACH, TALKERS):
        await asyncio.sleep(began + number * INTERVAL_S / TALKERS - time.monotonic())
        await exchange(client, embedder, number)


async def main(url: str) -> None:
    topics = TopicSettings()
    embedder = Embedder(topics.model, topics.cache_dir)
    clients = [httpx.AsyncClient(base_url=url, trust_env=False) for _ in range(TALKERS)]
    await asyncio.gather(*(exchange(client, embedder, 0) for client in clients))
    began, before = time.monotonic(), time.process_time()
    await asyncio.gather(*(talk(client, embedder, n, began) for n, client in enumerate(clients)))
    print(1e3 * (time.process_time() - before) / (TALKERS * EXCHANGES_EACH))


asyncio.run(main(sys.argv[1]))
