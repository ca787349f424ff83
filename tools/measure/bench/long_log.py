"""A month of made-up play in the harbour world, written straight into a new database."""

import json
import random
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from mud.store.schema import MIGRATIONS
from mud.store.store import DAY_S

DAYS = 29
PLAYERS = 2000
MOBS = range(100, 110)
COMMON_WORD, RARE_WORD = "the", "aubergine"
COUNTERS = (
    *("from_model", "from_cache", "from_fallback", "first_sentences", "first_sentence_s"),
    *("response_lookups", "response_hits", "history_lookups", "history_hits", "checks"),
    *("prompt_tokens", "cached_tokens", "completion_tokens", "cost"),
)

_LINES = """INSERT INTO ai_conversation_history
    SELECT 2 * n + 1 + side, mob, player, 2 * turn + side, 1 - side, iif(side, reply, said),
        at, start
    FROM talk CROSS JOIN (SELECT 0 AS side UNION ALL SELECT 1)"""
_EXCHANGES = """INSERT INTO exchanges
    SELECT 2 * n + 1, 2 * n + 2, mob, player, start, at, 2 * turn, 0, iif(n % 3, 'ferryman', NULL),
        0.5, '["last_seen"]', '[]', '{"trust": 2}', 'model', 'writer', 0.0001, 400,
        n % 997 = 0, '[]', '{}', '{}', '[]'
    FROM talk"""


def fill(path: Path, rows: int) -> None:
    """Every line has the common word, and only the first has the rare one."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript(
            f"""PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000;
            {";".join(MIGRATIONS)}; PRAGMA user_version = {len(MIGRATIONS)}; BEGIN;
            CREATE TEMP TABLE talk (n, mob, player, turn, said, reply, at, start)"""
        )
        find = "SELECT sql FROM sqlite_master WHERE name = 'line_added'"
        [(indexing,)] = database.execute(find).fetchall()
        database.execute("DROP TRIGGER line_added")  # Indexing all at once is far quicker.
        database.executemany("INSERT INTO talk VALUES (?, ?, ?, ?, ?, ?, ?, ?)", _talk(rows // 2))
        for statement in (_LINES, _EXCHANGES, indexing):
            database.execute(statement)
        for step in ("rebuild", "optimize"):
            database.execute("INSERT INTO history_search (history_search) VALUES (?)", (step,))
        _add_players(database)
        database.executemany("INSERT INTO figures VALUES (?, ?, ?, ?)", _figures())
        database.execute("COMMIT")


def _talk(exchanges: int) -> Iterator[tuple[object, ...]]:
    rng, began = random.Random(1), time.time() - DAYS * DAY_S
    words = ["".join(rng.choices("bcdfgklmnprst", k=rng.randint(3, 7))) for _ in range(5000)]
    zipf = rng.choices(words, [1 / rank for rank in range(1, len(words) + 1)], k=100_000)

    def sentence(length: int) -> str:
        start = rng.randrange(len(zipf) - length)
        return " ".join([COMMON_WORD, *zipf[start : start + length]])

    left = turn = 0
    for n in range(exchanges):
        at = began + n / exchanges * DAYS * DAY_S
        if not left:
            left, turn, start = rng.randint(1, 12), 0, at
            mob, player = max(MOBS[0], rng.choice(MOBS) - 4), rng.randint(1, PLAYERS)
        yield n, mob, player, turn, sentence(7) if n else RARE_WORD, sentence(20), at, start
        left, turn = left - 1, turn + 1


def _add_players(database: sqlite3.Connection) -> None:
    story = {
        "journal": [{"kind": "clue", "source": "Maren", "text": "A clue. " * 15}] * 10,
        "relationships": {mob: {"told": ["last_seen", "hiding"], "exchanges": 9} for mob in MOBS},
    }
    for number in range(1, PLAYERS + 1):
        account = (number, f"Player{number}", "")
        database.execute("INSERT INTO accounts (id, name, password_hash) VALUES (?, ?, ?)", account)
        database.execute("INSERT INTO saves VALUES (?, ?)", (number, json.dumps({"story": story})))


def _figures() -> Iterator[tuple[int, str, int, float]]:
    latest = int(time.time()) // 3600 * 3600
    for hour in range(latest - DAYS * DAY_S, latest, 3600):
        yield from ((hour, name, -1, 0.01 if name == "cost" else 100) for name in COUNTERS)
        yield from ((hour, "exchanges", mob, 70) for mob in MOBS)
