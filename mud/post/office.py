"""What mail and boards share: their turn at the disk, a limit on writing, and how a text looks."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from mud.content.markup import paint
from mud.game.mechanics import speech
from mud.game.messages import Speech
from mud.game.parser.english import number
from mud.game.parser.table import Refusal
from mud.game.state.entities import Player
from mud.net.lobby import Lobby
from mud.net.rates import Quota

MAX_CHARACTERS = 2000
WRITINGS_A_MINUTE = 6
TURN_PATIENCE_S = 10
SUMMARY_CHARACTERS = 40
_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60))


class Office:
    def __init__(self, lobby: Lobby) -> None:
        self.serve = lobby.hold
        self._lobby = lobby
        self._clock = lobby.game.clock.now
        self._written = Quota(WRITINGS_A_MINUTE, 60, self._clock)
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def writing(self, player: Player, text: str) -> AsyncIterator[None]:
        """One writer at a time, so that a limit once checked still holds. A refusal is free."""
        self.check_writer(player, text)
        await asyncio.wait_for(self._turn.acquire(), TURN_PATIENCE_S)
        try:
            yield
        finally:
            self._turn.release()
        self._written.count(player.id)

    def check_writer(self, player: Player, text: str) -> None:
        speech.check_voice(player)
        if len(text) > MAX_CHARACTERS:
            raise Refusal(f"That is too long: write {MAX_CHARACTERS} characters at most.")
        if self._lobby.limits.throttle and self._written.used_up(player.id):
            raise Refusal(f"You may write {WRITINGS_A_MINUTE} letters or posts a minute. Wait.")

    def heading(self, author: str, timestamp: float) -> str:
        """Players are in any time zone, so it gives an age and no date."""
        for unit, seconds in _UNITS:
            if (count := int((self._clock() - timestamp) // seconds)) > 0:
                return f"{author}, {count} {unit}{'s' if count > 1 else ''} ago"
        return f"{author}, just now"


def quoted(heading: str, message: str, channel: str, author: str) -> Speech:
    """Every line is indented, so none can pose as the game's or as another's heading."""
    lines = (f"  {paint(line, 'speech')}" for line in message.split("\n"))
    return Speech("\n".join([paint(heading, "title"), *lines]), channel, author)


def summary(message: str) -> str:
    first = message.partition("\n")[0]
    return first if len(first) <= SUMMARY_CHARACTERS else f"{first[: SUMMARY_CHARACTERS - 3]}..."


def position(word: str, count: int, missing: str) -> int:
    """The index of what a player numbers from 1."""
    if (nth := number(word)) is None or not 1 <= nth <= count:
        raise Refusal(missing)
    return nth - 1
