"""The dialogue that leads from the banner into the game."""

import logging
import re
from collections.abc import Awaitable, Callable

from mud.content.markup import paint
from mud.content.world import World
from mud.game.commands.preferences import choose_encoding
from mud.game.game import Game
from mud.game.messages import Text
from mud.net.admission import Admission
from mud.net.authenticator import Authenticator, Throttled, WrongPassword
from mud.net.passwords import could_be_password
from mud.net.session import Session
from mud.npc.routing.answers import answer_in
from mud.store.accounts import Account
from mud.store.credentials import check_password
from mud.store.errors import AccountError, StoreError
from mud.store.store import Store

log = logging.getLogger(__name__)

INSTRUCTIONS = (
    "Type a name to begin, whether you are new or returning.\n"
    "On one line: create NAME PASSWORD, or connect NAME PASSWORD.\n"
    "For plain text with no art, type screenreader."
)
_ON_ONE_LINE = re.compile(r"(?:create|connect)\s+\S+\s.+", re.IGNORECASE)


class Login:
    def __init__(
        self,
        game: Game,
        store: Store,
        admission: Admission,
        authenticator: Authenticator,
        enter: Callable[[Session, Account], Awaitable[None]],
    ) -> None:
        self.after_registration: Callable[[Account, str], Awaitable[None]] | None = None
        """It is given each new account, and its address."""
        self._game = game
        self._store = store
        self._admission = admission
        self._authenticator = authenticator
        self._enter = enter

    async def run(self, session: Session) -> None:
        session.connection.send(Text(banner(self._game.world), wrap=False))
        session.show(INSTRUCTIONS)
        while not session.player:
            line = await session.ask("What is your name? ")
            try:
                if account := await self._identify(session, line):
                    await self._enter(session, account)
            except Throttled as refusal:
                session.hang_up(str(refusal))
            except AccountError as refusal:
                session.show(str(refusal))
            except StoreError as error:
                log.error("login failed address=%s cause=%s", session.connection.address, error)
                session.show(
                    "The game cannot reach its records just now. Please try again shortly."
                )

    async def _identify(self, session: Session, line: str) -> Account | None:
        authenticator, address = self._authenticator, session.connection.address
        words = line.split(maxsplit=2)
        match [word.lower() for word in words[:1]] + words[1:]:
            case []:
                pass
            case ["quit"]:
                session.hang_up("Goodbye.")
            case ["screenreader"]:
                session.preferences.screen_reader = True
                session.show("Screen reader mode is on.")
            case ["encoding", name]:
                session.show(choose_encoding(session.preferences, name))
            case [_, _, version] if re.fullmatch(r"HTTP/[\d.]+", version):
                # A web page can make a browser post commands to any port, even on loopback.
                session.hang_up("This port speaks telnet, not HTTP.")
            case ["create", name, password]:
                return await self._register(session, await self._newcomer(session, name), password)
            case ["connect", name, password]:
                return await authenticator.authenticate(name, password, address)
            case ["create" | "connect", _]:
                return await self._guide(session, words[1])
            case [word] if word not in ("help", "?", "create", "connect", "new"):
                return await self._guide(session, words[0])
            case _:
                session.show(f"A name is one word. {INSTRUCTIONS}")
        return None

    async def _guide(self, session: Session, name: str) -> Account | None:
        if await self._store.accounts.find(name):
            session.show("That name is taken. If it is not yours, press Enter to choose another.")
            return await self._ask_password(session, name)
        name = await self._newcomer(session, name)
        called = "a new player" if could_be_password(name) else name
        answer = await session.ask(f"Nobody here has that name. Create {called}? (yes/no) ")
        if answer_in(answer) != "yes":
            return None
        session.show(f"You will be {name}. To think again, press Enter.")
        return await self._register(session, name)

    async def _ask_password(self, session: Session, name: str) -> Account | None:
        """After a wrong password it asks again, since the next line is likely the right one."""
        address = session.connection.address
        while password := await session.ask("Password: ", secret=True):
            try:
                return await self._authenticator.authenticate(name, password, address)
            except WrongPassword as refusal:
                if _ON_ONE_LINE.fullmatch(password):
                    return await self._identify(session, password)
                session.show(f"{refusal} Try again, or press Enter to give another name.")
        return None

    async def _newcomer(self, session: Session, name: str) -> str:
        await self._admission.check_newcomer(session.connection.address)
        return await self._admission.free_name(name)

    async def _register(self, session: Session, name: str, password: str | None = None) -> Account:
        address, invitation = session.connection.address, None
        if self._game.registration == "invite":
            session.show("New players need an invitation from the staff.")
            invitation = await session.ask("Invitation code: ", secret=True)
            await self._store.invitations.check(invitation)
        password = password or await choose_password(session)
        # A ban may have come while they typed.
        await self._admission.check_newcomer(address)
        account = await self._authenticator.register(name, password, address, invitation)
        if self.after_registration:
            await self.after_registration(account, address)
        return account


def banner(world: World) -> str:
    return world.info.banner.rstrip() or paint(f"Welcome to {world.info.name}.", "title")


async def choose_password(session: Session) -> str:
    """Ask for a new password until an acceptable one is typed twice. Nothing gives up."""
    while password := await session.ask("Choose a password: ", secret=True):
        try:
            check_password(password)
        except AccountError as refusal:
            session.show(str(refusal))
            continue
        if await session.ask("Repeat the password: ", secret=True) == password:
            return password
        session.show("Those passwords do not match.")
    raise AccountError("No password was set.")
