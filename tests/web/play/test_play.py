import asyncio

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from mud.game.messages import Text
from tests.support.waiting import until
from tests.web.site import on_the_web
from tools.harness.telnet import PASSWORD

GOODBYE = 1000


async def test_a_newcomer_is_guided_in_and_talks(site, model):
    tab = await site.tab()
    await tab.types("Ann")
    await tab.types("yes")
    assert tab.of("prompt")[-1]["secret"]
    await tab.types(PASSWORD)
    assert "The Quay" in await tab.types(PASSWORD)
    assert ["north", "exit", "north"] in tab.of("text")[-1]["spans"]

    await tab.types("get locket")
    await tab.types("north")
    await site.local.app.settle()
    await tab.types("ask maren have you seen the ferryman?")
    await tab.until(lambda: tab.panels["journal"] and not tab.of("thinking")[-1]["active"])

    assert "Fair winds." in tab.screen
    assert tab.of("thinking")[0] == {"type": "thinking", "who": "Maren", "active": True}
    assert [room["name"] for room in tab.panels["map"]] == ["The Drowned Bell", "The Quay"]
    assert [one["name"] for one in tab.panels["people"]] == ["Maren"]
    assert [item["name"] for item in tab.panels["inventory"]] == ["a tin locket"]
    assert "skiff" in tab.panels["journal"][0]["text"]


async def test_the_game_echoes_commands_but_no_line_that_may_hold_a_password(site):
    tab = await site.tab()
    lines = [
        "hunter22", "no", "Ann hunter22", f"create Ann {PASSWORD}", "alias pw password", "pw",
        "hunter22", "", "gold; PASSWORD hunter22; x", "", "connect Ann hunter22", "!",
    ]  # fmt: skip
    for line in (*lines, "say done"):  # All at once, ahead of the prompts.
        await tab.socket.send(line)
    await tab.until(lambda: "You say" in tab.screen)

    assert [(echo["line"], echo["repeatable"]) for echo in tab.of("echo")] == [
        ("no", False),
        ("alias pw password", True),
        ("pw", True),
        ("gold; PASSWORD ••••••", False),
        ("connect Ann ••••••", False),
        ("!", True),
        ("say done", True),
    ]
    assert "hunter22" not in str(tab.events).lower()


async def test_only_panels_that_change_are_sent(site):
    ann = await site.player("Ann")
    await ann.types("look")
    assert not ann.of("panels")

    await site.player("Bob")
    await ann.until(lambda: ann.of("panels"))
    assert ann.of("panels")[0].keys() == {"type", "people"}


async def test_a_player_cannot_forge_a_link_or_pass_the_limit_on_lines(site):
    ann = await site.player("Ann")
    await ann.types("say \x0eexit quit\x0fclick me")
    assert not any(command for _, _, command in ann.of("text")[0]["spans"])

    await ann.socket.send("say " + "x" * 3000)
    await ann.until(lambda: "too long" in ann.screen)


async def test_a_ticket_brings_a_dropped_page_back(site):
    ann = await site.player("Ann")
    await ann.types("north")
    ann.drop()
    await until(lambda: not site.local.game.find_player("Ann").link)

    again = await site.tab(ann.ticket)
    assert "The Drowned Bell" in again.screen

    before_the_old_link_dies = await site.tab(again.ticket)
    assert "The Drowned Bell" in before_the_old_link_dies.screen
    assert await again.ends() == GOODBYE


async def test_a_ticket_is_void_as_soon_as_the_owner_sets_a_password(site):
    ann = await site.player("Ann")
    accounts = site.local.app.store.accounts
    await accounts.set_password((await accounts.find("Ann")).id, "another hash")

    assert "name" in (await site.tab(ann.ticket)).of("prompt")[-1]["question"]


async def test_a_ticket_is_void_after_another_login_or_a_quit(site):
    async def is_asked_for_a_name(ticket):
        return "name" in (await site.tab(ticket)).of("prompt")[-1]["question"]

    first = await site.player("Ann")
    second = await site.player("Ann", "connect")
    assert await first.ends() == GOODBYE
    assert await is_asked_for_a_name(first.ticket)

    second.drop()
    elsewhere = await site.local.join("Ann")
    assert await is_asked_for_a_name(second.ticket)
    assert "Exits" in await elsewhere.types("look")

    bob = await site.player("Bob")
    await bob.socket.send("quit")
    assert await bob.ends() == GOODBYE
    assert await is_asked_for_a_name(bob.ticket)
    assert await is_asked_for_a_name("made up")


async def test_only_our_own_pages_may_open_the_socket(site):
    assert "Welcome" in (await site.tab(origin=site.url)).screen
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            await site.tab(origin=origin)


async def test_browsers_count_against_the_limits_that_telnet_has(opening):
    limits = {"connections_per_address": 1, "waiting_lines": 5, "commands_per_s": 1}
    async with opening(limits=limits) as local, on_the_web(local) as site:
        ann = await site.player("Ann")
        with pytest.raises(ConnectionClosed):
            await site.tab()

        await asyncio.gather(*(ann.socket.send("look") for _ in range(100)))
        assert await ann.ends() == GOODBYE
        assert "too much input" in ann.screen


async def test_a_page_that_falls_behind_is_dropped_but_may_come_back(site):
    ann = await site.player("Ann")
    for _ in range(100):
        site.local.game.find_player("Ann").send(Text("x" * 10_000))

    assert await ann.ends() != GOODBYE
    assert "The Quay" in (await site.tab(ann.ticket)).screen


async def test_a_screen_reader_gets_no_art(site):
    tab = await site.tab()
    await tab.types("screenreader")
    await tab.types(f"create Ann {PASSWORD}")
    site.local.game.find_player("Ann").send(Text("[@]-[ ]", wrap=False, art=True))
    assert "[@]" not in await tab.types("look")


async def test_panels_say_what_can_be_done_with_each_thing(opening):
    stall = """
rooms: [{vnum: 100, name: A Stall, description: Bare., objects: [1, 1, 2, 2, 3]}]
objects:
  - {vnum: 1, name: a cap, keywords: [cap], wear: [head]}
  - {vnum: 2, name: a box, keywords: [box], type: container, lid: closed}
  - {vnum: 3, name: a pump, keywords: [pump], type: fountain, flags: [notake]}
"""
    async with opening(stall) as local, on_the_web(local) as site:
        ann = await site.player("Ann")

        def rows(panel):
            return [(row["tag"], row["count"], " ".join(row["verbs"])) for row in ann.panels[panel]]

        assert rows("floor")[0] == ("pump#3", 1, "drink use")
        assert rows("floor")[-1] == ("cap#1", 2, "get use")
        await ann.types("get all;wear cap;open 2.box#2")
        assert sorted(rows("inventory")) == [
            ("2.box#2", 1, "close use show give drop"),
            ("box#2", 1, "open use show give drop"),
            ("cap#1", 1, "use show remove"),
            ("cap#1", 1, "wear use show give drop"),
        ]


async def test_a_banned_address_is_kept_out_of_the_web_too_even_behind_a_proxy(opening):
    async with opening(web={"proxies": ["127.0.0.1"]}) as local, on_the_web(local) as site:
        await (await local.join("Root", "admin")).types("ban 192.0.2.0/24 1d")
        for address, name, answer in (
            ("192.0.2.7", "Ogre", "banned"),
            ("192.0.3.7", "Ann", "Exits"),
        ):
            tab = await site.tab(additional_headers={"X-Forwarded-For": address})
            await tab.types(f"create {name} {PASSWORD}")
            assert answer in tab.screen
