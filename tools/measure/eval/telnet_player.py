"""A player on a real server. It follows GMCP, since the text does not show where a reply ends."""

import time
from typing import Any, Self

from tools.harness.telnet import GMCP, Client
from tools.measure.eval.visitor import PATIENCE_S

SPEECH, THINKING = "Comm.Channel.Text", "Parley.Thinking"


class TelnetPlayer:
    def __init__(self, client: Client, name: str) -> None:
        self._client = client
        self._name = name
        self._read = 0

    @classmethod
    async def enter(cls, port: int, name: str, verb: str) -> Self:
        return cls(await Client.join(port, name, verb, accept=[GMCP]), name)

    def goes_to(self, room: int) -> None:
        self._client.send(f"goto {room}")

    async def asks(self, keyword: str, line: str) -> tuple[float, str]:
        """The seconds until the character speaks or gives up, and all that it says."""
        began, first_words, said = time.monotonic(), None, []
        self._client.send(f"ask {keyword} {line}")
        while (await self._next(SPEECH))["talker"] != self._name:
            pass
        while (event := await self._next(SPEECH, THINKING)).get("active") is not False:
            if event.get("channel") in ("say", "whisper"):
                first_words = first_words or time.monotonic()
                said.append(event["text"])
        return (first_words or time.monotonic()) - began, "\n".join(said)

    def close(self) -> None:
        self._client.close()

    async def _next(self, *packages: str) -> dict[str, Any]:
        messages, wanted = self._client.gmcp_messages, " or ".join(packages)
        while True:
            await self._client.until(lambda: messages()[self._read :], wanted, 2 * PATIENCE_S)
            package, data = messages()[self._read]
            self._read += 1
            if package in packages:
                return data
