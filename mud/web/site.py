"""Every route, and the life of the web server."""

import asyncio
import logging
import socket

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from mud.admin.oversight import Oversight
from mud.admin.status import hit_ratios
from mud.net.lobby import Lobby
from mud.store.errors import StoreError
from mud.store.reader import Reader
from mud.store.reports import Reports
from mud.store.search import LogSearch
from mud.web.authors import Authors
from mud.web.door import Door
from mud.web.guard import Guard
from mud.web.http import HttpServer
from mud.web.logins import Admin, Logins
from mud.web.metrics import Metrics
from mud.web.pages import Pages
from mud.web.play import Play
from mud.web.review import Review
from mud.web.settings import WebSettings
from mud.web.trends import Trends

log = logging.getLogger(__name__)


class Site:
    def __init__(
        self, lobby: Lobby, oversight: Oversight, settings: WebSettings, is_loopback: bool
    ) -> None:
        self._lobby = lobby
        self._oversight = oversight
        self._pages = pages = Pages(oversight)
        self._play = Play(lobby)
        self._reader = Reader(lobby.store.path)
        reports, metrics = Reports(self._reader), Metrics(oversight)
        self._authors = Authors(oversight, reports, pages)
        door = Door(Logins(lobby), pages, lobby.store, settings)
        routes = [
            Route("/", self._play_page),
            WebSocketRoute("/ws", self._play.serve),
            Route("/healthz", metrics.health),
            Mount("/static", StaticFiles(packages=[("mud.web", "static")])),
            *door.routes(),
            door.page("/admin", self._now),
            door.page("/admin/trends", Trends(oversight, reports, pages).page),
            door.page("/admin/questions", self._authors.questions),
            door.page("/admin/clues", self._authors.clues),
            *Review(oversight, LogSearch(self._reader), pages).routes(door),
            door.feed("/admin/api/stats", metrics.stats),
            door.feed("/metrics", metrics.prometheus),
        ]
        handlers = dict.fromkeys((HTTPException, StoreError), self._trouble)
        app = Starlette(routes=routes, exception_handlers=handlers)
        self._server = HttpServer(Guard(app, settings, is_loopback), settings, lobby.limits)

    async def serve(self, sockets: list[socket.socket], stopping: asyncio.Event) -> None:
        async with self._reader.opened(), asyncio.TaskGroup() as tasks:
            tasks.create_task(self._server.serve(sockets))
            await stopping.wait()
            self._play.close()
            self._authors.gaps.close()
            self._server.should_exit = True

    async def _play_page(self, request: Request) -> Response:
        return await self._pages.show(request, "play", line_bytes=self._lobby.limits.line_bytes)

    async def _now(self, request: Request, admin: Admin) -> Response:
        oversight, status = self._oversight, self._oversight.status()
        return await self._pages.show(
            request,
            "now",
            status=status,
            ratios=hit_ratios(status.counts),
            players=[*oversight.game.players.values()],
            live=oversight.conversations(),
            alerts=[*reversed(oversight.alerts.latest)],
            now=oversight.game.clock.now(),
        )

    async def _trouble(self, request: Request, error: Exception) -> Response:
        if not isinstance(error, HTTPException):
            log.error("page failed cause=%s", error)
            error = HTTPException(503, "The records cannot be read just now. Try again shortly.")
        response = await self._pages.show(
            request, "trouble", error.status_code, problem=error.detail
        )
        response.headers.update(error.headers or {})
        return response
