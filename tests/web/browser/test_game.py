"""The game in real browsers, driven by what a user can see."""

import asyncio
import re

import pytest
from playwright.async_api import Locator, expect

from mud.content.markup import paint
from mud.store.credentials import hash_password
from tests.web.browser.steps import FITS, MARKS, PHONE, joins, types
from tools.harness.model_service import Reply
from tools.harness.telnet import PASSWORD

pytestmark = MARKS

MARKET = """
world:
  hints: [{text: "Try `north`, then `say <words>`."}]
rooms:
  - {vnum: 104, name: The Slip, description: Mud., exits: {east: 100, up: 105}, objects: [113, 114]}
  - {vnum: 105, name: The Loft, description: Dusty., flags: [dark], objects: [115]}
  - {vnum: 100, name: The Quay, description: Wet., exits: {north: 101, west: 104}, objects: [111]}
objects:
  - {vnum: 113, name: a key, keywords: [key], description: Rusty., room_line: A key rusts here.}
  - {vnum: 114, name: a key, keywords: [key], description: Shiny.}
  - {vnum: 115, name: a crate, keywords: [crate], type: container, flags: [notake], contains: [113]}
  - {vnum: 116, name: a torch, keywords: [torch], type: light}
quests:
  - name: soup
    title: A hot meal
    steps: [{text: Buy chowder, done: has(112)}, {text: Find a spoon, done: has(110)}]
rumours: [{name: seal, text: a seal has learnt to row., chain: [100]}]
characters:
  - mob: 100
    personality: Dry.
    topics: {work: {examples: [Is there work for me?]}}
    rules:
      - {name: locket, event: give, object: 111, effects: [{say: That was my mother's.}]}
      - {name: job, topic: work, effects: [{say: Will you taste my soup?}]}
      - {name: hired, answer: "yes", to: job, effects: [{start_quest: soup}, {tell_rumour: seal}]}
"""


@pytest.fixture
def layers():
    return [MARKET]


@pytest.fixture
def tap(browser):
    """Playwright's tap does nothing in a stock Firefox."""
    return Locator.click if browser.browser_type.name == "firefox" else Locator.tap


def press(place, name):
    return place.get_by_role("button", name=name, exact=True)


async def talks_to_maren(page):
    await press(page, "north").click()
    await press(page.get_by_label("Shortcuts"), "Talk to Maren").click()
    await expect(page.get_by_role("log")).to_contain_text("Fair winds.")
    await expect(page.get_by_text("Maren is thinking")).to_be_hidden()


async def test_a_stranger_with_a_phone_plays_by_touch(visit, tap):
    page = await visit(**PHONE)
    log, notebook = page.get_by_role("log"), page.get_by_role("complementary")
    await types(page, "Ann", then="Create Ann?")
    await tap(press(page, "Yes"))
    await expect(log).to_contain_text("Choose a password")
    await types(page, PASSWORD, then="Repeat")
    await types(page, PASSWORD, then="Exits")

    await expect(page.get_by_text("a direction to walk")).to_be_visible()
    await tap(log.get_by_role("link", name="locket"))
    await tap(press(page, "Get"))
    await tap(press(page, "hint"))
    await tap(log.get_by_role("link", name="say <words>"))
    await expect(page.get_by_label("Command")).to_have_value("say ")
    await tap(log.locator("kbd", has_text="north"))
    await expect(log).to_contain_text("The Drowned Bell")
    await expect(log).not_to_contain_text("`")
    for shortcut in await page.get_by_label("Shortcuts").get_by_role("button").all():
        await expect(shortcut).to_be_in_viewport(ratio=1)

    height = (await log.bounding_box())["height"]
    for is_open in (True, False, True):
        await tap(page.get_by_role("button", name="Notebook"))
        await expect(notebook).to_be_visible(visible=is_open)
    assert await page.evaluate(FITS)
    await tap(press(notebook, "a tin locket"))
    await expect(notebook).to_be_hidden()
    await tap(press(page, "Show to Maren"))
    await expect(log).to_contain_text("You show a tin locket to Maren")
    await tap(press(page, "Give to Maren"))
    await expect(log).to_contain_text("That was my mother's")
    assert (await log.bounding_box())["height"] >= height > 300


