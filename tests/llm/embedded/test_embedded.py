"""The embedded model. The tests marked `real` run SmolLM2-135M."""

import asyncio
import logging
import os
import shutil
import signal
import subprocess
import sys

import httpx
import pytest

from mud.llm.embedded.catalog import find_local_model
from mud.llm.embedded.fetch import fetch
from mud.llm.requests import NoAnswer, Speaker
from tests.support.fixtures import INN
from tools.harness.local_game import HARBOUR, local_game

CARD = "You are Maren, who keeps the harbour inn and has seen many ships leave. " * 8
TONE = {"type": "object", "properties": {"tone": {"enum": ["kind", "rude"]}}, "required": ["tone"]}


def model_processes(parent):
    listing = subprocess.check_output(["ps", "-Ao", "pid=,ppid=,args="], text=True)
    rows = [
        line.split(maxsplit=2) for line in listing.splitlines() if "mud.llm.embedded.child" in line
    ]
    return {int(pid) for pid, ppid, _ in rows if parent in (None, int(ppid))}


async def test_a_model_that_cannot_be_had_leaves_the_mock_answering(rig_for, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    rig = rig_for(backend="local", writer_model="nobody/nothing/model.gguf")
    rig.run()
    assert await rig.say(script="Welcome.") == "Welcome."

    await rig.until(lambda: rig.alerts, 60)

    assert "cannot be had" in rig.alerts[0]
    assert "mock answers" in rig.alerts[0]
    assert rig.states == ["unavailable", "ready"]
    assert await rig.say(script="Welcome.") == "Welcome."
    assert not (await rig.gateway.test())[0].ok


@pytest.fixture
async def rig(rig_for):
    rig = rig_for(backend="local", writer_model="135M", writer_temperature=0, timeout_s=120)
    rig.run()
    await rig.until(lambda: not rig.gateway.mocked, 600)
    return rig


@pytest.mark.real
async def test_conversations_stay_cached_past_the_checker_and_each_other(rig):
    assert rig.gateway.small
    assert not rig.gateway.hosted
    await rig.gateway.warm(rig.request(card=CARD))
    histories, lengths = {1: [], 2: []}, {1: 100, 2: 0}
    for turn, land in enumerate(["France", "Italy", "Spain", "Japan", "Egypt", "Peru"]):
        player = 1 + turn % 2
        line = f"What is the capital of {land}?"
        reply = await rig.say(
            line, player=player, card=CARD, history=histories[player], sentences=1
        )
        assert rig.outcome.usage.cached_tokens >= lengths[player]
        lengths[player] = rig.outcome.usage.prompt_tokens
        histories[player] += [("user", line), ("assistant", reply)]
        assert (await rig.judge(line, TONE, player=player)).data["tone"] in ("kind", "rude")


@pytest.mark.real
async def test_a_primed_card_is_not_read_again_once_its_slot_is_taken(rig):
    await rig.gateway.prime(rig.request("", player=0, card=CARD))
    for player in range(2, 2 + (os.cpu_count() or 1) + 8):
        await rig.say("Hello.", player=player, card=f"Guard {player} is your name.", sentences=1)

    await rig.say("Hello.", card=CARD, sentences=1)

    assert rig.outcome.usage.cached_tokens > 100


@pytest.mark.real
async def test_a_writer_goes_ahead_of_a_running_checker_which_still_ends(rig):
    judging = asyncio.create_task(rig.judge(CARD * 3, TONE))
    await rig.until(lambda: rig.gateway.status().backends[0].in_flight)
    assert await rig.say("What is the capital of France?", sentences=1)
    assert not judging.done()
    assert (await judging).data


@pytest.mark.real
async def test_a_crashed_model_is_restarted_and_a_stopped_one_is_gone(rig, caplog):
    caplog.set_level(logging.INFO)
    [first] = model_processes(os.getpid())
    os.kill(first, signal.SIGKILL)
    await rig.until(lambda: rig.alerts)
    assert "restarting" in rig.alerts[0]

    await rig.until(lambda: "AI ready" in caplog.text, 60)
    assert "Paris" in await rig.say("What is the capital of France?", sentences=1)

    await rig.stop()
    assert not model_processes(os.getpid())


@pytest.mark.real
async def test_it_serves_as_a_fallback(rig_for, service):
    await service.stop()
    rig = rig_for(fallbacks=[{"url": "local", "model": "135M"}], writer_temperature=0)
    rig.run()
    await rig.until(lambda: rig.states[1] == "ready", 600)
    assert await rig.say("What is the capital of France?", sentences=1)
    assert rig.outcome.backend == "local"


@pytest.mark.real
async def test_it_needs_its_key_and_ends_when_the_game_is_killed(rig_for):
    game = """
import asyncio
from mud.llm.embedded.process import EmbeddedModel
model = EmbeddedModel("135M", 1, 500, float)
asyncio.run(model.run(lambda: print(model.replica.url, flush=True), print))
"""
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", game, stdout=subprocess.PIPE
    )
    try:
        url = (await asyncio.wait_for(parent.stdout.readline(), 600)).decode().strip()
        [child] = model_processes(parent.pid)
        assert url.startswith("http://127.0.0.1:")
        async with httpx.AsyncClient(trust_env=False) as client:
            assert (await client.post(f"{url}/chat/completions", json={})).status_code == 401
    finally:
        parent.kill()
        await parent.wait()
    await rig_for().until(lambda: child not in model_processes(None))


