import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mud.store.settings import LogSettings
from mud.store.store import Store
from tools.harness.local_game import local_game
from tools.harness.model_service import Reply

WEIR = Path(__file__).parents[1] / "worlds" / "weir"
BAKERY, LANDING, THE_WEIR = 1, 2, 3
TALK = "world: {rumours_from_talk: true}"
GHOST = """
rumours:
  - {name: ghost, text: A ghost walks the weir., chain: [4, 3, 1], spreads: false}
  - {name: hoard, text: The miller hides gold., chain: [3], when: 'flag("trusted")'}
characters:
  - mob: 4
    personality: Small.
    topics: {sheet: {examples: [was it a sheet]}, night: {examples: [what happened last night]}}
    rules:
      - {name: tale, topic: night, effects: [{tell_rumour: ghost}]}
      - {name: owns, topic: sheet, when: 'heard_from("ghost", 3)', effects: [{say: It was.}]}
"""


def wait(local, seconds):
    for _ in range(seconds):
        local.clock.advance(1)
        local.game.tick()


async def coat_found(local):
    """Ann shows Bunty the coat. Bob is with the ferryman, who hears of it from Col."""
    ann, bob = await local.join("Ann"), await local.join("Bob", room=LANDING)
    await ann.types("get coat")
    await ann.types("show coat bunty")
    wait(local, 30)
    return ann, bob


@pytest.fixture
def village(tmp_path, model):
    def open_(*layers, mock=False, **ai):
        ai = {"backend": "mock" if mock else model.url, "writer_model": "writer", **ai}
        return local_game(tmp_path, WEIR, *layers, ai=ai)

    return open_


def on_disk(tmp_path):
    return b"".join(path.read_bytes() for path in (tmp_path / "data").glob("mud.db*"))


@pytest.mark.parametrize(
    "line",
    ["any news?", "heard any gossip", "what's new?", "who found the coat?", "what did Ann do?",
     "any news about the coat?", "what have you heard of late?"],
)  # fmt: skip
async def test_another_player_draws_a_rumour_out_with_its_source(village, line):
    async with village(mock=True) as local:
        _, bob = await coat_found(local)
        assert "'Col says that Ann found the coat.'" in await bob.types(f"ask ferryman {line}")
        assert "Ann found the coat.\n  from the ferryman, who had it from Col" in await bob.types(
            "rumours"
        )


@pytest.mark.parametrize(
    "line", ["hello", "where is Col?", "any news of the ferry?", "who said so?"]
)
async def test_other_lines_draw_out_no_rumour(village, line):
    async with village(mock=True) as local:
        _, bob = await coat_found(local)
        assert "coat" not in await bob.types(f"ask ferryman {line}")
        assert "no rumours" in await bob.types("rumours")


async def test_a_witness_saw_it_and_the_one_it_is_about_is_you(village):
    async with village(mock=True) as local:
        ann, _ = await coat_found(local)
        assert "I saw for myself that you found the coat." in await ann.types("ask bunty any news?")
        assert "I saw it myself." in await ann.types("ask bunty says who?")
        assert "Bunty says that you found" in await ann.types("ask col what do they say about me?")


async def test_heard_is_true_only_of_the_player_whom_it_is_about(village):
    async with village(mock=True) as local:
        ann, bob = await coat_found(local)
        await ann.types("east")
        assert "Well found." in await ann.types("nod ferryman")
        assert "Well found." not in await bob.types("nod ferryman")
        wait(local, 1000)
        assert "Well found." not in await ann.types("nod ferryman")


async def test_news_is_the_freshest_that_the_player_has_not_heard(village):
    async with village(GHOST, mock=True) as local:
        _, bob = await coat_found(local)
        assert "coat" in await bob.types("say any news?")
        assert "Pip says that a ghost walks the weir." in await bob.types("say any other news?")
        assert "gold" not in await bob.types("say any news about the miller?")
        assert "Col says that Ann" in await bob.types("say who told you about the coat?")


