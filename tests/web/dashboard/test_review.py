import codecs
import csv
import io
import json
import re
import sqlite3
from contextlib import closing

from mud.store import search
from mud.web.dashboard import review
from tests.web.site import link, on_the_web, submit, words
from tools.harness.local_game import NOON

FIND = "/admin/conversations"
UNSAFE = json.dumps({"safety": {"ok": False, "violations": ["a threat"]}})


async def exported(admin, **fields):
    response = await admin.get("/admin/export.csv", params=fields)
    return [*csv.DictReader(io.StringIO(response.text))]


async def test_search_and_every_filter(site, admin, model):
    await site.talk("Ann", "the tide is high", "who sells rope?")
    site.local.clock.advance(2 * 86400)
    model.checker = UNSAFE
    await site.talk("Bob", "high tide or else")

    async def found(**fields):
        lines = [row["message"] for row in await exported(admin, **fields)]
        page = words(await admin.get(FIND, params=fields))
        said = ("the tide is high", "who sells rope?", "high tide or else")
        assert all((line in page) == (line in lines) for line in said)
        return [number for number, line in enumerate(said) if line in lines]

    assert await found() == await found(character=100, q="", player="") == [0, 1, 2]
    assert await found(q="HIGH tide") == [0, 2]
    assert await found(q='"high tide"') == [2]
    assert await found(q="rop*") == await found(q="rope?") == [1]
    assert await found(player="ann") == await found(to="2027-01-15") == [0, 1]
    assert await found(flagged=1) == await found(**{"from": "2027-01-16"}) == [2]
    assert await found(q="tide", player="Ann", character=100, to="2027-01-20") == [0]
    assert await found(q="tide", flagged=1, character=100) == [2]
    assert await found(character=7) == await found(q="rope", player="Bob") == []
    assert "<mark>tide</mark>" in (await admin.get(FIND, params={"q": "Tide"})).text
    assert "a threat" in words(await admin.get(link(await admin.get(FIND), "Bob and Maren")))


async def test_the_pages_export_suits_a_spreadsheet_and_the_feed_keeps_its_columns(site, admin):
    await site.talk("Ann", "café", "tar")

    download = await admin.get(FIND, params={"q": "café", "export": "csv"})
    feed = await admin.get("/admin/export.csv", params={"q": "café"})

    assert download.content == codecs.BOM_UTF8 + feed.content
    assert (await admin.get("/admin/export.csv?bom=1")).content.startswith(codecs.BOM_UTF8)
    assert feed.text.startswith(
        "id,mob_vnum,player_id,turn_order,is_player,message,timestamp,session_start,player,private,"
        "flagged,topic,score,source,model,cost,tokens,facts,rules,meters,violations,"
    )
    [row] = await exported(admin, q="café")
    assert (row["time_utc"], row["character"]) == ("2027-01-15 08:15:00", "Maren")
    refusal = await admin.get(FIND, params={"q": '"open', "export": "csv"})
    assert refusal.status_code == 400 and "<form" in refusal.text


async def test_a_search_hit_is_on_the_page_that_its_link_opens(site, admin, monkeypatch):
    monkeypatch.setattr(review, "TRANSCRIPT_REACH", 2)
    await site.talk("Ann", "tar first", "rope", "plums", "tar last")

    links = re.findall(f'"({FIND}/[0-9]+)#(.+?)"', (await admin.get(f"{FIND}?q=tar")).text)

    assert {anchor for _, anchor in links} == {"line-1", "line-7"}
    for address, anchor in links:
        assert f'id="{anchor}"' in (await admin.get(address)).text


async def test_the_audit_trail_has_pages(site, admin):
    for number in range(250):
        site.store.audit.record("Root", f"deed-{number}.")

    page = await admin.get("/admin/audit")
    seen = re.findall(r"deed-(\d+)", page.text)
    while "Older" in page.text:
        page = await admin.get("/admin/audit" + link(page, "Older"))
        seen += re.findall(r"deed-(\d+)", page.text)

    assert [*map(int, seen)] == [*range(250)][::-1]
    assert (await admin.get("/admin/audit?before=x")).status_code == 400


