"""The game over a WebSocket. The page's first frame is its ticket, if any; the rest are lines."""

import asyncio
from contextlib import suppress
from functools import partial

from starlette.status import WS_1000_NORMAL_CLOSURE, WS_1012_SERVICE_RESTART
from starlette.websockets import WebSocket, WebSocketDisconnect

from mud.net.lobby import Lobby
from mud.net.rates import Allowance
from mud.net.session import Session
from mud.store.errors import AccountError
from mud.web.addresses import address_of
from mud.web.play.connection import BrowserConnection
from mud.web.play.tickets import Tickets

LINGER_S = 5
FLOOD = 4
"""A page is cut off when it sends this many times what the limits let run, or wait."""


class PlaySocket:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self.tickets = Tickets()
        self.closing_code = WS_1000_NORMAL_CLOSURE
        """After a normal closure the page stays away; after any other it tries to come back."""

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        await _Visit(self, socket).run()

    def close(self) -> None:
        self.closing_code = WS_1012_SERVICE_RESTART
        self.lobby.close()


class _Visit:
    def __init__(self, play: PlaySocket, socket: WebSocket) -> None:
        self._play = play
        self._socket = socket
        self._connection = BrowserConnection(address_of(socket), play.lobby)
        self._session = self._connection.session
        self._greeted = False

    async def run(self) -> None:
        self._play.lobby.admit(self._session)
        async with asyncio.TaskGroup() as tasks:
            reading, writing = tasks.create_task(self._read()), tasks.create_task(self._write())
            try:
                await self._connection.closing.wait()
            finally:
                self._session.disconnected()
            reading.cancel()
            await asyncio.wait([writing], timeout=LINGER_S)
            writing.cancel()

    async def _read(self) -> None:
        limits, clock = self._play.lobby.limits, asyncio.get_running_loop().time
        pace = Allowance(FLOOD * limits.commands_per_s, FLOOD * limits.waiting_lines, clock())
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            text = frame.get("text") or ""
            if limits.throttle and pace.spend(clock()):
                self._session.hang_up("That is too much input. Goodbye.")
            elif self._greeted:
                self._session.receive(text.encode())
            elif not self._session.closed:
                self._greeted = True
                self._session.converse(partial(self._greet, text))
            await asyncio.sleep(0)  # Frames that came together must not keep the loop.
        self._connection.close()

    async def _greet(self, ticket: str, session: Session) -> None:
        lobby, tickets = self._play.lobby, self._play.tickets
        player = tickets.holder(ticket, self._connection)
        account = await lobby.store.accounts.get(player.id) if player else None
        is_welcome = account and not lobby.reason_to_expel(account)
        if account and is_welcome and tickets.holder(ticket, self._connection):
            with suppress(AccountError):  # The login gives the reason.
                await lobby.enter(session, account)
        if not session.player:
            await lobby.login.run(session)
        if session.player and not session.closed:
            ticket = tickets.issue(session.player, self._connection, ticket)
            self._connection.post(type="ticket", ticket=ticket)

    async def _write(self) -> None:
        connection, last = self._connection, False
        with suppress(WebSocketDisconnect):
            while not last:
                await connection.wait_for_news()
                last = connection.closing.is_set()
                await self._socket.send_text(connection.take_frame())
            if not connection.fell_behind:
                await self._socket.close(self._play.closing_code)
        connection.close()
