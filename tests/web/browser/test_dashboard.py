"""The dashboard in real Chromium, driven by what a user can see."""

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


async def test_every_page_fits_a_phone(site, visit):
    await site.talk("Bob", "w" * 200)
    await site.account("Root", "admin")
    admin = await logs_in(await visit("/admin", **PHONE))
    for path in ("", "trends", "conversations", "conversations/2", "questions", "clues", "audit"):
        await admin.goto(f"{site.url}/admin/{path}".rstrip("/"))
        assert await admin.evaluate(FITS), path
