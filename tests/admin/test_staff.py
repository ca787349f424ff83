import asyncio

import pytest

from mud.game.state.situation import Situation
from tests.admin.visitors import PASSWORD, visit
from tests.support.fixtures import INN
from tools.harness.local_game import local_game

QUAY = 100
LOCK = """
world: {start: 1}
factions: [{name: keepers, members: [1]}]
rumours: [{name: ghost, text: a ghost walks., chain: [1]}]
objects: [{vnum: 5, name: a brass key, keywords: [key], personal: true},
          {vnum: 7, name: an iron key, keywords: [key]}]
rooms:
  - vnum: 1
    name: Lock
    description: Wet.
    mobs: [1]
    objects: [5]
    rules: [{name: lever, command: pull lever, once: true, effects: [{set_flag: sluice_open}]}]
  - {vnum: 2, name: Pit, description: Deep.}
mobs: [{vnum: 1, name: Odo, keywords: [odo]}]
characters:
  - mob: 1
    personality: Dour.
    meters: {trust: {}}
    facts: {way in: {text: Under the gate., when: trust >= 50}}
quests:
  - {name: gate, title: The gate, steps: [{text: Open it, done: flag("x")}], rewards: [{gold: 5}]}
"""


@pytest.fixture
async def lock(tmp_path):
    async with local_game(tmp_path, LOCK) as local:
        yield local


def after(local, seconds):
    local.clock.advance(seconds)
    local.game.tick()


async def test_a_shutdown_waits_warns_and_can_be_cancelled(inn, admin, ann):
    for line in ("shutdown 5", "shutdown soon", "shutdown cancel", "shutdown -1m"):
        await admin.types(line)
    await admin.types("shutdown 5 minutes new rooms")
    assert "shut down in 5 minutes" in ann.screen and "new rooms" in ann.screen
    after(inn, 240)
    assert "in 1 minute." in ann.screen and "in 1 minute." in (await inn.join("Bob")).screen

    await admin.types("shutdown cancel")
    after(inn, 600)
    assert "cancelled" in ann.screen and not inn.app.stopping.is_set()
    await admin.types("shutdown 30s")
    after(inn, 30)
    assert inn.app.stopping.is_set()


async def test_one_who_is_away_is_moved_and_changed_for_good(opening):
    async with opening() as inn:
        admin, ann = await inn.join("Root", "admin"), await inn.join("Ann", room=INN)
        await ann.types("quit")
        assert "Ann (away): The Drowned Bell [101]" in await admin.types("where ann")
        await admin.types(f"transfer ann to {QUAY}; restore ann; set ann gold 7")
        assert "Ann" not in await admin.types("who") + await admin.types("look")
    async with opening() as inn:
        ann = (await inn.join("Ann")).player
        assert (ann.room.vnum, ann.gold) == (QUAY, 7)


async def test_a_change_is_not_lost_to_a_login_at_the_same_moment(inn, admin, ann):
    await ann.types("quit")
    _, ann = await asyncio.gather(admin.types("set ann gold 7"), inn.join("Ann"))
    assert ann.player.gold == 7 and ann.player.is_present


async def test_nobody_acts_on_an_equal(inn, admin):
    peer = await inn.join("Peer", "admin", room=INN)
    lines = ["transfer peer", "restore peer", "set peer gold 1", "story peer flag a on"]
    for line in (*lines, "force peer look", "kick peer", "ai_forget peer"):
        assert "not below yours" in await admin.types(line), line
    await peer.types("quit")
    for line in lines:
        assert "not below yours" in await admin.types(line), line


async def test_force_at_and_set_give_no_power_and_no_password(inn, admin, ann):
    builder = await inn.join("Ed", "builder")
    for line in ("force ed goto 101", "force ed password", "force ed forget me", "force ed mail"):
        assert "You force" not in await admin.types(line), line
    assert "no command 'ban'" in await builder.types("at ann ban ann")
    assert "Only the owner" in await admin.types("set ann role admin")
    await admin.types("set ann password hunter22")
    await admin.types("at 101 force ann password hunter22")
    assert "hunter22" not in await admin.types("audit")

    await ann.types("alias look drop all")
    await ann.types("forget me")
    assert "You force Ann to: look" in await admin.types("force ann look")
    assert "Root forces you" in ann.screen and "Exits" in ann.screen and ann.player.question


async def test_a_forced_command_leaves_a_password_question_standing(opening):
    board = "objects: [{vnum: 900, name: a board, keywords: [board], type: board}]"
    async with opening(board) as inn:
        admin, nell = await inn.join("Root", "admin"), await visit(inn, "create", "Nell")
        inn.game.create_item(900, admin.player.room)
        await nell.types("password")
        await admin.types("force nell look board")
        for line in (PASSWORD, "a new one", "a new one"):
            await nell.types(line)
        assert "Your password is changed" in nell.screen


async def test_at_where_vnum_and_zreset(inn, admin, ann):
    ann.messages.clear()
    assert "Ann is here" in await admin.types("at ann look")
    assert admin.player.room.vnum == QUAY and ann.screen == ""
    assert "mob        100  Maren" in await admin.types("vnum mar")
    assert "101  The Drowned Bell" in await admin.types("vnum room DROWNED bell")
    keyword = inn.game.world.mobs[100].keywords[-1]
    assert keyword != "maren" and "100  Maren" in await admin.types(f"vnum mob {keyword}")

    await admin.types("at 101 purge maren")
    assert "Maren" not in await admin.types("where 100")
    await admin.types("at 101 zreset")
    after(inn, 0.1)
    assert "[100]: The Drowned Bell [101]" in await admin.types("where maren")
    assert "No zone" in await admin.types("zreset all")


