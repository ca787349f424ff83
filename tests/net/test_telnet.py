import asyncio
import json
import ssl
import time
import zlib

import pytest

from mud.game.messages import Noted, Text, Thinking
from mud.net.settings import ServerSettings
from mud.net.telnet.server import ListenError, listen
from tools.harness.server import free_port
from tools.harness.telnet import (
    CHARSET,
    DO,
    DONT,
    EOR,
    EOR_MARK,
    GA,
    GMCP,
    IAC,
    MCCP2,
    MSSP,
    NAWS,
    PASSWORD,
    TTYPE,
    WILL,
    WONT,
    Client,
    subnegotiation,
)

BINARY, SGA, TIMING_MARK, LINEMODE, MCCP3 = (bytes([n]) for n in (0, 3, 6, 34, 87))
EC, EL = b"\xf7", b"\xf8"
ART = "╔══════════╗\n║ THE QUAY ║\n╚══════════╝\n ~~/\\__/\\~~"
LONG_SPEECH = "say " + "rope and tar " * 20


def widest(text):
    return max(map(len, text.splitlines()))


async def test_only_options_that_suit_every_client_are_offered(server):
    visitor = await server.visit()

    offers = {IAC + WILL + option for option in (CHARSET, EOR, GMCP, MSSP, MCCP2)}
    assert set(visitor.commands) == {IAC + DO + TTYPE, IAC + DO + NAWS, IAC + GA, *offers}


async def test_character_mode_is_refused_to_a_client_that_asks(server):
    ann = await server.join("Ann")

    ann.send(IAC + DO + SGA + IAC + DO + BINARY + IAC + WILL + LINEMODE + IAC + DO + TIMING_MARK)
    await ann.until(lambda: IAC + WILL + TIMING_MARK in ann.commands)

    assert IAC + WONT + SGA + IAC + WONT + BINARY + IAC + DONT + LINEMODE in ann.raw


@pytest.mark.parametrize("end", [b"\r\n", b"\r\0", b"\n"])
async def test_a_line_is_read_once_however_it_ends_and_is_split(server, end):
    ann = await server.join("Ann")
    before = len(ann.screen)

    for byte in "say cafée\b".encode() + IAC + b"\xf1" + end:
        ann.send(bytes([byte]))
        await asyncio.sleep(0.002)
    await ann.sees("You say, 'café'")
    await ann.types("say two")

    assert ann.screen[before:] == "You say, 'café'\r\n> You say, 'two'\r\n> "


async def test_escapes_and_bad_bytes_reach_others_as_plain_text(server):
    ann, bob = await server.join("Ann"), await server.join("Bob", terminal_types=["dumb"])

    ann.send(b"say \x1b[31mred\x1b]0;title\x07 \x0edanger\x0f \xe9" + IAC + IAC + b"\r\n")

    await bob.sees("Ann says, 'red danger \ufffd\ufffd'")


@pytest.mark.parametrize(("accept", "mark"), [([], GA), ([EOR], EOR_MARK)])
async def test_a_reply_in_mid_typing_has_its_own_line_and_a_prompt(server, accept, mark):
    ann, bob = await server.join("Ann"), await server.join("Bob", accept=accept)
    bob.send(b"say I was just")

    ann.send("say Hello")
    await bob.sees("Hello'\r\n> ")

    assert bob.raw.endswith(b"> " + IAC + mark + b"\r\nAnn says, 'Hello'\r\n> " + IAC + mark)


async def test_an_empty_line_gets_a_prompt(server):
    assert await (await server.join("Ann")).types("") == "> "


@pytest.mark.parametrize(("columns", "width"), [(40, 40), (0, 80), (255, 255), (1, 20)])
async def test_text_wraps_at_a_window_size_reported_late(server, columns, width):
    ann = await server.join("Ann", accept=[NAWS])

    ann.send(subnegotiation(NAWS, columns.to_bytes(2) + b"\0\0"))

    assert width - 6 < widest(await ann.types(LONG_SPEECH)) <= width


@pytest.mark.parametrize(
    ("types", "colour", "said"),
    [
        ([], False, "café"),
        (["xterm"], True, "café"),
        (["ANSI", "dumb"], True, "café"),
        (["Mudlet", "ANSI", "MTTS 5"], True, "café"),
        (["Mudlet", "ANSI", "MTTS 1"], True, "cafe"),
        (["Mudlet", "ANSI", "MTTS 69"], False, "café"),
    ],
)
async def test_a_client_gets_what_its_terminal_type_allows(server, types, colour, said):
    ann = await server.join("Ann", terminal_types=types)
    for _ in types:
        await ann.types("")

    shown = await ann.types("say café")

    assert ("\x1b[" in shown) == colour and said in shown


