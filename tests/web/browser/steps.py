"""What the browser tests share."""

import pytest
from playwright.async_api import expect

from tools.harness.telnet import PASSWORD

MARKS = [pytest.mark.real, pytest.mark.asyncio(loop_scope="module")]
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True}
FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"


async def types(page, line, then):
    await page.keyboard.type(line)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("log")).to_contain_text(then)


async def joins(page, name="Ann", verb="create"):
    await expect(page.get_by_role("log")).to_contain_text("What is your name?")
    await page.get_by_label("Command").fill(f"{verb} {name} {PASSWORD}")
    await types(page, "", then="Exits")
    return page
