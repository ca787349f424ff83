"""Who is asking: by a cookie from the login form, or by HTTP Basic.

The account is read again for each request, so that a lost role, a ban or a new password ends
access at once.
"""

import base64
import hmac
import secrets
from dataclasses import dataclass, field

from cachetools import TTLCache
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse

from mud.admin.accounts import Staff
from mud.game.state.entities import Role
from mud.net.authenticator import Throttled
from mud.net.lobby import Lobby
from mud.net.rates import origin
from mud.store.accounts import Account
from mud.store.errors import AccountError
from mud.web.addresses import address_of

COOKIE = "parley_admin"
LOGIN_S = 12 * 3600
BASIC_S = 300
KEPT = 1000
NOT_STAFF = (
    "That account is not an admin's or a builder's. "
    "The owner can make it one with: mud account role"
)


@dataclass(slots=True)
class Login:
    account: Account
    csrf: str = field(default_factory=secrets.token_urlsafe)
    notice: str = ""
    """How their last change went, to be shown once."""

    @property
    def staff(self) -> Staff:
        return Staff(self.account.name, Role.named(self.account.role))

    @property
    def is_admin(self) -> bool:
        return self.staff.role is Role.ADMIN

    def tell(self, notice: str, then: str) -> RedirectResponse:
        self.notice = notice
        return RedirectResponse(then, 303)

    def take_notice(self) -> str:
        notice, self.notice = self.notice, ""
        return notice


class Logins:
    """Each refusal is an HTTPException: 401, 403 or 429."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._by_cookie: TTLCache[str, Login] = TTLCache(KEPT, LOGIN_S, lobby.clock)
        # The last good Basic header from each address, so that a scrape need not cost a hash.
        self._by_origin: TTLCache[str, tuple[bytes, Login]] = TTLCache(KEPT, BASIC_S, lobby.clock)
        self._key = secrets.token_bytes()

    async def log_in(self, request: Request, name: str, password: str) -> str:
        """Returns the cookie's value."""
        login = await self._authenticate(request, name, password)
        self.log_out(request)
        cookie = secrets.token_urlsafe()
        self._by_cookie[cookie] = login
        self._lobby.store.audit.record(login.account.name, "logged in to the dashboard")
        return cookie

    def log_out(self, request: Request) -> None:
        self._by_cookie.pop(request.cookies.get(COOKIE, ""), None)

    async def by_cookie(self, request: Request) -> Login:
        login = self._by_cookie.get(request.cookies.get(COOKIE, ""))
        if not (login and await self._still_holds(login)):
            raise HTTPException(401, "Log in as an admin.")
        return login

    async def by_basic_or_cookie(self, request: Request) -> Login:
        scheme, _, encoded = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "basic":
            return await self.by_cookie(request)
        source = origin(address_of(request))
        digest = hmac.digest(self._key, encoded.encode(), "sha256")
        known = self._by_origin.get(source)
        if known and hmac.compare_digest(known[0], digest) and await self._still_holds(known[1]):
            return known[1]
        # Or an address that is locked out could go on guessing against what is remembered.
        self._by_origin.pop(source, None)
        try:
            name, _, password = base64.b64decode(encoded).decode().partition(":")
        except ValueError:
            raise HTTPException(401, "The Authorization header cannot be read.") from None
        login = await self._authenticate(request, name, password)
        self._by_origin[source] = (digest, login)
        return login

    async def _authenticate(self, request: Request, name: str, password: str) -> Login:
        try:
            account = await self._lobby.authenticator.authenticate(
                name, password, address_of(request)
            )
        except AccountError as refusal:
            code = 429 if isinstance(refusal, Throttled) else 401
            raise HTTPException(code, str(refusal)) from None
        if account.ban:
            raise HTTPException(401, "This account is banned.")
        if account.role == "player":
            raise HTTPException(403, NOT_STAFF)
        return Login(account)

    async def _still_holds(self, login: Login) -> bool:
        account = await self._lobby.store.accounts.get(login.account.id)
        if not account or account.ban or account.password_hash != login.account.password_hash:
            return False
        if account.role == "player":
            raise HTTPException(403, NOT_STAFF)
        login.account = account
        return True
