import asyncio

import pytest

from mud.npc.knowledge.facts import unsaid
from tests.support.fixtures import INN
from tests.support.waiting import until
from tools.harness.local_game import HARBOUR, local_game
from tools.harness.model_service import Refusal, Reply

SKIFF = "Tobin took the skiff out on Tuesday, after dark."
FERRYMAN = "ask maren have you seen the ferryman?"


def notes(model):
    return model.writer_calls[-1].body["messages"][-1]["content"]


async def trusted(inn):
    ann = await inn.join("Ann")
    for line in ("get locket", "north", "give locket maren"):
        await ann.types(line)
    return ann


async def test_the_harbour_plays_as_written_on_the_mock(tmp_path):
    async with local_game(tmp_path, HARBOUR) as harbour:
        ann = await harbour.join("Ann")
        for line, expected in (
            ("get locket", "tin locket"),
            ("north", "Drowned Bell"),
            ("say hello", "you're letting the weather in"),
            ("say can I borrow the boathouse key?", "I don't hand my keys to strangers."),
            (FERRYMAN, SKIFF),
            ("down", "can't go"),
            ("give locket maren", "That was my mother's."),
            (FERRYMAN, "baring a trapdoor"),
            ("journal", "hiding from the excise"),
            ("say can I borrow the boathouse key?", "gives you a brass key"),
            ("down", "The Cellar"),
            ("up", "Drowned Bell"),
            ("south", "The Quay"),
            ("unlock door", "unlock"),
            ("open door", "open"),
            ("east", "The Boathouse"),
        ):
            assert expected in await ann.types(line)
        assert "locket" not in await ann.types("inventory")


async def test_a_locked_fact_is_in_no_request(ann, model):
    await ann.types(FERRYMAN)

    assert SKIFF in notes(model)
    assert not any("cellar" in call.text for call in model.calls)


@pytest.mark.parametrize(
    ("reply", "times_said_by_builder"),
    [
        ("After dark on Tuesday, Tobin took out the skiff.", 0),
        ("Who wants to know?", 1),
        (Refusal(400, "No."), 1),
    ],
)
async def test_a_clue_always_reaches_the_player(ann, bob, model, reply, times_said_by_builder):
    model.writer, model.checker = reply, Refusal(400, "No.")

    assert (await ann.types(FERRYMAN)).count(SKIFF) == times_said_by_builder
    assert SKIFF in await ann.types("journal")
    assert SKIFF not in await bob.types("journal")


@pytest.mark.parametrize(
    "reply",
    [
        "Tobin never took the skiff out on Tuesday, after dark.",
        "Tobin took the skiff out on Monday, after dark.",
        "Tobin went out on Tuesday.",
    ],
)
def test_a_reply_that_changes_or_thins_a_clue_does_not_carry_it(reply):
    assert unsaid(SKIFF, reply) == [SKIFF]


async def test_a_fact_stays_for_two_more_exchanges_or_for_good(inn, model):
    ann = await trusted(inn)
    await ann.types(FERRYMAN)
    stayed = []
    for line in ("fancy", "goodness", "well well"):
        await ann.types(f"say {line}")
        stayed.append(("cellar" in notes(model), "skiff" in notes(model)))

    assert stayed == [(True, True), (True, True), (False, True)]


async def test_a_secret_waits_until_the_two_are_alone(inn, bob, model):
    ann = await trusted(inn)
    await ann.types(FERRYMAN)
    assert "cellar" not in notes(model) + ann.screen

    await bob.types("south")
    assert "in my cellar" in await ann.types(FERRYMAN)


async def test_someone_who_walks_in_on_a_secret_hears_none_of_it(inn, model):
    ann, bob, held = await trusted(inn), await inn.join("Bob"), asyncio.Event()
    model.will(Reply(["Come closer. He", held, " is below us."]), "Still below.")
    await ann.begins(FERRYMAN)
    await until(lambda: "Maren says, 'Come closer.'" in ann.screen)
    await bob.begins("north")
    held.set()
    await inn.app.settle()

    assert "Maren whispers to you, 'He is below us." in ann.screen
    assert "whispers to you, 'Still below.'" in await ann.types("ask maren and now?")
    assert "below" not in bob.screen and "cellar" not in bob.screen
    assert "cellar" not in notes(model)


async def test_a_player_who_walks_off_before_a_clue_is_told_that_there_was_more(inn, ann, model):
    model.will(Reply(["Come closer. He"], ending="stall"))
    await ann.begins(FERRYMAN)
    await until(lambda: "Maren says, 'Come closer.'" in ann.screen)

    assert "Maren had more to tell you." in await ann.types("south")
    assert "skiff" not in await ann.types("journal")


async def test_a_character_with_no_fact_is_told_not_to_invent_one(ann, model):
    await ann.types("say who is the king?")

    assert "say that you do not know: never invent" in model.writer_calls[0].text


async def test_without_the_embedding_model_topics_match_by_words(opening, tmp_path, caplog):
    empty = tmp_path / "broken"
    (empty / "onnx").mkdir(parents=True)
    for name in ("tokenizer.json", "onnx/model_quantized.onnx"):
        (empty / name).write_text("not a model")

    async with opening(topics={"model": str(empty), "cache_dir": tmp_path}) as inn:
        ann = await inn.join("Ann", room=INN)
        assert SKIFF in await ann.types("say any news of the ferryman?")
    assert "Matching topics by shared words" in caplog.text
