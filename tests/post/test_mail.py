import asyncio
import sqlite3
from contextlib import closing

import pytest

from mud.post import mail
from mud.web.play.panels import Panels


async def test_a_letter_waits_over_a_restart_and_is_announced_until_it_is_read(opening):
    async with opening() as square:
        await (await square.join("Bob")).types("quit")
        ann = await square.join("Ann")
        assert await ann.types("mail bob Eels; {fresh} %s") == "Your letter to Bob is sent."
    async with opening() as square:
        square.clock.advance(7300)
        bob = await square.join("Bob")
        assert bob.screen.endswith("You have 1 new letter. Type 'mail' to read.")
        assert "from Ann, 2 hours ago:\n  Eels; {fresh} %s" in await bob.types("mail")
        assert "no new mail" in await bob.types("mail")
        assert "Eels" in await bob.types("mail 1")
        assert "new letter" not in (await square.join("Bob")).screen


async def test_a_player_is_told_on_arrival_and_their_panel_has_the_envelope(square, ann, bob):
    await ann.types("mail Bob, hello")

    assert "You have a new letter from Ann." in bob.screen
    assert Panels().changes(bob.player)["mail"] == [
        {"number": 1, "sender": "Ann", "timestamp": square.clock(), "is_read": False}
    ]


async def test_the_sign_in_midgaards_post_office_is_right(ann, bob):
    for line in ("mail bob", "", "@"):
        await ann.types(line)
    assert ann.screen == "You give it up."

    for line in ("mail bob", "Dear Bob,", "quit", "@"):
        await ann.types(line)
    assert "(new): Dear Bob," in await bob.types("check")
    assert "  Dear Bob,\n  quit\n" in await bob.types("receive")


async def test_one_whose_link_was_dead_is_told_on_reconnecting(square, ann, bob):
    bob.close()
    await ann.types("mail bob hello")

    assert "1 new letter" in (await square.join("Bob")).screen


@pytest.mark.parametrize("is_away", [False, True])
async def test_no_letter_reaches_one_who_ignores_the_sender(square, ann, bob, is_away):
    await bob.types("ignore ann;quit" if is_away else "ignore ann")

    assert await ann.types("mail bob hello") == "Bob is not listening to you."
    assert await square.app.store.mail.to(bob.player.id) == []


async def test_a_sender_who_has_left_can_be_ignored_and_their_letters_are_hidden(ann, bob):
    await ann.types("mail bob hello")
    await ann.types("quit")

    assert "now ignoring Ann" in await bob.types("ignore ann")
    assert await bob.types("mail") == "You have no new mail."
    assert "hello" in await bob.types("ignore ann;mailbox")


async def test_a_muted_player_reads_but_does_not_write(ann, bob):
    await bob.types("mail ann hello")
    ann.player.muted = True

    assert "muted" in await ann.types("mail bob hello")
    assert "hello" in await ann.types("mail")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("mail nobody", "no player by that name"),
        ("mail nobody hello", "no player by that name"),
        ("mail ann " + "x" * 2001, "2000 characters at most"),
        ("mail 0", "no letter with that number"),
        ("mailbox delete first", "no letter with that number"),
        ("mailbox burn", "Try: mailbox"),
    ],
    ids=lambda text: text[:20],
)
async def test_a_mistake_is_named(ann, line, answer):
    assert answer in await ann.types(line)


async def test_letters_and_posts_share_one_rate(opening):
    async with opening(limits={"throttle": True}) as square:
        ann = await square.join("Ann")
        await ann.types("mail nobody x")
        for line in ("post x", "mail ann x") * 3:
            assert "a minute" not in await ann.types(line)
        assert "6 letters or posts a minute" in await ann.types("mail ann x")
        square.clock.advance(61)
        assert "is sent" in await ann.types("mail ann x")


async def test_one_sender_cannot_fill_a_mailbox_and_a_pile_is_read_in_turns(ann, bob):
    for number in range(10):
        await ann.types(f"mail bob note {number}")

    assert await ann.types("mail bob more") == "Bob has yet to read 10 letters of yours."
    assert "note 4\nYou still have 5 new letters" in await bob.types("mail")
    assert "is sent" in await ann.types("mail bob more")


async def test_a_full_mailbox_loses_only_a_letter_that_was_read(square, ann, bob, monkeypatch):
    monkeypatch.setattr(mail, "MAX_LETTERS", 2)
    cat = await square.join("Cat")
    await ann.types("mail bob first")

    answers = await asyncio.gather(ann.types("mail bob second"), cat.types("mail bob third"))
    assert answers == ["Your letter to Bob is sent.", "Bob's mailbox is full."]

    await bob.types("mail 2")
    await cat.types("mail bob third")
    listed = await bob.types("mailbox")
    assert "(new): first" in listed and "(new): third" in listed and "second" not in listed


async def test_a_locked_database_is_reported_and_sends_nothing(square, ann, bob):
    await square.app.store.flush()
    await square.app.store._database.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(square.app.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Try again" in await ann.types("mail bob hello")

    assert "is empty" in await bob.types("mailbox")


@pytest.mark.parametrize("way", ["by hand", "with the account"])
async def test_what_is_deleted_leaves_the_files(square, ann, bob, way):
    store = square.app.store

    def on_disk():
        files = (store.path, store.path.with_name("mud.db-wal"))
        return b"".join(file.read_bytes() for file in files)

    for who, line in ((ann, "mail bob"), (bob, "mail ann"), (ann, "post")):
        await who.types(f"{line} {'quince ' * 250}")
    await bob.types("post medlar")
    await store.scrubber.scrub()
    assert b"quince" in on_disk()

    if way == "by hand":
        await ann.types("mailbox delete 1;remove 1")
        await bob.types("mailbox delete all")
    else:
        await store.accounts.delete(ann.player.id)
    await store.scrubber.scrub()

    assert b"quince" not in on_disk()
    assert "1. Bob, just now: medlar" in await bob.types("look board")
