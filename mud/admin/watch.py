"""Noticing that a world's files have been saved."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, suppress
from pathlib import Path

from mud.content.circle.reader import is_circle
from mud.content.yaml.layer import world_files

LOOK_EVERY_S = 2.0
SETTLE_S = 0.15
_CIRCLE_FILE = re.compile(r"index|[^.#].*\.(?:wld|mob|obj|zon|shp)")

Versions = dict[Path, tuple[int, int, int]]


async def saves(folders: Sequence[Path]) -> AsyncIterator[None]:
    """Yields whenever the files that the loader reads have changed and are at rest.

    The system's events only say when to look. They also come for editors' scratch files and a
    database, and stop coming once a folder has been replaced.
    """
    seen = await asyncio.to_thread(versions_in, folders)
    while True:
        await _stir(folders)
        latest = seen
        while (now := await asyncio.to_thread(versions_in, folders)) != latest:
            latest = now
            await asyncio.sleep(SETTLE_S)
        if latest != seen:
            seen = latest
            yield


async def _stir(folders: Sequence[Path]) -> None:
    from watchfiles import awatch

    patience_ms = round(LOOK_EVERY_S * 1000)
    events = awatch(*folders, debounce=400, rust_timeout=patience_ms, yield_on_timeout=True)
    try:
        async with aclosing(events):
            await anext(events)
    except (OSError, RuntimeError, ExceptionGroup):
        # A folder is missing for now, or the system has no watches left.
        await asyncio.sleep(LOOK_EVERY_S)


def versions_in(folders: Sequence[Path]) -> Versions:
    versions = {}
    for path in (path for folder in folders for path in _files(folder)):
        with suppress(OSError):
            status = path.stat()
            versions[path] = status.st_ino, status.st_size, status.st_mtime_ns
    return versions


def _files(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        if is_circle(folder):
            yield from (path for path in folder.rglob("*") if _CIRCLE_FILE.fullmatch(path.name))
        else:
            yield from world_files(folder)
