"""Who may use the dashboard: the login form, and the three kinds of route behind it."""

import asyncio
import hmac
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from mud.game.parser.table import Refusal
from mud.game.state.entities import Role
from mud.store.store import Store
from mud.web.dashboard.forms import fields_of
from mud.web.dashboard.logins import COOKIE, LOGIN_S, Login, Logins
from mud.web.pages import Pages
from mud.web.settings import WebSettings

HOME = "/admin"
ENDED = "Your login has ended, so nothing was changed. Log in to go back to that page."
FLUSH_WAIT_S = 0.05
CHALLENGE = {"WWW-Authenticate": 'Basic realm="Parley", charset="UTF-8"'}

Handler = Callable[[Request, Login], Awaitable[Response]]


class Access:
    def __init__(self, logins: Logins, pages: Pages, store: Store, settings: WebSettings) -> None:
        self._logins = logins
        self._pages = pages
        self._store = store
        self._is_https = bool(settings.public_url and settings.public_url.scheme == "https")

    def routes(self) -> list[Route]:
        return [
            Route("/admin/login", self._log_in, methods=["GET", "POST"]),
            self.change("/admin/logout", self._log_out, Role.BUILDER),
        ]

    def page(self, path: str, handler: Handler, role: Role = Role.ADMIN) -> Route:
        async def answer(request: Request) -> Response:
            try:
                login = request.scope["login"] = await self._logins.by_cookie(request)
            except HTTPException as refusal:
                wanted = _inside(f"{request.url.path}?{request.url.query}")
                if refusal.status_code != 401:
                    return await self._form(request, wanted, refusal)
                query = "" if wanted == HOME else f"?{urlencode({'next': wanted})}"
                return RedirectResponse(f"/admin/login{query}", 303)
            _require(login, role)
            await self._catch_up()
            return await handler(request, login)

        return Route(path, answer)

    def change(self, path: str, handler: Handler, role: Role = Role.ADMIN) -> Route:
        async def answer(request: Request) -> Response:
            try:
                login = request.scope["login"] = await self._logins.by_cookie(request)
            except HTTPException as refusal:
                refusal = HTTPException(401, ENDED) if refusal.status_code == 401 else refusal
                return await self._form(request, page_of_form(request), refusal)
            _require(login, role)
            token = (await fields_of(request)).get("csrf", "")
            if not hmac.compare_digest(token.encode(errors="replace"), login.csrf.encode()):
                raise HTTPException(403, "That form is out of date. Reload its page and try again.")
            try:
                return await handler(request, login)
            except Refusal as refusal:
                raise HTTPException(400, str(refusal)) from None

        return Route(path, answer, methods=["POST"])

    def feed(self, path: str, handler: Handler) -> Route:
        """For programs, which are refused in plain text."""

        async def answer(request: Request) -> Response:
            try:
                login = await self._logins.by_basic_or_cookie(request)
                _require(login, Role.ADMIN)
                await self._catch_up()
                return await handler(request, login)
            except HTTPException as refusal:
                code = refusal.status_code
                return PlainTextResponse(refusal.detail, code, CHALLENGE if code == 401 else None)

        return Route(path, answer)

    async def _catch_up(self) -> None:
        """Let a page see what was said a moment ago, unless the disk is slow."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._store.flush(), FLUSH_WAIT_S)

    async def _log_in(self, request: Request) -> Response:
        wanted = page_of_form(request)
        if request.method != "POST":
            return await self._form(request, wanted)
        fields = await fields_of(request)
        name, password = fields.get("name", "").strip(), fields.get("password", "")
        try:
            cookie = await self._logins.log_in(request, name, password)
        except HTTPException as refusal:
            return await self._form(request, wanted, refusal)
        response = RedirectResponse(wanted, 303)
        secure = self._is_https or request.scope["scheme"] == "https"
        response.set_cookie(
            COOKIE, cookie, LOGIN_S, secure=secure, httponly=True, samesite="strict"
        )
        return response

    async def _log_out(self, request: Request, login: Login) -> Response:
        self._logins.log_out(request)
        response = RedirectResponse("/admin/login", 303)
        response.delete_cookie(COOKIE, httponly=True, samesite="strict")
        return response

    async def _form(
        self, request: Request, wanted: str, refusal: HTTPException | None = None
    ) -> Response:
        code, problem = (refusal.status_code, refusal.detail) if refusal else (200, "")
        return await self._pages.show(request, "login", code, problem=problem, next=wanted)


def page_of_form(request: Request, otherwise: str = HOME) -> str:
    """Where to go back to, which each form's action names."""
    return _inside(request.query_params.get("next", ""), otherwise)


def _inside(address: str, otherwise: str = HOME) -> str:
    address = address.removesuffix("?")
    return address if re.fullmatch(r"/admin/[!-~]*", address) else otherwise


def _require(login: Login, role: Role) -> None:
    if login.staff.role < role:
        raise HTTPException(403, "That is for admins. Builders have Questions and Clues.")
