"""A player at a game in this process, connected as any other is but with no socket."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Self

from mud.app import App
from mud.content.markup import plain
from mud.game.messages import Message, Speech, Text
from mud.game.state.encodings import UTF_8
from mud.game.state.entities import Player
from mud.net.connection import InputPrompt
from mud.store.accounts import Role

MESSAGES_KEPT = 10_000
DISK_POLL_S = 0.001


class LocalClient:
    address = "127.0.0.1"
    encoding = UTF_8
    echoes = False
    player: Player

    def __init__(self, app: App) -> None:
        self.messages: deque[Message] = deque(maxlen=MESSAGES_KEPT)
        self.on_message: Callable[[Message], None] | None = None
        self._app = app
        self._session = app.lobby.session_for(self)
        app.lobby.admit(self._session)

    @classmethod
    async def join(cls, app: App, name: str, role: Role = "player") -> Self:
        """Enter the game, with an account that no password opens if there is none of that name."""
        accounts = app.store.accounts
        account = await accounts.find(name) or await accounts.create(name, password_hash="")
        await accounts.set_role(account.id, role)
        client = cls(app)
        await app.lobby.enter(client._session, await accounts.get(account.id) or account)
        client.player = app.game.players[account.id]
        return client

    @property
    def screen(self) -> str:
        """What has been shown since the last line was typed, unwrapped and without colour."""
        shown = (message for message in self.messages if isinstance(message, Text | Speech))
        return "\n".join(plain(message.text) for message in shown)

    async def begins(self, line: str) -> str:
        """Type a line, and wait for the command but not for any reply."""
        self.messages.clear()
        self._session.receive(line.encode(errors="replace"))
        await asyncio.sleep(0)
        # Each turn of the loop runs one command, and some then wait for the disk.
        while self._session.has_input or self._session.is_working:  # noqa: ASYNC110
            await asyncio.sleep(DISK_POLL_S if self._session.is_working else 0)
        return self.screen

    async def types(self, line: str) -> str:
        """Type a line, wait until it is answered and checked, and return the screen."""
        await self.begins(line)
        await self._app.settle()
        return self.screen

    def send(self, message: Message) -> None:
        self.messages.append(message)
        if self.on_message:
            self.on_message(message)

    def close(self) -> None:
        self._session.disconnected()

    def prompt(self, prompt: InputPrompt | None) -> None:
        """It shows no prompt."""

    def echo(self, line: str, repeatable: bool) -> None:
        """Whoever drives it knows what was typed."""
