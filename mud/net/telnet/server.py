"""The telnet ports."""

import asyncio
import errno
import os
import ssl
import sys
import time
from contextlib import suppress

from mud.content.markup import plain
from mud.net.lobby import Lobby
from mud.net.login import banner
from mud.net.render import without_art
from mud.net.settings import ServerSettings
from mud.net.telnet.connection import TelnetConnection
from mud.net.telnet.outbox import Outbox
from mud.net.telnet.protocol import TelnetProtocol

BACKLOG = 1024
TLS_WAIT_S = 10
IDENTIFY_WAIT_S = 0.25


class ListenError(Exception):
    """A port cannot be opened. The message is written for the server's owner."""


class TelnetServer:
    def __init__(self, lobby: Lobby, settings: ServerSettings) -> None:
        self._lobby = lobby
        self._settings = settings
        self._outbox = Outbox()
        self._servers: list[asyncio.Server] = []
        self._started = time.time()

    @property
    def port(self) -> int:
        return int(self._servers[0].sockets[0].getsockname()[1])

    async def open(self, port: int, tls: ssl.SSLContext | None = None) -> None:
        host, tls_wait_s = self._settings.host, TLS_WAIT_S if tls else None
        try:
            server = await asyncio.get_running_loop().create_server(
                self._accept,
                ["0.0.0.0", host] if host == "::" else host,
                port,
                backlog=BACKLOG,
                ssl=tls,
                ssl_handshake_timeout=tls_wait_s,
                ssl_shutdown_timeout=tls_wait_s,
            )
        except (OSError, UnicodeError) as error:
            await self.close()
            raise ListenError(f"Cannot listen on {host} port {port}: {cause_of(error)}.") from error
        self._servers.append(server)

    async def close(self) -> None:
        """Stop listening, and say goodbye to everyone."""
        for server in self._servers:
            server.close()
        self._lobby.close()
        await asyncio.sleep(0)  # Transports close on the next turn of the loop.

    def _accept(self) -> TelnetProtocol:
        # A banner waits a moment if it matters whether this is a screen reader, or its encoding.
        text = plain(banner(self._lobby.game.world))
        has_art = without_art(text).split() != text.split()
        wait_s = IDENTIFY_WAIT_S if has_art or not text.isascii() else 0
        return TelnetProtocol(self._connect, self._lobby, wait_s)

    def _connect(self, transport: asyncio.Transport) -> TelnetConnection:
        return TelnetConnection(transport, self._lobby, self._outbox, self._status)

    def _status(self) -> dict[str, str | list[str]]:
        """What MUD listings ask for, by MSSP."""
        game = self._lobby.game
        status = {
            "NAME": plain(game.world.info.name),
            "PLAYERS": sum(not player.invisible for player in game.players.values()),
            "UPTIME": int(self._started),
            "CODEBASE": "Parley",
            "PORT": self.port,
            "SSL": self._settings.tls_port,
            "AREAS": len(game.world.zones),
            "ROOMS": len(game.world.rooms),
            "MOBILES": len(game.world.mobs),
            "OBJECTS": len(game.world.objects),
            **dict.fromkeys(("ANSI", "GMCP", "MCCP", "UTF-8"), 1),
        }
        return {name: str(value) for name, value in status.items()}


async def listen(lobby: Lobby, settings: ServerSettings) -> TelnetServer:
    _allow_many_sockets()
    tls = _tls_context(settings) if settings.tls_port else None
    listener = TelnetServer(lobby, settings)
    await listener.open(settings.port)
    if tls:
        await listener.open(settings.tls_port, tls)
    return listener


def _tls_context(settings: ServerSettings) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    files = " and ".join(str(file) for file in (settings.tls_cert, settings.tls_key) if file)
    try:
        # With no password given, OpenSSL would stop to ask for one at the terminal.
        context.load_cert_chain(str(settings.tls_cert), settings.tls_key, password="")
    except ssl.SSLError as error:
        raise ListenError(
            f"Cannot use {files} for TLS: it needs a PEM certificate and its unencrypted key."
        ) from error
    except OSError as error:
        raise ListenError(f"Cannot read {files} for TLS: {error.strerror}.") from error
    return context


def cause_of(error: OSError | UnicodeError) -> str:
    if isinstance(error, OSError) and error.errno and error.errno in errno.errorcode:
        return os.strerror(error.errno).lower()
    return "this machine has no such address"


def _allow_many_sockets() -> None:
    """The usual soft limit, 1,024 open files, is below the limit on connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
