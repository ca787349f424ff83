"""The dashboard, the export and retention on a million log rows, and what players feel of them."""

from collections.abc import AsyncIterator
from pathlib import Path

from tools.measure import web
from tools.measure.report import Figure

ROWS = 1_000_000


async def measure(_: Path) -> AsyncIterator[Figure]:
    found = await web.measure(ROWS)
    slowest = max(ms for name, ms in found.items() if name.startswith("page_"))
    yield Figure("long log: slowest page", [slowest], "ms", at_most=300, note=f"{ROWS:,} rows")
    yield Figure("long log: export's first byte", [found["export_first_byte_ms"]], "ms")
    yield Figure("long log: whole export", [found["export_s"]], "s")
    yield Figure("long log: memory that the export takes", [found["export_memory_growth_mb"]], "MB")
    yield Figure("long log: retention erases half", [found["retention_s"]], "s")
    quiet = found["players_p99_quiet_ms"]
    yield Figure("long log: players' p99 when quiet", [quiet], "ms")
    for work in ("pages", "export", "retention"):
        p99 = found[f"players_p99_{work}_ms"]
        yield Figure(f"long log: players' p99 during {work}", [p99], "ms", max(20, 2 * quiet))
