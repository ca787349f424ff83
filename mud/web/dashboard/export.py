"""The log as CSV, streamed."""

import asyncio
import csv
import io
import re
import time
from collections.abc import AsyncIterator, Callable, Iterable
from functools import cache

from starlette.responses import StreamingResponse

from mud.store.search import LoggedLine

REST_S = 0.002
"""Between batches, so that an export leaves the processor to players for part of its time."""
BYTE_ORDER_MARK = "\ufeff"
"""Excel needs it to read UTF-8, but many a program takes it for part of the first column's name."""

_STORED = LoggedLine._fields[: LoggedLine._fields.index("ends_exchange")]
COLUMNS = (*_STORED, "time_utc", "session_start_utc", "character")

_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_FREE_TEXT = [COLUMNS.index(name) for name in ("message", "topic", "model", "character")]
_COSTS = slice(COLUMNS.index("cost"), COLUMNS.index("tokens") + 1)


def csv_response(
    batches: AsyncIterator[list[LoggedLine]], mob_name: Callable[[int], str], with_bom: bool
) -> StreamingResponse:
    name_of = cache(mob_name)

    async def chunks() -> AsyncIterator[str]:
        yield BYTE_ORDER_MARK * with_bom + _as_csv([COLUMNS])
        async for lines in batches:
            yield _as_csv(_cells(line, name_of(line.mob_vnum)) for line in lines)
            await asyncio.sleep(REST_S)

    headers = {"Content-Disposition": 'attachment; filename="conversations.csv"'}
    return StreamingResponse(chunks(), media_type="text/csv", headers=headers)


def _cells(line: LoggedLine, character: str) -> list[object]:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text."""
    cells: list[object] = [
        *line[: len(_STORED)],
        _utc(line.timestamp),
        _utc(line.session_start),
        character,
    ]
    for column in _FREE_TEXT:
        if isinstance(text := cells[column], str) and _FORMULA.match(text):
            cells[column] = f"'{text}"
    if not line.ends_exchange:  # So that the columns add up to what was spent.
        cells[_COSTS] = [None, None]
    return cells


def _utc(timestamp: float) -> str:
    """In a form that spreadsheets read as a date."""
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(timestamp))


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
