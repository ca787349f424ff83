"""Who may log in. Changes here are committed at once, not queued."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from mud.store import erasure
from mud.store.credentials import checked_name
from mud.store.database import Database
from mud.store.errors import AccountError

Role = Literal["player", "builder", "admin"]


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    """Permanent, and never given to another account."""
    name: str
    password_hash: str = field(repr=False)
    role: Role
    banned: bool = False
    muted: bool = False


class Accounts:
    def __init__(self, database: Database, on_erase: Callable[[], None]) -> None:
        self._database = database
        self._on_erase = on_erase

    async def create(self, name: str, password_hash: str) -> Account:
        name = checked_name(name)
        insert = "INSERT OR IGNORE INTO accounts (name, password_hash) VALUES (?, ?) RETURNING id"
        rows = await self._database.execute(insert, name, password_hash)
        if not rows:
            raise AccountError(f"The name {name} is already taken.")
        return Account(rows[0][0], name, password_hash, "player")

    async def find(self, name: str) -> Account | None:
        """Look an account up by its name, in any letter case."""
        return next(iter(await self._where("name = ?", name)), None)

    async def get(self, player_id: int) -> Account | None:
        return next(iter(await self._where("id = ?", player_id)), None)

    async def among(self, ids: Iterable[int]) -> dict[int, Account]:
        """Those of the accounts that still exist."""
        found = await self._where("id IN (SELECT value FROM json_each(?))", json.dumps([*ids]))
        return {account.id: account for account in found}

    async def names(self, ids: Iterable[int]) -> dict[int, str]:
        return {account.id: account.name for account in (await self.among(ids)).values()}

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

    async def set_banned(self, player_id: int, banned: bool) -> None:
        await self._set(player_id, "banned", banned)

    async def set_muted(self, player_id: int, muted: bool) -> None:
        await self._set(player_id, "muted", muted)

    async def delete(self, player_id: int) -> None:
        """Erase the account with all that is its own. Its costs stay, under no name."""
        await erasure.erase_log(self._database, player_id)
        await self._database.execute("DELETE FROM accounts WHERE id = ?", player_id)
        self._on_erase()

    async def _set(self, player_id: int, column: str, value: object) -> None:
        update = f"UPDATE accounts SET {column} = ? WHERE id = ?"
        await self._database.execute(update, value, player_id)

    async def _where(self, condition: str, *values: object) -> list[Account]:
        columns = "id, name, password_hash, role, banned, muted"
        rows = await self._database.read(
            f"SELECT {columns} FROM accounts WHERE {condition}", *values
        )
        return [Account(row[0], row[1], row[2], row[3], bool(row[4]), bool(row[5])) for row in rows]
