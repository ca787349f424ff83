"""What a session needs of whatever carries it, be that telnet or a WebSocket."""

from typing import NamedTuple, Protocol

from mud.game.messages import Link, Message
from mud.game.state.encodings import UTF_8


class InputPrompt(NamedTuple):
    text: str
    secret: bool = False
    """What is typed in answer must not be shown."""


class Connection(Link, Protocol):
    """The way out, which is also the player's link.

    Its owner makes a `Session` and has the lobby `admit` it, calls `start`, gives it each line
    with `receive`, and calls `disconnected` at the end, whichever side hung up.
    """

    @property
    def encoding(self) -> str:
        """That of the lines that it gives to the session."""

    @property
    def echoes(self) -> bool:
        """Whether `echo` does anything."""

    def prompt(self, prompt: InputPrompt | None) -> None:
        """Show this now and after all further output. None while the server is working."""

    def echo(self, line: str, repeatable: bool) -> None:
        """Show a line as it is read, if the client does not. Never one with a password in it.

        A `repeatable` line is a whole command, which the client may keep in its history.
        """


class Closed:
    """Stands in for a connection that has gone, so that it and its session are no cycle."""

    encoding = UTF_8
    echoes = False

    def __init__(self, address: str) -> None:
        self.address = address

    def send(self, message: Message) -> None: ...

    def prompt(self, prompt: InputPrompt | None) -> None: ...

    def echo(self, line: str, repeatable: bool) -> None: ...

    def close(self) -> None: ...