async def test_invisible_staff_come_and_go_unseen_by_lower_roles(inn, admin, ann):
    builder = await inn.join("Ed", "builder", room=INN)
    await admin.types("invis")
    ann.messages.clear()
    await admin.types("goto 101; quit")
    admin = await inn.join("Root", "admin")

    assert ann.screen == ""
    for line in (
        "look",
        "who",
        "tell root hi",
        "whisper root hi",
        "follow root",
        "where",
        "goto root",
    ):
        assert "Root" not in await builder.types(line), line
    await admin.types("invis off")
    assert "Root is here" in await ann.types("look")


async def test_invisible_staff_are_no_company_to_a_character(inn, admin, ann, model):
    await admin.types("invis; goto 101")
    await ann.types("say How is trade, Maren?")
    assert Situation(ann.player).alone and "Nobody else is here" in str(model.writer_calls[-1])


@pytest.mark.parametrize("away", [False, True])
async def test_invisibility_ends_with_the_role(inn, ann, away):
    ed = await inn.join("Ed", "builder", room=INN)
    await ed.types("invis; quit" if away else "invis")
    await inn.app.store.accounts.set_role(ed.player.id, "player")
    await (inn.join("Ed") if away else inn.app.lobby.review())
    assert not Situation(ann.player).alone


async def test_staff_can_still_ask_where_without_say(admin):
    assert "You say, 'where is the mill?'" in await admin.types("goto 101; where is the mill?")


async def test_staff_announce_and_speak_as_a_character(admin, ann):
    ann.messages.clear()
    await admin.types("announce Races at noon; be there")
    await admin.types("puppet 100 say Place your bets!")
    await admin.types("at 101 puppet maren emote rings a bell.")
    assert "[Announcement] Races at noon; be there" in ann.screen
    assert "says, 'Place your bets!'" in ann.screen and "rings a bell." in ann.screen
    assert "Root" not in ann.screen


async def test_a_muted_character_calls_no_model_even_after_a_restart(opening, model):
    async with opening() as inn:
        await (await inn.join("Root", "admin")).types("ai_mute 100")
    async with opening() as inn:
        admin = await inn.join("Root", "admin", room=INN)
        assert "says" in await admin.types("ask maren hello") and not model.writer_calls
        await admin.types("ai_unmute maren")
        await admin.types("ask maren hello")
        assert model.writer_calls


@pytest.mark.parametrize("away", [False, True])
async def test_a_stuck_player_is_seen_and_mended(lock, away):
    admin, ann = await lock.join("Root", "admin"), await lock.join("Ann")
    for line in ("get key", "pull lever", "say hello"):
        await ann.types(line)
    await admin.types("story ann quest gate active; transfer ann 2")
    await ann.types("drop key; quit" if away else "drop key")

    shown = await admin.types("story ann")
    for part in ("a brass key [5] (in room 2)", "Fact way in needs trust >= 50", "room 1 lever"):
        assert part in shown
    assert '1. Open it (needs flag("x"))' in shown and "Flags: sluice_open" in shown
    changes = (
        "give brass key",
        "meter odo trust 60",
        "flag sluice_open off",
        "spent room 1 lever off",
    )
    for change in (*changes, "fact 1 way in on", "rumour 1 ghost on", "standing keepers -5"):
        assert " now " in await admin.types(f"story ann {change}"), change
    await admin.types("story ann step gate 1 on; transfer ann 1")

    ann = await lock.join("Ann") if away else ann
    await ann.types("pull lever")
    shown = await admin.types("story ann")
    for part in ("Carrying: a brass key", "trust 60", "told: way in", "told: ghost", "keepers -5"):
        assert part in shown
    assert "Flags: sluice_open" in shown and ann.player.gold == 105
    assert len(ann.player.owned) == 1


async def test_story_and_set_refuse_what_they_do_not_understand(lock):
    admin, ann = await lock.join("Root", "admin"), await lock.join("Ann")
    before = ann.player.story.model_dump()
    for line, answer in {
        "story ann meter 1 trsut 5": "There are: trust",
        "story ann meter 1 trust 500": "from 0 to 100",
        "story ann meter 9 trust 5": "no character",
        "story ann quest gate finished": "There is no state",
        "story ann step gate 1 on": "not active",
        "story ann flag sluice_open": "help story",
        "story ann give 6": "no object",
        "story ann flag sluice_opn on": "Did you mean sluice_open?",
        "story ann world flood on": "No rule sets",
        "where zed": "Nobody and nothing",
        "story ann give key": "a brass key [5], an iron key [7]",
        "story zed": "no player called zed",
        "set ann level 0": "from 1 to 30",
        "set ann gold lots": "Usage",
    }.items():
        assert answer in await admin.types(line), line
    assert ann.player.story.model_dump() == before
    await admin.types('story ann flag "guest" on; story ann world "flood" on')
    assert (ann.player.story.flags, lock.game.saved.flags) == ({"guest"}, {"flood"})
