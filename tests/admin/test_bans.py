import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mud.game.parser.durations import span, split_duration, split_term
from mud.game.parser.table import Refusal
from tests.admin.visitors import PASSWORD, Visitor, visit

HOME, AWAY = "198.51.100.7", "203.0.113.9"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1d spam", (86_400, "spam")),
        ("5 minutes", (300, "")),
        ("for two hours, rude", (7200, "rude")),
        ("1H30m x", (5400, "x")),
        ("a week", (604_800, "")),
        ("for spam", (None, "for spam")),
        ("many days of spam", (None, "many days of spam")),
    ],
)
def test_a_duration_is_read_as_people_write_it(text, expected):
    assert split_duration(text) == expected


@pytest.mark.parametrize("text", ["5", "1x spam", "-1d", "0s", "99y", "1dd", "9" * 400 + "d"])
def test_a_near_miss_of_a_duration_is_refused(text):
    with pytest.raises(Refusal, match="length of time"):
        split_duration(text)


def test_a_duration_after_the_reason_does_not_ban_for_good():
    for text in ("spam 1d", "spam for 2 days", "spam, 1d, again"):
        with pytest.raises(Refusal, match="before the reason"):
            split_term(text)
    assert split_term("forever spam for 2 days") == (None, "spam for 2 days")
    assert split_term("second troll") == (None, "second troll")


@pytest.mark.parametrize(("seconds", "words"), [(86_395, "1 day"), (3661, "1 hour 2 minutes")])
def test_time_left_is_rounded_up(seconds, words):
    assert span(seconds) == words


async def test_a_ban_has_a_reason_is_listed_and_ends_by_itself(inn, admin):
    troll = await visit(inn, "create", "Troll")

    assert "Troll is banned for 1 day." in await admin.types("ban troll 1d spam")
    assert troll.closed and "banned for 1 day. Reason: spam" in troll.screen
    inn.clock.advance(3600)
    assert "Troll is banned for 23 hours, by Root: spam" in await admin.types("bans")
    assert "banned for 23 hours" in (await visit(inn, "connect", "Troll")).screen

    inn.clock.advance(23 * 3600)
    assert "Exits" in (await visit(inn, "connect", "Troll")).screen
    assert await admin.types("bans") == "Nobody is banned or muted."
    assert "is not banned" in await admin.types("unban troll")


async def test_a_mute_reaches_one_who_is_away_and_ends_by_itself(inn, admin, bob):
    await bob.types("quit")
    await admin.types("mute bob 30s shouting")
    bob = await inn.join("Bob")
    assert "You are muted for 30 seconds. Reason: shouting" in bob.screen
    assert "You have been muted" in await bob.types("say boo")

    inn.clock.advance(30)
    await inn.app.lobby.review()
    assert "You may speak again." in bob.screen


async def test_what_the_release_stored_holds_until_it_is_lifted(tmp_path, opening):
    (tmp_path / "data").mkdir()
    path = shutil.copy(
        Path(__file__).parents[1] / "fixtures/version-1.db", tmp_path / "data/mud.db"
    )
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE accounts SET role = 'player', banned = 1, muted = 1 WHERE name = 'Ann'")

    async with opening() as inn:
        admin = await inn.join("Root", "admin")
        assert "banned until further notice" in (await visit(inn, "connect", "Ann")).screen
        assert await admin.types("unban ann") == "Ann is unbanned."
        ann = await visit(inn, "connect", "Ann")
        assert "You have been muted" in await ann.types("say hello")
        assert await admin.types("unmute ann") == "Ann may speak."
        assert "unmuted Ann" in await admin.types("audit")


@pytest.mark.parametrize(
    ("banned", "inside", "outside"),
    [
        (HOME, f"::ffff:{HOME}", "198.51.100.8"),
        ("198.51.100.0/24", "198.51.100.200", AWAY),
        ("2001:db8::1", "2001:db8::beef", "2001:db8:0:1::1"),
    ],
)
async def test_a_banned_address_lets_in_nobody_but_staff(inn, admin, banned, inside, outside):
    troll, _ = await visit(inn, "create", "Troll", inside), await visit(inn, "create", "Ed", inside)
    await inn.app.store.accounts.set_role(inn.game.find_player("Ed").id, "builder")
    await inn.app.lobby.review()

    answer = await admin.types(f"ban {banned} 2h spam")

    assert troll.closed and "Put out: Troll." in answer and "Staff are on from there: Ed" in answer
    for verb, name in (("connect", "Troll"), ("create", "Other")):
        assert "address is banned for 2 hours" in (await visit(inn, verb, name, inside)).screen
    assert "Exits" in (await visit(inn, "connect", "Ed", inside)).screen
    assert "Exits" in (await visit(inn, "create", "Other", outside)).screen
    await admin.types(f"unban {banned}")
    assert "Exits" in (await visit(inn, "connect", "Troll", inside)).screen


