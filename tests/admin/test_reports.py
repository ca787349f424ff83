from mud.admin.reports import MAX_OPEN_BY_ONE, MAX_QUOTED
from tests.support.fixtures import INN

BOARD = """
objects: [{vnum: 900, name: a notice board, keywords: [board], type: board}]
rooms: [{vnum: 900, name: Hall, description: Bare., objects: [900]}]
"""


def on_disk(inn):
    return b"".join(file.read_bytes() for file in inn.app.store.path.parent.glob("mud.db*"))


async def test_a_report_keeps_what_the_reporter_saw_and_nothing_else(inn, ann, bob, admin):
    await bob.types("title the Vile")
    for line in ("say you smell", "tell ann I know your street", "tell root unseen"):
        await bob.types(line)

    assert "Report 1 is with the staff" in await ann.types("report bob rude; and worse")

    assert "Ann has reported Bob. See: reports 1" in admin.screen and "report" not in bob.screen
    assert "1. Ann reports Bob in The Drowned Bell [101]" in await admin.types("reports")
    read = await admin.types("reports 1")
    for words in ("rude; and worse", "you smell", "I know your street", "the Vile"):
        assert words in read
    assert "unseen" not in read
    await admin.types("reports close 1")
    assert "dealt with" in ann.screen and "no open reports" in await admin.types("reports")
    assert "read report 1" in await admin.types("audit")


async def test_one_who_has_left_can_be_reported_and_an_admin_hears_at_login(inn, ann, bob):
    await bob.types("quit")
    assert "Say what they did" in await ann.types("report bob")
    assert "no player called zed" in await ann.types("report zed rude")
    await ann.types("report bob rude")
    assert "Open reports: 1" in (await inn.join("Root", "admin")).screen


async def test_reports_are_bounded_in_size_and_number(inn, ann, bob):
    for number in range(20):
        await bob.types(f"tell ann {number} " + "x" * 1500)
    for _ in range(MAX_OPEN_BY_ONE):
        await ann.types("idea more eels")

    assert "yet to deal" in await ann.types("typo teh")
    assert "500 characters" in await ann.types("report bob " + "y" * 501)
    await ann.types("report bob flood")
    lines = await inn.app.store.reports.lines(MAX_OPEN_BY_ONE + 1)
    assert sum(map(len, lines)) <= MAX_QUOTED and "'19 x" in lines[-1]


async def test_a_flagged_reply_is_kept_and_marked_until_the_player_is_forgotten(inn, ann, admin):
    assert "no recent reply" in await ann.types("flag")
    await ann.types("say zanzibar, Maren")

    assert "is flagged" in await ann.types("flag maren rude")

    read = await admin.types("reports 1")
    assert "ago: rude" in read and "zanzibar" in read and "| Maren" in read
    assert "flagged by the player" in await admin.types("ai_history 100 ann log")
    await ann.types("report root bossy")
    await admin.types("ai_forget ann")
    await ann.types("report root still bossy")
    assert b"zanzibar" not in on_disk(inn)


async def test_a_flagged_reply_is_counted_once_and_stays_flagged_when_it_is_checked(
    inn, ann, monkeypatch
):
    checked = []
    monkeypatch.setattr(inn.app.records, "amend", checked.append)
    await ann.types("say zanzibar, Maren")
    monkeypatch.undo()

    await ann.types("flag")
    await ann.types("flag maren really")
    inn.app.records.amend(*checked)

    assert inn.app.tally.counts["flagged"] == 1
    (logged,) = await inn.app.store.log.latest(100, ann.player.id, 9)
    assert logged.violations == ["flagged by the player"]


async def test_words_in_a_report_go_with_their_speakers_account_and_not_by_forget_me(
    inn, ann, bob, admin
):
    cat = await inn.join("Cat", room=INN)
    await cat.types("tell ann marzipan")
    await bob.types("tell ann quagmire")
    await ann.types("report bob rude")
    await admin.types("ai_forget bob")

    await inn.app.store.accounts.delete(cat.player.id)
    await inn.app.store.scrubber.scrub()
    assert b"marzipan" not in on_disk(inn) and "quagmire" in await admin.types("reports 1")
    await inn.app.store.accounts.delete(bob.player.id)
    await inn.app.store.scrubber.scrub()
    assert b"quagmire" not in on_disk(inn)


async def test_retention_takes_reports_and_addresses_and_leaves_an_open_bug(inn, ann, bob, admin):
    await ann.types("report bob rude")
    await ann.types("bug the door sticks")

    inn.app.store.scrubber.expire(before=inn.clock() + 1)
    await inn.app.store.scrubber.scrub()

    listed = await admin.types("reports")
    assert "(bug) in The Drowned Bell [101]" in listed and "rude" not in listed
    assert b"127.0.0.1" not in on_disk(inn)


async def test_a_blocked_word_reaches_no_player_by_any_way(opening):
    async with opening(BOARD, speech={"blocked_words": ["darn"]}) as inn:
        ann, bob = await inn.join("Ann", room=900), await inn.join("Bob", room=900)
        await bob.types("follow ann")
        await ann.types("group bob")
        await bob.types("tell ann hello")
        spoken = ("say", "sayto bob", "ask bob", "whisper bob", "tell bob", "reply", "emote")
        ways = dict.fromkeys((*spoken, "gtell", "gossip", "shout"), "")
        for way, reading in (ways | {"mail bob": "mail", "post": "read 1", "title": "who"}).items():
            bob.messages.clear()
            await ann.types(f"{way} oh D4rn it")
            assert "oh **** it" in (await bob.types(reading) if reading else bob.screen), way
        for line in ("write news", "oh darn it", "@"):
            await ann.types(line)
        assert "oh **** it" in await bob.types("read 2")
