"""What players have reported, and the replies that were flagged."""

from itertools import groupby

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mud.admin.tools import StaffTools
from mud.game.parser.table import Refusal
from mud.store.search import Criteria, LogSearch
from mud.web.dashboard.access import Access
from mud.web.dashboard.filters import number, optional_number
from mud.web.dashboard.logins import Login
from mud.web.pages import Pages

REPORTS_A_PAGE = 50
LINES_A_PAGE = 60


class ReportPages:
    def __init__(self, tools: StaffTools, search: LogSearch, pages: Pages) -> None:
        self._reports = tools.reports
        self._store = tools.moderation.store
        self._search = search
        self._pages = pages

    def routes(self, access: Access) -> list[Route]:
        return [
            access.page("/admin/reports", self._list),
            access.page("/admin/reports/closed", self._list),
            access.page("/admin/reports/flagged", self._flagged),
            access.page("/admin/reports/{number}", self._read),
            access.change("/admin/reports/{number}/close", self._close),
        ]

    async def _list(self, request: Request, login: Login) -> Response:
        closed, before = request.url.path.endswith("closed"), optional_number(request, "before")
        found = await self._reports.latest(REPORTS_A_PAGE + 1, closed, before)
        self._store.audit.record(login.account.name, "listed the reports")
        shown = found[:REPORTS_A_PAGE]
        older = shown[-1].id if found[REPORTS_A_PAGE:] else None
        return await self._pages.show(request, "reports", reports=shown, closed=closed, older=older)

    async def _read(self, request: Request, login: Login) -> Response:
        try:
            report, lines = await self._reports.read(login.staff, _number(request))
        except Refusal:
            raise HTTPException(404, "There is no such report. It may have been erased.") from None
        return await self._pages.show(request, "report", report=report, lines=lines)

    async def _close(self, request: Request, login: Login) -> Response:
        news = await self._reports.close(login.staff, _number(request))
        return login.tell(news, then="/admin/reports")

    async def _flagged(self, request: Request, login: Login) -> Response:
        before = optional_number(request, "before")
        lines, older = await self._search.find(Criteria(flagged=True), LINES_A_PAGE, before)
        self._store.audit.record(login.account.name, "read the flagged replies")
        exchanges = [[*own][::-1] for _, own in groupby(lines, lambda line: line.exchange)]
        if older and exchanges[1:] and exchanges[-1][0].id != exchanges[-1][0].exchange:
            older = exchanges.pop()[-1].id + 1  # Its first line would be on the next page.
        return await self._pages.show(request, "flagged", exchanges=exchanges, older=older)


def _number(request: Request) -> int:
    return number(request.path_params["number"], "a report's number")
