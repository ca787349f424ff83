"""Turning templates into pages. Every value is escaped."""

import asyncio
import json
from datetime import UTC, datetime
from itertools import islice

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from mud.admin.moderation import Moderation
from mud.content.markup import capitalised, plain
from mud.game.parser.durations import span

PIECES_A_TURN = 400


class Pages:
    def __init__(self, moderation: Moderation) -> None:
        self._game = moderation.game
        templates = Environment(
            loader=PackageLoader("mud.web"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters |= {"moment": moment, "count": count, "dollars": dollars, "plain": plain}
        templates.filters |= {"from_json": json.loads, "mob_name": moderation.mob_name}
        templates.filters |= {"span": span, "room_name": self._room_name, "capital": capitalised}
        templates.globals["log"] = moderation.store.log.settings
        self._templates = {
            name: templates.get_template(name) for name in templates.list_templates()
        }

    async def show(
        self, request: Request, template: str, code: int = 200, /, **values: object
    ) -> HTMLResponse:
        usual = {
            "world": plain(self._game.world.info.name),
            "path": request.scope["path"],
            "here": _address(request),
            "login": request.scope.get("login"),
            "now": self._game.clock.now(),
        }
        pieces, page = self._templates[f"{template}.html"].generate(usual | values), []
        while part := [*islice(pieces, PIECES_A_TURN)]:
            page += part
            await asyncio.sleep(0)  # Players' commands run between the parts of a long page.
        return HTMLResponse("".join(page), code)

    def _room_name(self, vnum: int) -> str:
        room = self._game.rooms.get(vnum)
        return plain(room.name) if room else f"room {vnum}"


def _address(request: Request) -> str:
    """Where the page can be had again. A form's answer stands for the page that the form was on."""
    if request.method == "POST":
        return request.query_params.get("next", "")
    return f"{request.url.path}?{request.url.query}".removesuffix("?")


def moment(timestamp: float, pattern: str = "%d %b %Y, %H:%M") -> str:
    return datetime.fromtimestamp(timestamp, UTC).strftime(pattern)


def count(number: float, noun: str = "") -> str:
    return f"{number:,.0f} {noun}{'s' * (number != 1)}" if noun else f"{number:,.0f}"


def dollars(amount: float) -> str:
    """With enough places that one reply's cost is not shown as nothing."""
    return f"${amount:.5f}" if 0 < amount < 0.01 else f"${amount:,.2f}"
