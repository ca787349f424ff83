"""Sums and samples for the dashboard. Each reads a bounded part of the log, however long it is."""

from typing import NamedTuple

from mud.store.reader import NOT_FORGOTTEN, ReadConnection

LINES_SAMPLED = 50_000

RECENT = f"(SELECT max(id) FROM ai_conversation_history) - {LINES_SAMPLED}"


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

    async def unmatched(self, limit: int) -> list[Question]:
        """The latest things that players said, and did not do, that found no topic or fact."""
        query = f"""SELECT line.id, line.mob_vnum, line.player_id, message
            FROM exchanges CROSS JOIN ai_conversation_history line
                ON line.id BETWEEN exchanges.id AND last_line
            WHERE exchanges.id > {RECENT} AND topic IS NULL AND facts = '[]' AND NOT flagged
                AND is_player AND message NOT LIKE '*%*' AND {NOT_FORGOTTEN}
            ORDER BY exchanges.id DESC LIMIT :limit"""
        return [*map(Question._make, await self._reader.read(query, limit=limit))]

    async def players(self) -> int:
        [(count,)] = await self._reader.read("SELECT count(*) FROM saves")
        return int(count)

    async def told(self) -> dict[tuple[int, str], int]:
        """How many players each character has told each fact."""
        rows = await self._reader.read(
            """SELECT CAST(mob.key AS INTEGER), fact.value, count(*)
            FROM saves,
                json_each(iif(json_valid(document), document, '{}'), '$.story.relationships') mob,
                json_each(mob.value, '$.told') fact
            GROUP BY 1, 2"""
        )
        return {(vnum, fact): count for vnum, fact, count in rows}
