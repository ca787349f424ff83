"""From the review form's fields, which the export shares, to what is looked for in the log."""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, time

from starlette.exceptions import HTTPException
from starlette.requests import Request

from mud.admin.moderation import Moderation
from mud.game.parser.table import Refusal
from mud.store.search import BadSearch, Criteria, terms_of
from mud.store.store import DAY_S

FIELDS = ("q", "character", "player", "from", "to", "flagged")
LONGEST_FIELD = 500


def filled_in(query: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name in FIELDS if (value := query.get(name, "").strip())}


async def criteria_of(fields: Mapping[str, str], moderation: Moderation) -> Criteria:
    """Raises a 400 that says what is wrong."""
    if any(len(value) > LONGEST_FIELD for value in fields.values()):
        raise HTTPException(400, f"A field can hold at most {LONGEST_FIELD} characters.")
    since, last_day = _midnight(fields.get("from")), _midnight(fields.get("to"))
    if since is not None and last_day is not None and since > last_day:
        raise HTTPException(400, "The first day comes after the last.")
    if fields.get("flagged", "0") not in ("0", "1"):
        raise HTTPException(400, "The flagged filter is 1 or 0.")
    try:
        return Criteria(
            terms_of(fields.get("q", "")),
            number(fields["character"], "a vnum") if "character" in fields else None,
            (await moderation.account(fields["player"])).id if "player" in fields else None,
            since,
            None if last_day is None else last_day + DAY_S,
            fields.get("flagged") == "1",
        )
    except (BadSearch, Refusal) as error:
        raise HTTPException(400, str(error)) from None


def described(fields: Mapping[str, str]) -> str:
    """For the audit trail. It outlives erasure and reaches the console, so it quotes no search."""
    parts = ["by words" if name == "q" else f"{name} {value}" for name, value in fields.items()]
    return f" ({', '.join(parts)})" if parts else ""


def number(text: str, meaning: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", text):
        raise HTTPException(400, f"'{text[:40]}' is not {meaning}.")
    return int(text)


def optional_number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    return number(text, f"a number, as '{name}' must be") if text else None


def _midnight(text: str | None) -> float | None:
    try:
        return datetime.combine(date.fromisoformat(text), time(), UTC).timestamp() if text else None
    except ValueError:
        raise HTTPException(400, f"'{text}' is not a date. Write it as 2031-05-17.") from None
