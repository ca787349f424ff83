"""Everyone who is connected, and the tie between an account, a connection and a body."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from mud.content.markup import paint
from mud.game.display import sight
from mud.game.display.motd import message_of_the_day
from mud.game.events import Left
from mud.game.game import Game
from mud.game.parser.dispatch import answering
from mud.game.parser.table import Refusal
from mud.game.state.entities import Player, Role
from mud.game.state.saves import UnreadableSave
from mud.net.account import AccountCommands
from mud.net.admission import Admission
from mud.net.authenticator import Authenticator
from mud.net.connection import Connection
from mud.net.login import Login
from mud.net.rates import SlowLane, origin
from mud.net.session import HungUp, Session
from mud.net.settings import LimitSettings
from mud.store.accounts import Account
from mud.store.errors import AccountError, StoreError
from mud.store.store import Store

log = logging.getLogger(__name__)

REVIEW_EVERY_S = 1.0
REVIEWED_AT_ONCE = 1000


class Lobby:
    def __init__(
        self,
        game: Game,
        store: Store,
        limits: LimitSettings,
        notice: Callable[[], str],
        console: Callable[[str], None] = log.warning,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`notice` says what is kept of a player's words; `console` speaks to the owner."""
        self.game = game
        self.store = store
        self.limits = limits
        self.clock = clock
        self.authenticator = Authenticator(store.accounts, limits, clock)
        self.admission = Admission(game, store)
        self.login = Login(game, store, self.admission, self.authenticator, self.enter)
        self.slow_lane = SlowLane()
        self.sessions: set[Session] = set()
        self.after_login: list[Callable[[Player], Awaitable[None]]] = []
        """Each may show a player more before their first prompt."""
        self._notice = notice
        self._console = console
        self._by_origin: Counter[str] = Counter()
        self._playing: dict[Player, Session] = {}
        self._link_dead_since: dict[Player, float] = {}
        # What each body was logged in with, by player id.
        self._password_hashes: dict[int, str] = {}
        # Held from reading an account or a save until acting on it, so that neither is stale.
        self._records = asyncio.Lock()
        self._account_commands = AccountCommands(
            store, self.authenticator, self.session_of, self.review, self._set_password
        )
        game.commands.include(self._account_commands)
        game.events.subscribe(Left, lambda left: self._password_hashes.pop(left.player.id, None))

    async def run(self) -> None:
        if not await self.store.accounts.has_admin():
            code = self._account_commands.admin_code
            self._console(f"There is no admin yet. To become one, log in and type: claim {code}")
        while True:
            await asyncio.sleep(REVIEW_EVERY_S)
            try:
                await self.review()
            except Exception:
                log.exception("review of connections failed")

    async def review(self) -> None:
        """Enforce time limits, and act on changes to accounts, whichever program made them."""
        self._enforce_time_limits()
        everyone = [*self.game.players]
        for start in range(0, len(everyone), REVIEWED_AT_ONCE):
            ids = everyone[start : start + REVIEWED_AT_ONCE]
            async with self._records:
                accounts = await self.store.accounts.among(ids)
                for player in filter(None, map(self.game.players.get, ids)):
                    self._apply(player, accounts.get(player.id))

    def session_for(self, connection: Connection) -> Session:
        return Session(
            connection,
            self.limits,
            self.clock,
            self.slow_lane,
            greet=self.login.run,
            read=self.game.read,
            on_closed=self._release,
        )

    def admit(self, session: Session) -> None:
        """Count a new session in. Past a limit, it is told so and closed."""
        source = origin(session.connection.address)
        self.sessions.add(session)
        self._by_origin[source] += 1
        if len(self.sessions) > self.limits.connections:
            session.hang_up("The game is full: too many connections. Please try again later.")
        elif self.limits.throttle and self._by_origin[source] > self.limits.connections_per_address:
            session.hang_up("There are too many connections from your address.")

    async def enter(self, session: Session, account: Account) -> None:
        """Give a session its player: the body that is in the game already, or else a new one."""
        address = session.connection.address
        await self.admission.check_entry(account, address)
        async with self._records:
            player, save = await self._body_or_save(account)
            if session.closed:
                raise HungUp
            session.show(f"\nWelcome, {account.name}.\n{paint(self._notice(), 'hint')}\n")
            if motd := message_of_the_day(self.game):
                session.show(f"{motd}\n")
            if player:
                self._take_over(player, session.connection)
            else:
                player = self._embody(account, save, session.connection)
            if (called := player.keywords[0]) != player.name.lower():
                player.show(f"A character has your name, so other players call you {called}.")
            player.muted = bool(account.mute)
            if account.mute:
                player.show(self.admission.worded("You are muted", account.mute))
            given = session.preferences.model_dump(exclude_unset=True)
            player.preferences = player.preferences.model_copy(update=given)
            session.player = player
            self._playing[player] = session
            self._password_hashes[player.id] = account.password_hash
        log.info("login name=%s address=%s", player.name, address)
        self.store.visits.record(player.id, address)
        for greet in self.after_login:
            with suppress(StoreError):  # What cannot be read must not keep them out.
                await greet(player)

    @asynccontextmanager
    async def body_of(self, account: Account) -> AsyncIterator[Player]:
        """A player, here or away, to read or change with no await. A login waits its turn."""
        async with self._records:
            player, save = await self._body_or_save(account)
            if player:
                yield player
                return
            role = Role.named(account.role)
            try:
                with self.game.borrow(account.id, account.name, role, save) as player:
                    yield player
            except UnreadableSave:
                raise Refusal(f"The save of {account.name} cannot be read.") from None

    def hold(self, player: Player, work: Callable[[], Awaitable[str]]) -> None:
        """Show what `work` returns. Their next command and their prompt wait for it."""

        async def report(session: Session) -> None:
            with answering(player):
                try:
                    if answer := await work():
                        player.show(answer)
                except (StoreError, TimeoutError) as error:
                    log.warning("A command of %s met trouble: %r", player.name, error)
                    raise Refusal("The disk is busy. Try again in a moment.") from None

        # A forced command may find them gone, or at a question whose answer is a password.
        if (session := self._playing.get(player)) and not session.is_in_dialogue:
            session.converse(report)

    def idle_s(self, player: Player) -> float | None:
        """None if their link is dead."""
        session = self._playing.get(player)
        return self.clock() - session.heard_at if session else None

    def session_of(self, player: Player) -> Session:
        return self._playing[player]

    def reason_to_expel(self, account: Account) -> str | None:
        """Why whoever is playing an account may not go on."""
        if account.ban:
            return self.admission.worded("This account is banned", account.ban)
        if self._password_hashes.get(account.id, account.password_hash) != account.password_hash:
            return "This account's password has been changed. Log in again."
        return None

    async def _body_or_save(self, account: Account) -> tuple[Player | None, str | None]:
        if player := self.game.players.get(account.id):
            return player, None
        self.store.gather()
        return None, await self.store.saves.load(account.id)

    async def _set_password(self, player: Player, password_hash: str) -> None:
        """A player's own change does not end their visit."""
        async with self._records:
            if not player.in_game:
                raise HungUp
            await self.store.accounts.set_password(player.id, password_hash)
            self._password_hashes[player.id] = password_hash

    def _release(self, session: Session) -> None:
        """Forget a session that has closed. A player who did not quit stays for a while."""
        self.sessions.remove(session)
        source = origin(session.connection.address)
        self._by_origin[source] -= 1
        if not self._by_origin[source]:
            del self._by_origin[source]
        if not (player := session.player):
            return
        if self._playing.get(player) is session:
            del self._playing[player]
        dropped = player.link is session.connection
        log.info("%s name=%s", "link lost" if dropped else "logout", player.name)
        if dropped:
            player.link = None
            self._link_dead_since[player] = self.clock()
            player.show_onlookers(f"{player.name} has lost their link.")

    def close(self) -> None:
        """Hang up on everyone. Their players stay in the game, to be saved."""
        for player in self.game.players.values():
            player.link = None
        for session in list(self.sessions):
            session.hang_up("The server is shutting down. Goodbye.")

    def _embody(self, account: Account, save: str | None, connection: Connection) -> Player:
        role = Role.named(account.role)
        try:
            return self.game.enter(account.id, account.name, role, save, connection)
        except UnreadableSave as error:
            log.error("unreadable save name=%s cause=%s", account.name, error)
            raise AccountError(
                "Your saved character cannot be read. It is untouched: please tell an admin."
            ) from error

    def _take_over(self, player: Player, connection: Connection) -> None:
        player.link, player.question = connection, None
        if earlier := self._playing.get(player):
            earlier.hang_up("You have logged in from somewhere else, so this connection is closed.")
        if self._link_dead_since.pop(player, None) is not None:
            player.show_onlookers(f"{player.name} has reconnected.")
        player.show("You pick up where you left off.")
        sight.show_room(player)

    def _enforce_time_limits(self) -> None:
        now = self.clock()
        for session in list(self.sessions):
            if not session.player and now - session.connected_at > self.limits.login_s:
                session.hang_up("You took too long to log in. Goodbye.")
            elif now - session.heard_at > self.limits.idle_s:
                session.hang_up("You have been idle for too long. Goodbye.")
        for player, since in list(self._link_dead_since.items()):
            if now - since >= self.limits.link_dead_s:
                del self._link_dead_since[player]
                self.game.leave(player)

    def _apply(self, player: Player, account: Account | None) -> None:
        reason = account and self.reason_to_expel(account)
        if not account or reason:
            player.show(reason or "This account has been deleted.")
            self.game.leave(player)
            return
        if account.mute and not player.muted:
            player.show(self.admission.worded("You have been muted", account.mute))
        elif player.muted and not account.mute:
            player.show("You may speak again.")
        player.muted = bool(account.mute)
        if (role := Role.named(account.role)) != player.role:
            player.take_role(role)
            player.show(f"Your role is now {account.role}.")