async def test_a_players_choices_overrule_the_client_from_the_first_room(server):
    ann = await server.join("Ann", terminal_types=["xterm"])
    ann.send("colour off\r\nwidth 30\r\nquit")
    await ann.is_hung_up_on()

    again = await server.join("Ann", "connect", terminal_types=["xterm"])

    shown = again.screen[again.screen.index("Your words") :]
    assert "\x1b" not in shown and widest(shown) <= 30


async def test_a_client_that_says_nothing_of_itself_can_ask_for_colour_and_ascii(server):
    ann = await server.join("Ann")
    await ann.types("colour on")
    await ann.types("unicode off")

    assert "\x1b[36mcafe\x1b[0m" in await ann.types("say café")


async def test_a_screen_reader_gets_the_banners_words_without_its_art(serve, monkeypatch):
    monkeypatch.setattr("mud.net.telnet.server.IDENTIFY_WAIT_S", 60)
    server = await serve(banner=ART)

    sighted = await server.visit()
    reader = await server.visit(terminal_types=["Mudlet", "ANSI", "MTTS 69"])

    assert sighted.screen.splitlines()[:4] == ART.splitlines()
    assert reader.screen.startswith("THE QUAY\r\nType a name")


async def test_screen_reader_mode_can_be_asked_for_at_the_first_prompt(server):
    ann = await server.visit(terminal_types=["xterm"])
    await ann.types("screenreader")
    shown = await ann.types("create Ann plum-and-tar")

    server.game.find_player("Ann").send(Text("a map", art=True))

    assert "\x1b" not in shown and "a map" not in await ann.types("look")


async def test_output_is_compressed_while_the_client_wants_it(server):
    ann = await server.join("Ann", accept=[MCCP2])
    assert subnegotiation(MCCP2, b"") in ann.raw

    ann.send(IAC + DONT + MCCP2)

    assert "Exits" in await ann.types("look") and not ann._inflater


async def test_compressed_input_is_never_inflated(server):
    ann = await server.join("Ann")

    ann.send(IAC + WILL + MCCP3 + IAC + DO + MCCP3 + subnegotiation(MCCP3, b""))
    ann.send(zlib.compress(b"say inflated\r\n" * 9) + b"\r\nsay done\r\n")

    assert "inflated" not in await ann.sees("You say, 'done'")


async def test_a_crawler_reads_the_games_status(server):
    await server.join("Ann")
    crawler = await server.visit(accept=[MSSP])
    await crawler.until(lambda: b"UPTIME" in crawler.raw)

    (report,) = (command for command in crawler.commands if b"UPTIME" in command)
    status = dict(pair.split(b"\2") for pair in report[4:-2].split(b"\1"))
    assert (status[b"NAME"], status[b"PLAYERS"]) == (b"Saltmarsh Quay", b"1")
    assert abs(int(status[b"UPTIME"]) - time.time()) < 600


async def test_gmcp_follows_the_room_the_talk_and_the_journal(server):
    ann = await server.join("Ann", accept=[GMCP])
    player = server.game.find_player("Ann")
    for line in ("look", "north", "say Hello"):
        await ann.types(line)
    player.send(Thinking("Maren", True))
    player.send(Noted("Maren", "Tobin sailed."))
    ann.send(subnegotiation(GMCP, b"Core.Hello {broken") + subnegotiation(GMCP, b"Core.Ping"))
    await ann.until(lambda: ann.gmcp("Core.Ping"))

    quay, inn = ann.gmcp("Room.Info")
    assert (quay["num"], quay["area"], inn["exits"]) == (100, "The Harbour", {"s": 100})
    assert {"hp", "maxhp"} <= ann.gmcp("Char.Vitals")[0].keys()
    assert ann.gmcp("Comm.Channel.Text") == [
        {"channel": "say", "talker": "Ann", "text": "You say, 'Hello'"}
    ]
    assert ann.gmcp("Parley.Thinking") == [{"who": "Maren", "active": True}]
    assert ann.gmcp("Parley.Journal") == [{"source": "Maren", "entry": "Tobin sailed."}]


async def test_gmcp_carries_the_group(server):
    ann, bob = await server.join("Ann", accept=[GMCP]), await server.join("Bob")
    await bob.types("follow ann")
    await ann.types("group bob")
    await bob.types("follow self")
    await ann.until(lambda: len(ann.gmcp("Group.Info")) == 2)

    formed, ended = ann.gmcp("Group.Info")
    assert formed["leader"] == "Ann"
    assert formed["members"][1] == {"name": "Bob", "hp": 24, "maxhp": 24, "level": 1, "here": True}
    assert ended == {"leader": None, "members": []}