async def test_a_troll_under_a_new_name_is_noticed_and_stopped_and_the_neighbour_stays(inn, admin):
    neighbour, _ = await visit(inn, "create", "Nell"), await visit(inn, "create", "Troll")
    assert f"came from {HOME}, as did Nell" in await admin.types("ban troll")

    await visit(inn, "create", "Angel")
    assert f"New player Angel comes from {HOME}, as did Troll (banned)" in admin.screen
    assert "Troll (banned)" in await admin.types("users angel")
    await admin.types(f"ban new {HOME} 1w")

    assert "may make no new account" in (await visit(inn, "create", "Saint")).screen
    assert not neighbour.closed and "Exits" in (await visit(inn, "connect", "Nell")).screen
    assert f"{HOME:<25}Nell" in await admin.types("users")


async def test_what_is_not_understood_bans_nobody(inn, admin, bob):
    await inn.join("Peer", "admin")
    for line, answer in {
        "ban": "Usage",
        "ban bob 1x spam": "'1x' is not a length of time",
        "ban nobody 1d": "no player called nobody",
        "ban 198.51.100.*": "is no name, address or range",
        "ban 0.0.0.0/0": "wizlock",
        "ban new bob": "takes an address",
        f"mute {HOME}": "Only a player",
        "ban bob " + "x" * 201: "200 characters",
        "ban peer": "not below yours",
        "mute root": "not below yours",
    }.items():
        assert answer in await admin.types(line), line
    assert await inn.app.bans.in_force() == []


async def test_reserved_and_offensive_names_are_refused(opening):
    async with opening(
        game={"reserved_names": ["Zeus"]}, speech={"blocked_words": ["darn"]}
    ) as inn:
        await inn.join("Root", "admin")
        for name in ("zeus", "Admin", "D4rn", "DarnIt", "Xfuckx", "Fuck3r", "BigShit"):
            assert "choose another" in (await visit(inn, "create", name)).screen, name
        for name in ("Darnell", "Scunthorpe", "Yamashita", "Essex"):
            assert "Exits" in (await visit(inn, "create", name)).screen, name


async def test_an_invitation_lets_in_one_newcomer(inn, admin):
    await admin.types("registration invite")
    code, late = [(await admin.types("invite")).split()[-1] for _ in range(2)]
    first, second, third = [await visit(inn, "create", name) for name in ("Una", "Vic", "Wat")]

    screens = await asyncio.gather(first.types(code), second.types(code))
    assert sorted("Exits" in screen for screen in screens) == [False, True]
    inn.clock.advance(8 * 86_400)
    assert "not valid" in await third.types(late)


async def test_a_closed_or_locked_game_stays_so_over_a_restart(opening):
    async with opening() as inn:
        await visit(inn, "create", "Nell")
        await (await inn.join("Root", "admin")).types("registration closed; wizlock on")
    async with opening() as inn:
        assert "closed for the moment" in (await visit(inn, "connect", "Nell")).screen
        await (await inn.join("Root", "admin")).types("wizlock off")
        assert "Exits" in await Visitor(inn, AWAY).types(f"connect Nell {PASSWORD}")
        assert "not taking new players" in await Visitor(inn, AWAY).types("Newt")


async def test_the_command_line_lists_accounts(inn, admin, bob, mud, tmp_path):
    await admin.types("ban bob spam")
    await inn.app.store.flush()

    listed = await asyncio.to_thread(mud, "account", "list", "--data", tmp_path / "data")

    assert [line.split() for line in listed.stdout.splitlines()[1:]] == [
        ["Bob", "player", "2027-01-15", "08:15", "banned:", "spam"],
        ["Root", "admin", "2027-01-15", "08:15"],
    ]
