"""What each character remembers of each player, across logouts and restarts."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import TTLCache

from mud.store.database import Database
from mud.store.queue import WriteQueue
from mud.store.transaction import Statement, Write

# The rows of conversations that are going on stay in memory. Each takes about a kilobyte.
HELD_ROWS, HELD_S = 10_000, 120

_PAIR = "player_id = ?1 AND mob_vnum = ?2"
_ADD = "INSERT INTO memories VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_TRIM = f"""DELETE FROM memories WHERE {_PAIR} AND id <= (
    SELECT id FROM memories WHERE {_PAIR} ORDER BY id DESC LIMIT 1 OFFSET ?3)"""
# The summary is row 0 and a quotation row -1: another trip to the reading thread would cost more.
_LOAD = f"""SELECT summary, '', '', 0, '', '', private, 0 AS id FROM summaries WHERE {_PAIR}
    UNION ALL SELECT '', '', '', 0, '', '', 0, -1 FROM quotations WHERE {_PAIR}
    UNION ALL SELECT said, reply, note, timestamp, vector, vector_model, private, id
    FROM memories WHERE {_PAIR} ORDER BY id"""


class Memory(NamedTuple):
    said: str
    reply: str
    note: str
    timestamp: float
    vector: bytes
    vector_model: str
    private: bool = True
    """Whether it was said out of other players' hearing."""


class Summary(NamedTuple):
    text: str
    private: bool


NO_SUMMARY = Summary("", private=False)


@dataclass
class _PairRows:
    """One pair's rows, read from disk, on which waiting writes are replayed."""

    summary: Summary = NO_SUMMARY
    memories: list[Memory] = field(default_factory=list)
    quoting: bool = False
    """Another player's erasure may change them on disk, even from another program."""

    def __len__(self) -> int:
        return 1 + len(self.memories)

    def add(self, new: Memory, keep: int) -> None:
        self.memories.append(new)
        del self.memories[: max(0, len(self.memories) - keep)]

    def remove(self, timestamp: float) -> None:
        self.memories = [m for m in self.memories if m.timestamp != timestamp]

    def set_summary(self, summary: Summary) -> None:
        self.summary = summary

    def quote(self) -> None:
        self.quoting = True

    def clear(self) -> None:
        self.summary, self.memories = NO_SUMMARY, []


class _PendingWrite(NamedTuple):
    player: int
    mob: int | None
    replay: Callable[[_PairRows], None]
    adds: Memory | None = None


class Memories:
    def __init__(self, database: Database, queue: WriteQueue, on_erase: Callable[[], None]) -> None:
        self._database = database
        self._queue = queue
        self._on_erase = on_erase
        self._held: TTLCache[tuple[int, int], _PairRows] = TTLCache(
            HELD_ROWS, HELD_S, getsizeof=len
        )

    def add(self, mob: int, player: int, memory: Memory, keep: int) -> None:
        """Remember one more exchange, and no more than the newest `keep`."""
        self._put(
            _PendingWrite(player, mob, lambda pair: pair.add(memory, keep), memory),
            (_ADD, (player, mob, *memory)),
            (_TRIM, (player, mob, keep)),
        )

    def remove(self, mob: int, player: int, timestamp: float) -> None:
        self._put(
            _PendingWrite(player, mob, lambda pair: pair.remove(timestamp)),
            (f"DELETE FROM memories WHERE {_PAIR} AND timestamp = ?3", (player, mob, timestamp)),
            key=("remove memory", player, mob, timestamp),
        )

    def set_summary(self, mob: int, player: int, summary: Summary) -> None:
        self._put(
            _PendingWrite(player, mob, lambda pair: pair.set_summary(summary)),
            ("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?)", (player, mob, *summary)),
            key=("summary", player, mob),
        )

    def note_quotation(self, mob: int, player: int, write: Statement) -> None:
        """Queue the row by which a pair's memories can be erased for another player's sake."""
        self._put(_PendingWrite(player, mob, _PairRows.quote), write)

    def forget(self, player: int, mob: int | None = None) -> None:
        """Erase what one character, or every character, remembers of a player."""
        whose = "player_id = ?1 AND (?2 IS NULL OR mob_vnum = ?2)"
        self._put(
            _PendingWrite(player, mob, _PairRows.clear),
            (f"DELETE FROM memories WHERE {whose}", (player, mob)),
            (f"DELETE FROM summaries WHERE {whose}", (player, mob)),
            key=("forget memories", player, mob),
        )
        for key in [key for key in self._held if key[1] == player]:
            self._held.pop(key, None)
        self._on_erase()

    async def load(self, mob: int, player: int) -> tuple[Summary, list[Memory]]:
        """The summary, and the memories from oldest to newest."""
        if (pair := self._held.get((mob, player))) is None:
            self._hold(mob, player, pair := await self._read(mob, player))
        return pair.summary, [*pair.memories]

    def _hold(self, mob: int, player: int, pair: _PairRows) -> None:
        if len(pair) <= HELD_ROWS and not pair.quoting:
            self._held[mob, player] = pair

    async def _read(self, mob: int, player: int) -> _PairRows:
        changes = self._unwritten(mob, player)
        rows = await self._database.read(_LOAD, player, mob)
        changes = [*dict.fromkeys(changes + self._unwritten(mob, player))]
        memories = [Memory._make((*row, bool(private))) for *row, private, id_ in rows if id_ > 0]
        summaries = (Summary(text, bool(private)) for text, *_, private, id_ in rows if not id_)
        if added := {change.adds for change in changes}:
            # These may have landed while the rows were read, and must not be added twice.
            memories = [memory for memory in memories if memory not in added]
        pair = _PairRows(next(summaries, NO_SUMMARY), memories, any(row[-1] < 0 for row in rows))
        for change in changes:
            change.replay(pair)
        return pair

    def _put(self, change: _PendingWrite, *statements: Statement, key: Hashable = None) -> None:
        self._queue.put(Write(statements, key, subject=("memories", change.player), preview=change))
        if change.mob is not None and (pair := self._held.pop((change.mob, change.player), None)):
            change.replay(pair)
            self._hold(change.mob, change.player, pair)

    def _unwritten(self, mob: int, player: int) -> list[_PendingWrite]:
        changes = self._queue.previews(("memories", player))
        return [change for change in changes if change.mob in (mob, None)]