async def test_a_gmcp_module_can_be_removed_and_added(server):
    ann = await server.join("Ann", accept=[GMCP])

    for change in (b"Remove", b"Add"):
        ann.send(subnegotiation(GMCP, b'Core.Supports.%b ["Comm.Channel 1"]' % change))
        await ann.types(b"say %b\r\n" % change)

    assert [line["text"] for line in ann.gmcp("Comm.Channel.Text")] == ["You say, 'Add'"]


async def test_removing_a_submodule_leaves_its_siblings(server):
    ann = await server.join("Ann", accept=[GMCP])
    ann.send(subnegotiation(GMCP, b'Core.Supports.Remove ["Char.Items"]'))
    server.game.find_player("Ann").gold = 7
    await ann.types("gold")
    await ann.until(lambda: ann.gmcp("Char.Vitals")[-1]["gold"] == 7)


def credentials(password):
    body = json.dumps({"account": "ann", "password": password, "version": 1})
    return subnegotiation(GMCP, f"Char.Login.Credentials {body}".encode())


async def test_mudlet_logs_in_with_its_stored_password(server):
    await server.join("Ann")
    mudlet = await server.visit(accept=[GMCP])
    mudlet.send(subnegotiation(GMCP, b'Core.Supports.Set ["Char 1", "Room 1", "Char.Login 1"]'))
    await mudlet.until(lambda: mudlet.gmcp("Char.Login.Default"))
    mudlet.send(subnegotiation(GMCP, b"Char.Login.Credentials {}") + credentials("not it"))
    await mudlet.until(lambda: mudlet.gmcp("Char.Login.Result"))
    mudlet.send(credentials(PASSWORD))
    await mudlet.until(lambda: mudlet.gmcp("Room.Info") and mudlet.gmcp("Char.Login.Result")[1:])

    assert mudlet.gmcp("Char.Login.Default") == [{"type": ["password-credentials"]}]
    assert mudlet.gmcp("Char.Login.Result") == [
        {"success": False, "message": "Wrong name or password."},
        {"success": True},
    ]
    assert mudlet.gmcp("Char.Name") == [{"name": "Ann", "fullname": "Ann"}]


async def test_credentials_answer_no_later_question(server):
    bob = await server.visit(accept=[GMCP])
    await bob.types("bob")
    await bob.types("yes")
    bob.send(credentials(PASSWORD))
    await bob.until(lambda: bob.gmcp("Char.Login.Result"))

    assert not bob.gmcp("Char.Login.Result")[0]["success"]
    assert "Repeat" not in bob.screen


@pytest.mark.real
async def test_the_tls_port_leads_to_the_same_game(serve, certificate):
    settings = ServerSettings(port=0, tls_port=free_port(), tls_cert=certificate)
    server = await serve(settings=settings)
    ann = await server.join("Ann")

    trust = ssl.create_default_context(cafile=certificate)
    bob = await Client.join(settings.tls_port, "Bob", ssl=trust)
    bob.send("say Hello\r\nquit")

    await ann.sees("Bob says, 'Hello'")
    await bob.is_hung_up_on()
    assert IAC + WILL + MCCP2 not in bob.commands


@pytest.mark.real
async def test_ipv6(serve):
    server = await serve(settings=ServerSettings(host="::1", port=0))

    assert "You say" in await (await server.join("Ann", host="::1")).types("say Hello")


async def test_a_port_that_cannot_be_opened_names_the_cause(server, tmp_path):
    (tmp_path / "bad.pem").write_text("not a certificate")
    for settings, cause in [
        (ServerSettings(port=server.port), f"port {server.port}: address already in use"),
        (ServerSettings(port=0, tls_port=1, tls_cert=tmp_path / "bad.pem"), "bad.pem.*PEM"),
        (ServerSettings(port=0, tls_port=1, tls_cert=tmp_path / "no.pem"), "no.pem.*No such"),
    ]:
        with pytest.raises(ListenError, match=cause):
            await listen(server.lobby, settings)


async def test_telnets_own_erase_commands_are_obeyed(server):
    ann = await server.join("Ann")

    assert "You say, 'hi'" in await ann.types(b"quit" + IAC + EL + b"say hix" + IAC + EC + b"\r\n")


async def test_a_silent_listener_who_resizes_hears_the_next_line_at_the_new_width(server):
    ann, bob = await server.join("Ann", accept=[NAWS]), await server.join("Bob")
    await bob.types("say one")
    await ann.sees("one")

    ann.send(subnegotiation(NAWS, (30).to_bytes(2) + b"\0\0") + IAC + DO + TIMING_MARK)
    await ann.until(lambda: IAC + WILL + TIMING_MARK in ann.commands)
    await bob.types(LONG_SPEECH + "end")

    assert 24 < widest(await ann.sees("end")) <= 30
