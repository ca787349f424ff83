"""Who may log in. Changes here are committed at once, not queued."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from mud.store import erasure, invitations
from mud.store.credentials import checked_name
from mud.store.database import Database
from mud.store.errors import AccountError

Role = Literal["player", "builder", "admin"]


_COLUMNS = """accounts.id, name, password_hash, role,
    ban.id, ban.reason, ban.ends, mute.id, mute.reason, mute.ends"""
_PENALISED = """accounts
    LEFT JOIN bans ban ON ban.player_id = accounts.id AND ban.kind = 'ban'
        AND coalesce(ban.ends > ?1, TRUE)
    LEFT JOIN bans mute ON mute.player_id = accounts.id AND mute.kind = 'mute'
        AND coalesce(mute.ends > ?1, TRUE)"""


class Penalty(NamedTuple):
    reason: str
    ends: float | None


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    """Permanent, and never given to another account."""
    name: str
    password_hash: str = field(repr=False)
    role: Role
    ban: Penalty | None = None
    mute: Penalty | None = None


class Listed(NamedTuple):
    account: Account
    last_login: float | None
    """None if it was longer ago than visits are kept."""


class Accounts:
    def __init__(
        self, database: Database, on_erase: Callable[[], None], clock: Callable[[], float]
    ) -> None:
        self._clock = clock
        self._database = database
        self._on_erase = on_erase

    async def create(self, name: str, password_hash: str, invitation: str | None = None) -> Account:
        """An invitation is used up only if the account is made."""
        name = checked_name(name)
        insert = "INSERT OR IGNORE INTO accounts (name, password_hash) VALUES (?, ?) RETURNING id"

        def add(connection: sqlite3.Connection) -> Account:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                if invitation is not None:
                    invitations.spend(invitation, connection)
                if not (rows := connection.execute(insert, (name, password_hash)).fetchall()):
                    raise AccountError(f"The name {name} is already taken.")
            return Account(rows[0][0], name, password_hash, "player")

        return await self._database.write(add)

    async def find(self, name: str) -> Account | None:
        """Look an account up by its name, in any letter case."""
        return next(iter(await self._where("name = ?", name)), None)

    async def get(self, player_id: int) -> Account | None:
        return next(iter(await self._where("accounts.id = ?", player_id)), None)

    async def among(self, ids: Iterable[int]) -> dict[int, Account]:
        """Those of the accounts that still exist."""
        among = "accounts.id IN (SELECT value FROM json_each(?))"
        found = await self._where(among, json.dumps([*ids]))
        return {account.id: account for account in found}

    async def listed(self, search: str = "", limit: int = -1, offset: int = 0) -> list[Listed]:
        query = f"""SELECT {_COLUMNS},
                (SELECT max(timestamp) FROM visits WHERE visits.player_id = accounts.id)
            FROM {_PENALISED} WHERE instr(lower(name), lower(?)) ORDER BY name LIMIT ? OFFSET ?"""
        rows = await self._database.read(query, self._clock(), search, limit, offset)
        return [Listed(_account(row), row[-1]) for row in rows]

    async def names(self, ids: Iterable[int]) -> dict[int, str]:
        return {account.id: account.name for account in (await self.among(ids)).values()}

    async def names_among(self, words: Iterable[str]) -> set[str]:
        """Those that are an account's name, in lower case."""
        query = "SELECT lower(name) FROM accounts WHERE name IN (SELECT value FROM json_each(?))"
        return {name for (name,) in await self._database.read(query, json.dumps([*words]))}

    async def deletions(self) -> int:
        """A figure that changes whenever an account is deleted."""
        query = """SELECT seq - (SELECT count(*) FROM accounts)
            FROM sqlite_sequence WHERE name = 'accounts'"""
        rows = await self._database.read(query)
        return rows[0][0] if rows else 0

    async def has_admin(self) -> bool:
        return bool(await self._where("role = 'admin' LIMIT 1"))

    async def set_role(self, player_id: int, role: Role) -> None:
        await self._set(player_id, "role", role)

    async def set_password(self, player_id: int, password_hash: str) -> None:
        await self._set(player_id, "password_hash", password_hash)

    async def delete(self, player_id: int) -> None:
        """Erase the account with all that is its own. Its costs stay, under no name."""
        await erasure.erase_log(self._database, player_id)
        await self._database.execute("DELETE FROM accounts WHERE id = ?", player_id)
        self._on_erase()

    async def _set(self, player_id: int, column: str, value: object) -> None:
        update = f"UPDATE accounts SET {column} = ? WHERE id = ?"
        await self._database.execute(update, value, player_id)

    async def _where(self, condition: str, *values: object) -> list[Account]:
        query = f"SELECT {_COLUMNS} FROM {_PENALISED} WHERE {condition}"
        return [*map(_account, await self._database.read(query, self._clock(), *values))]


def _account(row: Any) -> Account:
    ban = Penalty(row[5], row[6]) if row[4] else None
    mute = Penalty(row[8], row[9]) if row[7] else None
    return Account(row[0], row[1], row[2], row[3], ban, mute)
