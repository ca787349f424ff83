"""Whose words were in a groupmate's prompts, so that the replies to that groupmate can be erased.

A trigger does the erasing when a row goes, so deleting the speaker's account does it too.
"""

from collections.abc import Callable

from mud.store.memories import Memories
from mud.store.queue import WriteQueue
from mud.store.transaction import Write

_ADD = """INSERT INTO quotations VALUES (?1, ?2, ?3, ?4, ?4)
    ON CONFLICT DO UPDATE SET first = min(first, ?4), last = max(last, ?4)"""
_FORGET = "DELETE FROM quotations WHERE speaker_id = ?1 AND mob_vnum = coalesce(?2, mob_vnum)"


class Quotations:
    def __init__(self, queue: WriteQueue, memories: Memories, on_erase: Callable[[], None]) -> None:
        self._queue = queue
        self._memories = memories
        self._on_erase = on_erase

    def add(self, speaker: int, mob: int, player: int, timestamp: float) -> None:
        self._memories.note_quotation(mob, player, (_ADD, (speaker, mob, player, timestamp)))

    def forget(self, speaker: int, mob: int | None = None) -> None:
        self._queue.put(Write(((_FORGET, (speaker, mob)),), ("forget quotations", speaker, mob)))
        self._on_erase()
