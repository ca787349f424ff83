"""What is written on notice boards. Changes are committed at once, not queued."""

from collections.abc import Callable
from typing import NamedTuple

from mud.store.database import Database


class Post(NamedTuple):
    id: int
    author: str
    timestamp: float
    message: str


class Posts:
    def __init__(self, database: Database, on_erase: Callable[[], None]) -> None:
        self._database = database
        self._on_erase = on_erase

    async def on(self, board_vnum: int) -> list[Post]:
        """Oldest first."""
        query = """SELECT posts.id, name, timestamp, message
            FROM posts JOIN accounts ON accounts.id = author_id
            WHERE board_vnum = ? ORDER BY posts.id"""
        return [*map(Post._make, await self._database.read(query, board_vnum))]

    async def add(self, board_vnum: int, author_id: int, timestamp: float, message: str) -> None:
        insert = "INSERT INTO posts VALUES (NULL, ?, ?, ?, ?)"
        await self._database.execute(insert, board_vnum, author_id, timestamp, message)

    async def delete(self, post: Post) -> None:
        await self._database.execute("DELETE FROM posts WHERE id = ?", post.id)
        self._on_erase()
