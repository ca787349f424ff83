"""Many exchanges, with logins and logouts between them, while the server's memory is watched."""

import asyncio
import statistics
from argparse import Namespace
from pathlib import Path

from tools.measure.stress_rig import ANSWER, ROOMS, Client, Figure, serving

EXCHANGES_A_VISIT = 200
SAMPLES = 200
FLAT_MB = 5
# Memories live on disk; keeping few of them only makes the run shorter.
SETTINGS = {"limits__throttle": False, "memory__entries": 20}


async def measure(options: Namespace, folder: Path) -> Figure:
    numbers = iter(range(options.exchanges))
    sample_every = max(1, options.exchanges // SAMPLES)
    samples: list[float] = []
    logins = 0

    async def visit_repeatedly(n: int) -> None:
        nonlocal logins
        client = await Client.join(server.port, "create", f"P{n}")
        await client.go_to_room(n % ROOMS)
        for turn, number in enumerate(numbers, 1 + n * EXCHANGES_A_VISIT // options.players):
            line = f"What does rope cost on day {number}?" if turn % 3 else f"I saw gull {number}."
            await client.ask(f"whisper clerk {line}", ANSWER)
            if number % sample_every == 0:
                samples.append(server.mb)
            if turn % EXCHANGES_A_VISIT == 0:
                if logins % 4:  # The others drop their link.
                    await client.ask("quit", b"")
                client.close()
                logins += 1
                client = await Client.join(server.port, "connect", f"P{n}")

    async with serving(folder, options.max_mb, **SETTINGS) as server:
        async with asyncio.TaskGroup() as players:
            for n in range(options.players):
                players.create_task(visit_repeatedly(n))
        cpu_s = server.cpu_s
        tracebacks = server.console.count("Traceback")
    # A login's hash holds memory for a moment, so each tenth of the run is given by its lowest.
    size = max(1, len(samples) // 10)
    tenths = [round(min(samples[at : at + size]), 1) for at in range(0, len(samples), size)]
    growth_mb = statistics.median(tenths[-3:]) - tenths[len(tenths) // 2]
    return {
        "met": growth_mb < FLAT_MB and not tracebacks,
        "exchanges": options.exchanges,
        "logins": options.players + logins,
        "cpu_ms_per_exchange": round(1000 * cpu_s / options.exchanges, 2),
        "mb_by_tenth": tenths,
        "growth_in_second_half_mb": round(growth_mb, 1),
        "tracebacks": tracebacks,
    }
