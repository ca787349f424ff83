"""HTTP itself, against servers on loopback."""

import asyncio
import gzip
import ssl

import pytest

from mud.llm.openai.events import Event, EventReader
from mud.llm.requests import NoAnswer
from tools.harness.model_service import ModelService, Refusal

BODY = b'{"choices": [{"message": {"content": "Aye."}}]}'
SIZED = b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY)


@pytest.fixture
def answering(stack):
    """A server that sends these bytes for one request on each connection, and hangs up."""

    async def start(answer):
        async def serve(reader, writer):
            await reader.readuntil(b"}]}")
            writer.write(answer)
            writer.close()

        server = await stack.enter_async_context(await asyncio.start_server(serve, "127.0.0.1", 0))
        return f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"

    return start


@pytest.fixture
async def secure(stack, certificate):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    return await stack.enter_async_context(ModelService(tls=tls))


@pytest.mark.parametrize(
    "answer",
    [
        b"HTTP/1.0 200 OK\r\n\r\n" + BODY,
        b"HTTP/1.1 200 OK\r\n" + SIZED,
        b"HTTP/1.1 200 OK\r\nConnection: close\r\n" + SIZED,
        b"HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 200 OK\r\n" + SIZED,
        b"HTTP/1.1 200 OK\r\n" + SIZED + b"HTTP/1.1 408 Timeout\r\n\r\n",
    ],
    ids=["unsized", "sized", "closing", "hints first", "more after"],
)
async def test_a_server_that_hangs_up_after_each_answer(rig_for, answering, quick_retries, answer):
    rig = rig_for(backend=await answering(answer))
    assert await rig.say() == await rig.say() == "Aye."


@pytest.mark.parametrize("answer", [b"", b"SSH-2.0\r\n\r\n", b"HTTP/1.1 200 OK\r\n" + SIZED[:-9]])
async def test_what_is_not_whole_http_is_a_broken_answer(rig_for, answering, quick_retries, answer):
    with pytest.raises(NoAnswer, match="broke off"):
        await rig_for(backend=await answering(answer)).say()


async def test_a_compressed_answer_is_read(rig, service):
    service.will(Refusal(200, gzip.compress(BODY), {"Content-Encoding": "gzip"}))
    assert await rig.say() == "Aye."


async def test_a_connection_that_was_long_idle_is_replaced(rig, service, monkeypatch):
    monkeypatch.setattr("mud.llm.openai.transports._KEEP_ALIVE_S", 0)
    assert await rig.say() == await rig.say()
    assert service.connections == 2


async def test_tls_with_a_trusted_certificate(rig_for, secure, certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    rig = rig_for(backend=secure.url)
    assert await rig.say() == await rig.say() == "Fair winds."
    assert secure.connections == 1


@pytest.mark.parametrize(("trusted", "host"), [(False, "127.0.0.1"), (True, "localhost")])
async def test_nothing_is_sent_past_a_wrong_certificate(
    rig_for, secure, certificate, monkeypatch, quick_retries, trusted, host
):
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with pytest.raises(NoAnswer, match="CERTIFICATE_VERIFY_FAILED"):
        await rig_for(backend=secure.url.replace("127.0.0.1", host)).say()
    assert not secure.calls


@pytest.mark.parametrize(
    ("host", "exempt", "said"),
    [
        ("127.1", "", "From the spare."),
        ("127.1", "127.1", "Fair winds."),
        ("127.0.0.1", "", "Fair winds."),
    ],
)
async def test_the_environments_proxy(rig_for, service, spare, monkeypatch, host, exempt, said):
    """127.1 is loopback, but not by a name that is exempt from proxies."""
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{spare.port}")
    monkeypatch.setenv("no_proxy", exempt)
    assert await rig_for(backend=service.url.replace("127.0.0.1", host)).say() == said


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_events_are_the_same_wherever_the_stream_is_cut(ending):
    text = "\ufeffdata: é\u2028\ndata:two\n\n: ping\n\nevent: error\nid: 1\ndata: {}\n\ndata: half"
    stream = text.replace("\n", ending).encode()
    for cut in range(1, len(stream)):
        reader = EventReader()
        events = [*reader.feed(stream[:cut]), *reader.feed(stream[cut:])]
        assert events == [Event("", "é\u2028\ntwo"), Event("error", "{}")]
