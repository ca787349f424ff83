"""Bans and mutes, of accounts and of addresses. Changes are committed at once."""

from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Literal, NamedTuple

from mud.store.database import Database

Kind = Literal["ban", "mute", "new"]
"""`new` is for an address: it may make no account, and those who have one play on."""

Network = IPv4Network | IPv6Network
SUBSCRIBER_PREFIX = 64


class Ban(NamedTuple):
    id: int
    kind: Kind
    player_id: int | None
    target: str
    """The account's name; or else an address or a range, and then `player_id` is None."""
    reason: str
    staff: str
    """Who gave it. Empty for one from before that was recorded."""
    ends: float | None


class BanTable:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock

    async def add(
        self,
        kind: Kind,
        target: int | Network,
        reason: str = "",
        staff: str = "",
        ends: float | None = None,
    ) -> None:
        """It takes the place of any of that kind on the same account id or network."""
        insert = "INSERT OR REPLACE INTO bans VALUES (NULL, ?, ?, ?, ?, ?, ?)"
        await self._database.execute(insert, kind, *_columns(target), reason, staff, ends)

    async def remove(self, kind: Kind, target: int | Network) -> bool:
        """Return whether one was in force."""
        delete = """DELETE FROM bans WHERE kind = ? AND player_id IS ? AND network IS ?
            RETURNING ends IS NULL OR ends > ?"""
        rows = await self._database.execute(delete, kind, *_columns(target), self._clock())
        return any(was_in_force for (was_in_force,) in rows)

    async def in_force(self) -> list[Ban]:
        """Newest first."""
        return await self._where("TRUE")

    async def covering(self, network: Network) -> list[Ban]:
        """Those in force on any part of it."""
        bans = await self._where("player_id IS NULL")
        return [ban for ban in bans if overlap(ip_network(ban.target), network)]

    async def _where(self, condition: str) -> list[Ban]:
        query = f"""SELECT bans.id, kind, player_id, coalesce(name, network), reason, staff, ends
            FROM bans LEFT JOIN accounts ON accounts.id = player_id
            WHERE {condition} AND (ends IS NULL OR ends > ?) ORDER BY bans.id DESC"""
        return [*map(Ban._make, await self._database.read(query, self._clock()))]


def network_of(text: str) -> Network:
    """An address or a range. One IPv6 address means its /64, all of which a subscriber has.

    Raises ValueError.
    """
    network = ip_network(text, strict=False)
    if isinstance(network, IPv4Network):
        return network
    if mapped := network.network_address.ipv4_mapped:
        return IPv4Network((mapped, network.prefixlen - 96))
    prefix = min(network.prefixlen, SUBSCRIBER_PREFIX)
    return IPv6Network((int(network.network_address), prefix), strict=False)


def overlap(one: Network, other: Network) -> bool:
    return one.network_address in other or other.network_address in one


def written(network: Network) -> str:
    return str(network.network_address if network.num_addresses == 1 else network)


def _columns(target: int | Network) -> tuple[int | None, str | None]:
    return (target, None) if isinstance(target, int) else (None, written(target))
