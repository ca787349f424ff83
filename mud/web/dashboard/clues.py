"""The page that shows how far players get."""

from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mud.admin.moderation import Moderation
from mud.content.world import World
from mud.game.state.entities import Role
from mud.solver.clues import facts_that_lead_on
from mud.store.clues import ToldCounts
from mud.web.dashboard.access import Access
from mud.web.dashboard.logins import Login
from mud.web.pages import Pages


class Clue(NamedTuple):
    name: str
    teller: int | None
    """None for lore."""
    text: str
    reached: int
    leads_on: bool


class Clues:
    def __init__(self, moderation: Moderation, told: ToldCounts, pages: Pages) -> None:
        self._game = moderation.game
        self._told = told
        self._pages = pages

    def routes(self, access: Access) -> list[Route]:
        return [access.page("/admin/clues", self._page, Role.BUILDER)]

    async def _page(self, request: Request, login: Login) -> Response:
        players, counts = await self._told.latest()
        world = self._game.world
        leading, zones = facts_that_lead_on(world), _zones_by_mob(world)
        by_zone: dict[str, list[Clue]] = {}
        for vnum, character in sorted(world.characters.items()):
            for name, fact in character.facts.items():
                if fact.clue:
                    clue = Clue(name, vnum, fact.text, counts[vnum, name], (vnum, name) in leading)
                    by_zone.setdefault(zones.get(vnum, world.info.name), []).append(clue)
        for name, entry in world.lore.items():
            if entry.clue:
                clue = Clue(name, None, entry.text, counts[None, name], leads_on=False)
                by_zone.setdefault("Lore", []).append(clue)
        return await self._pages.show(request, "clues", zones=by_zone, players=players)


def _zones_by_mob(world: World) -> dict[int, str]:
    """A zone may have a story of its own, which other players follow."""
    return {
        mob: world.zones[room.zone].name
        for room in world.rooms.values()
        if room.zone in world.zones
        for mob in room.mobs
    }