async def test_a_click_means_that_very_thing_or_room(visit):
    page = await joins(await visit())
    log, carried = page.get_by_role("log"), page.get_by_label("Inventory")
    await types(page, "west;get all", then="You get a key.")
    await carried.get_by_role("button").nth(1).click()
    await expect(log).to_contain_text("Rusty.")
    await press(page, "Use").click()
    await expect(log).to_contain_text("no use for a key")
    await press(page, "Drop").click()
    await types(page, "look;east;north", then="The Drowned Bell")
    await expect(log).to_contain_text("A key rusts here.")

    await page.get_by_role("img").locator("g", has_text="The Slip").click()
    await expect(page.get_by_role("img", name="You are at The Slip")).to_be_visible()
    await expect(log.locator(".echo").last).to_have_text("south, west")
    await expect(log).not_to_contain_text("#")


async def test_a_dark_room_is_lit_and_searched_by_touch(site, visit, tap):
    page = await joins(await visit(**PHONE))
    log, ann = page.get_by_role("log"), site.local.game.find_player("Ann")
    site.local.game.create_item(116, ann)
    await types(page, "west;up", then="pitch black")
    await tap(log.get_by_role("link", name="hold torch"))
    await expect(page.locator("#map .current")).to_have_text("The Loft")
    await tap(press(page, "look"))
    await tap(log.get_by_role("link", name="crate"))
    await tap(press(page, "Take all"))
    await expect(log).to_contain_text("You get a key from a crate.")

    await types(page, "rest", then="rest")
    await tap(press(page, "stand"))
    await expect(press(page, "stand")).to_be_hidden()

    ann.show(
        f"{paint('Once', 'clue', 'look')}{' upon a time' * 200} {paint('End', 'clue', 'look')}"
    )
    await expect(log.get_by_role("link", name="Once")).to_be_in_viewport()
    await tap(page.get_by_role("button", name="More below"))
    await expect(log.get_by_role("link", name="End", exact=True)).to_be_in_viewport()


async def test_a_reply_that_is_slow_streamed_or_broken(site, visit, model):
    page = await joins(await visit())
    await talks_to_maren(page)
    thinking, last = page.get_by_text("Maren is thinking"), page.locator(".reply").last
    start, go_on, end = asyncio.Event(), asyncio.Event(), asyncio.Event()
    model.will(Reply([start, "The wind is <b>up</b>. Rain", go_on, " will follow."]))
    await types(page, "weather report", then="You say to Maren, 'weather report'")
    await expect(thinking).to_be_visible()
    await types(page, "gold", then="You have")
    start.set()
    await expect(last).to_contain_text("The wind is")
    site.local.game.find_player("Ann").show("A gull lands.")
    go_on.set()
    await expect(last).to_have_text(
        re.compile(r"^Maren says, 'The wind is .*\. Rain will follow.'$")
    )
    await expect(thinking).to_be_hidden()
    await expect(last.locator("b")).to_have_count(0)

    model.will(Reply(["The tide is out. And th", end], ending="drop"))
    await types(page, "and the tide?", then="The tide is out.")
    end.set()
    await expect(thinking).to_be_hidden()
    await expect(last).not_to_contain_text("And th")

    start.clear()
    model.will(Reply([start, "Still here."]))
    await types(page, "hello?", then="You say to Maren, 'hello?'")
    await page.reload()
    await expect(page.get_by_text("Talking to Maren")).to_be_visible()
    start.set()
    await expect(last).to_have_text("Maren says, 'Still here.'")
    await press(page, "End the conversation").click()
    await expect(page.get_by_label("Conversation", exact=True)).to_be_hidden()


async def test_an_offer_is_taken_and_the_notebook_fills(site, visit):
    page = await joins(await visit())
    await talks_to_maren(page)
    await types(page, "Is there work for me?", then="taste my soup")
    await press(page, "Yes").click()
    await expect(page.get_by_label("Rumours")).to_contain_text("learnt to row.Maren, at first hand")
    await expect(press(page, "No")).to_be_hidden()
    await press(page, "Buy a bowl of chowder for 3 gold").click()
    await expect(page.get_by_label("Quests")).to_contain_text("Find a spoon1 of 2 done")

    maren = press(page.get_by_label("People here"), "Maren")
    for focused, name in ((maren, "Bob"), (press(page, "hint"), "Cat")):
        await focused.focus()
        other = await site.local.join(name, room=101)
        await expect(page.get_by_label("People here")).to_contain_text(name)
        await expect(focused).to_be_focused()

    await other.types("follow ann;mail ann Meet <i>me</i>.")
    await types(page, "group cat", then="group")
    await expect(page.get_by_label("Group")).to_contain_text("Cat")
    await press(page.get_by_label("Mail"), "From Cat").click()
    await expect(page.get_by_role("log")).to_contain_text("Meet <i>me</i>.")


