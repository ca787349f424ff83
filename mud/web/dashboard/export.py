"""The log as CSV, streamed."""

import asyncio
import csv
import io
import re
from collections.abc import AsyncIterator, Iterable

from starlette.responses import StreamingResponse

from mud.store.search import LoggedLine

REST_S = 0.002
"""Between batches, so that an export leaves the processor to players for part of its time."""
COLUMNS = LoggedLine._fields[: LoggedLine._fields.index("passed_over")]

_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_FREE_TEXT = [COLUMNS.index(name) for name in ("message", "topic", "model")]
_COSTS = slice(COLUMNS.index("cost"), COLUMNS.index("tokens") + 1)


def csv_response(batches: AsyncIterator[list[LoggedLine]]) -> StreamingResponse:
    async def chunks() -> AsyncIterator[str]:
        yield _as_csv([COLUMNS])
        async for lines in batches:
            yield _as_csv(map(_cells, lines))
            await asyncio.sleep(REST_S)

    headers = {"Content-Disposition": 'attachment; filename="conversations.csv"'}
    return StreamingResponse(chunks(), media_type="text/csv", headers=headers)


def _cells(line: LoggedLine) -> list[object]:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text."""
    cells: list[object] = [*line[: len(COLUMNS)]]
    for column in _FREE_TEXT:
        if isinstance(text := cells[column], str) and _FORMULA.match(text):
            cells[column] = f"'{text}"
    if not line.ends_exchange:  # So that the columns add up to what was spent.
        cells[_COSTS] = [None, None]
    return cells


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
