"""Uvicorn as a guest in the game's process: it takes no signals and keeps no log of requests."""

import asyncio
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from mud.net.settings import LimitSettings
from mud.net.telnet.server import BACKLOG
from mud.web.settings import WebSettings
from mud.web.sockets import SocketLimit

STALLED_S = 30
GRACE_S = 1
SPARE_CONNECTIONS = 256
"""Beyond the limit on players, so that a full game still has its dashboard."""


class HttpServer(uvicorn.Server):
    def __init__(self, app: ASGIApp, settings: WebSettings, limits: LimitSettings) -> None:
        class Protocol(_ImpatientProtocol):
            socket_limit = SocketLimit(settings, limits)

        config = uvicorn.Config(
            app,
            http=Protocol,
            ws="websockets-sansio",
            ws_max_size=8 * limits.line_bytes,
            ws_per_message_deflate=False,
            lifespan="off",
            log_config=None,
            log_level=logging.ERROR,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.proxies),
            forwarded_allow_ips=[str(network) for network in settings.proxies],
            limit_concurrency=limits.connections + SPARE_CONNECTIONS,
            backlog=BACKLOG,
        )
        config.load()
        super().__init__(config)
        self.stopping = asyncio.Event()

    async def main_loop(self) -> None:
        """Uvicorn's own wakes ten times a second to see if it should stop."""
        while not self.stopping.is_set():
            await self.on_tick(0)  # It sets the `Date` header.
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await self.stopping.wait()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Cut off a download or a stalled client, which would otherwise hold up the save."""
        cutting = asyncio.get_running_loop().call_later(GRACE_S, self._cut_off)
        await super().shutdown(sockets)
        cutting.cancel()

    def _cut_off(self) -> None:
        for connection in [*self.server_state.connections]:
            connection.transport.abort()


class _ImpatientProtocol(H11Protocol):
    """Uvicorn itself waits for ever for a request that is never sent, or never finished."""

    socket_limit: SocketLimit

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Asyncio does this only for sockets that it made, and without it replies lag by 40 ms.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._watch()
        self.socket_limit.admit(transport, may_close=_speaks_http)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watching.cancel()
        super().connection_lost(exc)

    def _watch(self) -> None:
        self._watching = self.loop.call_later(STALLED_S, self._close_if_stalled, self.cycle)

    def _close_if_stalled(self, earlier: object) -> None:
        if self not in self.connections:
            return  # It has become a WebSocket, which has pings.
        answering = self.cycle and not self.cycle.response_complete
        if self.cycle is earlier and not answering:
            self.transport.abort()
        else:
            self._watch()


def _speaks_http(transport: asyncio.Transport) -> bool:
    """It has not become a player's WebSocket."""
    return isinstance(transport.get_protocol(), H11Protocol)
