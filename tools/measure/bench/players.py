"""Many telnet players, driven by mudload."""

import asyncio
import gc
import sqlite3
import time
from argparse import Namespace
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

from argon2 import PasswordHasher

from mud.content.collector import collector_paused
from mud.store.settings import LogSettings
from mud.store.store import Store
from tools import mudload
from tools.harness.server import LOOPBACK, Server
from tools.measure.rig import RigError

PASSWORD = "Zq7plumwick"
PREFIX = "Lo"
PATIENCE_S = 60
LOGINS_AT_ONCE = 10


class Players:
    def __init__(self, server: Server, login: str, prefix: str) -> None:
        self.clients: list[mudload.Client] = []
        self._usual = {"host": LOOPBACK, "port": server.port, "pid": server.pids, "silent": False}
        self._usual |= {"profile": server.profile, "login": login, "timeout": PATIENCE_S}
        self._usual |= {"prefix": prefix, "password": PASSWORD, "interval": 1}

    async def add(
        self, routes: Sequence[Sequence[str]], in_each: int = 1
    ) -> Sequence[mudload.Client]:
        """Log in so many players for each route, and walk them along it."""
        gate = asyncio.Semaphore(LOGINS_AT_ONCE)

        async def enter(index: int, route: Sequence[str]) -> mudload.Client:
            options = Namespace(**self._usual, routes=[route])
            async with gate:
                client, _, _ = await mudload.log_in(options, index)
                self.clients.append(client)
                return client

        everyone = [route for route in routes for _ in range(in_each)]
        numbered = enumerate(everyone, len(self.clients))
        with collector_paused():  # Or thousands of logins would wait for this process's.
            return await asyncio.gather(*(enter(index, route) for index, route in numbered))

    async def play(self, run: str, seconds: float) -> dict[str, Any]:
        """One of mudload's runs, such as `closed:say`, by all of them."""
        options = Namespace(**self._usual, seconds=seconds)
        gc.collect()
        # A pause to collect in this process would be counted as the server's delay.
        with collector_paused():
            result = await mudload.measure(options, self.clients, run)
        if result["failed_clients"]:
            raise RigError(f"{result['failed_clients']} players got no answer in {run}")
        return result


@asynccontextmanager
async def playing(
    server: Server, login: str = "create", prefix: str = PREFIX
) -> AsyncIterator[Players]:
    players = Players(server, login, prefix)
    try:
        yield players
    finally:
        for client in players.clients:
            client.transport.abort()


async def register(folder: Path, count: int) -> None:
    """Make the accounts that mudload will use, with a hash so cheap that logins take no time.

    A server of any revision may be running on the folder already.
    """
    if not (file := folder / "data" / "mud.db").exists():
        await (await Store.open(file.parent, LogSettings(), print)).close()
    cheap = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)
    rows = [(mudload.name_of(PREFIX, index), cheap) for index in range(count)]
    with closing(sqlite3.connect(file)) as database, database:
        database.executemany("INSERT INTO accounts (name, password_hash) VALUES (?, ?)", rows)


async def paced(
    clients: Sequence[mudload.Client],
    act: Callable[[mudload.Client], Awaitable[None]],
    interval_s: float,
    rounds: int,
) -> list[float]:
    """Each acts once an interval, evenly staggered. Returns the seconds of each act that ended."""
    start, taken = time.perf_counter(), []

    async def drive(index: int, client: mudload.Client) -> None:
        for turn in range(rounds):
            due = start + (turn + index / len(clients)) * interval_s
            await asyncio.sleep(due - time.perf_counter())
            began = time.perf_counter()
            await act(client)
            taken.append(time.perf_counter() - began)

    drivers = [asyncio.create_task(drive(*numbered)) for numbered in enumerate(clients)]
    try:
        await asyncio.wait(drivers, timeout=(rounds + 1) * interval_s + 10)
    finally:
        for driver in drivers:
            driver.cancel()
    return taken


def p99_ms(seconds: list[float]) -> float:
    if not seconds:
        raise RigError("Nothing was answered")
    return mudload.percentiles(seconds)["p99"]
