"""A server in a process of its own, a world for it, and a client that keeps nothing."""

import asyncio
import json
import os
import resource
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self

Figure = dict[str, Any]

ROOMS = 10
START_GOLD = 100_000
TOKENS = {200: "amber", 201: "jade", 202: "onyx"}
PASSWORD = "plum-and-tar"
PATIENCE_S = 30
ANSWER = b"Clerk whispers"


class StressError(Exception):
    """The server did something that ends the measurement."""


def write_world(folder: Path) -> None:
    """A corridor with a talking clerk in each room. Every player starts with the same things."""
    rooms = [
        {
            "vnum": n,
            "name": f"Office {n}",
            "description": "Ledgers line the walls.",
            "exits": {"east": n % ROOMS + 1},
            "mobs": [100],
        }
        for n in range(1, ROOMS + 1)
    ]
    clerk = {
        "mob": 100,
        "personality": "Exact and unhurried.",
        "fallbacks": ["I shall look into it."],
        "topics": {"rope": {"examples": ["What does rope cost?"], "facts": ["price"]}},
        "facts": {"price": {"text": "Rope is two crowns a coil."}},
    }
    world = {
        "world": {"start": 1, "start_gold": START_GOLD, "start_objects": [*TOKENS]},
        "rooms": rooms,
        "objects": [{"vnum": n, "name": f"a {t} bead", "keywords": [t]} for n, t in TOKENS.items()],
        "mobs": [{"vnum": 100, "name": "Clerk", "keywords": ["clerk"], "flags": ["sentinel"]}],
        "characters": [clerk],
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "world.yaml").write_text(json.dumps(world, indent=1))


class Server:
    def __init__(self, process: asyncio.subprocess.Process, port: int, folder: Path) -> None:
        self.process = process
        self.port = port
        self.peak_mb = 0.0
        self._console = folder / "console.log"

    @property
    def mb(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * resource.getpagesize() / 1e6

    @property
    def cpu_s(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def console(self) -> str:
        return self._console.read_text()

    def kill(self) -> None:
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, signal.SIGKILL)

    async def wait_until_open(self) -> None:
        async with asyncio.timeout(PATIENCE_S):
            while self.process.returncode is None:
                with suppress(ConnectionError):
                    return (await Client.open(self.port)).close()
                await asyncio.sleep(0.05)
        raise StressError(f"the server did not start: {self.console[-500:]}")

    async def cap_memory(self, max_mb: float) -> None:
        with suppress(OSError):
            while self.peak_mb <= max_mb:
                self.peak_mb = max(self.peak_mb, self.mb)
                await asyncio.sleep(0.1)
            print(f"The server passed {max_mb} MB, and was killed.", file=sys.stderr)
            self.kill()


@asynccontextmanager
async def serving(folder: Path, max_mb: float, **settings: object) -> AsyncIterator[Server]:
    """`mud serve` on the mock, matching topics by words, with its data in `folder`."""
    write_world(folder / "world")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings["topics__model"] = "words"
    environment = {f"MUD_{key.upper()}": str(value) for key, value in settings.items()}
    options = f"serve --ai mock --world world --data data --web-port 0 --port {port}"
    with (folder / "console.log").open("w") as console:
        process = await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name("mud"),
            *options.split(),
            cwd=folder,
            env={"PATH": os.environ["PATH"], "HOME": str(folder), **environment},
            stdout=console,
            stderr=console,
        )
    server = Server(process, port, folder)
    capping = asyncio.create_task(server.cap_memory(max_mb))
    try:
        await server.wait_until_open()
        yield server
    finally:
        capping.cancel()
        server.kill()
        await process.wait()


class Client(asyncio.Protocol):
    """Like netcat, it answers no negotiation."""

    def __init__(self) -> None:
        self._text = b""
        self._wanted = b""
        self._waiter: asyncio.Future[None] | None = None

    @classmethod
    async def open(cls, port: int) -> Self:
        _, client = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        return client

    @classmethod
    async def join(cls, port: int, verb: str, name: str) -> Self:
        client = await cls.open(port)
        await client.ask(f"{verb} {name} {PASSWORD}", b"Exits")
        return client

    async def ask(self, line: str, wanted: bytes) -> None:
        """Send a line and wait for `wanted`."""
        if self.transport.is_closing():
            raise ConnectionError("the server hung up")
        self._text, self._wanted = b"", wanted
        self._waiter = asyncio.get_running_loop().create_future()
        self.transport.write(line.encode() + b"\r\n")
        try:
            await asyncio.wait_for(self._waiter, PATIENCE_S)
        except TimeoutError:
            raise StressError(f"no {wanted!r} after {line!r}, only {self._text!r}") from None

    async def go_to_room(self, steps: int) -> None:
        for _ in range(steps):
            await self.ask("east", b"Exits")

    def close(self) -> None:
        self.transport.abort()

    def connection_made(self, transport: Any) -> None:
        self.transport: asyncio.Transport = transport

    def data_received(self, data: bytes) -> None:
        if self._waiter and not self._waiter.done():
            self._text = self._text[-300:] + data
            if self._wanted in self._text:
                self._waiter.set_result(None)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_exception(ConnectionError(f"hung up after {self._text[-300:]!r}"))
