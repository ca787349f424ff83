"""Prompts' openings that the embedded model has read, kept on disk to be put into any slot.

A character's card takes seconds to read and milliseconds to restore. Only a `Priming` call is
saved, and it holds nothing of a player's. The server compares tokens whatever it restores, so a
file that is missing or damaged costs only time.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from cachetools import LRUCache
from platformdirs import user_cache_path

from mud.llm.calls import Call

MOST_KEPT = 32

Post = Callable[[str, dict[str, str]], Awaitable[bool]]
"""Sends JSON to a path of the server, and says whether it was accepted."""


class Openings:
    def __init__(self) -> None:
        self.folder = user_cache_path("parley") / "openings"
        self.model = ""
        """Tells the model's file from any other, and from an earlier one of its name."""
        self._primed: LRUCache[str, str] = LRUCache(MOST_KEPT)
        """The text of each file that has been saved since the model started."""

    def has(self, call: Call) -> bool:
        return self._file(call) in self._primed

    async def restore(self, post: Post, slot: int, call: Call) -> None:
        """Failing the call's own opening, a shorter one with which it begins."""
        opening = call.request.messages[0].content
        shorter = [file for file, text in self._primed.items() if opening.startswith(text)]
        for file in dict.fromkeys([self._file(call), *shorter]):
            if await post(f"/slots/{slot}?action=restore", {"filename": file}):
                return

    async def save(self, post: Post, slot: int, call: Call) -> None:
        file = self._file(call)
        # Even on a full disk, where trying again would not help.
        self._primed[file] = call.request.messages[0].content
        await post(f"/slots/{slot}?action=save", {"filename": file})
        await asyncio.to_thread(_prune, self.folder)

    def _file(self, call: Call) -> str:
        text = f"{self.model} {call.request.messages[0].content}"
        return blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()


def _prune(folder: Path) -> None:
    with suppress(OSError):  # Another server may be pruning too.
        for file in sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-MOST_KEPT]:
            file.unlink()
