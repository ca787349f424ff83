"""Every route, and the life of the web server."""

import asyncio
import socket

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from mud.admin.oversight import Oversight
from mud.net.lobby import Lobby
from mud.web.guard import Guard
from mud.web.http import HttpServer
from mud.web.pages import Pages
from mud.web.play import Play
from mud.web.settings import WebSettings


class Site:
    def __init__(
        self, lobby: Lobby, oversight: Oversight, settings: WebSettings, is_loopback: bool
    ) -> None:
        self._lobby = lobby
        self._pages = Pages(lobby.game)
        self._play = Play(lobby)
        routes = [
            Route("/", self._play_page),
            WebSocketRoute("/ws", self._play.serve),
            Mount("/static", StaticFiles(packages=[("mud.web", "static")])),
        ]
        app = Starlette(routes=routes)
        self._server = HttpServer(Guard(app, settings, is_loopback), settings, lobby.limits)

    async def serve(self, sockets: list[socket.socket], stopping: asyncio.Event) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._server.serve(sockets))
            await stopping.wait()
            self._play.close()
            self._server.should_exit = True

    async def _play_page(self, request: Request) -> Response:
        return self._pages.show(request, "play", line_bytes=self._lobby.limits.line_bytes)
