"""The conversation log: a row for each line, and beside them a row for each exchange."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from mud.store import erasure
from mud.store.database import Database
from mud.store.queue import WriteQueue
from mud.store.reader import NOT_FORGOTTEN
from mud.store.reports import FOUND_NOTHING, RECENT, Question
from mud.store.settings import LogSettings
from mud.store.transaction import Write

_DETAILS = (
    *("private", "topic", "score", "facts", "rules", "meters"),
    *("source", "model", "cost", "tokens", "flagged", "violations"),
    *("passed_over", "withheld", "missed"),
)
_JSON_DETAILS = ("facts", "rules", "meters", "violations", "passed_over", "withheld", "missed")
_SLOTS = ", ".join("?" * len(_DETAILS))
_json = json.JSONEncoder(ensure_ascii=False).encode

_ADD_LINES = """INSERT INTO ai_conversation_history
    (mob_vnum, player_id, session_start, timestamp, turn_order, is_player, message)
    SELECT ?, ?, ?, ?, ? + key, key < ?, value FROM json_each(?)"""
_ADD_EXCHANGE = f"""INSERT INTO exchanges
    (id, last_line, mob_vnum, player_id, session_start, timestamp, turn_order, {",".join(_DETAILS)})
    SELECT last_insert_rowid() - changes() + 1, last_insert_rowid(), ?, ?, ?, ?, ?, {_SLOTS}
    WHERE changes()"""
_FIND_LINE = """SELECT id FROM ai_conversation_history
    WHERE mob_vnum = ? AND player_id = ? AND session_start = ? AND timestamp = ? AND turn_order = ?
    ORDER BY id DESC LIMIT 1"""
_AMEND = f"UPDATE exchanges SET ({','.join(_DETAILS)}) = ({_SLOTS}) WHERE id = ({_FIND_LINE})"
_AMEND_REPLY = f"""UPDATE ai_conversation_history SET message = ?1
    WHERE id = ({_FIND_LINE}) AND NOT is_player AND message != ?1"""
_FLAG = """UPDATE exchanges SET flagged = 1, violations = json_array(?)
    WHERE mob_vnum = ? AND player_id = ? AND timestamp = ? AND NOT flagged"""
_LATEST = f"""SELECT e.id, is_player, message, e.session_start, e.timestamp, e.turn_order,
        {",".join(_DETAILS)}
    FROM (SELECT * FROM exchanges WHERE mob_vnum = ?1 AND player_id = ?2 AND id > (
            SELECT coalesce(max(last_line), 0) FROM erasures
            WHERE player_id = ?2 AND coalesce(mob_vnum, ?1) = ?1)
        ORDER BY id DESC LIMIT ?3) e
    JOIN ai_conversation_history line ON line.id BETWEEN e.id AND e.last_line
    ORDER BY line.id"""
_ASKED = f"""SELECT line.id, line.mob_vnum, line.player_id, message, NOT {FOUND_NOTHING}
    FROM (SELECT * FROM exchanges WHERE id > {RECENT} AND mob_vnum = ? ORDER BY id DESC LIMIT ?)
        AS exchanges
    CROSS JOIN ai_conversation_history line ON line.id BETWEEN exchanges.id AND last_line
    WHERE is_player AND NOT flagged AND (? OR NOT private) AND {NOT_FORGOTTEN}
    ORDER BY line.id DESC"""


@dataclass(slots=True)
class LoggedExchange:
    mob_vnum: int
    player_id: int
    session_start: float
    timestamp: float
    turn_order: int
    """Of the first line. Each further line, and then the reply, takes the next number."""
    lines: list[str]
    reply: str
    """Empty if none was given, and then it has no row."""
    private: bool = False
    topic: str | None = None
    score: float = 0
    facts: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    meters: dict[str, int] = field(default_factory=dict)
    source: str = ""
    model: str = ""
    cost: float = 0
    tokens: int = 0
    flagged: bool = False
    violations: list[str] = field(default_factory=list)
    passed_over: dict[str, str] = field(default_factory=dict)
    """Rules, each with the reason."""
    withheld: dict[str, str] = field(default_factory=dict)
    """Facts, each with the reason."""
    missed: list[int] = field(default_factory=list)
    """Which of several lines found no topic or fact."""


class ConversationLog:
    def __init__(
        self,
        database: Database,
        queue: WriteQueue,
        settings: LogSettings,
        on_erase: Callable[[], None],
    ) -> None:
        self.settings = settings
        self._database = database
        self._queue = queue
        self._on_erase = on_erase

    def record(self, exchange: LoggedExchange) -> None:
        if not self.settings.enabled:
            return
        words = [*exchange.lines, exchange.reply] if exchange.reply else exchange.lines
        lines = (*_place(exchange), len(exchange.lines), _json(words))
        details = (*_place(exchange), *_details(exchange))
        self._queue.put(Write(((_ADD_LINES, lines), (_ADD_EXCHANGE, details))))

    def amend(self, exchange: LoggedExchange) -> None:
        """Bring a recorded exchange's details and reply up to date. An erased one stays erased."""
        if not self.settings.enabled:
            return
        details = (*_details(exchange), *_place(exchange))
        reply = (exchange.reply, *_place(exchange, line=len(exchange.lines)))
        self._queue.put(Write(((_AMEND, details), (_AMEND_REPLY, reply))))

    def flag(self, mob: int, player: int, timestamp: float, violation: str) -> None:
        self._queue.put(Write(((_FLAG, (violation, mob, player, timestamp)),)))

    def forget(self, player: int, mob: int | None = None) -> None:
        self._queue.put(Write(erasure.forgetting(player, mob), ("forget log", player, mob)))
        self._on_erase()

    async def latest(self, mob: int, player: int, limit: int) -> list[LoggedExchange]:
        """The last `limit` exchanges of a pair, oldest first."""
        await self._queue.flush()
        rows = await self._database.read(_LATEST, mob, player, limit)
        return [_exchange(mob, player, [*lines]) for _, lines in groupby(rows, lambda row: row[0])]

    async def asked(self, mob: int, limit: int, with_private: bool) -> list[tuple[Question, bool]]:
        """What a character was last told, latest first, and whether it found a topic or a fact."""
        await self._queue.flush()
        rows = await self._database.read(_ASKED, mob, limit, with_private)
        return [(Question(*line), bool(answered)) for *line, answered in rows]


def _place(exchange: LoggedExchange, line: int = 0) -> tuple[float, ...]:
    conversation = (exchange.mob_vnum, exchange.player_id, exchange.session_start)
    return (*conversation, exchange.timestamp, exchange.turn_order + line)


def _details(exchange: LoggedExchange) -> list[object]:
    values = (getattr(exchange, name) for name in _DETAILS)
    return [_json(value) if isinstance(value, list | dict) else value for value in values]


def _exchange(mob: int, player: int, rows: list[Any]) -> LoggedExchange:
    session_start, timestamp, turn_order, *values = rows[0][3:]
    details = dict(zip(_DETAILS, values, strict=True))
    details |= {name: bool(details[name]) for name in ("private", "flagged")}
    details |= {name: json.loads(details[name]) for name in _JSON_DETAILS}
    lines = [message for _, is_player, message, *_ in rows if is_player]
    reply = "".join(message for _, is_player, message, *_ in rows if not is_player)
    return LoggedExchange(
        mob, player, session_start, timestamp, turn_order, lines, reply, **details
    )