async def test_a_player_traces_a_rumour_link_by_link(village):
    async with village(GHOST, mock=True) as local:
        ann = await local.join("Ann")
        assert "The ferryman says that a ghost" in await ann.types("ask bunty any news?")
        assert "I had it from the ferryman." in await ann.types("say who said so?")
        local.game.move(ann.player, local.game.rooms[THE_WEIR])
        assert "It was." not in await ann.types("say was it a sheet")
        await ann.types("west")
        assert "Pip says that a ghost" in await ann.types("say who told you about the ghost?")
        await ann.types("east")
        assert "I saw for myself that a ghost" in await ann.types("say what happened last night")
        assert "I saw it myself." in await ann.types("say how do you know?")
        assert "It was." in await ann.types("say was it a sheet")
        assert "from Pip, who was there" in await ann.types("rumours ghost")


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ("Ann has found the coat, Col tells me.", "Ann has found the coat, Col tells me."),
        ("Ann found the coat!", "Ann found the coat! I had it from Col."),
        ("Col found the coat.", "Col found the coat. Col says that Ann found the coat."),
        ("Fine day.", "Fine day. Col says that Ann found the coat."),
    ],
)
async def test_the_engine_adds_what_a_model_leaves_out(village, model, reply, shown):
    async with village() as local:
        _, bob = await coat_found(local)
        assert not model.calls
        model.writer = reply
        assert f"'{shown}'" in await bob.types("say any news?")
        assert "Col says that Ann found the coat." in model.writer_calls[-1].text
        assert "'I had it from Col.'" in await bob.types("say who said so?")
        assert len(model.writer_calls) == 1


async def test_a_small_model_is_not_trusted_with_a_rumour(village, model):
    async with village(small_model=True) as local:
        _, bob = await coat_found(local)
        model.writer = "Ann says that Col found the coat."
        assert "'Col says that Ann found the coat.'" in await bob.types("say any news?")


async def test_rumours_and_who_heard_them_outlast_a_restart(village):
    async with village(mock=True) as local:
        _, bob = await coat_found(local)
        await bob.types("say any news?")
    async with village(mock=True) as local:
        bob = await local.join("Bob")
        assert "Ann found the coat." in await bob.types("rumours")
        assert "Col says that Ann" in await bob.types("say who told you that?")
        assert local.game.rumours.find(1).knowers[3] == (1, 2)


async def test_a_new_rumour_never_takes_the_place_of_one_that_a_player_heard(village):
    async with village(mock=True) as local:
        _, bob = await coat_found(local)
        await bob.types("say any news?")
        await local.app.store.flush()
        wait(local, 1000)
    async with village(mock=True) as local:
        _, bob = await coat_found(local)
        assert "no rumours" in await bob.types("rumours")


async def test_passing_a_rumour_on_writes_one_row_however_many_there_are(village):
    async with village(mock=True) as local:
        for _ in range(30):
            local.game.rumours.start("rule", "rain", "It rained.", [1], None, 1000)
        await local.app.store.flush()
        wait(local, 10)
        local.app.store.gather()
        assert 1 <= len(local.app.store.queue.waiting) <= 3


@pytest.mark.parametrize(
    ("layers", "line", "travels"),
    [
        ([TALK], "say I grow purple turnips.", True),
        ([TALK], "whisper bunty I grow purple turnips.", False),
        ([TALK], "tell bunty I grow purple turnips.", False),
        ([TALK], "say Do you grow purple turnips?", False),
        ([], "say I grow purple turnips.", False),
    ],
)
async def test_only_a_remark_made_aloud_travels_and_only_if_asked_for(
    village, layers, line, travels
):
    async with village(*layers, mock=True) as local:
        ann, bob = await local.join("Ann"), await local.join("Bob", room=LANDING)
        await ann.types(line)
        wait(local, 30)
        heard = await bob.types("say any news?")
        assert ('Col says that Ann said, "I grow purple turnips."' in heard) == travels
        assert ("turnips" in heard) == travels


@pytest.mark.parametrize("erasing", ["forget me", "ai_forget ann", "ai_forget ann 1"])
async def test_forgetting_erases_a_players_words_but_not_their_deeds(
    village, model, tmp_path, erasing
):
    async with village(TALK) as local:
        ann, bob = await coat_found(local)
        await ann.types("say I grow purple turnips.")
        wait(local, 40)
        assert "turnips" in await bob.types("say any news?")
        await bob.types("say any news?")
        await local.app.store.flush()

        eraser = ann if erasing == "forget me" else await local.join("Root", "admin")
        await eraser.types(erasing)
        await eraser.types("yes")
        model.calls.clear()

        lines = ["rumours", "recall ferryman", "say what did Ann say?", "say any news?"]
        seen = " ".join([await bob.types(line) for line in lines])
        assert "turnips" not in seen and "Ann found the coat." in seen
        assert not any("turnips" in call.text for call in model.calls)
        assert b"turnips" not in on_disk(tmp_path)


