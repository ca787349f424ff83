"""Exchanges on which no meter or rule depends share a call to the Checker."""

import gc
import json
import re
import sqlite3
from contextlib import AsyncExitStack, closing

import pytest

from mud.store.files import FILE_NAME
from tests.support.waiting import until
from tools.harness.local_game import folder_of, local_game
from tools.harness.model_service import Refusal, Reply
from tools.harness.server import serving
from tools.harness.telnet import Client

WORLD = """
world: {start: 1}
rooms: [{vnum: 1, name: Office, description: Bare., mobs: [7]}]
mobs: [{vnum: 7, name: Clerk, keywords: [clerk], flags: [sentinel]}]
characters:
  - mob: 7
    personality: Exact.
"""
METER = "    meters: {trust: {start: 10, talk_range: [0, 60]}}\n"
RULE = "    rules: [{name: softens, judged: The visitor apologised., effects: [{say: Well.}]}]\n"


def lines_in(call):
    return re.findall(r'^\{"visitor": "(.*?)"', call.text, re.MULTILINE)


def judge(call):
    *earlier, latest = (
        {"safety": {"ok": "vile" not in line}, "memory": f"Noted {line}."}
        for line in lines_in(call)
    )
    return json.dumps(latest | {"earlier": earlier, "summary": "All of it."})


class Office:
    def __init__(self, local, ann):
        self.app, self.ann = local.app, ann
        self.counts = local.app.tally.counts

    async def hears(self, *lines, verb="say"):
        """Wait for each reply, but not for the Checker."""
        for line in lines:
            count = self.counts["exchanges"] + 1
            await self.ann.begins(f"{verb} {line}")
            await until(lambda: self.counts["exchanges"] == count)  # noqa: B023

    async def checks(self, count):
        await until(lambda: self.counts["checks"] == count)
        await self.app.settle()

    async def remembers(self):
        kept = await self.app.memory.load((7, self.ann.player.id))
        return sorted(memory.note for memory in kept.memories if memory.note), kept.summary.text


@pytest.fixture
async def open_office(tmp_path, model):
    async def open_(more="", **sections):
        game = local_game(tmp_path, WORLD + more, ai={"backend": model.url}, **sections)
        local = await stack.enter_async_context(game)
        return Office(local, await local.join("Ann"))

    model.checker = judge
    async with AsyncExitStack() as stack:
        yield open_


def asked(model):
    return sorted(map(lines_in, model.checker_calls))


async def test_each_exchange_of_a_shared_call_leaves_its_own_memory(open_office, model):
    office = await open_office()
    await office.hears(*"abcdef")
    await office.checks(6)

    assert asked(model) == [["a"], ["b", "c"], ["d", "e", "f"]]
    assert await office.remembers() == ([f"Noted {line}." for line in "abcdef"], "All of it.")


@pytest.mark.parametrize(
    ("more", "sections", "verb"),
    [
        (METER, {}, "say"),
        (RULE, {}, "say"),
        ("", {}, "whisper clerk"),
        ("", {"talk": {"checked_together": 1}}, "say"),
    ],
)
async def test_what_cannot_wait_is_checked_at_once(open_office, model, more, sections, verb):
    office = await open_office(more, **sections)
    await office.hears("a", "b", verb=verb)
    await office.checks(2)

    assert asked(model) == [["a"], ["b"]]


async def test_only_the_unsafe_one_is_withdrawn_and_then_none_waits(open_office, model):
    office = await open_office()
    await office.hears("a", "vile", "c")
    await office.checks(3)
    notes, summary = await office.remembers()
    await office.hears("d")
    await office.checks(4)

    assert notes == ["Noted a.", "Noted c."] and summary != "All of it."
    assert "vile" not in model.writer_calls[-1].text


@pytest.mark.parametrize("earlier", [None, [], ["fine"], [{}, {}]])
async def test_an_exchange_that_the_checker_passes_over_is_asked_again(open_office, model, earlier):
    model.checker = lambda call: json.dumps(json.loads(judge(call)) | {"earlier": earlier})
    office = await open_office()
    await office.hears(*"abc")
    await office.checks(3)

    assert (await office.remembers())[0] == ["Noted a.", "Noted b.", "Noted c."]


async def test_a_silence_ends_the_wait(open_office, model, monkeypatch):
    monkeypatch.setattr("mud.npc.checking.batches.WAIT_S", 0.01)
    office = await open_office()
    await office.hears("a", "b")
    await office.checks(2)

    assert asked(model) == [["a"], ["b"]]


async def test_quitting_ends_the_wait(open_office):
    office = await open_office()
    await office.hears("a", "vile")
    await office.ann.begins("quit")
    await office.checks(2)

    assert office.counts["flagged"] == 1


async def test_a_forgotten_line_is_never_sent(open_office, model):
    office = await open_office()
    await office.hears("a")
    await office.checks(1)
    await office.hears("secret")
    office.app.dialogue.forget(office.ann.player.id)
    await office.hears("c", "d")
    await office.app.settle()

    assert asked(model) == [["a"], ["c"], ["d"]]
    assert (await office.remembers())[0] == ["Noted c.", "Noted d."]


async def test_shared_calls_and_lost_connections_leave_no_cycle(open_office, model):
    """The server freezes what lives as long as a call, and so would not collect one."""
    office = await open_office()
    await office.hears("a")
    await office.checks(1)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        model.will(Reply("Aye. And", ending="drop"), Refusal(401))
        await office.hears(*"bcdefgh")
        office.app.dialogue.forget(office.ann.player.id)
        await office.app.settle()
        gc.collect()
        kinds = {*map(type, gc.garbage)}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()

    assert not {kind for kind in kinds if kind.__module__.startswith(("mud.", "httpx", "h11"))}


async def test_a_server_that_stops_gets_its_last_verdicts(tmp_path, model):
    model.checker = judge
    world = folder_of(tmp_path, WORLD)
    async with serving(tmp_path, "--world", world, "--ai", model.url) as server:
        ann = await Client.join(server.port, "Ann")
        for line in "ab":
            model.will(f"I heard {line}.")
            await ann.asks(f"say {line}", f"I heard {line}.")
        await server.stop()
        ann.close()

    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        notes = database.execute("SELECT note FROM memories WHERE note != ''").fetchall()
    assert sorted(notes) == [("Noted a.",), ("Noted b.",)]
