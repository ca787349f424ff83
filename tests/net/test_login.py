import asyncio
import logging

import pytest

from mud.game.events import Spoken
from mud.game.state.entities import Role
from mud.net import session
from mud.store.credentials import hash_password
from mud.store.errors import AccountError
from tests.support.waiting import until
from tools.harness.telnet import ECHO, IAC, PASSWORD, WILL, WONT


async def test_a_newcomer_is_guided_in_with_the_password_hidden(server):
    ann = await server.visit(accept=[ECHO])
    assert "Saltmarsh Quay" in ann.screen and "name" in ann.screen

    assert "Create Ann?" in await ann.types("ann")
    assert IAC + WILL + ECHO not in ann.commands
    assert "Choose a password" in await ann.types("y")
    assert IAC + WILL + ECHO in ann.commands
    assert "too short" in await ann.types("abc")
    await ann.types(PASSWORD)
    assert "do not match" in await ann.types("something else")
    await ann.types(PASSWORD)
    shown = await ann.types(PASSWORD)

    assert shown.index("Your words are kept") < shown.index("The Quay") < shown.index("Exits")
    assert [c for c in ann.commands if c.endswith(ECHO)][-1] == IAC + WONT + ECHO


async def test_a_player_comes_back_to_where_they_left(server):
    ann = await server.join("Ann")
    await ann.types("north")
    ann.send("quit")
    await ann.is_hung_up_on()

    again = await server.visit()
    assert "Password" in await again.types("ANN")
    shown = await again.types(PASSWORD)

    assert "Your words are kept" in shown and "The Drowned Bell" in shown


async def test_a_taken_name_is_called_so_and_any_yes_is_a_yes(server):
    await server.join("Ann")
    other = await server.visit()
    assert "That name is taken" in await other.types("ann")
    await other.types("")
    await other.types("Anna")
    assert "What is your name?" in await other.types("nah")
    await other.types("Anna")
    assert "Choose a password" in await other.types("Yeah!")


async def test_lines_sent_before_the_banner_log_in(server):
    ann = await server.open()
    ann.send(f"ann\r\nyes\r\n{PASSWORD}\r\n{PASSWORD}\r\nsay hello")

    await ann.sees("You say, 'hello'")


async def test_a_piped_script_gets_its_answers_after_it_ends(server, monkeypatch):
    monkeypatch.setattr(session, "LATE_ANSWERS_S", 0.5)
    loop = asyncio.get_running_loop()
    server.game.events.subscribe(
        Spoken, lambda said: loop.call_later(0.05, said.speaker.show, "Aye.")
    )
    ann = await server.open(accept=[])
    await ann.prompt()
    ann.send(f"create Ann {PASSWORD}\nsay one\nsay two")
    ann.writer.write_eof()

    assert "You say, 'two'" in await ann.is_hung_up_on()
    assert ann.screen.count("Aye.") == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"create ann {PASSWORD}", "already taken"),
        ("create Bob abc", "too short"),
        (f"create B0b! {PASSWORD}", "2 to 20"),
        ("connect Ann not it", "Wrong name or password"),
        (f"connect Nobody {PASSWORD}", "Wrong name or password"),
        ("Sir Bob", "one word"),
        *((name, "means something else") for name in ("me", "All", "look", "Maren", "Innkeeper")),
    ],
)
async def test_a_refusal_names_its_cause_and_asks_again(server, line, cause):
    await server.join("Ann")
    visitor = await server.visit()

    shown = await visitor.types(line)

    assert cause in shown and shown.endswith("What is your name? ")


async def test_two_cannot_take_one_name_at_once(server):
    twins = [await server.visit() for _ in range(2)]

    shown = await asyncio.gather(*(twin.types(f"create Ann {PASSWORD}") for twin in twins))

    assert sorted("already taken" in text for text in shown) == [False, True]


