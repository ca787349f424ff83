"""Servers in processes of their own, and what they cost."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path

from tests.support.ports import free_port
from tests.support.server import MUD, environment
from tools import mudload

LOOPBACK = "127.0.0.1"
START_S = 120
UNTHROTTLED = {"MUD_LIMITS__THROTTLE": "false", "MUD_LIMITS__CONNECTIONS": "20000"}


class RigError(Exception):
    """Something happened that would make a figure meaningless."""


@dataclass
class Server:
    folder: Path
    port: int
    pids: list[int]
    start_s: float
    """From launching it until it can be played."""
    profile: str = "default"
    """How to log in, as mudload names it."""
    peak_mb: float = 0
    """The most that was seen, if anything is watching its memory."""

    @property
    def cpu_s(self) -> float:
        return mudload.cpu_seconds(self.pids)

    @property
    def kib(self) -> int:
        return mudload.rss_kib(self.pids)

    @property
    def mb(self) -> float:
        return self.kib * 1024 / 1e6

    @property
    def console(self) -> str:
        return (self.folder / "console.log").read_text()

    def kill(self) -> None:
        for pid in self.pids:
            os.kill(pid, signal.SIGKILL)

    async def quiet(self) -> None:
        """Wait for the end of what it does in the background after starting."""
        async with asyncio.timeout(START_S):
            before = -1.0
            while (used := self.cpu_s) - before > 0.015:
                before = used
                await asyncio.sleep(0.5)


async def _greeting(port: int, launcher: asyncio.subprocess.Process, console: Path) -> None:
    """Wait until a client is told how to create an account."""
    async with asyncio.timeout(START_S):
        while not launcher.returncode:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                reader, writer = await asyncio.open_connection(LOOPBACK, port)
                with closing(writer):
                    await reader.readuntil(b"create")
                    return
            await asyncio.sleep(0.01)
    raise RigError(f"A server did not start: {_ending(console)}")


@asynccontextmanager
async def launched(
    *command: object, cwd: Path, env: Mapping[str, str] | None = None
) -> AsyncIterator[asyncio.subprocess.Process]:
    """Its output goes to console.log in `cwd`."""
    with (cwd / "console.log").open("w") as console:
        process = await asyncio.create_subprocess_exec(
            *map(str, command),
            cwd=cwd,
            env=environment(dict(env or {})),
            stdin=subprocess.DEVNULL,
            stdout=console,
            stderr=console,
            start_new_session=True,
        )
    try:
        yield process
    finally:
        if process.returncode is None:
            # `process.kill` would reap one that has just died, behind asyncio's back.
            with suppress(ProcessLookupError):
                os.kill(process.pid, signal.SIGKILL)
        await process.wait()


async def run(*command: object, cwd: Path, env: Mapping[str, str] | None = None) -> str:
    async with launched(*command, cwd=cwd, env=env) as process:
        if await process.wait():
            raise RigError(f"{command[0]} failed: {_ending(cwd / 'console.log')}")
    return (cwd / "console.log").read_text()


@asynccontextmanager
async def parley(
    folder: Path, *options: object, env: Mapping[str, str] = UNTHROTTLED
) -> AsyncIterator[Server]:
    """`mud serve` with its data in `folder`, on the mock unless the options say otherwise."""
    usual = ("--data", folder / "data", "--web-port", free_port(), "--ai", "mock")
    async with _serving(folder, *MUD, "serve", *usual, *options, "--port", env=env) as server:
        yield server


@asynccontextmanager
async def broadcaster(folder: Path) -> AsyncIterator[Server]:
    script = Path(__file__).parent / "bench" / "broadcaster.py"
    async with _serving(folder, sys.executable, "-P", script, env={}) as server:
        yield server


@asynccontextmanager
async def _serving(folder: Path, *command: object, env: Mapping[str, str]) -> AsyncIterator[Server]:
    """The command is given a port as its last argument."""
    await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
    port, began = free_port(), time.perf_counter()
    async with launched(*command, port, cwd=folder, env=env) as process:
        await _greeting(port, process, folder / "console.log")
        try:
            yield Server(folder, port, [process.pid], time.perf_counter() - began)
        except OSError as error:
            said = _ending(folder / "console.log")
            raise RigError(f"{error!r}\nThe server's last words: {said}") from error


def _ending(console: Path) -> str:
    return console.read_text()[-800:]
