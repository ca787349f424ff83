"""Finding accounts, and those that share an address."""

from typing import NamedTuple

from mud.game.parser.table import Refusal
from mud.game.state.entities import NAMESAKE, Role
from mud.store.accounts import Account, Listed
from mud.store.bans import Network, network_of
from mud.store.store import Store

SHARERS = 20


class Staff(NamedTuple):
    """Who is acting, in the game or on a page."""

    name: str
    role: Role


class Address(NamedTuple):
    address: str
    last_login: float
    others: list[Account]
    """Who else has come from it, the latest first."""


class AccountList:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def page(self, search: str = "", limit: int = -1, offset: int = 0) -> list[Listed]:
        """Those with `search` in their name, in the order of the alphabet."""
        await self._store.flush()
        return await self._store.accounts.listed(search, limit, offset)

    async def named(self, name: str) -> Account:
        if account := await self._store.accounts.find(name.lower().removeprefix(NAMESAKE)):
            return account
        raise Refusal(f"There is no player called {name}. Give the name in full.")

    async def addresses_of(self, account: Account) -> list[Address]:
        """The latest first."""
        found = []
        for visit in await self._store.visits.of(account.id):
            sharers = await self.from_(network_of(visit.address))
            others = [other for other in sharers if other.id != account.id]
            found.append(Address(visit.address, visit.timestamp, others))
        return found

    async def from_(self, address: Network) -> list[Account]:
        """The latest to come from an address, and any who is banned or muted."""
        ids = [visit.player_id for visit in await self._store.visits.from_(address, 50 * SHARERS)]
        found = await self._store.accounts.among(ids)
        accounts = [found[id] for id in ids if id in found]
        return [each for n, each in enumerate(accounts) if n < SHARERS or each.ban or each.mute]


def labelled(account: Account) -> str:
    """As `Ann`, or `Bob (builder, muted)`."""
    marks = {account.role: account.role != "player", "banned": account.ban, "muted": account.mute}
    notes = ", ".join(note for note, applies in marks.items() if applies)
    return f"{account.name} ({notes})" if notes else account.name
