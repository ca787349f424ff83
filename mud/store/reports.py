"""Sums and samples for the dashboard. Each reads a bounded part of the log, however long it is."""

from typing import NamedTuple

from mud.store.reader import NOT_FORGOTTEN, ReadConnection

LINES_SAMPLED = 50_000

RECENT = f"(SELECT max(id) FROM ai_conversation_history) - {LINES_SAMPLED}"
FOUND_NOTHING = """(topic IS NULL AND facts = '[]' AND rules = '[]'
    OR missed != '[]' AND line.id - exchanges.id IN (SELECT value FROM json_each(missed)))"""
"""True of a `line` of `exchanges`, even if a line that was answered with it found something."""
_SAID = """exchanges CROSS JOIN ai_conversation_history line
    ON line.id BETWEEN exchanges.id AND last_line WHERE is_player AND message NOT LIKE '*%*'"""
_WORDING = "rtrim(lower(message), '?!. ')"


class Question(NamedTuple):
    id: int
    mob_vnum: int
    player_id: int
    text: str


class Reports:
    def __init__(self, reader: ReadConnection) -> None:
        self._reader = reader

    async def figures(self, since: int, step_s: int) -> dict[int, dict[str, float]]:
        """The hourly counters, summed by the start of each step."""
        rows = await self._reader.read(
            """SELECT hour - hour % :step, name, total(amount) FROM figures
            WHERE hour >= :since GROUP BY 1, 2""",
            since=since,
            step=step_s,
        )
        steps: dict[int, dict[str, float]] = {}
        for start, name, amount in rows:
            steps.setdefault(start, {})[name] = amount
        return steps

    async def busiest(self, since: int, limit: int) -> dict[int, float]:
        """Exchanges by vnum, the most first."""
        query = """SELECT mob_vnum, total(amount) FROM figures
            WHERE hour >= :since AND name = 'exchanges' GROUP BY 1 ORDER BY 2 DESC LIMIT :limit"""
        return dict(await self._reader.read(query, since=since, limit=limit))

    async def lengths(self, since: int) -> dict[int, int]:
        """How many recent conversations had each number of exchanges."""
        query = f"""SELECT length, count(*) FROM (
                SELECT count(*) AS length FROM exchanges NOT INDEXED
                WHERE id > {RECENT} AND timestamp >= :since
                GROUP BY player_id, mob_vnum, session_start)
            GROUP BY 1"""
        return dict(await self._reader.read(query, since=since))

    async def unmatched(self, limit: int, with_private: bool) -> list[Question]:
        """The latest things that players said, and did not do, that found no topic or fact.

        One that has since been said again and answered is left out.
        """
        query = f"""WITH unmatched AS MATERIALIZED (
                SELECT line.id, line.mob_vnum, line.player_id, message, {_WORDING} AS wording
                FROM {_SAID} AND exchanges.id > {RECENT} AND {FOUND_NOTHING} AND NOT flagged
                    AND (:with_private OR NOT private) AND {NOT_FORGOTTEN}
                ORDER BY exchanges.id DESC LIMIT :limit),
            answered AS MATERIALIZED (
                SELECT line.mob_vnum, {_WORDING} AS wording, max(line.id) AS latest
                FROM {_SAID} AND exchanges.id > (SELECT min(id) FROM unmatched)
                    AND NOT {FOUND_NOTHING}
                GROUP BY 1, 2)
            SELECT id, mob_vnum, player_id, message
            FROM unmatched LEFT JOIN answered USING (mob_vnum, wording)
            WHERE id > coalesce(latest, 0) ORDER BY id DESC"""
        rows = await self._reader.read(query, limit=limit, with_private=with_private)
        return [*map(Question._make, rows)]

    async def who_remembers(self, player: int) -> list[int]:
        """The characters that keep a memory or a summary of a player's words."""
        query = """SELECT mob_vnum FROM memories WHERE player_id = :player
            UNION SELECT mob_vnum FROM summaries WHERE player_id = :player"""
        return [vnum for (vnum,) in await self._reader.read(query, player=player)]
