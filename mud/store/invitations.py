"""Codes that each let one newcomer make an account. Only their digests are stored."""

import hashlib
import secrets
import sqlite3
from collections.abc import Callable

from mud.store.database import Database
from mud.store.errors import AccountError

LASTS_DAYS = 7
NOT_VALID = "That invitation is not valid: it is mistyped, used or out of date."


class Invitations:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock

    async def issue(self) -> str:
        code, ends = secrets.token_hex(8), self._clock() + LASTS_DAYS * 86_400
        await self._database.execute("INSERT INTO invitations VALUES (?, ?)", _digest(code), ends)
        return code

    async def check(self, code: str) -> None:
        query = "SELECT 1 FROM invitations WHERE digest = ? AND ends > ?"
        if not await self._database.read(query, _digest(code), self._clock()):
            raise AccountError(NOT_VALID)

    async def revoke_all(self) -> int:
        delete = "DELETE FROM invitations WHERE ends > ? RETURNING 1"
        return len(await self._database.execute(delete, self._clock()))


def spend(code: str, connection: sqlite3.Connection) -> None:
    """Use a code up, in the transaction that makes the account."""
    if not connection.execute("DELETE FROM invitations WHERE digest = ?", [_digest(code)]).rowcount:
        raise AccountError(NOT_VALID)


def _digest(code: str) -> bytes:
    return hashlib.sha256(code.lower().encode()).digest()
