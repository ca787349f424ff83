"""A text of several lines, typed one by one, as in Diku's editor."""

from collections.abc import Callable

from mud.game.parser.table import Refusal
from mud.game.state.entities import Player

MAX_LINES = 30


class Editor:
    """It is the player's `question` until they end the text."""

    def __init__(
        self, player: Player, lines: list[str], max_characters: int, done: Callable[[str], None]
    ) -> None:
        self._player = player
        self._lines = lines
        self._max_characters = max_characters
        self._done = done

    def open(self) -> None:
        self._player.show("Type your text. A line with only @ or /s ends it, and /a gives it up.")
        self._player.question = self

    def __call__(self, line: str) -> None:
        text, ends = "\n".join(self._lines).strip(), line.lower() in ("@", "/s")
        if ends and text:
            self._done(text)
        elif ends or line.lower() == "/a":
            self._player.show("You give it up.")
        else:
            self._player.question = self
            self._add(" ".join(line.split()))

    def _add(self, line: str) -> None:
        lines = [*self._lines, line]
        if len(lines) > MAX_LINES or len("\n".join(lines)) > self._max_characters:
            raise Refusal(
                f"That line is left out: a text has {MAX_LINES} lines and "
                f"{self._max_characters} characters at most."
            )
        self._lines = lines
