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

from mud.admin.tools import StaffTools
from mud.net.lobby import Lobby
from mud.net.passwords import BEFORE_A_SECRET
from mud.store.clues import ToldCounts
from mud.store.errors import StoreError
from mud.store.reader import ReadConnection
from mud.store.reports import Reports
from mud.store.search import LogSearch
from mud.web.dashboard.access import Access, page_of_form
from mud.web.dashboard.accounts import AccountPages
from mud.web.dashboard.clues import Clues
from mud.web.dashboard.logins import Logins
from mud.web.dashboard.metrics import Metrics
from mud.web.dashboard.now import Now
from mud.web.dashboard.questions import Questions
from mud.web.dashboard.reports import ReportPages
from mud.web.dashboard.review import Review
from mud.web.dashboard.rumours import RumourPages
from mud.web.dashboard.trends import Trends
from mud.web.guard import Guard
from mud.web.http import HttpServer
from mud.web.pages import Pages
from mud.web.play.socket import PlaySocket
from mud.web.settings import WebSettings

log = logging.getLogger(__name__)


class Site:
    def __init__(
        self, lobby: Lobby, tools: StaffTools, settings: WebSettings, is_loopback: bool
    ) -> None:
        self._lobby = lobby
        self._moderation = moderation = tools.moderation
        self._pages = pages = Pages(moderation)
        self._play = PlaySocket(lobby)
        self._reader = ReadConnection(lobby.store.path)
        reports, metrics = Reports(self._reader), Metrics(moderation)
        search = LogSearch(self._reader)
        dashboard = (
            Now(tools, pages),
            Trends(moderation, reports, pages),
            Review(moderation, search, pages),
            Questions(tools, reports, pages),
            Clues(moderation, ToldCounts(lobby.store, self._reader), pages),
            RumourPages(moderation, pages),
            ReportPages(tools, search, pages),
            AccountPages(tools, reports, pages),
        )
        access = Access(Logins(lobby), pages, lobby.store, settings)
        routes = [
            Route("/", self._play_page),
            WebSocketRoute("/ws", self._play.serve),
            Route("/healthz", metrics.health),
            Mount("/static", StaticFiles(packages=[("mud.web", "static")])),
            *access.routes(),
            *(route for part in dashboard for route in part.routes(access)),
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
            self._moderation.gaps.close()
            self._server.stopping.set()

    async def _play_page(self, request: Request) -> Response:
        limit = self._lobby.limits.line_bytes
        return await self._pages.show(request, "play", line_bytes=limit, secret=BEFORE_A_SECRET)

    async def _trouble(self, request: Request, error: Exception) -> Response:
        if not isinstance(error, HTTPException):
            log.error("page failed cause=%s", error)
            error = HTTPException(503, "The records cannot be read just now. Try again shortly.")
        response = await self._pages.show(
            request,
            "trouble",
            error.status_code,
            problem=error.detail,
            back=page_of_form(request, ""),
        )
        response.headers.update(error.headers or {})
        return response
