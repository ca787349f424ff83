"""Real browsers. A module's tests share one, and so one event loop."""

import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.web.site import on_the_web
from tools.harness.model_service import ModelService

expect.set_options(timeout=20_000)
fixture = pytest_asyncio.fixture(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser(pytestconfig):
    async with async_playwright() as playwright:
        if pytestconfig.getoption("--browser") == "firefox":
            launched = await playwright.firefox.launch(
                channel="moz-firefox", executable_path=shutil.which("firefox-esr")
            )
        else:
            launched = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield launched
        await launched.close()


@fixture
async def model():
    async with ModelService() as service:
        yield service


@pytest.fixture
def layers():
    """Laid over the harbour."""
    return ()


@fixture
async def site(opening, layers):
    async with opening(*layers) as local, on_the_web(local) as site:
        yield site


@fixture
async def visit(browser, site):
    """Opens a page. A script's error, or a breach of the security policy, fails the test."""
    pages, errors = [], []

    async def open_(path="/", **device):
        page = await browser.new_page(**device)
        pages.append(page)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security" in line.text and errors.append(line.text))
        await page.goto(site.url + path)
        return page

    yield open_
    for page in pages:
        await page.close()
    assert not errors
