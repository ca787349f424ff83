"""A telnet client that keeps nothing, so that a long run does not make it grow."""

import asyncio
from typing import Any, Self

from tests.support.telnet import PASSWORD
from tools.measure.rig import LOOPBACK, RigError

PATIENCE_S = 30


class Client(asyncio.Protocol):
    """Like netcat, it answers no negotiation."""

    def __init__(self) -> None:
        self._text = b""
        self._wanted = b""
        self._waiter: asyncio.Future[None] | None = None

    @classmethod
    async def open(cls, port: int) -> Self:
        _, client = await asyncio.get_running_loop().create_connection(cls, LOOPBACK, port)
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
            raise RigError(f"no {wanted!r} after {line!r}, only {self._text!r}") from None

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
