"""Keeps the embedded model's process alive."""

import asyncio
import json
import secrets
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from mud.llm.embedded.catalog import find_local_model
from mud.llm.embedded.openings import Openings
from mud.llm.embedded.progress import ProgressBar
from mud.llm.embedded.slots import Slots
from mud.llm.replica import Replica
from mud.llm.text import one_line

_IDLE_SLOTS = 3
_SMALL_BELOW = 4.5e9  # Parameters. Models that are called 4B have a few more than that.
_SILENCE_S = 1800
_STEADY_S = 60
_LONGEST_PAUSE_S = 600


class EmbeddedModel:
    def __init__(
        self, choice: str | None, calls: int, prompt_tokens: int, clock: Callable[[], float]
    ) -> None:
        self.name = find_local_model(choice).name
        self.small = True
        """Until it has loaded, and its size is known."""
        self.key = secrets.token_urlsafe()
        self.replica = Replica("local", url="")
        slots = calls + _IDLE_SLOTS
        self.slots = Slots(slots, clock)
        self.openings = Openings()
        # Prompts are measured by estimate, and the reply needs room too.
        context = (prompt_tokens * 5 // 4 + 256) * slots
        self._orders = {"model": choice, "key": self.key, "slots": slots, "context": context}
        self._orders["openings"] = str(self.openings.folder)

    async def run(self, on_ready: Callable[[], None], on_lost: Callable[[str], None]) -> None:
        """Start the process, and again whenever it ends: at once, then less and less often."""
        pause = 0.5
        while True:
            began = time.monotonic()
            try:
                cause = await self._live(on_ready)
            except OSError as error:
                cause = str(error) or "its process stopped reporting progress"
            served = bool(self.replica.url)
            self.replica.url = ""
            self.slots.forget()
            self.replica.last_error = cause
            on_lost(f"stopped and is restarting: {cause}" if served else f"cannot be had: {cause}")
            if served and time.monotonic() - began > _STEADY_S:
                pause = 0.5
            await asyncio.sleep(pause if served else max(pause, 15))
            pause = min(pause * 4, _LONGEST_PAUSE_S)

    async def _live(self, on_ready: Callable[[], None]) -> str:
        """Run the process once, and return why it ended."""
        # A session of its own keeps Ctrl-C from looking like a crash.
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "mud.llm.embedded.child"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            start_new_session=True,
        )
        assert child.stdin and child.stdout and child.stderr
        last_words = asyncio.create_task(_last_line(child.stderr))
        try:
            child.stdin.write(json.dumps(self._orders).encode() + b"\n")
            news = await _follow_start(child.stdout)
            if "url" in news:
                self.small = news["parameters"] < _SMALL_BELOW
                self.openings.model = news["file"]
                self.replica.url = news["url"]
                self.replica.succeeded()
                on_ready()
            ending = f"its process ended with status {await child.wait()}"
            return one_line(f"{news.get('error', ending)}. {await last_words}").rstrip(".")
        finally:
            last_words.cancel()
            child.stdin.close()
            await _reap(child)


async def _follow_start(news: asyncio.StreamReader) -> dict[str, Any]:
    """Show progress until the child tells its URL or its error, or ends."""
    with closing(ProgressBar()) as bar:
        while line := await asyncio.wait_for(news.readline(), _SILENCE_S):
            item = json.loads(line)
            if "step" not in item:
                return dict(item)
            bar.show(item["step"], item["percent"])
    return {}


async def _last_line(stream: asyncio.StreamReader) -> str:
    tail = b""
    while chunk := await stream.read(4096):
        tail = (tail + chunk)[-4096:]
    return tail.decode(errors="replace").strip().rpartition("\n")[2]


async def _reap(child: Process) -> None:
    try:
        await asyncio.wait_for(child.wait(), 2)
    except TimeoutError:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