async def test_a_malformed_search_or_filter_gets_a_message(site, admin):
    await site.talk("Ann", "hello")
    for fields, message in (
        ({"q": '"open'}, "quotation mark"),
        ({"q": "*("}, "no letters"),
        ({"q": "a " * 100}, "more than 40 words"),
        ({"q": "a*"}, "at least 3 letters"),
        ({"q": "a" * 600}, "at most 500"),
        ({"character": "1 OR 1"}, "not a vnum"),
        ({"character": "9" * 30}, "not a vnum"),
        ({"player": "Nobody\0"}, "no player called"),
        ({"from": "2027-02-31"}, "not a date"),
        ({"from": "2027-02-02", "to": "2027-02-01"}, "comes after"),
        ({"flagged": "perhaps"}, "1 or 0"),
    ):
        for path in (FIND, "/admin/export.csv"):
            response = await admin.get(path, params=fields)
            assert response.status_code == 400 and message in words(response)
    for text in (
        "AND",
        "a OR",
        "NEAR(a b",
        "message:x",
        "^a -b",
        "a\0b",
        "'; DROP --",
        "tar**",
        "²",
    ):
        assert "No lines match" in words(await admin.get(FIND, params={"q": text}))
    assert "hello" in words(
        await admin.get(FIND, params={"from": "0001-01-01", "to": "9999-12-31"})
    )
    for path, code in (("?before=x", 400), ("/x", 400), ("/999", 404)):
        assert (await admin.get(FIND + path)).status_code == code


async def test_a_transcript_shows_what_was_decided(site, admin, model):
    model.checker = '{"meters": {"trust": "+3"}}'
    ann = await site.talk("Ann", "Have you seen the ferryman?")
    for line in ("south", "get locket", "north", "give locket maren"):
        await ann.types(line)

    page = words(await admin.get(link(await admin.get(FIND), "Ann and Maren")))

    for shown in ("Topic ferryman", "Facts last_seen", "Meters trust +3", "Source model writer"):
        assert shown in page
    assert "Rules locket_returned" in page and "220 tokens" in page


async def test_a_transcript_says_why_a_rule_did_not_fire(site, admin):
    ann = await site.talk("Ann", "Can I borrow the boathouse key?")
    assert "keys to strangers" in ann.screen
    await ann.types("sayto maren Have you seen the ferryman?")

    page = words(await admin.get(f"{FIND}/1"))

    assert 'Refused rule lend_key: gate lends_key needs trust >= 30 and not mode("annoyed")' in page
    assert "Passed over rule show_cellar: trust >= 30 and alone is false" in page
    assert "Held back fact hiding: trust >= 30 and alone is false" in page


async def test_words_stay_text_in_pages_and_spreadsheets(site, admin, model):
    hostile = "<script>alert(1)</script> {{7*7}}"
    model.writer = '=HYPERLINK("x") & <img src=x>.'
    await site.talk("Ann", hostile, "+1 for tar, é", "@home", "-2")

    for path in (FIND, f"{FIND}/1", "/admin/questions"):
        response = await admin.get(path, params={"q": "script"})
        assert hostile in words(response)
        assert "<script>" not in response.text and "<img" not in response.text
    assert "<script>" not in (await admin.get(FIND, params={"player": hostile, "q": hostile})).text
    messages = [row["message"] for row in await exported(admin)]
    assert {hostile, "'+1 for tar, é", "'@home", "'-2"} <= {*messages}
    assert not any(message.startswith("=") for message in messages)


async def test_an_admin_cannot_erase_another_admins_words(site, admin):
    boss = await site.local.join("Boss", "admin", room=101)
    await boss.types("ask maren Any soup?")
    for where in ("", "/characters/100"):
        refusal = await submit(admin, f"/admin{where}/players/{boss.player.id}/forget")
        assert "not below yours" in words(refusal)
    assert await site.local.app.store.log.latest(100, boss.player.id, 1)


