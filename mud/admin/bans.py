"""Giving and lifting bans and mutes, for commands and pages alike. Each refusal is a Refusal."""

from mud.admin.accounts import AccountList, Staff, labelled
from mud.admin.alerts import Alerts
from mud.admin.sessions import Sessions
from mud.game.game import Game
from mud.game.mechanics.ranks import check_rank
from mud.game.parser.durations import term
from mud.game.parser.table import Refusal
from mud.game.state.entities import Player, Role
from mud.store.accounts import Account
from mud.store.bans import Ban, Kind, Network, network_of, overlap, written
from mud.store.store import Store

MAX_REASON = 200
MAX_ADDRESSES = 1000
WIDEST = {4: 8, 6: 16}
NAMED = 10
STATES: dict[Kind, str] = {"ban": "banned", "mute": "muted", "new": "barred from new accounts"}


class Bans:
    def __init__(
        self, game: Game, store: Store, accounts: AccountList, sessions: Sessions, alerts: Alerts
    ) -> None:
        self._game = game
        self._table, self._audit = store.bans, store.audit
        self._accounts = accounts
        self._sessions = sessions
        self._alerts = alerts

    async def in_force(self) -> list[Ban]:
        """Newest first."""
        return await self._table.in_force()

    async def give(
        self, staff: Staff, kind: Kind, who: str, seconds: float | None, reason: str
    ) -> str:
        """`who` is a name, an address or a range. It returns what to tell the staff."""
        if len(reason) > MAX_REASON:
            raise Refusal(f"A reason may have {MAX_REASON} characters at most.")
        now = self._game.clock.now()
        ends = None if seconds is None else now + seconds
        if network := parsed_network(who):
            await self._check_network(kind, network)
            await self._table.add(kind, network, reason, staff.name, ends)
            name, notes = written(network), self._enforce(kind, network, ends, reason)
        else:
            if kind == "new":
                raise Refusal(f"'ban new' takes an address. To see a player's: users {who}")
            account = await self._below(staff, who)
            await self._table.add(kind, account.id, reason, staff.name, ends)
            await self._sessions.review()
            name, notes = account.name, await self._advice(account) if kind == "ban" else []
        self._audit.record(staff.name, f"{STATES[kind]} {name}")
        lasting = "" if ends is None else f" {term(ends, now)}"
        return "\n".join([f"{name} is {STATES[kind]}{lasting}.", *notes])

    async def lift(self, staff: Staff, kind: Kind, who: str) -> str:
        """An address is freed of either kind of ban."""
        if network := parsed_network(who):
            kinds: tuple[Kind, ...] = ("mute",) if kind == "mute" else ("ban", "new")
            name, lifted = written(network), [await self._table.remove(k, network) for k in kinds]
        else:
            account = await self._below(staff, who)
            name, lifted = account.name, [await self._table.remove(kind, account.id)]
        if not any(lifted):
            raise Refusal(f"{name} is not {STATES[kind]}. 'bans' lists who and what is.")
        self._audit.record(staff.name, f"{'unmuted' if kind == 'mute' else 'unbanned'} {name}")
        await self._sessions.review()
        return f"{name} may speak." if kind == "mute" else f"{name} is unbanned."

    async def look_at_newcomer(self, account: Account, address: str) -> None:
        """Tell admins of what may be a banned or muted player under a new name."""
        network = network_of(address)
        known = [each for each in await self._accounts.from_(network) if each.ban or each.mute]
        if known:
            self._alerts(
                f"New player {account.name} comes from {written(network)}, as did "
                f"{_some([*map(labelled, known)])}. See: users {account.name}"
            )

    async def _below(self, staff: Staff, name: str) -> Account:
        account = await self._accounts.named(name)
        check_rank(staff.role, Role.named(account.role), account.name)
        return account

    async def _check_network(self, kind: Kind, network: Network) -> None:
        if kind == "mute":
            raise Refusal("Only a player can be muted. An address can be banned.")
        if network.prefixlen < (widest := WIDEST[network.version]):
            raise Refusal(f"The widest range is /{widest}. To keep everyone out, use 'wizlock'.")
        if sum(ban.player_id is None for ban in await self.in_force()) >= MAX_ADDRESSES:
            raise Refusal(f"{MAX_ADDRESSES} addresses are banned already. Lift some first.")

    def _enforce(self, kind: Kind, network: Network, ends: float | None, reason: str) -> list[str]:
        """Put out the players who are on from there, and say whom the ban touches."""
        there = [player for player in self._game.players.values() if _is_at(player, network)]
        staff = [player.name for player in there if player.role > Role.PLAYER]
        out = [player for player in there if player.role is Role.PLAYER and kind == "ban"]
        for player in out:
            why = f" Reason: {reason}" if reason else ""
            player.show(f"Your address is banned {term(ends, self._game.clock.now())}.{why}")
            self._game.leave(player)
        notes = [f"Put out: {_some([player.name for player in out])}."] if out else []
        if staff:
            notes.append(f"Staff are on from there: {_some(staff)}. Staff can always log in.")
        if staff or network.is_private:
            notes.append(
                "If that is a proxy or a router, this covers everyone behind it (see the setting "
                f"web.proxies). To undo it: unban {written(network)}"
            )
        return notes

    async def _advice(self, account: Account) -> list[str]:
        for address, _, others in await self._accounts.addresses_of(account):
            shared = f", as did {_some([*map(labelled, others)])}" if others else ""
            return [
                f"They last came from {address}{shared}.",
                f"To stop new names from there: ban new {address} 1w",
            ]
        return []


def parsed_network(text: str) -> Network | None:
    """None for what could be a name."""
    if text[:1].isalpha() and set(text).isdisjoint(".:/"):
        return None
    try:
        return network_of(text)
    except ValueError:
        raise Refusal(
            f"'{text}' is no name, address or range. A range is written as 203.0.113.0/24."
        ) from None


def _is_at(player: Player, network: Network) -> bool:
    return player.link is not None and overlap(network_of(player.link.address), network)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - NAMED} more" if len(names) > NAMED else ""
    return ", ".join(names[:NAMED]) + more
