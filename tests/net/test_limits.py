import asyncio
import random

import pytest

from mud.net.authenticator import Throttled, WrongPassword
from mud.net.rates import Allowance, origin
from tests.support.waiting import until
from tools.harness.telnet import DO, GMCP, IAC, PASSWORD, SB


async def test_an_endless_line_is_refused_before_it_ends(server):
    ann = await server.join("Ann")

    ann.send(b"say " + b"x" * 100_000)
    await ann.sees("too long")
    ann.send("xxx\r\nsay short")

    assert "xxx" not in await ann.sees("You say, 'short'")
    assert ann.screen.count("too long") == 1


async def test_a_paste_runs_in_order_while_others_play(serve):
    server = await serve(commands_per_s=80)
    ann, bob = await server.join("Ann"), await server.join("Bob")

    ann.send("\r\n".join(f"say line {number}" for number in range(200)))
    await bob.sees("line 0'")
    bob.send("say me too")
    await ann.sees("line 199'")

    said = [line.rpartition("line ")[2] for line in ann.screen.splitlines() if "You say" in line]
    assert said == [f"{number}'" for number in range(200)]
    assert "me too" in ann.screen


@pytest.mark.parametrize("line", ["five", "gold;gold;gold;gold;gold"])
async def test_each_command_of_a_line_or_an_alias_counts_against_the_rate(server, line):
    ann = await server.join("Ann")
    await ann.types("alias five gold;gold;gold;gold;gold")
    (session,) = server.lobby.sessions
    session._pace = Allowance(rate=1e-6, burst=7, now=asyncio.get_running_loop().time())

    ann.send(f"{line}\r\n{line}\r\n{line}")
    await until(lambda: session._flooding)
    session.show("So far.")

    assert (await ann.sees("So far.")).count("You have") == 7


async def test_a_long_command_counts_as_several_even_if_it_is_repeated_by_a_mark(server):
    ann = await server.join("Ann")
    (session,) = server.lobby.sessions
    session._pace = Allowance(rate=1e-6, burst=22, now=asyncio.get_running_loop().time())

    ann.send(f"say {'x' * 2000}" + "\r\n!" * 9)
    await until(lambda: session._flooding)
    session.show("So far.")

    assert (await ann.sees("So far.")).count("You say") == 2


async def test_a_line_of_several_commands_gets_one_prompt(server):
    ann = await server.join("Ann")

    shown = await ann.types("n;s;gold")

    assert shown.count("Exits") == 2 and "gold coins" in shown and shown.count(">") == 1


async def test_lines_past_the_queue_are_refused_once(serve):
    server = await serve(commands_per_s=0.01, waiting_lines=5)
    visitor = await server.visit()

    visitor.send(b"help\r\n" * 50 + b"x" * 3000)
    await visitor.sees("too long")

    assert visitor.screen.count("Too much input") == 1


def test_an_allowance_refills_at_its_rate_up_to_its_burst():
    allowance = Allowance(rate=10, burst=2, now=0)

    assert [allowance.spend(0) for _ in range(3)] == [0, 0, 0.1]
    assert [allowance.spend(60) for _ in range(3)] == [0, 0, 0.1]


@pytest.mark.parametrize(
    ("flood", "cause"),
    [(IAC + SB + GMCP + b"x" * 300, "too long"), ((IAC + DO + b"\x63") * 900, "too much")],
    ids=["subnegotiation", "negotiation"],
)
async def test_endless_negotiation_is_refused(serve, flood, cause):
    visitor = await (await serve(subnegotiation_bytes=256)).visit()

    visitor.send(flood)

    assert cause in await visitor.is_hung_up_on()


async def test_any_bytes_at_all_harm_nobody(serve):
    server, dice = await serve(throttle=False), random.Random(1)
    alphabet = (
        b"\xff" * 9 + b"\xfa\xf0\xfb\xfc\xfd\xfe\xf7\x00\x01\x06\x12\x18\x1f\x46\x56\x57\xc9\r\n{"
    )
    ann = await server.join("Ann")

    for _ in range(40):
        _, noisy = await asyncio.open_connection("127.0.0.1", server.port)
        noisy.write(bytes(dice.choices(alphabet, k=500)))
        noisy.write_eof()
        server.clients.append(noisy)
    await until(lambda: len(server.lobby.sessions) > 1)
    await until(lambda: len(server.lobby.sessions) == 1)

    assert "Exits" in await ann.types("look")


