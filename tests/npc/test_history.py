import asyncio
import sqlite3
from contextlib import closing

import pytest

from mud.npc.memory.history import History
from mud.npc.pair import Pair
from mud.npc.settings import HistorySettings
from tests.support.fixtures import INN
from tests.support.waiting import until
from tools.harness.model_service import Reply


def earlier_lines(call):
    return [
        m["content"].removeprefix("Visitor: ")
        for m in call.body["messages"][:-1]
        if m["role"] == "user"
    ]


async def test_each_player_has_their_own_history(ann, bob, model):
    await ann.types("say I sell lanterns")
    await bob.types("ask maren what do I sell?")
    await ann.types("say what do I sell?")

    assert "lanterns" not in model.writer_calls[1].text
    assert earlier_lines(model.writer_calls[2]) == ["I sell lanterns"]


async def test_history_grows_to_ten_and_is_cut_to_five_in_one_step(ann, model):
    for number in range(12):
        await ann.types(f"say line {number}")

    assert [len(earlier_lines(call)) for call in model.writer_calls] == [*range(10), 5, 6]
    before, after = (call.body["messages"] for call in model.writer_calls[7:9])
    assert after[: len(before) - 1] == before[:-1]


async def test_history_goes_at_logout_and_after_an_hour(inn, ann, model):
    await ann.types("say one")
    await ann.types("quit")
    ann = await inn.join("Ann")
    await ann.types("say two")
    inn.clock.advance(3601)
    await ann.types("say three")

    assert [earlier_lines(call) for call in model.writer_calls] == [[], [], []]
    assert len(inn.app.history) == 1


async def test_the_same_opening_is_answered_from_the_cache(ann, bob, model):
    model.will("Evening.", "Second thoughts.")
    await ann.types("ask maren Have you seen the ferryman?")

    assert "Evening." in await bob.types("ask maren have  you seen the FERRYMAN")
    assert len(model.writer_calls) == 1
    assert "skiff" in await bob.types("journal")


async def test_no_reply_is_reused_across_different_histories(ann, bob, model):
    model.will("Noted.", "Noted.", "Lanterns.", "Eels.")
    await ann.types("whisper maren I sell lanterns")
    await bob.types("whisper maren I sell eels")

    assert "Lanterns." in await ann.types("whisper maren what do I sell?")
    assert "Eels." in await bob.types("whisper maren what do I sell?")


async def test_equal_requests_share_a_call_that_outlasts_the_first_asker(inn, ann, bob, model):
    held = asyncio.Event()
    model.will(Reply([held, "Evening."]))
    await ann.begins("whisper maren hello")
    await bob.begins("whisper maren hello")
    await model.until_calls(1)
    await until(lambda: inn.app.tally.counts["history_lookups"] == 2)
    await ann.begins("south")
    held.set()
    await inn.app.settle()

    assert "Evening." in bob.screen and "Evening." not in ann.screen
    assert len(model.writer_calls) == 1


async def test_a_cut_reply_is_not_cached_and_a_cached_one_expires(inn, ann, bob, model):
    model.will(Reply("Evening. The tide is", ending="length"))
    await ann.types("whisper maren hello")
    assert len(inn.app.responses) == 0

    await bob.types("whisper maren hello")
    assert len(inn.app.responses) == 1
    inn.clock.advance(3601)
    assert inn.app.records.cache_bytes == 0


def logged(path):
    with closing(sqlite3.connect(path)) as database:
        columns = "mob_vnum, turn_order, is_player, message"
        return database.execute(f"SELECT {columns} FROM ai_conversation_history").fetchall()


async def test_every_line_is_logged_and_players_are_told_so(opening, model):
    async with opening() as inn:
        ann = await inn.join("Ann", room=INN)
        assert "log for 30 days" in ann.screen and "no hosted model" in ann.screen
        await ann.types("say hello")
        await ann.types("say can I borrow the boathouse key?")

    assert logged(inn.app.store.path) == [
        (100, 0, 1, "hello"),
        (100, 1, 0, "Fair winds."),
        (100, 2, 1, "can I borrow the boathouse key?"),
        (100, 3, 0, "I don't hand my keys to strangers."),
    ]


async def test_with_the_log_and_memory_off_no_word_is_stored(opening):
    async with opening(log={"enabled": False}, memory={"entries": 0}) as inn:
        ann = await inn.join("Ann", room=INN)
        assert "No log" in ann.screen and "only until you leave" in ann.screen
        for _ in range(3):
            await ann.types("say I sell lanterns")

    assert b"lanterns" not in inn.app.store.path.read_bytes()


async def test_players_are_told_of_a_hosted_model(opening):
    hosted = {"enabled": False, "fallbacks": [{"url": "https://models.invalid/v1"}]}
    async with opening(ai=hosted) as inn:
        assert "sent to a hosted AI model" in (await inn.join("Ann")).screen


@pytest.mark.parametrize(
    ("setting", "players", "held"), [(None, 3, 1000), (None, 600, 1200), (10, 600, 10)]
)
def test_unless_it_is_set_the_limit_grows_with_the_players(setting, players, held):
    history = History(HistorySettings(conversations=setting), lambda: 0, lambda: players)
    for player in range(1300):
        history.open(Pair(1, player))

    assert len(history) == held and history.find(Pair(1, 1300 - held))
