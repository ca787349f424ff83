"""What is sent to a browser. Each frame is a JSON list of events, which play.js shows."""

import asyncio
import json
from functools import lru_cache

from mud.content.markup import plain, spans
from mud.game.messages import Message, Noted, Speech, Text, Thinking
from mud.game.state.encodings import UTF_8
from mud.net.connection import InputPrompt
from mud.net.lobby import Lobby
from mud.net.render import without_art
from mud.net.session import IN_GAME
from mud.web.play.panels import Panels


class BrowserConnection:
    encoding = UTF_8
    echoes = True

    def __init__(self, address: str, lobby: Lobby) -> None:
        self.address = address
        self.closing = asyncio.Event()
        self.fell_behind = False
        """It was closed because the browser was not reading, and not by the game."""
        self._limit = lobby.limits.unsent_bytes
        self._unsent: list[str] = []
        self._unsent_bytes = 0
        self._has_news = asyncio.Event()
        self._panels = Panels()
        self.session = lobby.session_for(self)

    def send(self, message: Message) -> None:
        match message:
            case Thinking(who, active):
                self.post(type="thinking", who=plain(who), active=active)
            case Noted():
                self._has_news.set()
            case _:
                self._show(message)
        self._panels.stale |= not isinstance(message, Speech) or message.by_mob

    def prompt(self, prompt: InputPrompt | None) -> None:
        self._panels.stale = True
        if prompt:
            question = "" if prompt is IN_GAME else prompt.text.strip()
            self.post(type="prompt", question=question, secret=prompt.secret)

    def echo(self, line: str, repeatable: bool) -> None:
        if line.strip():
            self.post(type="echo", line=line, repeatable=repeatable)

    def close(self) -> None:
        self.closing.set()
        self._has_news.set()

    def post(self, **event: object) -> None:
        self._queue(json.dumps(event))

    async def wait_for_news(self) -> None:
        await self._has_news.wait()

    def take_frame(self) -> str:
        events, self._unsent, self._unsent_bytes = self._unsent, [], 0
        self._has_news.clear()
        player = self.session.player
        if player and player.link is self and (changes := self._panels.changes(player)):
            events.insert(0, json.dumps({"type": "panels", **changes}))
        return f"[{','.join(events)}]"

    def _show(self, message: Text | Speech) -> None:
        player = self.session.player
        chosen = player.preferences if player else self.session.preferences
        if chosen.screen_reader:
            if not (isinstance(message, Text) and message.art):
                self._queue(_event(Text(without_art(plain(message.text))), colour=False))
        else:
            self._queue(_event(message, colour=chosen.colour is not False))

    def _queue(self, event: str) -> None:
        if self.closing.is_set():
            return
        if self._unsent_bytes > self._limit:
            self.fell_behind = True
            self.close()
            return
        self._unsent.append(event)
        self._unsent_bytes += len(event)
        self._has_news.set()


@lru_cache(maxsize=256)
def _event(message: Text | Speech, colour: bool) -> str:
    """Cached, so that a room's broadcast is encoded once."""
    if isinstance(message, Speech):
        kind, mob = "speech", plain(message.talker) if message.by_mob else None
    else:
        kind, mob = "art" if message.art else "prose" if message.wrap else "table", None
    pieces = [span if colour else span._replace(style="") for span in spans(message.text)]
    return json.dumps({"type": "text", "kind": kind, "mob": mob, "spans": pieces})
