"""Finding lines in the log, and reading them with what was decided about each."""

import json
import re
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from mud.store.reader import NOT_FORGOTTEN, ReadConnection

MAX_WORDS = 40
SHORTEST_PREFIX = 3
PATIENCE_S = 0.15
FIRST_WINDOW, LARGEST_WINDOW = 2**12, 2**16
EXPORT_WINDOW, EXPORT_BATCH = 2**14, 200

_TERM = re.compile(r'"([^"]*)"(\*?)|([^\s"]+)')
_WORD = re.compile(r"[^\W_]+")
_LINES = f"""SELECT line.id, line.mob_vnum, line.player_id, line.turn_order, is_player, message,
        line.timestamp, line.session_start, coalesce(accounts.name, 'Player ' || line.player_id),
        private, flagged, topic, score, source, model, cost, tokens, facts, rules, meters,
        violations, passed_over, withheld, line.id = last_line, coalesce(exchanges.id, line.id)
    FROM json_each(:ids) wanted
    CROSS JOIN ai_conversation_history line ON line.id = wanted.value
    LEFT JOIN accounts ON accounts.id = line.player_id
    LEFT JOIN exchanges ON line.id <= last_line
        AND exchanges.id = (SELECT max(id) FROM exchanges WHERE id <= line.id)
    WHERE {NOT_FORGOTTEN}"""
_FLAGGED = """SELECT line.id FROM exchanges CROSS JOIN ai_conversation_history line
    ON line.id BETWEEN exchanges.id AND last_line
    WHERE flagged AND exchanges.id <= :high AND last_line >= :low"""
_ENDS = """SELECT (SELECT min(id) FROM ai_conversation_history),
    (SELECT max(id) FROM ai_conversation_history)"""
_BLOCKS = """WITH RECURSIVE block (n) AS (
        SELECT :first / 4096 UNION ALL SELECT n + 1 FROM block WHERE n < :last / 4096)
    SELECT max(:first, min(n) * 4096), min(:last, max(n) * 4096 + 4095) FROM block
    WHERE EXISTS (SELECT 1 FROM ai_conversation_history INDEXED BY history_by_block
        WHERE id / 4096 = n AND {dates})"""
_CONVERSATION = """SELECT id FROM ai_conversation_history INDEXED BY history_by_conversation
    WHERE mob_vnum = :mob AND player_id = :player AND session_start = :start"""


class BadSearch(Exception):
    """The message is for whoever typed it."""


class SearchTerm(NamedTuple):
    words: tuple[str, ...]
    """To be found side by side."""
    is_prefix: bool


def terms_of(text: str) -> tuple[SearchTerm, ...]:
    """Words, "phrases" and beginnings*. Nothing else that is typed reaches FTS5 as syntax."""
    if text.count('"') % 2:
        raise BadSearch("The search has a quotation mark with no partner.")
    pieces = ["".join(groups) for groups in _TERM.findall(text)]
    terms = [SearchTerm(tuple(_WORD.findall(piece)), piece.endswith("*")) for piece in pieces]
    terms = [term for term in terms if term.words]
    if text.strip() and not terms:
        raise BadSearch("The search has no letters or digits to look for.")
    if sum(len(term.words) for term in terms) > MAX_WORDS:
        raise BadSearch(f"The search has more than {MAX_WORDS} words.")
    if any(term.is_prefix and len(term.words[-1]) < SHORTEST_PREFIX for term in terms):
        raise BadSearch(f"Put at least {SHORTEST_PREFIX} letters before a *.")
    return tuple(terms)


@dataclass(frozen=True, slots=True)
class Criteria:
    terms: tuple[SearchTerm, ...] = ()
    mob: int | None = None
    player: int | None = None
    since: float | None = None
    until: float | None = None
    flagged: bool = False


class LoggedLine(NamedTuple):
    """From `private` on, the fields are its exchange's: None if an owner added the row by hand."""

    id: int
    mob_vnum: int
    player_id: int
    turn_order: int
    is_player: int
    message: str
    timestamp: float
    session_start: float
    player: str
    private: int | None
    flagged: int | None
    topic: str | None
    score: float | None
    source: str | None
    model: str | None
    cost: float | None
    tokens: int | None
    facts: str | None
    """JSON, as are the next five."""
    rules: str | None
    meters: str | None
    violations: str | None
    passed_over: str | None
    withheld: str | None
    ends_exchange: int | None
    exchange: int
    """The id of its exchange's first line, or else its own."""


class Found(NamedTuple):
    lines: list[LoggedLine]
    """Newest first."""
    older: int | None
    """Where to carry on, if some of the log has not been searched."""


class Transcript(NamedTuple):
    lines: list[LoggedLine]
    earlier: int | None
    later: int | None


