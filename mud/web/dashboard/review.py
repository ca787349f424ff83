"""Reading conversations, and clearing and forgetting them. All of it goes in the audit trail."""

import re
from collections.abc import Sequence
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mud.admin.moderation import Moderation
from mud.npc.pair import Pair
from mud.store.accounts import Account
from mud.store.search import Criteria, Found, LoggedLine, LogSearch, SearchTerm
from mud.web.dashboard.access import HOME, Access
from mud.web.dashboard.export import csv_response
from mud.web.dashboard.filters import criteria_of, described, filled_in, number, optional_number
from mud.web.dashboard.logins import Login
from mud.web.pages import Pages

LINES_A_PAGE = 60
TRANSCRIPT_REACH = 60
AUDITED_A_PAGE = 100


class Review:
    def __init__(self, moderation: Moderation, search: LogSearch, pages: Pages) -> None:
        self._moderation = moderation
        self._search = search
        self._pages = pages
        self._audit = moderation.store.audit

    def routes(self, access: Access) -> list[Route]:
        pair = "/admin/characters/{mob}/players/{player}"
        return [
            access.page("/admin/conversations", self._find),
            access.page("/admin/conversations/{line}", self._transcript),
            access.page(pair, self._history),
            access.change(f"{pair}/clear", self._clear),
            access.change(f"{pair}/forget", self._forget),
            access.change("/admin/players/{player}/forget", self._forget),
            access.change("/admin/clear", self._clear_all),
            access.page("/admin/audit", self._trail),
            access.feed("/admin/export.csv", self._export),
        ]

    async def _find(self, request: Request, login: Login) -> Response:
        fields = filled_in(request.query_params)
        criteria, found, problem = Criteria(), Found([], None), ""
        try:
            criteria = await criteria_of(fields, self._moderation)
            start = optional_number(request, "before")
        except HTTPException as refusal:
            problem = refusal.detail
        else:
            if "export" in request.query_params:
                return self._download(login, fields, criteria, with_bom=True)
            found = await self._search.find(criteria, LINES_A_PAGE, start)
            self._audit.record(login.account.name, f"searched the log{described(fields)}")
        name_of = self._moderation.mob_name
        characters = {str(vnum): name_of(vnum) for vnum in self._moderation.game.world.characters}
        if criteria.mob is not None:
            characters[str(criteria.mob)] = name_of(criteria.mob)
        return await self._pages.show(
            request,
            "conversations",
            400 if problem else 200,
            problem=problem,
            fields=fields,
            query=urlencode(fields),
            characters=characters,
            conversations=_by_conversation(found.lines),
            older=found.older and urlencode({**fields, "before": found.older}),
            highlighted=_highlighter(criteria.terms).split,
        )

    async def _transcript(self, request: Request, login: Login) -> Response:
        line_id = number(request.path_params["line"], "a line's number")
        transcript = await self._search.around(line_id, TRANSCRIPT_REACH)
        if not (transcript and transcript.lines):
            raise HTTPException(
                404, "That conversation is not in the log. It may have been erased."
            )
        first = transcript.lines[0]
        action = f"read the log of {first.player} and mob {first.mob_vnum}"
        self._audit.record(login.account.name, action)
        return await self._pages.show(request, "transcript", transcript=transcript, first=first)

    async def _history(self, request: Request, login: Login) -> Response:
        mob, player = number(request.path_params["mob"], "a vnum"), await self._player(request)
        self._audit.record(login.account.name, f"read the history of {player.name} and mob {mob}")
        talk = self._moderation.records.history.find(Pair(mob, player.id))
        return await self._pages.show(request, "history", mob=mob, player=player, talk=talk)

    async def _clear(self, request: Request, login: Login) -> Response:
        mob, player = number(request.path_params["mob"], "a vnum"), await self._player(request)
        self._audit.record(login.account.name, f"ai_clear {mob} {player.name}")
        return self._cleared(login, mob, player.id)

    async def _clear_all(self, request: Request, login: Login) -> Response:
        self._audit.record(login.account.name, "ai_clear all")
        return self._cleared(login)

    def _cleared(self, login: Login, mob: int | None = None, player: int | None = None) -> Response:
        talks, replies = self._moderation.clear(mob, player)
        return login.tell(f"Cleared {talks} conversation(s) and {replies} cached reply(s).", HOME)

    async def _forget(self, request: Request, login: Login) -> Response:
        vnum, player = request.path_params.get("mob", ""), await self._player(request)
        mob = number(vnum, "a vnum") if vnum else None
        self._audit.record(login.account.name, f"ai_forget {player.name} {vnum}".strip())
        await self._moderation.forget(login.staff, player, mob)
        who = "Every character" if mob is None else self._moderation.mob_name(mob)
        news = f"{who} has forgotten what {player.name} said, and the log of it is erased."
        return login.tell(news, then="/admin/conversations")

    async def _trail(self, request: Request, login: Login) -> Response:
        found = await self._audit.page(AUDITED_A_PAGE + 1, optional_number(request, "before"))
        entries = [*found.values()][:AUDITED_A_PAGE]
        older = [*found][-2] if len(found) > AUDITED_A_PAGE else None
        return await self._pages.show(request, "audit", entries=entries, older=older)

    async def _export(self, request: Request, login: Login) -> Response:
        fields = filled_in(request.query_params)
        criteria = await criteria_of(fields, self._moderation)
        return self._download(login, fields, criteria, request.query_params.get("bom") == "1")

    def _download(
        self, login: Login, fields: dict[str, str], criteria: Criteria, with_bom: bool
    ) -> Response:
        self._audit.record(login.account.name, f"exported the log{described(fields)}")
        return csv_response(self._search.batches(criteria), self._moderation.mob_name, with_bom)

    async def _player(self, request: Request) -> Account:
        player_id = number(request.path_params["player"], "a player's number")
        if not (account := await self._moderation.store.accounts.get(player_id)):
            raise HTTPException(404, "There is no such player.")
        return account


def _by_conversation(newest_first: list[LoggedLine]) -> list[list[LoggedLine]]:
    """The latest conversation first, each in the order in which it was spoken."""
    groups: dict[tuple[float, ...], list[LoggedLine]] = {}
    for line in newest_first:
        groups.setdefault((line.mob_vnum, line.player_id, line.session_start), []).insert(0, line)
    return [*groups.values()]


def _highlighter(terms: Sequence[SearchTerm]) -> re.Pattern[str]:
    """Splitting by it leaves what was searched for in every second piece."""
    patterns = (r"[\W_]+".join(term.words) + r"\w*" * term.is_prefix for term in terms)
    return re.compile(rf"\b({'|'.join(patterns) or '(?!)'})\b", re.IGNORECASE)
