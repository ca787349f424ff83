import asyncio
import re

from mud.net import authenticator
from mud.store.credentials import hash_password
from mud.web import http
from tests.web.site import action_of, log_in, on_the_web, submit, words
from tools.harness.telnet import PASSWORD, PATIENCE_S

FEEDS = ("/admin/api/stats", "/admin/export.csv", "/metrics")
PAGES = ("", "/trends", "/conversations", "/conversations/1", "/questions", "/clues", "/audit")
PAGES += ("/reports", "/reports/closed", "/reports/flagged", "/rumours", "/bans", "/accounts")
PAGES += ("/accounts/Ann", "/questions/1", "/characters/100/players/3")
FOR_BUILDERS = ("/questions", "/questions/1", "/clues")
CHANGES = ("/clear", "/players/3/forget", "/characters/100/players/3/clear", "/bans/give")
CHANGES += ("/bans/lift", "/reports/1/close", "/rumours/1/remove", "/questions/1/teach")
ROOT = ("Root", PASSWORD)


async def test_who_may_see_what(site, admin):
    builder = await site.admin("Bea", "builder")
    await site.talk("Ann", "hello")
    stranger = await site.browser()

    assert (await stranger.get("/healthz")).json()["status"] == "ok"
    for feed in FEEDS:
        refusal = await stranger.get(feed)
        assert (refusal.status_code, refusal.headers["www-authenticate"][:5]) == (401, "Basic")
        assert (await stranger.get(feed, auth=("Bea", PASSWORD))).status_code == 403
        assert (await stranger.get(feed, auth=ROOT)).status_code == 200
        assert (await admin.get(feed)).status_code == 200
        assert (await builder.get(feed)).status_code == 403
    for page in PAGES:
        assert (await stranger.get(f"/admin{page}")).headers["location"].startswith("/admin/login")
        assert (await admin.get(f"/admin{page}")).status_code == 200
        expected = 200 if page in FOR_BUILDERS else 403 if page else 303
        assert (await builder.get(f"/admin{page}")).status_code == expected
    for change in CHANGES:
        assert (await stranger.post(f"/admin{change}")).status_code == 401
        assert (await admin.post(f"/admin{change}")).status_code == 403
        refusal = await submit(builder, f"/admin{change}")
        assert refusal.status_code == (400 if "teach" in change else 403)
    await site.account("Pat", "player")
    for header in (b"Basic", b"Basic !!!", b"Basic /w==", b"Basic \xe9", b"Bearer x"):
        assert (await stranger.get(FEEDS[0], headers={b"Authorization": header})).status_code == 401
    assert (await log_in(stranger, "Pat")).status_code == 403
    assert "Wrong name or password" in words(await log_in(stranger, "Root", "guess"))
    assert not stranger.cookies


async def test_a_login_leads_only_into_the_dashboard_and_can_be_ended(site):
    await site.account("Root", "admin")
    browser = await site.browser()
    response = await log_in(browser, "Root", params={"next": "//elsewhere.example"})
    assert response.headers["location"] == "/admin"
    assert "HttpOnly" in response.headers["set-cookie"]
    assert "SameSite=strict" in response.headers["set-cookie"]
    response = await log_in(browser, "Root", params={"next": "/admin/trends?period=week"})
    assert response.headers["location"] == "/admin/trends?period=week"

    copy = await site.browser(cookies=dict(browser.cookies))
    assert (await copy.get("/admin")).status_code == 200
    await submit(browser, "/admin/logout")
    assert (await copy.get("/admin")).status_code == 303


async def test_a_form_sent_after_a_login_has_ended_leads_back_to_its_page(site, admin):
    await site.talk("Ann", "hello")
    forget = action_of(await admin.get("/admin/conversations/1"), "forget")
    admin.cookies.clear()

    refusal = await admin.post(forget)

    assert refusal.status_code == 401 and "nothing was changed" in words(refusal)
    fields = {"name": "Root", "password": PASSWORD}
    page = await admin.post(action_of(refusal, "login"), data=fields, follow_redirects=True)
    assert page.url.path == "/admin/conversations/1" and "hello" in words(page)