class LogSearch:
    """The log is searched a window of ids at a time, so that no query takes long."""

    def __init__(self, reader: ReadConnection) -> None:
        self._reader = reader

    async def find(self, criteria: Criteria, limit: int, before: int | None = None) -> Found:
        """A search that is slow gives what it has found so far, and where to carry on."""
        deadline = time.monotonic() + PATIENCE_S
        first, high = await self._span(criteria)
        high = high if before is None else min(high, before - 1)
        ids: list[int] = []
        window = FIRST_WINDOW
        while high >= first and len(ids) <= limit:
            low = max(first, high - window)
            ids += await self._ids(criteria, low, high, "DESC", limit + 1 - len(ids))
            high, window = low - 1, min(LARGEST_WINDOW, 4 * window)
            if time.monotonic() > deadline:
                break
        older = ids[limit - 1] if len(ids) > limit else high + 1 if high >= first else None
        return Found(await self._lines(ids[:limit]), older)

    async def batches(self, criteria: Criteria) -> AsyncIterator[list[LoggedLine]]:
        """Every line that matches, oldest first."""
        first, last = await self._span(criteria)
        for low in range(first, last + 1, EXPORT_WINDOW):
            high = min(last, low + EXPORT_WINDOW - 1)
            ids = await self._ids(criteria, low, high, "ASC", EXPORT_WINDOW)
            for start in range(0, len(ids), EXPORT_BATCH):
                yield await self._lines(ids[start : start + EXPORT_BATCH])

    async def around(self, line_id: int, reach: int) -> Transcript | None:
        """The conversation that a line is in, up to `reach` lines to either side of it."""
        if not (found := await self._lines([line_id])):
            return None
        line = found[0]
        key = {"mob": line.mob_vnum, "player": line.player_id, "start": line.session_start}

        async def side(which: str) -> list[int]:
            query = f"{_CONVERSATION} AND {which} LIMIT :limit"
            return _column(await self._reader.read(query, id=line_id, limit=reach + 1, **key))

        before, after = await side("id < :id ORDER BY id DESC"), await side("id > :id ORDER BY id")
        lines = await self._lines([*before[:reach][::-1], line_id, *after[:reach]])
        return Transcript(lines, *(ids[reach] if ids[reach:] else None for ids in (before, after)))

    async def _span(self, criteria: Criteria) -> tuple[int, int]:
        """Ids between which all matches lie. Ids need not be in the order of their times."""
        [(first, last)] = await self._reader.read(_ENDS)
        if first is not None and (dates := _dates(criteria)):
            [(first, last)] = await self._reader.read(
                _BLOCKS.format(dates=" AND ".join(dates)),
                first=first,
                last=last,
                since=criteria.since,
                until=criteria.until,
            )
        return (1, 0) if first is None else (first, last)

    async def _ids(
        self, criteria: Criteria, low: int, high: int, order: str, limit: int
    ) -> list[int]:
        phrases = (f'"{" ".join(term.words)}"{"*" * term.is_prefix}' for term in criteria.terms)
        rows = await self._reader.read(
            f"{_matching(criteria)} ORDER BY 1 {order} LIMIT :limit",
            words=" ".join(phrases),
            mob=criteria.mob,
            player=criteria.player,
            since=criteria.since,
            until=criteria.until,
            low=low,
            high=high,
            limit=limit,
        )
        return _column(rows)

    async def _lines(self, ids: list[int]) -> list[LoggedLine]:
        return [*map(LoggedLine._make, await self._reader.read(_LINES, ids=json.dumps(ids)))]


def _matching(criteria: Criteria) -> str:
    """A `+` keeps SQLite from using a term to look rows up, and so chooses the plan."""
    narrowing = [f"id IN ({_FLAGGED})"] if criteria.flagged else []
    if criteria.player is not None:
        narrowing.append("player_id = :player")
    if criteria.mob is not None:
        narrowing.append("+mob_vnum = :mob" if narrowing else "mob_vnum = :mob")
    dates = [f"+{condition}" for condition in _dates(criteria)]
    lines = "SELECT id FROM ai_conversation_history WHERE id BETWEEN :low AND :high"
    if not criteria.terms:
        return " AND ".join([lines, *narrowing, *dates])
    conditions = ["history_search MATCH :words", "history_search.rowid BETWEEN :low AND :high"]
    if narrowing:
        conditions.append(f"+history_search.rowid IN ({' AND '.join([lines, *narrowing])})")
    return f"""SELECT history_search.rowid FROM history_search
        CROSS JOIN ai_conversation_history ON id = history_search.rowid
        WHERE {" AND ".join([*conditions, *dates])}"""


def _dates(criteria: Criteria) -> list[str]:
    bounds = {"timestamp >= :since": criteria.since, "timestamp < :until": criteria.until}
    return [condition for condition, bound in bounds.items() if bound is not None]


def _column(rows: Sequence[Any]) -> list[int]:
    return [row[0] for row in rows]