async def test_by_keyboard_alone_and_no_password_is_shown_or_kept(visit):
    page = await visit()
    box = page.get_by_label("Command")
    await expect(box).to_be_focused()
    await types(page, "Ann", then="Create Ann?")
    await types(page, "yes", then="Choose a password")
    await expect(box).to_have_attribute("type", "password")
    await types(page, PASSWORD, then="Repeat")
    await types(page, PASSWORD, then="Exits")
    await types(page, "inventory", then="carrying")
    await types(page, f"connect Ann {PASSWORD}", then="connect Ann ••••••")
    for key in ("ArrowUp", "ArrowUp", "ArrowUp"):
        await page.keyboard.press(key)
        await expect(box).to_have_value("inventory")
    await page.keyboard.press("ArrowDown")
    assert PASSWORD not in await page.content()

    for key in ("Tab", "Tab", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("log")).to_contain_text("The Drowned Bell")
    await expect(box).to_be_focused()


async def test_no_slip_or_interruption_shows_a_password(site, visit):
    secret = "hunter22"  # It could also be a name.
    await site.store.accounts.create("Ann", await hash_password(secret))
    page = await visit()
    box, lobby = page.get_by_label("Command"), site.local.app.lobby

    async def types_unseen(line, then):
        await page.keyboard.type(line)
        await expect(box).to_have_attribute("type", "password")
        await expect(box).to_have_value(line)
        await page.keyboard.press("Enter")
        await expect(box).to_have_attribute("placeholder", re.compile(then))
        assert secret not in (await page.content()).lower()

    async def answers(line, then):
        await types(page, line, then="")
        await expect(box).to_have_attribute("placeholder", re.compile(then))

    def drop_link():
        (session,) = lobby.sessions
        session.connection.fell_behind = True
        session.connection.close()

    await answers("Ann", then="Password")
    next(iter(lobby.sessions)).hang_up("You took too long to log in.")
    await expect(page.get_by_text("Disconnected.")).to_be_visible()
    await types_unseen(secret, then="Yes or no")
    await answers("no", then="name")

    await answers("Ann", then="Password")
    drop_link()
    await expect(page.get_by_placeholder("What is your name?")).to_be_visible()
    await types_unseen(secret, then="Yes or no")
    await answers("no", then="name")

    await answers("Ann", then="Password")
    await types(page, "not it", then="Wrong")
    await types_unseen(secret, then="Say or do")

    await types(page, "gold", then="You have")
    await types_unseen(f"password {secret}", then="Current password")
    drop_link()
    await expect(page.get_by_role("log")).to_contain_text("pick up where you left off")
    await types_unseen(secret, then="Say or do")
    await page.keyboard.press("ArrowUp")
    await expect(box).to_have_value("gold")

    await box.clear()
    await answers("quit", then="connect again")
    await page.keyboard.press("ArrowUp")
    await expect(box).to_have_value("")
    await types_unseen(f"connect Ann {secret}", then="Say or do")


async def test_a_page_comes_back_after_a_drop_but_not_after_a_takeover(site, visit):
    page = await joins(await visit())
    for _ in range(2):  # More than may wait for one page.
        site.local.game.find_player("Ann").show("tar " * 70_000)
    await expect(page.get_by_role("log")).to_contain_text("pick up where you left off")
    await page.reload()
    await expect(page.get_by_role("log")).to_contain_text("pick up where you left off")

    other = await joins(await visit(), verb="connect")
    await expect(page.get_by_text("Disconnected.")).to_be_visible()
    await page.get_by_role("button", name="Reconnect").click()
    await expect(page.get_by_placeholder("What is your name?")).to_be_visible()
    await types(other, "north", then="The Drowned Bell")
