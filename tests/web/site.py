"""A local game with its web port open on loopback, and clients for it."""

import asyncio
import html
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from mud.store.credentials import hash_password
from mud.web.port import WebPort
from tools.harness.telnet import PASSWORD, PATIENCE_S

INN = 101


class Tab:
    """What the play page does, without a browser."""

    def __init__(self, socket):
        self.socket = socket
        self.events = []
        self.panels = {}
        self.ticket = ""

    @property
    def screen(self):
        texts = ("".join(span[0] for span in event["spans"]) for event in self.of("text"))
        return "\n".join(texts)

    def of(self, kind):
        return [event for event in self.events if event["type"] == kind]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_S):
            while not condition():
                for event in json.loads(await self.socket.recv()):
                    self.events.append(event)
                    self.ticket = event.get("ticket", self.ticket)
                    self.panels |= event if event["type"] == "panels" else {}

    async def types(self, line):
        self.events.clear()
        await self.socket.send(line)
        await self.until(lambda: self.of("prompt"))
        return self.screen

    async def ends(self):
        """Read to the end, and return the closing code."""
        try:
            await self.until(lambda: False)
        except ConnectionClosed:
            return self.socket.close_code

    def drop(self):
        self.socket.transport.abort()


class Site:
    def __init__(self, local, url, clients):
        self.local = local
        self.store = local.app.store
        self.url = url
        self._clients = clients

    async def browser(self, **options):
        client = httpx.AsyncClient(
            base_url=self.url, timeout=PATIENCE_S, trust_env=False, verify=False, **options
        )
        return await self._clients.enter_async_context(client)

    async def account(self, name, role):
        account = await self.store.accounts.create(name, await hash_password(PASSWORD))
        await self.store.accounts.set_role(account.id, role)
        return account

    async def admin(self, name="Root", role="admin"):
        await self.account(name, role)
        browser = await self.browser()
        assert (await log_in(browser, name.lower())).status_code == 303
        return browser

    async def tab(self, ticket="", **options):
        address = f"{self.url.replace('http', 'ws')}/ws"
        tab = Tab(await self._clients.enter_async_context(connect(address, proxy=None, **options)))
        await tab.socket.send(ticket)
        await tab.until(lambda: tab.of("prompt"))
        return tab

    async def player(self, name, verb="create"):
        tab = await self.tab()
        assert "Exits" in await tab.types(f"{verb} {name} {PASSWORD}")
        return tab

    async def talk(self, name, *lines):
        """Have a player say things to Maren."""
        client = await self.local.join(name, room=INN)
        for line in lines:
            await client.types(f"sayto maren {line}")
        return client


@asynccontextmanager
async def on_the_web(local):
    app, port = local.app, WebPort("127.0.0.1", 0)
    serving = asyncio.create_task(
        port.serve(app.lobby, app.staff_tools, app.settings.web, app.stopping)
    )
    try:
        async with AsyncExitStack() as clients:
            yield Site(local, port.url, clients)
    finally:
        app.stopping.set()
        await serving


async def log_in(browser, name, password=PASSWORD, **options):
    return await browser.post("/admin/login", data={"name": name, "password": password}, **options)


async def submit(browser, action, **fields):
    token = re.search(r'name="csrf" value="(.+?)"', (await browser.get("/admin/clues")).text)[1]
    return await browser.post(action, data={"csrf": token, **fields}, follow_redirects=True)


def action_of(response, ending):
    """Where one of a page's forms is sent."""
    return html.unescape(re.search(rf'action="([^"]*{ending}\?[^"]*)"', response.text)[1])


def words(response):
    """A page as it reads."""
    markup = re.sub("</?mark>", "", response.text)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def link(response, pattern):
    return html.unescape(re.search(rf'href="([^"]*)"[^>]*>[^<]*{pattern}', response.text)[1])
