"""The log as CSV, streamed."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable

from starlette.responses import StreamingResponse

from mud.store.search import LoggedLine

COLUMNS = LoggedLine._fields[: LoggedLine._fields.index("ends_exchange")]

_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_COSTS = slice(COLUMNS.index("cost"), COLUMNS.index("tokens") + 1)


def csv_response(batches: AsyncIterator[list[LoggedLine]]) -> StreamingResponse:
    async def chunks() -> AsyncIterator[str]:
        yield _as_csv([COLUMNS])
        async for lines in batches:
            yield _as_csv(map(_cells, lines))

    headers = {"Content-Disposition": 'attachment; filename="conversations.csv"'}
    return StreamingResponse(chunks(), media_type="text/csv", headers=headers)


def _cells(line: LoggedLine) -> list[object]:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text."""
    cells: list[object] = [
        f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
        for cell in line[: len(COLUMNS)]
    ]
    if not line.ends_exchange:  # So that the columns add up to what was spent.
        cells[_COSTS] = [None, None]
    return cells


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
