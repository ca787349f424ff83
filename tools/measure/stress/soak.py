"""Logins, talk and rumours for an hour or more of a fast clock, while memory is watched."""

import asyncio
import json
import sqlite3
import statistics
import sys
import time
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path

from tools import mudload
from tools.harness.server import Server
from tools.harness.telnet import Client
from tools.measure.bench.players import PASSWORD, PREFIX, register
from tools.measure.report import Figure
from tools.measure.rig import UNTHROTTLED
from tools.measure.stress import fast_clock
from tools.measure.stress.offices import ANSWER, go_to_office, serving

HOUR_S = 3600
EXCHANGES_A_VISIT = 12
TYPING_S = 0.3
SAMPLE_EVERY_S = 0.25
FLAT_MB = 5
# Memories live on disk; keeping few of them only makes the run shorter.
SETTINGS = UNTHROTTLED | {"MUD_MEMORY__ENTRIES": "20"}
GOSSIPS = range(101, 105)
RUMOURS = {
    "world": {"rumours_from_talk": True, "gossip_s": 30},
    "rooms": [{"vnum": 99, "name": "Mess", "description": "Tea is on.", "mobs": [*GOSSIPS]}],
    "mobs": [{"vnum": n, "name": "Porter", "keywords": ["porter"]} for n in GOSSIPS],
    "characters": [{"mob": n, "personality": "Nosy."} for n in GOSSIPS],
    "factions": [{"name": "staff", "members": [100, *GOSSIPS]}],
}


class _Soak:
    def __init__(self, server: Server, least_exchanges: int) -> None:
        self.exchanges = self.logins = 0
        self.samples: list[float] = []
        self._server, self._least_exchanges = server, least_exchanges
        self._began = time.monotonic()

    @property
    def hours(self) -> float:
        return fast_clock.PACE * (time.monotonic() - self._began) / HOUR_S

    @property
    def is_over(self) -> bool:
        return self.hours >= 1 and self.exchanges >= self._least_exchanges

    async def watch(self) -> None:
        while not self.is_over:
            self.samples.append(self._server.mb)
            await asyncio.sleep(SAMPLE_EVERY_S)

    async def visit_repeatedly(self, n: int) -> None:
        name = mudload.name_of(PREFIX, n)
        await asyncio.sleep(TYPING_S * (n % EXCHANGES_A_VISIT))
        while not self.is_over:
            self.logins += 1
            visit = self.logins
            client = await Client.join(self._server.port, name, "connect", PASSWORD)
            await go_to_office(client, visit)
            for turn in range(EXCHANGES_A_VISIT + n % 5):
                await self._exchange(client, turn)
            await client.asks(f"say Gull {visit} has stolen my hat.", "You say")
            if visit % 4:  # The others drop their link.
                await client.asks("quit", "Goodbye")
            client.close()

    async def _exchange(self, client: Client, turn: int) -> None:
        await asyncio.sleep(TYPING_S)
        self.exchanges += 1
        day = self.exchanges
        line = f"What does rope cost on day {day}?" if turn % 3 else f"Any news on day {day}?"
        await client.asks(f"whisper clerk {line}", ANSWER)


async def measure(options: Namespace, folder: Path) -> AsyncIterator[Figure]:
    (layer := folder / "rumours").mkdir()
    (layer / "world.yaml").write_text(json.dumps(RUMOURS, indent=1))
    command = (sys.executable, "-P", fast_clock.__file__)
    await register(folder, options.players)
    async with serving(folder, options.max_mb, SETTINGS, layer, command) as server:
        soak = _Soak(server, options.exchanges)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(soak.watch())
            for n in range(options.players):
                tasks.create_task(soak.visit_repeatedly(n))
        hours, cpu_s, console = soak.hours, server.cpu_s, server.console
    size = max(1, len(soak.samples) // 10)
    starts = range(0, len(soak.samples) - size + 1, size)
    tenths = [round(statistics.median(soak.samples[at : at + size]), 1) for at in starts]
    growth_mb = statistics.median(tenths[-3:]) - tenths[len(tenths) // 2]
    course = f"MB by tenth: {', '.join(map(str, tenths))}"
    started, passed_on = _rumours(server.data / "mud.db")
    yield Figure("soak: time by the server's clock", [hours], "h", at_least=1)
    yield Figure("soak: exchanges", [soak.exchanges])
    yield Figure("soak: logins", [soak.logins])
    yield Figure("soak: rumours started", [started], at_least=1)
    yield Figure("soak: rumours that gossips know at the end", [passed_on], at_least=1)
    yield Figure("soak: CPU an exchange", [1000 * cpu_s / soak.exchanges], "ms")
    yield Figure("soak: growth in the second half", [growth_mb], "MB", FLAT_MB, note=course)
    yield Figure("soak: full collections", [console.count("swept memory")], at_most=0)
    yield Figure("soak: tracebacks", [console.count("Traceback")], at_most=0)


def _rumours(file: Path) -> tuple[int, int]:
    query = """SELECT (SELECT coalesce(max(id), 0) FROM rumours), count(DISTINCT rumour_id)
        FROM rumour_knowers WHERE mob_vnum >= ?"""
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query, [GOSSIPS.start]).fetchone()
