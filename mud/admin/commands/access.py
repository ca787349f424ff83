"""Who is connected and from where, and who else may come in."""

from functools import partial
from typing import get_args

from mud.admin.accounts import AccountList, labelled
from mud.admin.bans import parsed_network
from mud.admin.sessions import Sessions
from mud.content.markup import paint
from mud.game.display.pager import page
from mud.game.parser.durations import span
from mud.game.parser.table import Args, Refusal, command
from mud.game.settings import Registration
from mud.game.state.entities import Player, Role
from mud.store.bans import Network, network_of, written
from mud.store.invitations import LASTS_DAYS, Invitations

_REGISTRATION: dict[Registration, str] = {
    "open": "Registration is open: anyone may make an account.",
    "invite": "Registration is by invitation. 'invite' makes a code.",
    "closed": "Registration is closed: nobody may make an account.",
}


class AccessCommands:
    def __init__(self, accounts: AccountList, invitations: Invitations, sessions: Sessions) -> None:
        self._accounts = accounts
        self._invitations = invitations
        self._sessions = sessions

    @command("users", role=Role.ADMIN, recent=True)
    def users(self, actor: Player, args: Args) -> None:
        """List who is on and from where, or see who has shared an address with whom.

        Usage: users, users <player>, users <address>
        """
        if not args.rest:
            page(actor, self._connected(actor), wrap=False)
        elif network := parsed_network(args.rest):
            self._sessions.hold(actor, partial(self._from, network))
        else:
            self._sessions.hold(actor, partial(self._addresses, actor, args.rest))

    @command("wizlock", role=Role.ADMIN, exact=True, recent=True)
    def wizlock(self, actor: Player, args: Args) -> None:
        """Let only staff log in, also after a restart. Those who are playing stay.

        Usage: wizlock, wizlock on, wizlock off
        """
        game, word = actor.game, args.rest.lower()
        if word not in ("", "on", "off"):
            raise Refusal("Usage: wizlock [on | off]")
        if word:
            game.saved.wizlock = word == "on"
            game.changed()
        if game.saved.wizlock:
            actor.show("The game is locked: only staff can log in. 'wizlock off' opens it.")
        else:
            actor.show("The game is open to players. 'wizlock on' locks it.")

    @command("registration", role=Role.ADMIN, recent=True)
    def registration(self, actor: Player, args: Args) -> None:
        """Say who may make an account. 'default' goes back to the setting `game.registration`.

        Usage: registration, registration open|invite|closed|default
        """
        game, choices = actor.game, {"default": None} | {m: m for m in get_args(Registration)}
        if word := args.rest.lower():
            if word not in choices:
                raise Refusal("Usage: registration [open | invite | closed | default]")
            game.saved.registration = choices[word]
            game.changed()
        actor.show(_REGISTRATION[game.registration])

    @command("invite", role=Role.ADMIN, exact=True, recent=True)
    def invite(self, actor: Player, args: Args) -> None:
        """Make a code that lets one newcomer in, or cancel all that are unused.

        Usage: invite, invite cancel
        """

        async def issue() -> str:
            code, mode = await self._invitations.issue(), actor.game.registration
            note = "" if mode == "invite" else f"\n{_REGISTRATION[mode]} See 'help registration'."
            return f"This code makes one account, within {LASTS_DAYS} days: {code}{note}"

        async def cancel() -> str:
            return f"Cancelled {await self._invitations.revoke_all()} invitation(s)."

        if args.rest.lower() not in ("", "cancel"):
            raise Refusal("Usage: invite [cancel]")
        self._sessions.hold(actor, cancel if args.rest else issue)

    def _connected(self, actor: Player) -> list[str]:
        """By address, so that those who share one stand together."""
        rows = []
        for player in actor.game.players.values():
            idle = self._sessions.idle_s(player)
            address = written(network_of(player.link.address)) if player.link else "(link lost)"
            role = player.role.name.lower() + ", muted" * player.muted
            idled = "" if idle is None else f"{idle // 60:.0f}m"
            rows.append(f"{address:<24} {player.name:<21}{role:<15}{player.room.vnum:>7}{idled:>6}")
        heading = f"{'Address':<25}{'Name':<21}{'Role':<15}{'Room':>7}{'Idle':>6}"
        return [paint(heading, "title"), *sorted(rows), f"{len(rows)} in all."]

    async def _addresses(self, actor: Player, name: str) -> str:
        account, now = await self._accounts.named(name), actor.game.clock.now()
        lines = [
            f"  {address}, {span(now - when)} ago"
            + (f"; also {', '.join(map(labelled, others))}" if others else "; nobody else")
            for address, when, others in await self._accounts.addresses_of(account)
        ]
        if not lines:
            return f"No recent login of {labelled(account)} is on record."
        return "\n".join([paint(f"{labelled(account)} has logged in from", "title"), *lines])

    async def _from(self, network: Network) -> str:
        if network != network_of(str(network.network_address)):
            raise Refusal("Give one address, not a range.")
        names = ", ".join(map(labelled, await self._accounts.from_(network)))
        return f"From {written(network)}, the latest first: {names or 'nobody'}."
