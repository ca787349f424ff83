"""Commands about accounts, which the game knows nothing of: passwords and the first admin."""

import secrets
from collections.abc import Awaitable, Callable

from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player
from mud.net.authenticator import Authenticator, WrongPassword
from mud.net.login import choose_password
from mud.net.session import Session
from mud.store.errors import AccountError, StoreError
from mud.store.store import Store


class AccountCommands:
    def __init__(
        self,
        store: Store,
        authenticator: Authenticator,
        session_of: Callable[[Player], Session],
        review: Callable[[], Awaitable[None]],
        set_password: Callable[[Player, str], Awaitable[None]],
    ) -> None:
        """`review` makes a change to an account take effect on whoever is playing it."""
        self._accounts, self._audit = store.accounts, store.audit
        self._authenticator = authenticator
        self._session_of = session_of
        self._review = review
        self._set_password = set_password
        self.admin_code = secrets.token_hex(8)

    @command("password", exact=True, free_text=True)
    def password(self, actor: Player, args: Args) -> None:
        """Change your password. You are asked for the old one and the new one.

        Usage: password
        """

        async def change(session: Session) -> str:
            authenticator, address = self._authenticator, session.connection.address
            await self._check_password(session, actor.name)
            new = await authenticator.hash(await choose_password(session), address)
            await self._set_password(actor, new)
            return "Your password is changed."

        if args.rest:
            actor.last_line = ""
            actor.show("A password is not read from the command, where others might see it.")
        self._begin(actor, change)

    @command("claim", exact=True)
    def claim(self, actor: Player, args: Args) -> None:
        """Become the first admin, with the code that the server's console shows.

        Usage: claim <code>
        """
        wrong = "That code is not valid."
        if not secrets.compare_digest(args.rest.lower().encode(), self.admin_code.encode()):
            raise Refusal(wrong)
        code, self.admin_code = self.admin_code, secrets.token_hex(8)

        async def promote(session: Session) -> str:
            try:
                if await self._accounts.has_admin():
                    return wrong
                await self._accounts.set_role(actor.id, "admin")
            except StoreError:
                self.admin_code = code
                raise
            self._audit.record(actor.name, "claimed the first admin's role")
            await self._review()
            return "Type 'help' to see the commands that you have gained."

        self._begin(actor, promote)

    async def _check_password(self, session: Session, name: str) -> None:
        """It asks again after a wrong one, or the right one would be typed as a command."""
        while password := await session.ask("Current password: ", secret=True):
            try:
                await self._authenticator.authenticate(name, password, session.connection.address)
            except WrongPassword:
                session.show("Wrong password. Try again, or press Enter to stop.")
            else:
                return
        raise AccountError("Your password stays as it is.")

    def _begin(self, actor: Player, work: Callable[[Session], Awaitable[str]]) -> None:
        """Do something that waits for the disk or the player, and show how it went."""

        async def report(session: Session) -> None:
            try:
                session.show(await work(session))
            except AccountError as refusal:
                session.show(str(refusal))
            except StoreError:
                session.show("That could not be saved just now. Please try again shortly.")

        self._session_of(actor).converse(report)