async def test_clear_and_forget_are_done_and_audited(site, admin):
    await site.talk("Ann", "my secret is plums")
    await site.talk("Bob", "mine is tar")
    ann = link(await admin.get("/admin"), "Ann and Maren")
    assert "plums" in words(await admin.get(ann))
    assert "plums" in words(await admin.get("/admin/questions"))

    assert "Cleared 1 conversation" in words(await submit(admin, f"{ann}/clear"))
    assert "plums" not in words(await admin.get(ann))
    assert len(await exported(admin, q="plums")) == 1

    page = words(await submit(admin, f"{ann}/forget"))
    assert "Maren has forgotten" in page and "plums" not in page and "mine is tar" in page
    assert "plums" not in words(await admin.get("/admin/questions"))
    assert "Nothing is in the log" in words(await submit(admin, "/admin/players/3/forget"))

    trail = words(await admin.get("/admin/audit"))
    for action in ("read the history of Ann", "ai_clear 100 Ann", "exported", "ai_forget Bob"):
        assert f"Root {action}" in trail
    assert "plums" not in trail


async def test_forgotten_lines_that_wait_to_be_deleted_are_shown_nowhere(site, admin):
    await site.talk("Ann", "my secret is plums")
    await site.store.flush()
    with closing(sqlite3.connect(site.store.path)) as database, database:
        database.execute("INSERT INTO erasures VALUES (2, NULL, 2)")
    await site.talk("Bob", "mine is tar")

    for path in (FIND, f"{FIND}/1", "/admin/questions", "/admin/export.csv"):
        assert "plums" not in (await admin.get(path)).text
    assert "mine is tar" in words(await admin.get(FIND))


async def test_a_long_log_is_paged_with_no_line_lost(site, admin, monkeypatch):
    """The rows have no exchanges, and are out of time's order, as an owner's import might be."""
    for name in ("FIRST_WINDOW", "LARGEST_WINDOW", "EXPORT_WINDOW", "EXPORT_BATCH"):
        monkeypatch.setattr(search, name, 7)
    monkeypatch.setattr(review, "TRANSCRIPT_REACH", 20)
    said = [f"tar {n}." for n in range(130)]
    with closing(sqlite3.connect(site.store.path)) as database, database:
        database.executemany(
            "INSERT INTO ai_conversation_history VALUES (NULL, 100, 77, ?, 1, ?, ?, 0)",
            [(n, line, NOON - n) for n, line in enumerate(said)],
        )

    async def lines_of_every_page(page, onward, base=""):
        seen = [line for line in said if line in words(page)]
        if onward not in page.text:
            return seen
        return seen + await lines_of_every_page(
            await admin.get(base + link(page, onward)), onward, base
        )

    for patience_s in (60, 0):
        monkeypatch.setattr(search, "PATIENCE_S", patience_s)
        first = await admin.get(FIND, params={"q": "tar", "from": "2027-01-01"})
        assert sorted(await lines_of_every_page(first, "further back", FIND)) == sorted(said)
    assert {*await lines_of_every_page(await admin.get(f"{FIND}/1"), "Later")} == {*said}
    assert [row["message"] for row in await exported(admin)] == said


async def test_with_logging_off_pages_say_so_and_live_figures_work(opening):
    async with opening(log={"enabled": False}) as local, on_the_web(local) as site:
        admin = await site.admin()
        await site.talk("Ann", "any plums?")

        for path in ("/admin", FIND, "/admin/trends", "/admin/questions"):
            page = words(await admin.get(path))
            assert "Logging is off" in page and "plums" not in page
        assert "Ann and Maren" in words(await admin.get("/admin"))
        assert "Exchanges 1 in all" in words(await admin.get("/admin/trends"))
        assert await exported(admin) == []
