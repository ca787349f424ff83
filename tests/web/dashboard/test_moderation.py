import json
import re
import sqlite3
from contextlib import closing

from mud.game.state.rumours import Rumour, Subject
from mud.web.dashboard import accounts, reports
from mud.web.dashboard.rumours import Teller, spread_of
from tests.web.site import action_of, link, submit, words

GIVE, LIFT = "/admin/bans/give", "/admin/bans/lift"


async def test_a_report_is_read_acted_on_and_closed(site, admin):
    ann, bob = await site.talk("Ann"), await site.talk("Bob")
    await bob.types("tell ann <b>you smell</b>")
    await ann.types("report bob <i>rude</i>")
    assert "1 report is waiting" in words(await admin.get("/admin"))

    report = await admin.get(link(await admin.get("/admin/reports"), "Ann reports Bob"))
    assert "<b>you smell</b>" in words(report) and "<i>rude</i>" in words(report)

    give = action_of(await admin.get(link(report, "mute or ban Bob")), "give")
    page = await submit(admin, give, who="Bob", kind="mute", lasts="2h", reason="be\x1b[2J\nkind")
    assert page.url.path == "/admin/accounts/Bob"
    assert "Muted for another 2 hours: be kind" in words(page)
    assert "muted" in await bob.types("say hello")

    page = words(await submit(admin, action_of(report, "close")))
    assert "Report 1 is closed" in page and "no open reports" in page
    assert "dealt with your report" in ann.screen
    assert "Closed by Root" in words(await admin.get("/admin/reports/closed"))
    again = await submit(admin, action_of(report, "close"))
    assert again.status_code == 400 and link(again, "back") == "/admin/reports/1"
    assert (await admin.get("/admin/reports/9")).status_code == 404

    trail = words(await admin.get("/admin/audit"))
    for action in ("read report 1", "read the account of Bob", "muted Bob", "closed report 1"):
        assert f"Root {action}" in trail


async def test_an_exchange_that_is_flagged_shows_everywhere(site, admin, model, monkeypatch):
    ann = await site.talk("Ann", "a harmless line", "a dull line")
    await ann.types("flag maren dull")
    model.checker = json.dumps({"safety": {"ok": False, "violations": ["a threat"]}})
    await site.talk("Bob", "your money or else")

    now = words(await admin.get("/admin"))
    assert "Bob and Maren flagged" in now and "Bob and Maren was flagged" in now
    assert (await admin.get("/admin/api/stats")).json()["flagged"] == 2
    assert "Maren: Fair winds." in words(await admin.get("/admin/reports/1"))
    assert "or else" not in words(await admin.get("/admin/questions"))

    monkeypatch.setattr(reports, "LINES_A_PAGE", 3)
    page = await admin.get("/admin/reports/flagged")
    assert "Bob your money or else Maren Fair winds. Why a threat" in words(page)
    assert "Flagged a threat" in words(await admin.get(link(page, "Bob and Maren")))
    older = words(await admin.get("/admin/reports/flagged" + link(page, "further back")))
    assert "Ann a dull line Maren Fair winds. Why flagged by the player" in older
    assert "harmless" not in older and "or else" not in older


async def test_bans_are_given_listed_and_lifted(site, admin):
    bob = await site.talk("Bob")

    await submit(admin, GIVE, who="bob", kind="ban", reason="spam")
    page = words(await submit(admin, GIVE, who="203.0.113.9/24", kind="new", lasts="1 day"))

    assert not bob.player.in_game
    assert "Bob is banned: spam Until further notice, by Root" in page
    assert "203.0.113.0/24 is barred from new accounts For another 1 day" in page
    assert "Bob banned" in words(await admin.get("/admin/accounts"))
    assert "203.0" not in words(await admin.get("/admin/bans?q=SPAM"))
    await submit(admin, LIFT, who="203.0.113.0/24", kind="new")
    assert "Nobody is banned" in words(await submit(admin, LIFT, who="Bob", kind="ban"))


async def test_a_bad_ban_is_refused_and_what_was_typed_is_kept(site, admin):
    await site.account("Bob", "player")
    for mistake, message in (
        ({"who": ""}, "Give a player's name"),
        ({"who": "Nobody"}, "no player called"),
        ({"who": "Root"}, "not below yours"),
        ({"who": "0.0.0.0/0"}, "widest range"),
        ({"kind": "smite"}, "kind is one of"),
        ({"lasts": "ages"}, "not a length of time"),
        ({"lasts": "2h or so"}, "not a length of time"),
    ):
        refusal = await submit(
            admin, GIVE, **{"who": "Bob", "kind": "ban", "reason": "spam"} | mistake
        )
        assert refusal.status_code == 400 and message in words(refusal)
        assert 'value="spam"' in refusal.text
    assert await site.store.bans.in_force() == []


async def test_accounts_and_reports_have_pages(site, admin, monkeypatch):
    monkeypatch.setattr(accounts, "ROWS_A_PAGE", 2)
    monkeypatch.setattr(reports, "REPORTS_A_PAGE", 2)
    for name in ("Ann", "Anna", "Joanne", "Bob"):
        await (await site.talk(name)).types("typo teh")

    async def both_pages(path, query, onward, pattern):
        first = await admin.get(path + query)
        second = await admin.get(path + link(first, onward))
        assert onward not in words(second)
        return [re.findall(pattern, page.text) for page in (first, second)]

    names = await both_pages("/admin/accounts", "?q=ann", "More", r"accounts/(\w+)")
    assert names == [["Ann", "Anna"], ["Joanne"]]
    numbers = await both_pages("/admin/reports", "", "Older", r"reports/(\d)")
    assert numbers == [["4", "3"], ["2", "1"]]
    assert (await admin.get("/admin/accounts/Nobody")).status_code == 404


async def test_a_player_whose_log_has_expired_can_still_be_forgotten(site, admin):
    ann = await site.talk("Ann", "my secret is plums")
    await ann.types("quit")
    await site.store.flush()
    with closing(sqlite3.connect(site.store.path)) as database, database:
        database.execute("DELETE FROM ai_conversation_history")

    account = await admin.get(link(await admin.get("/admin/conversations?player=ann"), "Forget"))
    assert "Remembered by Maren" in words(account)
    await submit(admin, action_of(account, "forget"))

    assert (await site.store.memories.load(100, ann.player.id))[1] == []


async def test_a_rumour_is_drawn_and_removed(site, admin):
    ann, rumours = await site.talk("Ann"), site.local.game.rumours
    about = Subject(ann.player.id, "Ann")
    rumours.start("rule", "coat", "{player} found the <coat>.", [100], about, 3600)
    [rumour] = rumours
    rumours.pass_on(rumour, 100, 777)

    page = await admin.get(link(await admin.get("/admin/rumours"), "Ann found the &lt;coat&gt;"))

    assert "known to 2 characters Maren the source Mob 777" in words(page)
    assert "No rumour is going round" in words(await submit(admin, action_of(page, "remove")))
    assert not [*rumours] and (await admin.get(page.url)).status_code == 404
    assert "Root rumour_remove 1" in words(await admin.get("/admin/audit"))


def test_a_teller_who_has_forgotten_keeps_their_place_in_the_picture():
    rumour = Rumour(1, "deed", "", "Hm.", None, 0, None, {1: (), 3: (1, 2), 4: (1,), 5: ()})

    told = {4: Teller(True), 2: Teller(False, {3: Teller(True)})}
    assert spread_of(rumour) == {1: Teller(True, told), 5: Teller(True)}
