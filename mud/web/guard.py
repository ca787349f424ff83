"""What keeps other sites out: checks on every request, and headers on every response."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mud.web.settings import WebSettings

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, settings: WebSettings, is_loopback: bool) -> None:
        self._app = app
        self._public_origin = settings.public_origin
        self._public_name = settings.public_url and settings.public_url.host
        self._is_loopback = is_loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(HEADERS | {"Cache-Control": caching})
            await send(message)

        if not (objection := self._objection(scope)):
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(objection, 403)(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "localhost"), headers.get("origin")
        # Any site can point a name of its own at 127.0.0.1, and so pass for this one.
        if self._is_loopback and not self._is_our_name(host):
            return "This server does not go by that name. Behind a proxy, set web.public_url."
        ours = (f"http://{host}", f"https://{host}", self._public_origin)
        if origin and origin not in ours and scope.get("method") not in ("GET", "HEAD"):
            return "That request came from another site. Behind a proxy, set web.public_url."
        return None

    def _is_our_name(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in ("localhost", self._public_name) or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
