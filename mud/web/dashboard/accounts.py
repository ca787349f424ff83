"""Accounts, and the bans and mutes on them and on addresses."""

from collections.abc import Mapping
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mud.admin.bans import MAX_REASON, STATES
from mud.admin.tools import StaffTools
from mud.game.parser.durations import EXAMPLES, split_duration
from mud.game.parser.table import Refusal
from mud.store.bans import Kind
from mud.store.reports import Reports
from mud.web.dashboard.access import Access, page_of_form
from mud.web.dashboard.filters import LONGEST_FIELD, optional_number
from mud.web.dashboard.forms import typed
from mud.web.dashboard.logins import Login
from mud.web.pages import Pages

ROWS_A_PAGE = 50
BAN_FIELDS = ("who", "kind", "lasts", "reason")


class AccountPages:
    def __init__(self, tools: StaffTools, reports: Reports, pages: Pages) -> None:
        self._accounts, self._bans = tools.accounts, tools.bans
        self._moderation = tools.moderation
        self._audit = tools.moderation.store.audit
        self._reports = reports
        self._pages = pages

    def routes(self, access: Access) -> list[Route]:
        return [
            access.page("/admin/accounts", self._list),
            access.page("/admin/accounts/{name}", self._account),
            access.page("/admin/bans", self._in_force),
            access.change("/admin/bans/give", self._give),
            access.change("/admin/bans/lift", self._lift),
        ]

    async def _list(self, request: Request, login: Login) -> Response:
        search, skip = _search(request), optional_number(request, "skip") or 0
        found = await self._accounts.page(search, ROWS_A_PAGE + 1, skip)
        self._audit.record(login.account.name, "listed the accounts")
        return await self._pages.show(
            request,
            "accounts",
            search=search,
            accounts=found[:ROWS_A_PAGE],
            playing=self._moderation.game.players,
            more=_next_page(search, skip) if found[ROWS_A_PAGE:] else None,
        )

    async def _account(self, request: Request, login: Login) -> Response:
        try:
            account = await self._moderation.account(request.path_params["name"])
        except Refusal as refusal:
            raise HTTPException(404, str(refusal)) from None
        self._audit.record(login.account.name, f"read the account of {account.name}")
        return await self._pages.show(
            request,
            "account",
            account=account,
            player=self._moderation.game.players.get(account.id),
            addresses=await self._accounts.addresses_of(account),
            remembering=await self._reports.who_remembers(account.id),
            longest_reason=MAX_REASON,
        )

    async def _in_force(self, request: Request, login: Login) -> Response:
        self._audit.record(login.account.name, "listed the bans")
        who = request.query_params.get("who", "")
        return await self._show_bans(request, {"who": who, "kind": "ban"})

    async def _give(self, request: Request, login: Login) -> Response:
        form = await typed(request, *BAN_FIELDS)
        try:
            who, kind, seconds = _who(form), _kind(form), _seconds(form["lasts"])
            news = await self._bans.give(login.staff, kind, who, seconds, form["reason"])
        except Refusal as refusal:
            return await self._show_bans(request, form, str(refusal))
        return login.tell(news, then=page_of_form(request, "/admin/bans"))

    async def _lift(self, request: Request, login: Login) -> Response:
        form = await typed(request, "who", "kind")
        news = await self._bans.lift(login.staff, _kind(form), _who(form))
        return login.tell(news, then=page_of_form(request, "/admin/bans"))

    async def _show_bans(
        self, request: Request, form: Mapping[str, str], problem: str = ""
    ) -> Response:
        search, skip = _search(request), optional_number(request, "skip") or 0
        bans = [
            ban
            for ban in await self._bans.in_force()
            if search.lower() in f"{ban.target} {ban.reason} {ban.staff}".lower()
        ]
        return await self._pages.show(
            request,
            "bans",
            400 if problem else 200,
            problem=problem,
            typed=form,
            search=search,
            bans=bans[skip : skip + ROWS_A_PAGE],
            more=_next_page(search, skip) if bans[skip + ROWS_A_PAGE :] else None,
            states=STATES,
            longest_reason=MAX_REASON,
        )


def _search(request: Request) -> str:
    if len(search := request.query_params.get("q", "").strip()) > LONGEST_FIELD:
        raise HTTPException(400, f"A field can hold at most {LONGEST_FIELD} characters.")
    return search


def _next_page(search: str, skip: int) -> str:
    return urlencode({"q": search, "skip": skip + ROWS_A_PAGE})


def _who(form: Mapping[str, str]) -> str:
    if not form["who"]:
        raise Refusal("Give a player's name, an address or a range.")
    return form["who"]


def _kind(form: Mapping[str, str]) -> Kind:
    if form["kind"] not in STATES:
        raise Refusal(f"The kind is one of: {', '.join(STATES)}.")
    return form["kind"]


def _seconds(text: str) -> float | None:
    seconds, rest = split_duration(text)
    if rest:
        raise Refusal(f"'{text[:40]}' is not a length of time, {EXAMPLES}.")
    return seconds
