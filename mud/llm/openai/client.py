"""HTTP to an OpenAI-compatible server. Importing this module is slow: do it off the loop."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing, asynccontextmanager
from functools import lru_cache
from importlib import import_module
from typing import Any

import httpx
from httpx_sse import EventSource

from mud.llm.openai.faults import Cause, Fault, read_error, read_retry_after
from mud.llm.openai.providers import is_on_this_machine
from mud.llm.openai.wire import Completion, Listing

_LARGEST_ANSWER = 8 * 2**20
_CONNECT_S = 10
# How much longer than its time-out a call may last by sending a token now and then.
_TRICKLE_S = 90
# How long to read on, once the reply is over, for the count of tokens and the cost.
_LINGER_S = 1.5
# After this event only the end of the body is awaited, so that the connection can be used again.
_DONE = "[DONE]"
_AFTER_DONE_S = 0.1
# Waking for each token costs more than reading it, and players see only whole sentences.
_GATHER_S = 0.15
_CAUGHT_UP_S = 0.002


class Client:
    def __init__(self, timeout_s: float, transport: httpx.AsyncBaseTransport | None) -> None:
        self._timeout_s = timeout_s
        self._transport = transport
        self._tls = httpx.create_ssl_context()
        self._idle: dict[str, list[httpx.AsyncClient]] = {}
        # httpx would import these on the loop, in the middle of the first call.
        import_module("httpcore")
        import_module("anyio._backends._asyncio")

    async def close(self) -> None:
        for idle in list(self._idle.values()):
            while idle:
                await idle.pop().aclose()

    async def probe(self, url: str, path: str, headers: Mapping[str, str]) -> Listing:
        """Raises Fault unless a server is there. It need not list its models."""
        async with (
            self._guard(url) as (client, _),
            client.stream("GET", url + path, headers=headers) as response,
        ):
            response.stream = _Capped(response.stream)
            await response.aread()
        if response.status_code in (502, 503, 504):
            raise _refusal(response)
        body = _parsed(response.text) if response.is_success else None
        return Listing.read(response.headers.get("server", ""), body)

    async def post(self, url: str, headers: Mapping[str, str], path: str, body: object) -> bool:
        """Whether the server at `url` accepts a request that is no part of the chat API."""
        async with self._guard(url) as (client, _):
            response = await client.post(httpx.URL(url).join(path), headers=headers, json=body)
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
        headers = {**headers, "Content-Type": "application/json"}
        async with self._guard(url) as (client, timer):
            try:
                async with client.stream(
                    "POST", _chat_url(url), headers=headers, content=json.dumps(body)
                ) as response:
                    response.stream = _Capped(response.stream)
                    kind = response.headers.get("content-type", "")
                    if response.is_success and "text/event-stream" in kind:
                        await self._read_stream(response, timer, completion, hear)
                    else:
                        await response.aread()
                        _read_whole(response, completion, hear)
            except asyncio.CancelledError:
                completion.begun = True  # Hanging up does not stop every service from charging.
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
        steps, enough, asked_at = 0, False, now()
        async with aclosing(EventSource(response).aiter_sse()) as events:
            async for event in events:
                caught_up = now() - asked_at > _CAUGHT_UP_S
                if event.event == "error":
                    raise read_error(200, _parsed(event.data))
                had_enough = enough
                enough = hear(_read_event(event.data, completion))
                if enough and completion.counted and not completion.finish_reason:
                    return
                if event.data.strip() == _DONE:
                    timer.reschedule(now() + _AFTER_DONE_S)
                elif enough and not had_enough:
                    timer.reschedule(now() + _LINGER_S)
                elif not enough and completion.steps > steps:
                    timer.reschedule(min(now() + self._timeout_s, deadline))
                if caught_up and completion.unhurried and not enough:
                    await asyncio.sleep(_GATHER_S)
                steps, asked_at = completion.steps, now()
        if not enough:
            raise Fault(Cause.BROKEN)

    @asynccontextmanager
    async def _guard(self, url: str) -> AsyncIterator[tuple[httpx.AsyncClient, asyncio.Timeout]]:
        """Lend a connection under a time-out, and turn whatever goes wrong into a Fault."""
        # A shared httpx pool looks at every connection for every request, which is ruinous with
        # hundreds of them. So each call borrows a client that has one connection.
        idle = self._idle.setdefault(url, [])
        client = idle.pop() if idle else self._new_client(url)
        try:
            async with asyncio.timeout(self._timeout_s) as timer:
                yield client, timer
        except TimeoutError:
            raise Fault(Cause.STALLED, f"no token for {self._timeout_s:g} s") from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL) as error:
            raise Fault(Cause.UNREACHABLE, str(error)) from None
        except httpx.ProxyError as error:
            raise Fault(Cause.PROXY, str(error)) from None
        except (httpx.HTTPError, OSError) as error:
            raise Fault(Cause.BROKEN, str(error)) from None
        finally:
            idle.append(client)

    def _new_client(self, url: str) -> httpx.AsyncClient:
        try:
            return httpx.AsyncClient(
                verify=self._tls,
                transport=self._transport,
                timeout=httpx.Timeout(None, connect=_CONNECT_S),
                trust_env=not is_on_this_machine(url),
            )
        except ImportError:
            raise Fault(Cause.PROXY, "SOCKS needs a package: pip install socksio") from None
        except (ValueError, httpx.InvalidURL):
            raise Fault(Cause.PROXY, "it must be an http, https or socks5 URL") from None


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


@lru_cache(maxsize=64)
def _chat_url(base: str) -> httpx.URL:
    return httpx.URL(f"{base}/chat/completions")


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
