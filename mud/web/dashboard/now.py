"""The page of live figures."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from mud.admin.status import hit_ratios
from mud.admin.tools import StaffTools
from mud.game.state.entities import Role
from mud.web.dashboard.access import Access
from mud.web.dashboard.logins import Login
from mud.web.pages import Pages


class Now:
    def __init__(self, tools: StaffTools, pages: Pages) -> None:
        self._moderation = tools.moderation
        self._reports = tools.reports
        self._pages = pages

    def routes(self, access: Access) -> list[Route]:
        return [access.page("/admin", self._page, Role.BUILDER)]

    async def _page(self, request: Request, login: Login) -> Response:
        if not login.is_admin:
            return RedirectResponse("/admin/questions", 303)
        moderation, status = self._moderation, self._moderation.status()
        return await self._pages.show(
            request,
            "now",
            status=status,
            ratios=hit_ratios(status.counts),
            players=[*moderation.game.players.values()],
            live=moderation.conversations(),
            alerts=[*reversed(moderation.alerts.latest)],
            open_reports=await self._reports.count_open(),
        )
