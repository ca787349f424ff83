"""How the dashboard does with a long log, and whether players feel it. Linux only.

python -m tools.measure.web [ROWS]
"""

import asyncio
import os
import socket
import sqlite3
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx

from tests.support.server import Server, serving
from tests.support.stage import HARBOUR
from tests.support.telnet import PASSWORD, Client
from tools.measure.web_log import COMMON_WORD, DAY_S, DAYS, RARE_WORD, fill

PLAYERS = 10
PACE_S = 0.1
QUIET_S = 8
ROUNDS = 3
PATIENCE_S = 900


async def measure(rows: int = 1_000_000) -> dict[str, float]:
    """Each name ends in its unit. A page's figure is its worst time."""
    figures: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "data").mkdir()
        await asyncio.to_thread(fill, scratch / "data" / "mud.db", rows)
        os.sync()
        async with _game(scratch, "create", DAYS + 1) as (server, browser, players):
            await players[0].types("claim " + (await server.prints(r"claim (\w+)"))[1])
            await browser.post("/admin/login", data={"name": "Walker0", "password": PASSWORD})
            for phase, work in (
                ("quiet", lambda: asyncio.sleep(QUIET_S)),
                ("pages", lambda: _pages(browser, rows, figures)),
                ("export", lambda: _export(browser, server, rows, figures)),
            ):
                figures[f"players_p99_{phase}_ms"] = await _p99_during(players, work())
        async with _game(scratch, "connect", DAYS / 2) as (server, _, players):
            figures["players_p99_retention_ms"] = await _p99_during(
                players, _retention(server, figures)
            )
    return figures


def _addresses(rows: int) -> dict[str, str]:
    today = datetime.now(UTC).date()
    first, old = today - timedelta(DAYS), today - timedelta(DAYS - 2)
    searches = {
        "log": "",
        "log_far_back": f"before={rows // 2}",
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
        "transcript": f"/admin/conversations/{rows // 2}",
        **{name: f"/admin/{name}" for name in ("questions", "clues", "audit")},
        "stats": "/admin/api/stats",
        "metrics": "/metrics",
        **{f"search_{name}": f"/admin/conversations?{query}" for name, query in searches.items()},
    }


async def _pages(browser: httpx.AsyncClient, rows: int, figures: dict[str, float]) -> None:
    for name, address in [*_addresses(rows).items()] * ROUNDS:
        elapsed = (await browser.get(address)).raise_for_status().elapsed.total_seconds()
        figures[f"page_{name}_ms"] = max(figures.get(f"page_{name}_ms", 0), 1000 * elapsed)


async def _export(
    browser: httpx.AsyncClient, server: Server, rows: int, figures: dict[str, float]
) -> None:
    began, before, lines, growth = time.monotonic(), _memory_mb(server), 0, 0.0
    async with browser.stream("GET", "/admin/export.csv") as response:
        async for chunk in response.raise_for_status().aiter_raw():
            figures.setdefault("export_first_byte_ms", 1000 * (time.monotonic() - began))
            lines += chunk.count(b"\n")
            growth = max(growth, _memory_mb(server) - before)
    if lines <= rows:
        raise RuntimeError(f"The export has {lines} lines, for {rows} rows and a heading.")
    figures |= {"export_s": time.monotonic() - began, "export_memory_growth_mb": growth}


async def _retention(server: Server, figures: dict[str, float]) -> None:
    """A server erases old lines as soon as it starts, and then rewrites its search index."""
    began, limit = time.monotonic(), time.time() - DAYS / 2 * DAY_S - PATIENCE_S
    oldest = "SELECT min(timestamp) FROM ai_conversation_history"
    with closing(sqlite3.connect(server.data / "mud.db")) as database:
        async with asyncio.timeout(PATIENCE_S):
            while database.execute(oldest).fetchall()[0][0] < limit:  # noqa: ASYNC110
                await asyncio.sleep(0.5)
    figures["retention_s"] = time.monotonic() - began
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
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ("--world", HARBOUR, "--web-port", port)
    settings = {"MUD_LOG__RETENTION_DAYS": str(retention_days)}
    async with (
        serving(scratch, *options, env=settings) as server,
        httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as web,
    ):
        (await web.get("/healthz")).raise_for_status()
        players = [await Client.join(server.port, f"Walker{n}", verb) for n in range(PLAYERS)]
        await asyncio.sleep(2)  # For the embedding model to load.
        yield server, web, players


def _memory_mb(server: Server) -> float:
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


if __name__ == "__main__":
    for figure, value in asyncio.run(measure(*map(int, sys.argv[1:2]))).items():
        print(f"{figure:<48}{value:>10.1f}")
