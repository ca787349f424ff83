"""`Char.Login`, by which a client such as Mudlet logs in with the password that it has stored."""

from collections.abc import Callable

from mud.content.markup import plain
from mud.game.messages import Message, Text
from mud.net.connection import InputPrompt
from mud.net.session import Session


class GmcpLogin:
    """It types `connect` for the client, so every check and limit of that command holds."""

    def __init__(
        self, session: Session, line_bytes: int, send: Callable[[str, object], None]
    ) -> None:
        self._session = session
        self._line_bytes = line_bytes
        self._send = send
        self.has_typed = False
        """After a typed line, a password could be taken as the answer to another question."""
        self._is_waiting = self._is_checking = False
        self._last_shown = ""

    def offer(self) -> None:
        if not (self.has_typed or self._session.player):
            self._send("Char.Login.Default", {"type": ["password-credentials"]})

    def attempt(self, name: object, password: object) -> None:
        """With no name or password, the client leaves it to the player to log in."""
        if self._is_waiting or not (name and password):
            return
        session = self._session
        line = f"connect {name} {password}".encode(session.connection.encoding, "replace")
        if self.has_typed or session.player:
            self._report(success=False, message="Please go on at the prompt.")
        elif len(line) > self._line_bytes:
            self._report(success=False, message="That name or password is too long.")
        else:
            self._is_waiting = True
            session.receive(line)

    def shown(self, message: Message) -> None:
        if self._is_checking and isinstance(message, Text):
            self._last_shown = plain(message.text)

    def prompted(self, prompt: InputPrompt | None) -> None:
        """The prompt goes when the line is read, and is back when it has had its answer."""
        if not prompt:
            self._is_checking = self._is_waiting
        elif self._is_checking:
            self.conclude()

    def conclude(self) -> None:
        if not self._is_checking:
            return
        self._is_waiting = self._is_checking = False
        if self._session.player:
            self._report(success=True)
        else:
            self._report(success=False, message=self._last_shown)

    def _report(self, **result: object) -> None:
        self._send("Char.Login.Result", result)