async def test_a_web_page_cannot_post_commands(server):
    browser = await server.open()
    browser.send(f"POST / HTTP/1.1\r\n\r\ncreate Ann {PASSWORD}")

    assert "not HTTP" in await browser.is_hung_up_on()
    assert not await server.store.accounts.find("Ann")


async def test_no_password_reaches_the_log(server, caplog):
    caplog.set_level(logging.DEBUG)
    ann = await server.join("Ann")
    visitor = await server.visit()
    await visitor.types(f"connect Ann {PASSWORD}x")
    await ann.types("password")
    await ann.types(PASSWORD + "y")

    assert "login failed" in caplog.text and PASSWORD not in caplog.text


async def test_input_stays_hidden_from_a_wrong_password_to_the_right_one(server):
    await server.join("Ann")
    ann = await server.visit(accept=[ECHO])
    await ann.types("Ann")

    assert (await ann.types("not it")).endswith("Password: ")
    assert [c for c in ann.commands if c.endswith(ECHO)] == [IAC + WILL + ECHO]
    assert "Exits" in await ann.types(PASSWORD)

    await ann.types("password")
    assert (await ann.types("not it")).endswith("Current password: ")
    assert "stays as it is" in await ann.types("")


async def test_a_password_typed_while_the_last_is_checked_leaves_the_lines_apart(server):
    await server.join("Ann")
    ann = await server.visit(accept=[ECHO])
    await ann.types("Ann")

    ann.send(f"not it\r\n{PASSWORD}")

    await ann.sees("Exits")
    assert "Password: \r\nWrong" in ann.screen


@pytest.mark.parametrize("lines", [["", "Ann", PASSWORD], [f"connect Ann {PASSWORD}"]])
async def test_a_login_can_start_again_after_a_wrong_password(server, lines):
    await server.join("Ann")
    ann = await server.visit()

    for line in ("Ann", "not it", *lines):
        await ann.types(line)

    assert "Exits" in ann.screen


@pytest.mark.parametrize("line", ["hunter22", "connect hunter22", "Ann hunter22", "inventory"])
async def test_a_password_typed_for_a_name_is_not_repeated(server, caplog, line):
    caplog.set_level(logging.DEBUG, "mud")
    visitor = await server.visit()

    assert line.split()[-1] not in (await visitor.types(line) + caplog.text).lower()


async def test_a_player_changes_their_password(server):
    ann = await server.join("Ann")
    for line in ("password", PASSWORD, "a new secret"):
        await ann.types(line)

    assert "is changed" in await ann.types("a new secret")
    await server.after(1)
    assert "Exits" in await ann.types("look")
    assert await server.lobby.authenticator.authenticate("Ann", "a new secret", "127.0.0.1")
    with pytest.raises(AccountError):
        await server.lobby.authenticator.authenticate("Ann", PASSWORD, "127.0.0.1")


@pytest.mark.parametrize("lines", [[], ["password", PASSWORD]])
async def test_a_password_set_by_the_owner_ends_the_visit(server, lines):
    ann, bob = await server.join("Ann"), await server.join("Bob")
    for line in ("get locket", *lines):
        await ann.types(line)
    account = await server.store.accounts.find("Ann")
    await server.store.accounts.set_password(account.id, await hash_password("a new secret"))

    await server.after(1)

    assert "password has been changed" in await ann.is_hung_up_on()
    assert "(1)" in await bob.types("who")
    again = await server.join("Ann", "connect", password="a new secret")
    await server.after(1)
    assert "locket" in await again.types("inventory")


async def test_a_second_login_takes_over_the_body(server):
    first = await server.join("Ann")
    await first.types("get locket")

    second = await server.join("Ann", "connect")

    assert "somewhere else" in await first.is_hung_up_on()
    assert "Your words are kept" in second.screen
    assert (await second.types("inventory")).count("locket") == 1
    await server.after(3600)
    assert "(1)" in await second.types("who")


