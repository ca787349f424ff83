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

from mud.admin.moderation import Moderation
from mud.admin.status import hit_ratios
from mud.net.lobby import Lobby
from mud.net.passwords import BEFORE_A_SECRET
from mud.store.errors import StoreError
from mud.store.reader import ReadConnection
from mud.store.reports import Reports
from mud.store.search import LogSearch
from mud.web.dashboard.access import Access
from mud.web.dashboard.authors import Authors
from mud.web.dashboard.logins import Admin, Logins
from mud.web.dashboard.metrics import Metrics
from mud.web.dashboard.review import Review
from mud.web.dashboard.trends import Trends
from mud.web.guard import Guard
from mud.web.http import HttpServer
from mud.web.pages import Pages
from mud.web.play.socket import PlaySocket
from mud.web.settings import WebSettings

log = logging.getLogger(__name__)


class Site:
    def __init__(
        self, lobby: Lobby, moderation: Moderation, settings: WebSettings, is_loopback: bool
    ) -> None:
        self._lobby = lobby
        self._moderation = moderation
        self._pages = pages = Pages(moderation)
        self._play = PlaySocket(lobby)
        self._reader = ReadConnection(lobby.store.path)
        reports, metrics = Reports(self._reader), Metrics(moderation)
        self._authors = Authors(moderation, reports, pages)
        access = Access(Logins(lobby), pages, lobby.store, settings)
        routes = [
            Route("/", self._play_page),
            WebSocketRoute("/ws", self._play.serve),
            Route("/healthz", metrics.health),
            Mount("/static", StaticFiles(packages=[("mud.web", "static")])),
            *access.routes(),
            access.page("/admin", self._now),
            access.page("/admin/trends", Trends(moderation, reports, pages).page),
            access.page("/admin/questions", self._authors.questions),
            access.page("/admin/clues", self._authors.clues),
            *Review(moderation, LogSearch(self._reader), pages).routes(access),
            access.feed("/admin/api/stats", metrics.stats),
            access.feed("/metrics", metrics.prometheus),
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
            self._server.stopping.set()

    async def _play_page(self, request: Request) -> Response:
        limit = self._lobby.limits.line_bytes
        return await self._pages.show(request, "play", line_bytes=limit, secret=BEFORE_A_SECRET)

    async def _now(self, request: Request, admin: Admin) -> Response:
        moderation, status = self._moderation, self._moderation.status()
        return await self._pages.show(
            request,
            "now",
            status=status,
            ratios=hit_ratios(status.counts),
            players=[*moderation.game.players.values()],
            live=moderation.conversations(),
            alerts=[*reversed(moderation.alerts.latest)],
            now=moderation.game.clock.now(),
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