@pytest.mark.real
def test_an_interrupted_conversion_is_redone_and_then_needs_no_download(tmp_path, monkeypatch):
    monkeypatch.setattr("mud.llm.embedded.fetch.user_cache_path", lambda _: tmp_path)
    model = find_local_model("135M")
    (tmp_path / "SmolLM2-135M-Instruct-Q8_0.part").write_bytes(b"half")

    def interrupt(step, done, total):
        if step.startswith("Converting"):
            raise InterruptedError

    with pytest.raises(InterruptedError):
        fetch(model, interrupt)
    assert not list(tmp_path.glob("*.gguf"))

    path = fetch(model, lambda *_: None)
    assert find_local_model(str(path)) == path
    monkeypatch.delattr("mud.llm.embedded.fetch._download")
    assert fetch(model, interrupt) == path


@pytest.mark.real
async def test_a_small_model_speaks_though_its_prompt_invites_a_note(rig):
    request = rig.request(history=[("user", "Hello."), ("assistant", "[Scene: It is noon.]")] * 3)
    said = []
    with pytest.raises(NoAnswer, match="said nothing"):
        await rig.gateway.speak(request, Speaker("Maren"), said.append)

    await rig.gateway.speak(request, Speaker("Maren"), said.append, if_small=lambda: request)

    assert said


@pytest.mark.real
async def test_an_owners_own_file_is_played_on_and_handled_as_small(tmp_path):
    own = tmp_path / "my model.gguf"
    shutil.copy(fetch(find_local_model("135M"), lambda *_: None), own)
    ai = {"backend": "local", "writer_model": str(own), "writer_temperature": 0, "timeout_s": 120}
    async with local_game(tmp_path, HARBOUR, ai=ai) as inn:
        models, ann = inn.app.models, await inn.join("Ann", room=INN)
        async with asyncio.timeout(300):
            while models.gateway.mocked:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

        assert "Maren says" in await ann.types("say What do you sell?")
        [trace] = inn.app.records.traces.values()
        assert (trace.source, trace.model) == ("model", "my model.gguf")
        assert models.gateway.small


@pytest.mark.real
async def test_a_model_past_the_size_limit_is_not_handled_as_small(rig_for, monkeypatch):
    monkeypatch.setattr("mud.llm.embedded.process._SMALL_BELOW", 100e6)
    rig = rig_for(backend="local", writer_model="135M")
    rig.run()
    await rig.until(lambda: not rig.gateway.mocked, 600)
    assert not rig.gateway.small
