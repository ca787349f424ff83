"""The rumours that are going round, and how each has spread."""

from dataclasses import dataclass, field

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mud.admin.moderation import Moderation
from mud.content.markup import capitalised
from mud.game.display.rumours import claim
from mud.game.parser.table import Refusal
from mud.game.state.rumours import Rumour
from mud.web.dashboard.access import Access
from mud.web.dashboard.filters import number, optional_number
from mud.web.dashboard.logins import Login
from mud.web.pages import Pages

RUMOURS_A_PAGE = 50
KNOWERS_DRAWN = 500


@dataclass(slots=True)
class Teller:
    knows: bool = False
    """False of one who has forgotten it, or has since heard it in another way."""
    told: dict[int, "Teller"] = field(default_factory=dict)
    """By vnum."""


def spread_of(rumour: Rumour) -> dict[int, Teller]:
    """The witnesses, each with all who had it from them. Past the limit, the furthest are cut."""
    root = Teller()
    nearest = sorted(rumour.knowers.items(), key=lambda knower: len(knower[1]))
    for mob, chain in nearest[:KNOWERS_DRAWN]:
        teller = root
        for vnum in (*chain, mob):
            teller = teller.told.setdefault(vnum, Teller())
        teller.knows = True
    return root.told


class RumourPages:
    def __init__(self, moderation: Moderation, pages: Pages) -> None:
        self._moderation = moderation
        self._audit = moderation.store.audit
        self._pages = pages

    def routes(self, access: Access) -> list[Route]:
        return [
            access.page("/admin/rumours", self._list),
            access.page("/admin/rumours/{number}", self._spread),
            access.change("/admin/rumours/{number}/remove", self._remove),
        ]

    async def _list(self, request: Request, login: Login) -> Response:
        game, before = self._moderation.game, optional_number(request, "before")
        found = [each for each in game.rumours if before is None or each.id < before][::-1]
        shown = found[:RUMOURS_A_PAGE]
        self._audit.record(login.account.name, "listed the rumours")
        return await self._pages.show(
            request,
            "rumours",
            rumours=[(each, capitalised(claim(each))) for each in shown],
            characters=len(game.world.characters),
            older=shown[-1].id if found[RUMOURS_A_PAGE:] else None,
        )

    async def _spread(self, request: Request, login: Login) -> Response:
        rumour = self._rumour(request)
        self._audit.record(login.account.name, f"read rumour {rumour.id}")
        return await self._pages.show(
            request,
            "rumour",
            rumour=rumour,
            claim=capitalised(claim(rumour)),
            witnesses=spread_of(rumour),
            drawn=KNOWERS_DRAWN,
        )

    async def _remove(self, request: Request, login: Login) -> Response:
        rumour = self._rumour(request)
        if rumour.kind == "standing":
            raise Refusal("That rumour is in the world's files. Remove it there, and reload.")
        self._audit.record(login.account.name, f"rumour_remove {rumour.id}")
        self._moderation.erase_rumours([rumour])
        return login.tell("Every character has forgotten that rumour.", then="/admin/rumours")

    def _rumour(self, request: Request) -> Rumour:
        wanted = number(request.path_params["number"], "a rumour's number")
        for rumour in self._moderation.game.rumours:
            if rumour.id == wanted:
                return rumour
        raise HTTPException(404, "No such rumour is going round. It may have died out.")