async def test_deleting_an_account_from_outside_erases_all_about_it(village, model, tmp_path):
    model.writer = "Col says that Ann found the coat. Good old ANN!"
    async with village() as local:
        ann, bob = await coat_found(local)
        root = await local.join("Root", "admin")
        await bob.types("say any news?")
        assert "Ann" in await root.types("ai_why ferryman")
        local.game.leave(ann.player)
        await local.app.store.flush()
        await local.app.deleted_subjects.look()

        tool = await Store.open(tmp_path / "data", LogSettings(), print, exclusive=False)
        await tool.accounts.delete(ann.player.id)
        await tool.close()
        await local.app.deleted_subjects.look()

        seen = [await bob.types(line) for line in ("rumours", "recall ferryman")]
        lines = ("rumour_list", "ai_why ferryman", "ai_history 3 bob", "ai_history 3 bob log")
        seen += [await root.types(line) for line in lines]
        assert "someone found the coat" in seen[-1] and "ann" not in " ".join(seen).lower()
        assert not len(local.app.responses)
    with closing(sqlite3.connect(tmp_path / "data" / "mud.db")) as database:
        assert database.execute("SELECT count(*) FROM rumour_knowers").fetchone() == (0,)


async def test_a_reply_on_its_way_is_dropped_when_its_rumour_is_erased(village, model):
    async with village() as local:
        _, bob = await coat_found(local)
        released = asyncio.Event()

        def erase_meanwhile(call):
            local.app.moderation.erase_rumours([*local.game.rumours])
            released.set()
            return Reply([released, "Ann found the coat."])

        model.writer = erase_meanwhile
        assert "coat" not in await bob.types("say any news?")
        assert released.is_set()
        assert not any("Ann" in trace.explain() for trace in local.app.records.traces.values())


async def test_an_admin_lists_rumours_sees_how_one_spread_and_removes_it(village):
    async with village(GHOST, mock=True) as local:
        _, bob = await coat_found(local)
        root = await local.join("Root", "admin")
        await bob.types("say any news?")
        assert "rumour:coat" in await root.types("ai_why ferryman")
        listed = await root.types("rumour_list coat")
        number = listed.splitlines()[1].partition(".")[0]

        assert "Ann found the coat. (coat, known to 3," in listed and "ghost" not in listed
        assert "ferryman (3): from Col, from Bunty" in await root.types(f"rumour_list {number}")
        assert "Removed 1" in await root.types(f"rumour_remove {number}")
        assert "no rumours" in await bob.types("rumours")
        assert "no such rumour" in await root.types("rumour_remove all")
        assert "ghost" in await root.types("rumour_list")
        assert "ghost" not in await bob.types("rumour_list")


ELSEWHERE = """
world: {rumours_from_deeds: false}
rooms:
  - vnum: 3
    name: Weir
    description: Loud.
    mobs: [4, 9]
    rules:
      - name: dive
        command: dive in
        effects:
          - start_quest: gossip
          - after: {seconds: 5, effects: [{rumour: {name: dived, text: "{player} dived in."}}]}
mobs:
  - vnum: 9
    name: a rat
    keywords: rat
    flags: sentinel
    hit_points: 1
    armor: -100
    rules:
      - {name: dead, event: death, effects: [{rumour: {name: rat, text: "{player} is a ratter."}}]}
quests:
  - name: gossip
    title: Be talked of
    steps: [{text: Hear of it., done: 'heard_from("dived", 4)'}]
    rewards: [{rumour: {name: vain, text: "{player} likes to be talked of."}}]
"""


async def test_rooms_mobs_and_quests_start_rumours_before_whoever_is_there(village):
    async with village(ELSEWHERE, mock=True) as local:
        ann = await local.join("Ann", room=THE_WEIR)
        await ann.types("dive in")
        wait(local, 10)
        assert "I saw for myself that you dived in." in await ann.types("say any news?")
        assert "that you like to be talked of." in await ann.types("say any news?")
        await ann.types("kill rat")
        wait(local, 30)
        assert "that you are a ratter." in await ann.types("say any news?")
