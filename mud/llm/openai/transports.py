"""Transports for httpx that hold one connection each, and so need no pool.

httpx's own pool looks at every connection for every request, which is ruinous with hundreds of
them. Its locks and cancel scopes also cost more than all the rest of a call.
"""

import asyncio
import ssl
import time
from collections.abc import AsyncIterator
from importlib import import_module
from urllib.request import getproxies

import h11
import httpx

from mud.llm.openai.faults import Cause, Fault
from mud.llm.openai.providers import is_on_this_machine

_CONNECT_S = 10
# A router may forget a connection that is idle for long, and tell neither end.
_KEEP_ALIVE_S = 15
_NEXT_ADDRESS_S = 0.25
_LARGEST_HEAD = 100 * 1024
_PORTS = {"http": 80, "https": 443}


class Transports:
    """Makes the right kind for a URL. Making this reads files and imports: do it off the loop."""

    def __init__(self) -> None:
        self._tls = httpx.create_ssl_context()
        self._has_proxy = bool(getproxies().keys() & {"http", "https", "all"})
        if self._has_proxy:
            # httpx would import these on the loop, in the middle of the first call.
            import_module("httpcore")
            import_module("anyio._backends._asyncio")

    def new(self, url: str) -> httpx.AsyncBaseTransport:
        proxied = self._has_proxy and not is_on_this_machine(url)
        return _Proxied(self._tls) if proxied else _Direct(self._tls)


class _Proxied(httpx.AsyncBaseTransport):
    """Leaves it to httpx whether and how the environment's proxy is used."""

    def __init__(self, tls: ssl.SSLContext) -> None:
        try:
            self._client = httpx.AsyncClient(verify=tls)
        except ImportError:
            raise Fault(Cause.PROXY, "SOCKS needs a package: pip install socksio") from None
        except (ValueError, httpx.InvalidURL):
            raise Fault(Cause.PROXY, "it must be an http, https or socks5 URL") from None

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        request.extensions["timeout"] = {"connect": _CONNECT_S}
        return await self._client.send(request, stream=True)

    async def aclose(self) -> None:
        await self._client.aclose()


class _Direct(httpx.AsyncBaseTransport):
    """HTTP/1.1 straight to one server, a request at a time."""

    def __init__(self, tls: ssl.SSLContext) -> None:
        self._tls = tls
        self._connection: _Connection | None = None

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        if not (self._connection and self._connection.reusable):
            await self.aclose()
            self._connection = await self._connect(request.url)
        try:
            head = await self._connection.ask(request)
        except BaseException:
            await self.aclose()
            raise
        return httpx.Response(
            head.status_code, headers=head.headers.raw_items(), stream=_Body(self._connection)
        )

    async def aclose(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    async def _connect(self, url: httpx.URL) -> "_Connection":
        try:
            async with asyncio.timeout(_CONNECT_S):
                _, connection = await asyncio.get_running_loop().create_connection(
                    _Connection,
                    url.raw_host.decode(),
                    url.port or _PORTS[url.scheme],
                    ssl=self._tls if url.scheme == "https" else None,
                    happy_eyeballs_delay=_NEXT_ADDRESS_S,
                )
        except (OSError, UnicodeError) as error:
            raise httpx.ConnectError(str(error)) from None
        return connection


class _Connection(asyncio.Protocol):
    """It stops reading while nobody waits, so a token that is not yet wanted wakes nothing."""

    def __init__(self) -> None:
        self._http = h11.Connection(h11.CLIENT, _LARGEST_HEAD)
        self._news = asyncio.Event()
        self._idle_since = 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._socket = transport

    def data_received(self, data: bytes) -> None:
        self._http.receive_data(data)
        if self._news.is_set():
            self._socket.pause_reading()
        self._news.set()

    def connection_lost(self, error: Exception | None) -> None:
        self._http.receive_data(b"")
        self._news.set()

    @property
    def reusable(self) -> bool:
        silent = self._http.trailing_data == (b"", False) and not self._socket.is_closing()
        return silent and time.monotonic() - self._idle_since < _KEEP_ALIVE_S

    async def ask(self, request: httpx.Request) -> h11.Response:
        try:
            head = h11.Request(
                method=request.method, target=request.url.raw_path, headers=request.headers.raw
            )
        except h11.LocalProtocolError as error:
            raise httpx.LocalProtocolError(str(error)) from None
        parts = (head, h11.Data(request.content), h11.EndOfMessage())
        self._socket.write(b"".join(self._http.send(part) or b"" for part in parts))
        while not isinstance(event := self._next_event(), h11.Response):
            if event is h11.NEED_DATA:
                await self._more()
        return event

    async def read(self) -> bytes:
        """All of the body that has come, or nothing at its end."""
        body = bytearray()
        while self._http.their_state in (h11.SEND_BODY, h11.ERROR):
            try:
                event = self._next_event()
            except httpx.TransportError:
                if not body:  # Or else the next read reports it.
                    raise
                break
            if isinstance(event, h11.Data):
                body += event.data
            elif event is h11.NEED_DATA:
                if body:
                    break
                await self._more()
        return bytes(body)

    def finish(self) -> None:
        """Keep the connection for another request, if this answer was read to its end."""
        if self._http.our_state is self._http.their_state is h11.DONE:
            self._http.start_next_cycle()
            self._idle_since = time.monotonic()
            self._resume()  # So as to notice if the server hangs up.
        else:
            self.close()

    def close(self) -> None:
        self._socket.abort()

    def _next_event(self) -> object:
        try:
            return self._http.next_event()
        except h11.RemoteProtocolError as error:
            cause = "the server hung up" if self._socket.is_closing() else str(error)
            raise httpx.RemoteProtocolError(cause) from None

    async def _more(self) -> None:
        self._news.clear()
        self._resume()
        await self._news.wait()

    def _resume(self) -> None:
        if not self._socket.is_closing():
            self._socket.resume_reading()


class _Body(httpx.AsyncByteStream):
    def __init__(self, connection: _Connection) -> None:
        self._connection = connection

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while chunk := await self._connection.read():
            yield chunk

    async def aclose(self) -> None:
        self._connection.finish()
