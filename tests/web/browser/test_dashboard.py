"""The dashboard in real Chromium, driven by what a user can see."""

import asyncio
import re

from playwright.async_api import expect

from tests.web.browser.steps import FITS, MARKS, PHONE, joins, types
from tools.harness.telnet import PASSWORD

pytestmark = MARKS


async def logs_in(page):
    await page.get_by_label("Name").fill("Root")
    await page.get_by_label("Password").fill(PASSWORD)
    await page.get_by_role("button", name="Log in").click()
    await expect(page.get_by_role("heading", name="Now")).to_be_visible()
    return page


async def test_a_player_talks_and_an_admin_finds_it(site, visit, model):
    page = await joins(await visit())
    model.will("Not since Tuesday.")
    await types(page, "north;say have you seen the <b>ferryman</b>?", then="Not since Tuesday.")

    await site.account("Root", "admin")
    admin = await logs_in(await visit("/admin"))
    await admin.get_by_role("link", name="Conversations").click()
    await admin.get_by_label("Search").fill("ferryman")
    await admin.keyboard.press("Enter")
    await admin.wait_for_url(re.compile("q=ferryman"))
    await admin.get_by_role("link", name="Ann and Maren").click()
    await expect(admin.get_by_role("main")).to_contain_text("Not since Tuesday.")
    await admin.get_by_text("Forget…").click()
    await admin.get_by_role("button", name="Make Maren forget").click()
    await expect(admin.get_by_role("main")).to_contain_text("Nothing is in the log")


async def test_export_takes_the_filter_as_it_now_stands(site, visit):
    await site.talk("Ann", "some tar", "some rope")
    await site.account("Root", "admin")
    admin = await logs_in(await visit("/admin"))
    await admin.goto(f"{site.url}/admin/conversations?q=tar")

    await admin.get_by_label("Search").fill("rope")
    async with admin.expect_download() as download:
        await admin.get_by_role("button", name="Export").click()

    text = await asyncio.to_thread((await (await download.value).path()).read_text, "utf-8")
    assert text.startswith("\ufeffid,") and "some rope" in text and "some tar" not in text


async def test_now_says_when_it_is_not_up_to_date_and_asks_before_clearing(site, visit):
    await site.talk("Ann", "hello")
    await site.account("Root", "admin")
    admin = await visit("/admin")
    await admin.clock.install()
    main = (await logs_in(admin)).get_by_role("main")

    await admin.get_by_role("link", name="Ann and Maren").focus()
    await expect(main).to_contain_text("Paused while a link below has the focus")
    await admin.get_by_text("Clear all history").click()
    await expect(main).not_to_contain_text("Paused")
    await site.talk("Bob")
    await admin.clock.fast_forward(5000)
    await expect(main).to_contain_text("Bob")

    await admin.route("**/admin", lambda route: route.fulfill(status=502), times=1)
    await admin.clock.fast_forward(5000)
    await expect(admin.locator(".stale")).to_be_visible()
    await admin.clock.fast_forward(5000)
    await expect(admin.locator(".stale")).to_have_count(0)

    assert len(site.local.app.history) == 1
    await admin.get_by_role("button", name="Yes, clear all").click()
    await expect(main).to_contain_text("Cleared 1 conversation")

    await admin.context.clear_cookies()
    await admin.clock.fast_forward(5000)
    await logs_in(admin)


async def test_every_page_fits_a_phone(site, visit):
    bob = await site.talk("Bob", "w" * 200, "v" * 200)
    await bob.types(f"flag maren {'w' * 200}")
    site.local.game.rumours.start("rule", "tar", "w" * 200, [100], None, 60)
    await site.account("Root", "admin")
    admin = await logs_in(await visit("/admin", **PHONE))
    paths = ["", "trends", "conversations", "conversations/2", "questions", "questions/1", "clues"]
    paths += ["rumours", "rumours/1", "reports", "reports/1", "reports/flagged", "accounts"]
    for path in (*paths, "accounts/Bob", "bans", "audit"):
        response = await admin.goto(f"{site.url}/admin/{path}".rstrip("/"))
        assert response.ok and await admin.evaluate(FITS), path
