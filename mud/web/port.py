"""The web port. It is bound at once, and browsers wait in its backlog while the site loads."""

import asyncio
import ipaddress
import socket
from contextlib import ExitStack
from typing import TYPE_CHECKING

from mud.admin.tools import StaffTools
from mud.net.lobby import Lobby
from mud.net.telnet.server import BACKLOG, ListenError, cause_of
from mud.web.settings import WebSettings

if TYPE_CHECKING:
    from mud.web.site import Site


class WebPort:
    def __init__(self, host: str, port: int) -> None:
        try:
            self._sockets = _bound(host, port)
        except (OSError, UnicodeError) as error:
            raise ListenError(
                f"Cannot listen on {host} port {port}: {cause_of(error)}. "
                "That is the web port: choose another with --web-port, or 0 for none."
            ) from error
        addresses = [each.getsockname() for each in self._sockets]
        self.is_loopback = all(ipaddress.ip_address(each[0]).is_loopback for each in addresses)
        shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        self.url = f"http://{shown}:{addresses[0][1]}"

    async def serve(
        self, lobby: Lobby, tools: StaffTools, settings: WebSettings, stopping: asyncio.Event
    ) -> None:
        """Answer browsers until `stopping` is set."""

        def load() -> "Site":
            from mud.web.site import Site

            return Site(lobby, tools, settings, self.is_loopback)

        site = await asyncio.to_thread(load)
        await site.serve(self._sockets, stopping)

    def close(self) -> None:
        for each in self._sockets:
            each.close()


def _bound(host: str, port: int) -> list[socket.socket]:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    with ExitStack() as opened:
        sockets = [
            opened.enter_context(
                socket.create_server(
                    address, family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
                )
            )
            for family, _, _, _, address in dict.fromkeys(found)
        ]
        opened.pop_all()
    return sockets