async def test_a_client_that_never_reads_is_dropped(serve):
    server = await serve(unsent_bytes=4096)
    ann = await server.join("Ann")
    player = server.game.find_player("Ann")
    ann.writer.transport.pause_reading()

    for _ in range(10_000):
        player.show("x" * 10_000)
        await asyncio.sleep(0)
        if not player.link:
            break

    assert not player.link


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ({"connections": 2, "throttle": False}, "full"),
        ({"connections_per_address": 2}, "your address"),
    ],
)
async def test_a_connection_too_many_is_refused_until_one_leaves(serve, limits, cause):
    server = await serve(**limits)
    first, _ = await server.visit(), await server.visit()

    assert cause in await (await server.open()).is_hung_up_on()

    first.close()
    await until(lambda: len(server.lobby.sessions) == 1)
    await server.join("Ann")


async def test_a_club_behind_one_address_joins_at_once(server):
    await asyncio.gather(*(server.join(f"Member{number}") for number in range(100)))

    assert len(server.game.players) == 100


async def test_time_runs_out_for_a_login_long_before_it_does_for_a_player(server):
    ann, visitor = await server.join("Ann"), await server.visit()

    await server.after(181)
    assert "too long to log in" in await visitor.is_hung_up_on()
    assert "Exits" in await ann.types("look")

    await server.after(8 * 3600 + 1)
    assert "idle" in await ann.is_hung_up_on()


async def test_guessing_is_stopped_without_locking_the_owner_out(serve):
    server = await serve(failed_passwords=3)
    await server.join("Ann")
    await server.join("Bob")
    authenticate = server.lobby.authenticator.authenticate

    guesses = (authenticate("Ann", f"guess {number}", "127.0.0.1") for number in range(20))
    refusals = await asyncio.gather(*guesses, return_exceptions=True)
    assert sum(type(refusal) is WrongPassword for refusal in refusals) <= 4

    guesser = await server.open()
    guesser.send(f"connect ann {PASSWORD}")
    assert "Too many wrong passwords" in await guesser.is_hung_up_on()
    assert await authenticate("Ann", PASSWORD, "127.0.0.2")
    assert await authenticate("Bob", PASSWORD, "127.0.0.1")
    await server.after(601)
    assert await authenticate("Ann", PASSWORD, "127.0.0.1")


async def test_new_accounts_are_limited_for_each_address(serve):
    server = await serve(new_accounts_per_hour=1)
    register = server.lobby.authenticator.register
    await register("Ann", PASSWORD, "127.0.0.1")

    with pytest.raises(Throttled):
        await register("Bob", PASSWORD, "127.0.0.1")
    assert await register("Bob", PASSWORD, "127.0.0.2")


async def test_without_the_throttle_rates_are_free_but_sizes_are_not(serve):
    limits = {"connections_per_address": 1, "new_accounts_per_hour": 1, "commands_per_s": 0.001}
    server = await serve(throttle=False, **limits)
    _, bob = await server.join("Ann"), await server.join("Bob")

    assert "Exits" in await bob.types("look")
    assert "too long" in await bob.types("x" * 3000)


def test_an_ipv6_subscriber_counts_as_one_address():
    assert origin("2001:db8::1") == origin("2001:db8::ffff:2") != origin("2001:db8:0:1::1")
    assert origin("::ffff:127.0.0.9") == "127.0.0.9"


async def test_every_account_is_reviewed_however_many_batches_that_takes(server, monkeypatch):
    monkeypatch.setattr("mud.net.lobby.REVIEWED_AT_ONCE", 2)
    clients = [await server.join(name) for name in ("Ann", "Bob", "Cyd")]
    for player_id in [*server.game.players]:
        await server.store.accounts.set_role(player_id, "builder")

    await server.after(0)

    for client in clients:
        await client.sees("Your role is now builder.")
