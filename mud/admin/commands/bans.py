"""Keeping players out, or quiet."""

from functools import partial

from mud.admin.accounts import Staff
from mud.admin.bans import STATES, Bans
from mud.admin.sessions import Sessions
from mud.content.markup import paint
from mud.game.display.pager import page
from mud.game.parser.durations import split_term, term
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Role
from mud.store.bans import Ban, Kind


class BanCommands:
    def __init__(self, bans: Bans, sessions: Sessions) -> None:
        self._bans = bans
        self._hold = sessions.hold

    @command("ban", role=Role.ADMIN, exact=True)
    def ban(self, actor: Player, args: Args) -> None:
        """Put a player or an address out of the game, and keep them out. Nothing is erased.

        Usage: ban <player, address or range> [duration] [reason]
        Example: ban troll 1d spam, or ban 203.0.113.0/24 2h
        'ban new <address>' only stops new accounts from there. The banned are shown the reason.
        """
        first, _, rest = args.rest.partition(" ")
        if first.lower() == "new":
            self._give(actor, "new", rest.strip(), "ban new <address or range>")
        else:
            self._give(actor, "ban", args.rest, "ban <player, address or range>")

    @command("mute", role=Role.ADMIN, exact=True)
    def mute(self, actor: Player, args: Args) -> None:
        """Stop a player, who need not be playing now, from speaking, gesturing and writing.

        Usage: mute <player> [duration] [reason]
        Example: mute troll 2h shouting
        """
        self._give(actor, "mute", args.rest, "mute <player>")

    @command("unban", role=Role.ADMIN, exact=True)
    def unban(self, actor: Player, args: Args) -> None:
        """Let a banned player or address back in.

        Usage: unban <player, address or range>
        """
        self._lift(actor, "ban", args, "Usage: unban <player, address or range>")

    @command("unmute", role=Role.ADMIN, exact=True)
    def unmute(self, actor: Player, args: Args) -> None:
        """Let a muted player speak again.

        Usage: unmute <player>
        """
        self._lift(actor, "mute", args, "Usage: unmute <player>")

    @command("bans", role=Role.ADMIN, recent=True)
    def bans(self, actor: Player, args: Args) -> None:
        """List the bans and mutes that are in force, the newest first.

        Usage: bans, bans <word to look for>
        """

        async def show() -> str:
            now, word = actor.game.clock.now(), args.rest.lower()
            lines = [_line(ban, now) for ban in await self._bans.in_force()]
            if not (found := [line for line in lines if word in line.lower()]):
                return "No ban or mute has that in it." if word else "Nobody is banned or muted."
            page(actor, [paint(f"Bans and mutes: {len(found)}", "title"), *found])
            return ""

        self._hold(actor, show)

    def _give(self, actor: Player, kind: Kind, text: str, usage: str) -> None:
        who, _, rest = text.partition(" ")
        if not who:
            raise Refusal(f"Usage: {usage} [duration] [reason]")
        staff = Staff(actor.name, actor.role)
        self._hold(actor, partial(self._bans.give, staff, kind, who, *split_term(rest)))

    def _lift(self, actor: Player, kind: Kind, args: Args, usage: str) -> None:
        if len(args.rest.split()) != 1:
            raise Refusal(usage)
        self._hold(actor, partial(self._bans.lift, Staff(actor.name, actor.role), kind, args.rest))


def _line(ban: Ban, now: float) -> str:
    by, why = f", by {ban.staff}" if ban.staff else "", f": {ban.reason}" if ban.reason else ""
    return f"{ban.target} is {STATES[ban.kind]} {term(ban.ends, now)}{by}{why}"
