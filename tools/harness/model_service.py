"""A scripted OpenAI-compatible server on loopback.

async with ModelService() as service:      # service.url is the base URL
    service.will("Fair winds.", Refusal(429, "Slow down"), Reply("Hm.", ending="stall"))
    service.writer = lambda call: Reply("Aye.", delay=1)     # once that script runs out
    service.checker = '{"meters": {"trust": "+3"}}'
    ...
    assert "rope" in service.writer_calls[-1].text
"""

import asyncio
import json
import re
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

USAGE = {"prompt_tokens": 100, "completion_tokens": 10}


@dataclass
class Reply:
    text: str | list = "Fair winds."
    """A string is streamed word by word. A list holds the steps: text, a dict to send as an
    event, bytes to send as they are, or an asyncio.Event to wait for."""
    delay: float = 0
    """Seconds before the first word."""
    gap: float = 0
    """Seconds between words."""
    ending: str = "stop"
    """A finish reason, or "stall", "drop" (the connection) or "close" (the stream, unfinished)."""
    usage: dict | None = field(default_factory=USAGE.copy)


@dataclass
class Refusal:
    """Any whole HTTP response. A string becomes the message of an error; bytes go as they are."""

    status: int
    body: str | bytes | dict | list = "No."
    headers: dict = field(default_factory=dict)


@dataclass
class Call:
    body: dict
    headers: dict
    hung_up: asyncio.Event = field(default_factory=asyncio.Event)
    """Set if the client left while the reply was stalled."""

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def is_checker(self):
        return "response_format" in self.body or "fits this schema" in self.text


class ModelService:
    """`writer` and `checker` are a Reply, a Refusal, a string, or a function of the Call."""

    def __init__(self, writer="Fair winds.", checker="{}", keep_calls=10_000, tls=None):
        self._tls = tls
        self.writer = writer
        self.checker = checker
        self.listing = Refusal(200, {"data": [{"id": "scripted"}]})
        self.calls = deque(maxlen=keep_calls)
        self.connections = 0
        self.port = 0
        self._script = deque()
        self._handlers = set()
        self._called = asyncio.Event()

    @property
    def url(self):
        return f"{'https' if self._tls else 'http'}://127.0.0.1:{self.port}/v1"

    @property
    def writer_calls(self):
        return [call for call in self.calls if not call.is_checker]

    @property
    def checker_calls(self):
        return [call for call in self.calls if call.is_checker]

    def will(self, *replies):
        """Script the answers to the next Writer calls."""
        self._script.extend(replies)

    async def until_calls(self, count):
        async with asyncio.timeout(20):
            while len(self.calls) < count:
                self._called.clear()
                await self._called.wait()

    async def start(self):
        """Listen; after stop(), on the same port."""
        self._server = await asyncio.start_server(
            self._serve, "127.0.0.1", self.port, backlog=2048, ssl=self._tls
        )
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def stop(self):
        self._server.close()
        for handler in self._handlers:
            handler.cancel()
        await asyncio.gather(*self._handlers, return_exceptions=True)

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.stop()

    async def _serve(self, reader, writer):
        self.connections += 1
        self._handlers.add(asyncio.current_task())
        with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
            while not writer.is_closing():
                await self._answer(reader, writer)
        self._handlers.discard(asyncio.current_task())
        writer.close()

    async def _answer(self, reader, writer):
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        if first.startswith("GET"):
            _send_whole(writer, self.listing)
            return
        call = Call(json.loads(await reader.readexactly(int(headers["content-length"]))), headers)
        self.calls.append(call)
        self._called.set()
        if call.is_checker:
            reply = self.checker
        else:
            reply = self._script.popleft() if self._script else self.writer
        reply = reply(call) if callable(reply) else reply
        if isinstance(reply, Refusal):
            _send_whole(writer, reply)
            return
        reply = Reply(reply) if isinstance(reply, str) else reply
        await asyncio.sleep(reply.delay)
        await (_stream if call.body.get("stream") else _complete)(writer, reply)
        if reply.ending == "stall":
            with suppress(ConnectionError):
                await reader.read()
            call.hung_up.set()
        if reply.ending in ("stall", "drop"):
            writer.close()


def _send_whole(writer, response):
    body = (
        {"error": {"message": response.body}} if isinstance(response.body, str) else response.body
    )
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    headers = {"Content-Type": "application/json", "Content-Length": len(body), **response.headers}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    writer.write(f"HTTP/1.1 {response.status} Scripted\r\n{head}\r\n".encode() + body)


async def _complete(writer, reply):
    text = ""
    for step in _steps(reply):
        if isinstance(step, asyncio.Event):
            await step.wait()
        else:
            text += step
    if reply.ending not in ("stall", "drop"):
        choice = {"message": {"role": "assistant", "content": text}, "finish_reason": reply.ending}
        _send_whole(writer, Refusal(200, {"choices": [choice], "usage": reply.usage}))


async def _stream(writer, reply):
    def send(item):
        data = item if isinstance(item, bytes) else f"data: {json.dumps(item)}\n\n".encode()
        if not writer.is_closing():
            writer.write(b"%x\r\n%s\r\n" % (len(data), data))

    writer.write(b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n")
    writer.write(b"Transfer-Encoding: chunked\r\n\r\n")
    for step in _steps(reply):
        if isinstance(step, asyncio.Event):
            await step.wait()
        else:
            send({"choices": [{"delta": {"content": step}}]} if isinstance(step, str) else step)
        if reply.gap:
            await asyncio.sleep(reply.gap)
    if reply.ending not in ("stall", "drop", "close"):
        send({"choices": [{"delta": {}, "finish_reason": reply.ending}]})
        if reply.usage:
            send({"choices": [], "usage": reply.usage})
        send(b"data: [DONE]\n\n")
    if reply.ending not in ("stall", "drop"):
        send(b"")


def _steps(reply):
    return re.findall(r"\s*\S+|\s+", reply.text) if isinstance(reply.text, str) else reply.text
