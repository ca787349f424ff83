import asyncio

import pytest
from prometheus_client.parser import text_string_to_metric_families

from mud.store import reader
from mud.store.errors import StoreError
from mud.web.dashboard.charts import Chart
from tests.web.site import words
from tools.harness.model_service import Refusal, Reply

ENDLESS = "WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n"


async def test_the_figures_agree_wherever_they_are_shown(site, admin, model):
    model.writer = Reply(usage={"prompt_tokens": 100, "completion_tokens": 10, "cost": 0.25})
    model.checker = Reply("{}", usage={"prompt_tokens": 1, "completion_tokens": 1, "cost": 0})
    for client in (await site.talk("Ann"), await site.talk("Bob")):
        await client.types("sayto maren hello")

    stats = (await admin.get("/admin/api/stats")).json()
    assert (stats["players"], stats["exchanges"], stats["cost_usd"]["today"]) == (2, 2, 0.25)
    assert stats["hit_ratios"]["responses"] == {"hits": 1, "of": 2, "ratio": 0.5}

    families = text_string_to_metric_families((await admin.get("/metrics")).text)
    metrics = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
    assert metrics["parley_players",] == 2
    assert metrics["parley_exchanges_total", "cache"] == 1
    assert metrics["parley_cost_dollars_total",] == 0.25

    now = words(await admin.get("/admin"))
    assert "Cost today $0.25" in now and "Responses 50% (1 of 2)" in now

    site.local.clock.advance(3 * 86400)
    assert "Exchanges 0 in all" in words(await admin.get("/admin/trends"))
    week = words(await admin.get("/admin/trends?period=week"))
    for shown in ("Exchanges 2 in all", "Cost $0.25 in all", "Maren 2", "1 exchange 2"):
        assert shown in week
    assert (await admin.get("/admin/trends?period=aeon")).status_code == 400


async def test_the_tokens_and_cost_that_a_service_reports_reach_every_page(site, admin, model):
    model.writer = Reply(usage={"prompt_tokens": 1234, "completion_tokens": 56, "cost": 0.003})
    model.checker = Reply("{}", usage={"prompt_tokens": 700, "completion_tokens": 9, "cost": 0.001})
    await site.talk("Ann", "hello")

    now = words(await admin.get("/admin"))
    assert "Cost today $0.00400" in now and "1,934 tokens in, 65 out" in now
    assert "$0.00400 for 1,999 tokens" in words(await admin.get("/admin/conversations/1"))
    assert ",0.004,1999," in (await admin.get("/admin/export.csv")).text
    trends = await admin.get("/admin/trends")
    assert "Tokens 1,999 in all" in words(trends) and "Cost $0.00400 in all" in words(trends)
    cost_chart = trends.text.partition("<h2>Cost")[2].partition("</svg>")[0]
    assert 'height="100.0%"' in cost_chart and "daily budget" not in cost_chart


async def test_a_failing_back_end_raises_an_alert_and_is_seen_to_recover(site, admin, model):
    ann = await site.talk("Ann", "hello")
    model.writer = Refusal(401, "Bad key")
    await ann.types("sayto maren fine weather")

    page = words(await admin.get("/admin"))
    assert "is not answering" in page and "failed" in page.partition("Alerts")[2]
    assert (await admin.get("/healthz")).json()["ai"] == "failing"
    assert "Source fallback" in words(await admin.get("/admin/conversations/1"))

    model.writer = "Fair winds again."
    assert "Fair winds again." in await ann.types("sayto maren foul weather")

    page = words(await admin.get("/admin"))
    assert "is not answering" not in page and "Answering again" in page and "Alerts" in page
    assert (await admin.get("/healthz")).json()["ai"] == "ready"
    assert "Fallbacks and failures 1 in all" in words(await admin.get("/admin/trends"))


def test_bars_stack_and_lines_break_where_nothing_was_measured():
    bars = Chart("", "", "bars", {"a": [10, 0], "b": [25, 20]}, str)
    assert bars.ceiling() == 40
    assert [(m.top, m.height) for m in bars.marks()] == [(75, 25), (12.5, 62.5), (50, 50)]

    lines = Chart("", "", "lines", {"a": [1, 2, None, 0]}, str)
    assert [(m.top, m.joins) for m in lines.marks()] == [(50, None), (0, 50), (100, None)]


async def test_a_slow_report_holds_up_no_player_and_is_stopped(opening, monkeypatch):
    async with opening() as local:
        reports = reader.ReadConnection(local.app.store.path)
        async with reports.opened():
            slow = asyncio.create_task(reports.read(ENDLESS))
            assert "Exits" in await (await local.join("Ann")).types("look")
            slow.cancel()
            assert await reports.read("SELECT name FROM accounts") == [("Ann",)]

            monkeypatch.setattr(reader, "LONGEST_QUERY_S", 0.2)
            with pytest.raises(StoreError, match="interrupted"):
                await reports.read(ENDLESS)
