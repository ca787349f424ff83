import asyncio

import pytest

from mud.content.loader import load_world
from mud.rules.language import BUILT_IN
from tools.harness.local_game import local_game
from tools.harness.model_service import Refusal, Reply

TOWN = """
rooms:
  - {vnum: 1, name: Lane, description: Narrow., exits: {east: 2}}
  - {vnum: 2, name: Bakery, description: Warm., exits: {west: 1}, mobs: [1, 2]}
mobs:
  - {vnum: 1, name: Bunty, keywords: bunty,
     schedule: [{at: 1, room: 2, doing: kneading}, {at: 23, room: 1}]}
  - {vnum: 2, name: Oz, keywords: oz, flags: sentinel}
characters:
  - {mob: 2, personality: Glum.}
  - mob: 1
    personality: Brisk.
    topics: {rye_bread: {examples: do you bake rye bread}}
    """
IMPROVISED = "remarks: [{say: Flour is dear., improvise: true}]"


@pytest.fixture
def town(tmp_path, model):
    def open_(keys, ai=(), **sections):
        ai = {"backend": model.url, "writer_model": "writer", **dict(ai)}
        return local_game(tmp_path, TOWN + keys, ai=ai, **sections)

    return open_


async def wait(local, seconds, settle=True):
    for _ in range(int(seconds)):
        local.clock.advance(1)
        local.game.tick()
        if settle:
            await local.app.settle()


async def test_a_remark_is_rare_and_in_the_builders_words(town, model):
    async with town("remarks: [Flour is dear.]") as local:
        ann = await local.join("Ann", "builder", room=2)
        await wait(local, 600)
        assert ann.screen.count("Bunty says, 'Flour is dear.'") == 1
        assert not model.calls
        why = await ann.types("ai_why bunty")
        assert "an idle remark" in why
        assert "in room 2, kneading" in why


async def test_an_owner_can_turn_remarks_off(town):
    async with town("remarks: [Flour is dear.]", talk={"remarks_s": 0}) as local:
        ann = await local.join("Ann", room=2)
        await wait(local, 300)
        assert "Flour" not in ann.screen


async def test_a_chat_goes_by_turns_and_stops_for_one_who_may_not_hear_it(town):
    chat = """chats: [{with: 2, when: flag("in"), lines: ["Any fish?", None., The key is here.]}]"""
    async with town(chat) as local:
        ann = await local.join("Ann", room=2)
        await wait(local, 100)
        assert "fish" not in ann.screen
        ann.player.story.flags.add("in")
        for _ in range(200):
            await wait(local, "None." not in ann.screen)
        assert "Bunty says to Oz, 'Any fish?'\nOz says to Bunty, 'None.'" in ann.screen
        bob = await local.join("Bob", room=2)
        await wait(local, 20)
        assert "key" not in ann.screen + bob.screen


async def test_an_idle_model_rewords_a_remark_for_a_player_and_it_is_paid_for(town, model):
    model.writer = "What a price for flour!"
    async with town(IMPROVISED) as local:
        await wait(local, 200)
        assert not model.calls
        ann = await local.join("Ann", room=2)
        await wait(local, 60)
        assert "Bunty says, 'What a price for flour!'" in ann.screen
        assert local.app.models.gateway.status().usage.prompt_tokens > 0


@pytest.mark.parametrize("ai", [{"backend": "mock"}, {"small_model": True}, {}])
async def test_with_no_fit_model_a_remark_is_said_as_written(town, model, ai):
    model.writer = Refusal(400)
    async with town(IMPROVISED, ai) as local:
        ann = await local.join("Ann", room=2)
        await wait(local, 60)
        assert "Flour is dear." in ann.screen
        assert bool(model.calls) == (not ai)


async def test_a_muted_character_does_not_improvise(town, model):
    async with town(IMPROVISED) as local:
        root = await local.join("Root", "admin", room=2)
        await root.types(f"ai_mute {root.player.room.mobs[0].vnum}")
        await wait(local, 60)
        assert "Flour is dear." in root.screen and not model.calls


async def test_a_busy_model_is_left_to_the_players(town, model):
    model.writer = Reply([asyncio.Event()])
    async with town(IMPROVISED) as local:
        ann, bob = await local.join("Ann", room=2), await local.join("Bob")
        local.game.create_mob(2, bob.player.room)
        local.game.read(bob.player, "say hello").run_next()
        await model.until_calls(1)
        await wait(local, 60, settle=False)
        assert "Flour is dear." in ann.screen
        assert len(model.calls) == 1


async def test_a_character_knows_what_it_is_doing_and_finishes_a_talk_before_leaving(town, model):
    async with town("") as local:
        ann = await local.join("Ann", room=2)
        await wait(local, local.game.clock.until(23) - 5)
        for _ in range(4):
            assert "Bunty says" in await ann.types("ask bunty how are you")
            await wait(local, 25)
        assert "You are kneading." in model.writer_calls[0].text
        await wait(local, 10)
        assert "Bunty leaves west." in ann.screen


@pytest.mark.parametrize(
    ("written", "welcome"),
    [("More about {topic}?", "More about rye bread?"), ("true", '"do you bake rye bread"')],
)
async def test_a_returning_player_is_welcomed_once_and_out_of_others_hearing(
    town, written, welcome
):
    async with town(f"welcome_back: {written}") as local:
        ann, bob = await local.join("Ann", room=2), await local.join("Bob", room=2)
        await ann.types("whisper bunty do you bake rye bread")
        await ann.types("whisper bunty bye")
        await ann.types("west")
        assert "Bunty whispers" not in await ann.types("east")
        local.game.leave(ann.player)
        ann = await local.join("Ann")
        assert "Bunty whispers to you" in ann.screen
        assert welcome in ann.screen
        assert "rye" not in bob.screen
        await ann.types("west")
        local.clock.advance(700)
        assert "rye" not in await ann.types("east")


async def test_what_was_forgotten_is_not_brought_up(town):
    async with town("welcome_back: true") as local:
        ann = await local.join("Ann", room=2)
        await ann.types("ask bunty do you bake rye bread")
        await (await local.join("Root", "admin")).types("ai_forget ann")
        local.game.leave(ann.player)
        assert "rye" not in (await local.join("Ann")).screen


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("chats: [{with: 9, lines: Hello.}]", "there is no character 9"),
        ("chats: [{with: 1, lines: Hello.}]", "with another character"),
        ("chats: [{lines: Hello.}]", "needs `with`"),
        ("remarks: [{when: alone}]", "needs `say` or `emote`"),
        ("remarks: [{say: Hm., when: trust > 1}]", "unknown name `trust`"),
    ],
)
def test_mistakes_are_load_errors_with_their_line(tmp_path, keys, cause):
    (tmp_path / "town.yaml").write_text(TOWN + keys)
    (error,) = load_world([tmp_path], BUILT_IN).errors
    assert cause in error.message
    assert error.line == 14
