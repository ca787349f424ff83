"""HTTP to an OpenAI-compatible server. Importing this module is slow: do it off the loop."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import aclosing, asynccontextmanager
from functools import lru_cache
from typing import Any

import httpx

from mud.llm.openai.events import Event, EventReader
from mud.llm.openai.faults import Cause, Fault, read_error, read_retry_after
from mud.llm.openai.transports import Transports
from mud.llm.openai.wire import Completion, Listing

_LARGEST_ANSWER = 8 * 2**20
_USUAL_HEADERS = {"User-Agent": "parley-mud", "Accept": "*/*"}
# How much longer than its time-out a call may last by sending a token now and then.
_TRICKLE_S = 90
# How long to read on, once the reply is over, for the count of tokens and the cost.
_LINGER_S = 1.5
# After this event only the end of the body is awaited, so that the connection can be used again.
_DONE = "[DONE]"
_AFTER_DONE_S = 0.1
# Waking for each token costs more than reading it, and players see only whole sentences.
_GATHER_S = 0.1
_CAUGHT_UP_S = 0.002


class Client:
    def __init__(self, timeout_s: float, transport: httpx.AsyncBaseTransport | None) -> None:
        self._timeout_s = timeout_s
        self._transport = transport
        self._transports = Transports()
        self._idle: dict[str, list[httpx.AsyncBaseTransport]] = {}

    async def close(self) -> None:
        for idle in list(self._idle.values()):
            while idle:
                await idle.pop().aclose()

    async def probe(self, url: str, path: str, headers: Mapping[str, str]) -> Listing:
        """Raises Fault unless a server is there. It need not list its models."""
        async with self._send(url, path, headers) as (response, _):
            await response.aread()
        if response.status_code in (502, 503, 504):
            raise _refusal(response)
        body = _parsed(response.text) if response.is_success else None
        return Listing.read(response.headers.get("server", ""), body)

    async def post(self, url: str, headers: Mapping[str, str], path: str, body: object) -> bool:
        """Whether the server at `url` accepts a request that is no part of the chat API."""
        origin = url.removesuffix(httpx.URL(url).path)
        async with self._send(origin, path, headers, body) as (response, _):
            await response.aread()
        return response.is_success

    async def complete(
        self,
        url: str,
        headers: Mapping[str, str],
        body: dict[str, Any],
        completion: Completion,
        hear: Callable[[str], bool],
    ) -> None:
        """Read a completion, passing its text to `hear`, which returns True once it has enough."""
        try:
            async with self._send(url, "/chat/completions", headers, body) as (response, timer):
                kind = response.headers.get("content-type", "")
                if response.is_success and "text/event-stream" in kind:
                    await self._read_stream(response, timer, completion, hear)
                else:
                    await response.aread()
                    _read_whole(response, completion, hear)
        except (asyncio.CancelledError, Fault) as error:
            # Hanging up does not stop every service from charging.
            completion.begun |= not isinstance(error, Fault) or error.cause is Cause.STALLED
            raise

    async def _read_stream(
        self,
        response: httpx.Response,
        timer: asyncio.Timeout,
        completion: Completion,
        hear: Callable[[str], bool],
    ) -> None:
        now = asyncio.get_running_loop().time
        deadline = now() + self._timeout_s + _TRICKLE_S
        reader, enough, asked_at = EventReader(), False, now()
        async for chunk in response.aiter_bytes():
            caught_up = now() - asked_at > _CAUGHT_UP_S
            steps, had_enough = completion.steps, enough
            events = [*reader.feed(chunk)]
            enough = _hear_all(events, completion, hear)
            if enough and completion.counted and not completion.finish_reason:
                return
            if events and events[-1].data.strip() == _DONE:
                timer.reschedule(now() + _AFTER_DONE_S)
            elif enough and not had_enough:
                timer.reschedule(now() + _LINGER_S)
            elif not enough and completion.steps > steps:
                timer.reschedule(min(now() + self._timeout_s, deadline))
            if caught_up and completion.unhurried and not enough:
                await asyncio.sleep(_GATHER_S)
            asked_at = now()
        if not enough:
            raise Fault(Cause.BROKEN)

    @asynccontextmanager
    async def _send(
        self, url: str, path: str, headers: Mapping[str, str], body: object = None
    ) -> AsyncIterator[tuple[httpx.Response, asyncio.Timeout]]:
        """Make a request under a time-out, and turn whatever goes wrong into a Fault."""
        idle = self._idle.setdefault(url, [])
        transport = idle.pop() if idle else self._transport or self._transports.new(url)
        try:
            async with asyncio.timeout(self._timeout_s) as timer:
                request = _request(_joined(url, path), headers, body)
                async with aclosing(await transport.handle_async_request(request)) as response:
                    response.stream = _Capped(response.stream)
                    yield response, timer
        except TimeoutError:
            raise Fault(Cause.STALLED, f"no token for {self._timeout_s:g} s") from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL) as error:
            raise Fault(Cause.UNREACHABLE, str(error)) from None
        except httpx.ProxyError as error:
            raise Fault(Cause.PROXY, str(error)) from None
        except (httpx.HTTPError, OSError) as error:
            raise Fault(Cause.BROKEN, str(error)) from None
        finally:
            idle.append(transport)


class _Capped(httpx.AsyncByteStream):
    def __init__(self, stream: httpx.SyncByteStream | httpx.AsyncByteStream) -> None:
        assert isinstance(stream, httpx.AsyncByteStream)
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > _LARGEST_ANSWER:
                raise Fault(Cause.GARBLED, "the answer is endless")
            yield chunk

    async def aclose(self) -> None:
        # httpx's stream points back at its response, which only a collection would then free.
        stream, self._stream = self._stream, httpx.ByteStream(b"")
        await stream.aclose()


@lru_cache(maxsize=256)
def _joined(base: str, path: str) -> httpx.URL:
    return httpx.URL(base + path)


def _request(url: httpx.URL, headers: Mapping[str, str], body: object) -> httpx.Request:
    if body is None:
        return httpx.Request("GET", url, headers={**_USUAL_HEADERS, **headers})
    headers = {**_USUAL_HEADERS, **headers, "Content-Type": "application/json"}
    return httpx.Request("POST", url, headers=headers, content=json.dumps(body))


def _hear_all(events: Iterable[Event], completion: Completion, hear: Callable[[str], bool]) -> bool:
    """Pass on in one piece all the text that came before the end, or before an error."""
    texts = []
    try:
        for event in events:
            if event.kind == "error":
                raise read_error(200, _parsed(event.data))
            is_over = completion.finish_reason
            text = _read_event(event.data, completion)
            texts.append("" if is_over else text)
    finally:
        enough = hear("".join(texts))
    return enough


def _read_event(data: str, completion: Completion) -> str:
    if data.strip() == _DONE:
        completion.finish_reason = completion.finish_reason or "stop"
        return ""
    # Some gateways keep a stream alive with events such as "ping".
    return completion.read(data) if data.lstrip().startswith("{") else ""


def _read_whole(
    response: httpx.Response, completion: Completion, hear: Callable[[str], bool]
) -> None:
    if not response.is_success:
        raise _refusal(response)
    if response.text.lstrip().startswith(("data:", "event:", ":")):  # A mislabelled stream.
        events = [line[5:] for line in response.text.split("\n") if line.startswith("data:")]
        if not hear("".join(_read_event(event, completion) for event in events)):
            raise Fault(Cause.BROKEN)
    else:
        text = completion.read(response.text)
        completion.finish_reason = completion.finish_reason or "stop"
        hear(text)


def _refusal(response: httpx.Response) -> Fault:
    retry_after = read_retry_after(response.headers.get("retry-after", ""), time.time())
    return read_error(response.status_code, _parsed(response.text), retry_after)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