async def test_access_ends_at_once(site, admin):
    accounts, scraper = site.store.accounts, await site.browser(auth=ROOT)

    async def statuses():
        asked = ((admin, "/admin"), (admin, "/metrics"), (scraper, "/metrics"))
        return [(await browser.get(path)).status_code for browser, path in asked]

    assert await statuses() == [200, 200, 200]
    await accounts.set_role(1, "builder")
    assert await statuses() == [303, 403, 403]
    await accounts.set_role(1, "player")
    assert await statuses() == [403, 403, 403]
    await accounts.set_role(1, "admin")
    await site.store.bans.add("ban", 1)
    assert await statuses() == [303, 401, 401]
    await site.store.bans.remove("ban", 1)
    assert await statuses() == [200, 200, 200]
    await accounts.set_password(1, await hash_password("something else"))
    assert await statuses() == [303, 401, 401]


async def test_scrapes_cost_one_hash_and_guesses_share_the_games_throttle(opening, monkeypatch):
    hashed, verify = [], authenticator.verify_password
    monkeypatch.setattr(authenticator, "verify_password", lambda *a: hashed.append(a) or verify(*a))
    async with opening(limits={"failed_passwords": 2}) as local, on_the_web(local) as site:
        await site.account("Root", "admin")
        browser = await site.browser()
        for _ in range(3):
            assert (await browser.get("/metrics", auth=ROOT)).status_code == 200
        assert len(hashed) == 1

        await log_in(browser, "Root", "guess", headers={"X-Forwarded-For": "192.0.2.1"})
        await browser.get("/metrics", auth=("Root", "guess"))
        assert (await browser.get("/metrics", auth=ROOT)).status_code == 429
        assert (await log_in(browser, "Root")).status_code == 429


async def test_a_change_needs_the_token_and_our_own_origin(site, admin):
    await site.talk("Ann", "hello")
    token = re.search(r'name="csrf" value="(.+?)"', (await admin.get("/admin")).text)[1]
    elsewhere = {"Origin": "https://elsewhere.example"}
    refusals = [
        await admin.get("/admin/clear"),
        await admin.post("/admin/clear"),
        await admin.post("/admin/clear", data={"csrf": "forgé"}),
        await admin.post("/admin/clear", data={"csrf": token}, headers=elsewhere),
        await admin.post("/admin/clear", data={"csrf": token, "more": "x" * 10_000}),
        await (await site.browser(auth=ROOT)).post("/admin/clear", data={"csrf": token}),
        await log_in(admin, "Root", headers=elsewhere),
    ]
    assert [each.status_code for each in refusals] == [405, 403, 403, 403, 413, 401, 403]
    assert len(site.local.app.history) == 1


async def test_every_response_has_a_strict_policy_that_the_pages_keep(site, admin):
    await site.talk("Ann", "hello")
    for path in ("/", "/nowhere", "/static/play.js", *(f"/admin{page}" for page in PAGES)):
        response = await admin.get(path)
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert not re.search(r' style=|<style|<script>|(src|href)="(https?:)?//', response.text)
    assert (await admin.get("/admin")).headers["cache-control"] == "no-store"


async def test_behind_a_proxy(opening):
    web = {"public_url": "https://mud.example.org", "proxies": ["127.0.0.1"]}
    async with opening(web=web) as local, on_the_web(local) as site:
        await site.account("Root", "admin")
        browser = await site.browser(headers={"Host": "mud.example.org"})
        assert "Secure" in (await log_in(browser, "Root")).headers["set-cookie"]
        assert (await browser.get("/", headers={"Host": "rebound.example"})).status_code == 403

        for client in ("192.0.2.7", "not:an:address"):
            forwarded = {"X-Forwarded-For": client}
            await site.tab(origin="https://mud.example.org", additional_headers=forwarded)
        addresses = {session.connection.address for session in local.app.lobby.sessions}
        assert addresses == {"192.0.2.7", "0.0.0.0"}


async def test_a_request_that_never_ends_is_dropped(site, monkeypatch):
    monkeypatch.setattr(http, "STALLED_S", 0.05)
    reader, writer = await asyncio.open_connection("127.0.0.1", site.url.rpartition(":")[2])
    writer.write(b"GET / HT")
    assert await asyncio.wait_for(reader.read(), PATIENCE_S) == b""
    writer.close()
