"""The dashboard, the export and retention on a million log rows, and what players feel of them."""

import asyncio
import os
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx

from mud.store.store import DAY_S
from tools.harness.local_game import HARBOUR
from tools.harness.server import LOOPBACK, Server, free_port
from tools.harness.telnet import PASSWORD, Client
from tools.measure.bench.long_log import COMMON_WORD, DAYS, RARE_WORD, fill
from tools.measure.report import Figure
from tools.measure.rig import RigError, parley

ROWS = 1_000_000
PLAYERS = 10
PACE_S = 0.1
QUIET_S = 8
ROUNDS = 3
PATIENCE_S = 900


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    (scratch / "data").mkdir()
    await asyncio.to_thread(fill, scratch / "data" / "mud.db", ROWS)
    os.sync()
    figures: list[Figure] = []
    async with _game(scratch, "create", DAYS + 1) as (server, browser, players):
        await players[0].types(re.findall(r"claim \w+", server.console)[0])
        await browser.post("/admin/login", data={"name": "Walker0", "password": PASSWORD})
        quiet = await _p99_during(players, asyncio.sleep(QUIET_S))
        busy = {
            "pages": await _p99_during(players, _pages(browser, figures)),
            "export": await _p99_during(players, _export(browser, server, figures)),
        }
        await asyncio.sleep(1)  # For the walkers' last steps to be saved.
    async with _game(scratch, "connect", DAYS / 2) as (server, _, players):
        busy["retention"] = await _p99_during(players, _retention(server, figures))
    for figure in figures:
        yield figure
    yield Figure("long log: players' p99 when quiet", [quiet], "ms")
    for work, p99 in busy.items():
        yield Figure(f"long log: players' p99 during {work}", [p99], "ms", max(20, 2 * quiet))


def _addresses() -> dict[str, str]:
    today = datetime.now(UTC).date()
    first, old = today - timedelta(DAYS), today - timedelta(DAYS - 2)
    searches = {
        "log": "",
        "log_far_back": f"before={ROWS // 2}",
        "common_word": f"q={COMMON_WORD}",
        "rare_word": f"q={RARE_WORD}",
        "absent_phrase": f'q="{COMMON_WORD} {COMMON_WORD}"',
        "prefix": f"q={COMMON_WORD}*",
        "character": "character=100",
        "silent_character": "character=7",
        "player": "player=Player7",
        "character_and_player": "character=100&player=Player7",
        "old_days": f"from={first}&to={old}",
        "old_week": f"to={today - timedelta(DAYS - 7)}",
        "all_days": f"from={first}&to={today}",
        "flagged": "flagged=1",
        "common_word_and_player": f"q={COMMON_WORD}&player=Player7",
        "common_word_and_silent_character": f"q={COMMON_WORD}&character=7",
        "every_filter": f"q={COMMON_WORD}&character=100&player=Player7&from={first}&flagged=1",
    }
    return {
        "play": "/",
        "now": "/admin",
        "trends_day": "/admin/trends",
        "trends_month": "/admin/trends?period=month",
        "transcript": f"/admin/conversations/{ROWS // 2}",
        **{name: f"/admin/{name}" for name in ("questions", "clues", "audit")},
        **{name: f"/admin/{name}" for name in ("reports/flagged", "accounts", "accounts/Player7")},
        "stats": "/admin/api/stats",
        "metrics": "/metrics",
        **{f"search_{name}": f"/admin/conversations?{query}" for name, query in searches.items()},
    }


async def _pages(browser: httpx.AsyncClient, figures: list[Figure]) -> None:
    times = [
        ((await browser.get(address)).raise_for_status().elapsed.total_seconds(), name)
        for name, address in [*_addresses().items()] * ROUNDS
    ]
    seconds, name = max(times)
    note = f"{ROWS:,} rows; {name}"
    figures.append(Figure("long log: slowest page", [1000 * seconds], "ms", 300, note=note))


async def _export(browser: httpx.AsyncClient, server: Server, figures: list[Figure]) -> None:
    began, before, lines, first_s, growth = time.monotonic(), server.mb, 0, 0.0, 0.0
    async with browser.stream("GET", "/admin/export.csv") as response:
        async for chunk in response.raise_for_status().aiter_raw():
            first_s = first_s or time.monotonic() - began
            lines += chunk.count(b"\n")
            growth = max(growth, server.mb - before)
    if lines <= ROWS:
        raise RigError(f"The export has {lines} lines, for {ROWS} rows and a heading")
    figures += [
        Figure("long log: export's first byte", [1000 * first_s], "ms"),
        Figure("long log: whole export", [time.monotonic() - began], "s"),
        Figure("long log: memory that the export takes", [growth], "MB"),
    ]


async def _retention(server: Server, figures: list[Figure]) -> None:
    """A server erases old lines as soon as it starts, and then rewrites its search index."""
    began, limit = time.monotonic(), time.time() - DAYS / 2 * DAY_S - PATIENCE_S
    oldest = "SELECT min(timestamp) FROM ai_conversation_history"
    with closing(sqlite3.connect(server.folder / "data" / "mud.db")) as database:
        async with asyncio.timeout(PATIENCE_S):
            while database.execute(oldest).fetchall()[0][0] < limit:  # noqa: ASYNC110
                await asyncio.sleep(0.5)
    figures.append(Figure("long log: retention erases half", [time.monotonic() - began], "s"))
    await asyncio.sleep(QUIET_S)


async def _p99_during(players: list[Client], work: Awaitable[None]) -> float:
    """From a command to its answer. Each walks to and fro, so there is always a save to write."""
    waits: list[float] = []
    working = asyncio.ensure_future(work)

    async def walk(player: Client, delay: float) -> None:
        await asyncio.sleep(delay)
        while not working.done():
            for way in ("north", "south"):
                began = time.monotonic()
                player.send(way)
                await player.sees("Exits")
                waits.append(time.monotonic() - began)
                await asyncio.sleep(PACE_S)

    await asyncio.gather(working, *(walk(p, n * PACE_S / PLAYERS) for n, p in enumerate(players)))
    return 1000 * sorted(waits)[int(0.99 * len(waits))]


@asynccontextmanager
async def _game(
    scratch: Path, verb: str, retention_days: float
) -> AsyncIterator[tuple[Server, httpx.AsyncClient, list[Client]]]:
    port = free_port()
    options = ("--world", HARBOUR, "--web-port", port)
    settings = {"MUD_LOG__RETENTION_DAYS": str(retention_days)}
    async with (
        parley(scratch, *options, env=settings) as server,
        httpx.AsyncClient(base_url=f"http://{LOOPBACK}:{port}", timeout=60, trust_env=False) as web,
    ):
        (await web.get("/healthz")).raise_for_status()
        players = [await Client.join(server.port, f"Walker{n}", verb) for n in range(PLAYERS)]
        await asyncio.sleep(2)  # For the embedding model to load.
        yield server, web, players