async def test_a_takeover_shows_the_room_whatever_the_body_was_doing(server):
    first = await server.join("Ann")
    await first.types("alias look quit")
    await first.types("sleep")

    assert "The Quay" in (await server.join("Ann", "connect")).screen


async def test_a_name_gives_away_no_staff_command(server):
    assert "Welcome, Purge." in (await server.join("Purge")).screen


async def test_the_rest_of_a_line_waits_for_a_dialogue_and_does_not_answer_it(server):
    ann = await server.join("Ann")

    assert "Current password" in await ann.types("password;gold")
    assert "Choose a password" in await ann.types(PASSWORD)
    assert "No password was set.\r\nYou have" in await ann.types("")


async def test_logins_that_race_end_in_one_body(server):
    ann = await server.join("Ann")
    ann.send("quit")
    await ann.is_hung_up_on()
    rivals = [await server.visit() for _ in range(4)]

    for rival in rivals:
        rival.send(f"connect Ann {PASSWORD}")
    await until(lambda: sum(rival.closed for rival in rivals) == 3)

    assert len(server.game.start_room.players) == 1


async def test_a_dropped_link_leaves_the_player_in_the_game_for_a_while(server):
    ann, bob = await server.join("Ann"), await server.join("Bob")
    body = server.game.find_player("Ann")

    ann.close()
    await bob.sees("Ann has lost their link.")
    await server.after(299)
    ann = await server.join("Ann", "connect")
    await bob.sees("Ann has reconnected.")
    await server.after(299)
    assert server.game.find_player("Ann") is body

    ann.close()
    await bob.sees("Ann has lost their link.")
    await server.after(300)
    await bob.sees("Ann has left the game.")


async def test_lines_after_quit_are_not_run(server):
    ann, bob = await server.join("Ann"), await server.join("Bob")

    ann.send("quit\r\nsay boo")
    await ann.is_hung_up_on()
    await bob.types("look")

    assert "boo" not in bob.screen and "lost their link" not in bob.screen


async def test_a_damaged_save_is_refused_and_left_alone(server):
    account = await server.lobby.authenticator.register("Ann", PASSWORD, "127.0.0.1")
    server.store.saves.put(account.id, "{oops")

    assert "cannot be read" in await (await server.visit()).types(f"connect Ann {PASSWORD}")
    await server.store.flush()
    assert await server.store.saves.load(account.id) == "{oops"


async def test_the_first_admin_claims_the_consoles_code_once(server):
    running = asyncio.create_task(server.lobby.run())
    await until(lambda: server.console)
    running.cancel()
    claim = server.console[0][server.console[0].index("claim ") :]
    ann, bob = await server.join("Ann"), await server.join("Bob")

    assert "not valid" in await ann.types("claim 1234")
    ann.send(claim)
    await ann.sees("Your role is now admin.")
    bob.send(claim)
    await bob.sees("not valid")


async def test_changes_to_an_account_reach_a_player_who_is_on(server):
    ann = await server.join("Ann")
    player = server.game.find_player("Ann")

    await server.store.accounts.set_role(player.id, "builder")
    await server.after(1)
    assert player.role is Role.BUILDER

    await server.store.accounts.delete(player.id)
    await server.after(1)
    assert "deleted" in await ann.is_hung_up_on()
    await server.store.flush()
    assert await server.store.saves.load(player.id) is None


async def test_a_failure_in_one_login_harms_no_other(server, monkeypatch):
    ann = await server.join("Ann")
    monkeypatch.setattr(server.game, "enter", lambda *_: 1 / 0)
    bob = await server.open()

    bob.send(f"create Bob {PASSWORD}")

    assert "went wrong" in await bob.is_hung_up_on()
    assert "Exits" in await ann.types("look")


async def test_everyone_is_told_of_a_shutdown(server):
    ann = await server.join("Ann")

    await server.listener.close()

    assert "shutting down" in await ann.is_hung_up_on()
    assert server.game.find_player("Ann")
