import asyncio

import pytest

from mud.llm.requests import Busy, NoAnswer, Spend, Usage
from tools.harness.model_service import USAGE, Reply

DIME = Reply(usage=USAGE | {"cost": 0.1})


async def test_the_services_own_cost_is_booked_to_day_model_character_and_player(rig, service):
    service.will(DIME)
    await rig.say(player=3, character=9)
    assert rig.spends == [Spend("2027-01-15", "writer", 9, 3, Usage(100, 0, 10, 0.1))]
    assert rig.gateway.status().spent_today == 0.1


@pytest.mark.parametrize(
    ("fields", "cost"),
    [
        ({"cost": 0}, 0.5),
        ({"cost": 0.25, "is_byok": True}, 0.75),
        ({"cost": 0.5}, 0.5),
        ({"cost": 0.25, "is_byok": False}, 0.25),
    ],
)
async def test_an_upstream_bill_is_booked_but_never_twice(rig, service, fields, cost):
    service.will(Reply(usage=USAGE | fields | {"cost_details": {"upstream_inference_cost": 0.5}}))
    await rig.say()
    assert rig.gateway.status().spent_today == cost


async def test_the_price_table_gives_an_estimate(rig_for, service):
    rig = rig_for(prices={"writer": {"input": 2, "output": 10, "cached_input": 1}})
    service.will(Reply(usage=USAGE | {"prompt_tokens_details": {"cached_tokens": 60}}))
    await rig.say()
    assert rig.outcome.usage == Usage(100, 60, 10, pytest.approx(240e-6), estimated=True)


async def test_a_call_without_usage_is_priced_like_the_one_before(rig, service):
    service.will(DIME, Reply(usage=None))
    await rig.say(), await rig.say()
    assert rig.outcome.usage.estimated
    assert 0 < rig.outcome.usage.cost < 0.1


async def test_the_budget_stops_calls_until_the_next_day(rig_for, service):
    rig = rig_for(budget={"daily_usd": 1}, spent_today=0.9, throttle=False)
    service.writer = DIME
    await rig.say()
    for _ in range(9):
        with pytest.raises(NoAnswer, match="budget"):
            await rig.say()
    assert (await rig.judge()).data is None
    assert (len(service.calls), len(rig.alerts)) == (1, 1)

    rig.now += 16 * 3600
    assert await rig.say() == "Fair winds."
    assert rig.gateway.status().spent_today == 0.1


async def test_concurrent_calls_overrun_the_budget_by_one_call_each_at_most(rig_for, service):
    rig = rig_for(budget={"daily_usd": 0.25}, concurrency=4)
    service.writer = DIME
    await asyncio.gather(*(rig.say(player=n) for n in range(40)), return_exceptions=True)
    assert 3 <= len(service.calls) <= 2 + 4


async def test_a_free_fallback_answers_once_the_budget_is_spent(rig_for, spare):
    rig = rig_for(budget={"daily_usd": 1}, spent_today=1, fallbacks=[{"url": spare.url}])
    assert await rig.say() == "From the spare."


@pytest.mark.parametrize(("unit", "seconds"), [("minute", 60), ("hour", 3600)])
async def test_rates_are_limited_for_a_player_and_for_the_server(rig_for, unit, seconds):
    rig = rig_for(budget={f"player_per_{unit}": 1, f"server_per_{unit}": 2})
    await rig.say(player=1), await rig.judge(player=1)
    rig.now += seconds - 1
    for _ in range(2):
        with pytest.raises(Busy):
            await rig.say(player=1)
    await rig.say(player=2)
    with pytest.raises(NoAnswer, match=f"server_per_{unit}"):
        await rig.say(player=3)
    assert len(rig.alerts) == 2

    rig.now += 1
    assert await rig.say(player=1) == "Fair winds."


async def test_the_servers_usual_rate_is_for_each_replica(rig_for, spare, monkeypatch):
    monkeypatch.setattr("mud.llm.backends.rates._A_MINUTE", 1)
    rig = rig_for(replicas=[spare.url])
    await rig.say(), await rig.say()
    with pytest.raises(NoAnswer, match="server_per_minute"):
        await rig.say()


async def test_without_the_throttle_rates_are_free(rig_for):
    rig = rig_for(budget={"player_per_minute": 1}, throttle=False)
    assert await rig.say() == await rig.say() == "Fair winds."
