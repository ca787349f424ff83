"""Whatever one service does."""

import asyncio
import logging

import pytest

from mud.llm.requests import NoAnswer, Usage
from tools.harness.model_service import Refusal, Reply

pytestmark = pytest.mark.usefixtures("quick_retries")


def delta(**fields):
    return {"choices": [{"delta": fields}]}


async def test_a_sentence_arrives_while_the_model_is_still_writing(rig, service):
    go_on = asyncio.Event()
    service.will(Reply(["Fair winds. The", go_on, " tide is high."]))

    saying = asyncio.create_task(rig.say())
    await rig.until(lambda: rig.heard == ["Fair winds."])
    go_on.set()

    assert await saying == "Fair winds. The tide is high."
    assert rig.outcome.whole
    assert rig.outcome.usage == Usage(100, 0, 10)


@pytest.mark.parametrize(
    "noise",
    [
        b": PROCESSING\n\n",
        b"event: ping\ndata: ping\n\n",
        {"choices": []},
        {"choices": None, "usage": None},
        {"choices": [None]},
        {"choices": [{"delta": None}], "usage": {"prompt_tokens": "many"}},
        delta(role="assistant", content=None),
        delta(reasoning="Hm. ", reasoning_content="Hm. "),
        delta(content=[{"type": "thinking", "thinking": [{"text": "Hm. "}]}]),
    ],
    ids=str,
)
async def test_noise_in_a_stream_is_read_past(rig, service, noise):
    service.will(Reply([noise, "Fair ", noise, "winds.", noise]))
    assert await rig.say() == "Fair winds."


@pytest.mark.parametrize(
    "body",
    [
        {"choices": [{"message": {"content": "Aye."}}]},
        b'data: {"choices": [{"delta": {"content": "Aye."}}]}\r\n\r\ndata: [DONE]\r\n\r\n',
        b'event: message\ndata: {"choices": [{"delta": {"content": "Aye."}}]}\n\n',
    ],
)
async def test_an_answer_that_is_no_event_stream_is_still_read(rig, service, body):
    service.will(Refusal(200, body))
    assert await rig.say() == "Aye."


@pytest.mark.parametrize(
    ("answer", "cause", "tries"),
    [
        (Refusal(200, b"<html>Sign in</html>"), "not from an OpenAI-compatible", 1),
        (Refusal(200, b"x" * 9_000_000), "endless", 1),
        (Refusal(307, b"", {"Location": "/elsewhere"}), "not from an OpenAI-compatible", 1),
        (Refusal(200, {"choices": None}), "said nothing", 1),
        (Refusal(200, {"error": {"code": 402, "message": "Pay"}}), "out of credit", 1),
        (Reply([{"error": {"message": "Boom"}}]), "Boom", 3),
        (Reply([b'event: error\ndata: {"message": "Boom"}\n\n']), "Boom", 3),
        (Reply([delta(reasoning="Hm.")]), "said nothing", 1),
        (Reply([delta(reasoning="Hm.")], ending="length"), "spent its tokens on reasoning", 3),
        (Reply("", ending="content_filter"), "content filter", 1),
        (Refusal(404, b"<html>Chat with any model</html>"), "end in /v1", 1),
        (Reply("The tide is", ending="drop"), "broke off", 3),
        (Reply("The tide is", ending="close"), "broke off", 3),
        (Refusal(200, b'data: {"choices": [{"delta": {"content": "The"}}]}\n\n'), "broke off", 3),
        (Refusal(429, "Monthly quota used up"), "out of credit", 1),
        (Refusal(429, "Quota exceeded for requests per minute"), "rate limit", 3),
        (Refusal(500), "has a fault", 3),
        (Refusal(429), "rate limit", 3),
        (Refusal(429, "Later", {"Retry-After": "120"}), "rate limit", 1),
        (Refusal(503, "Later", {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), "fault", 1),
        (Refusal(400, "max_tokens is too large for the context length"), "too long", 1),
        (Refusal(403, "Your input was flagged"), "content filter", 1),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_failure_is_named_and_retried_only_if_that_can_help(
    rig, service, answer, cause, tries
):
    service.writer = answer
    with pytest.raises(NoAnswer, match=cause):
        await rig.say()
    assert (len(service.calls), rig.heard) == (tries, [])


async def test_a_stream_that_stays_open_after_it_is_done_is_not_waited_for(
    rig, service, monkeypatch
):
    monkeypatch.setattr("mud.llm.openai.client._LINGER_S", 600)
    service.will(Reply(["Aye.", b"data: [DONE]\n\n"], ending="stall"))
    assert await asyncio.wait_for(rig.say(), 20) == "Aye."
    assert rig.outcome.whole


async def test_a_key_refused_at_the_start_is_still_news_when_a_reply_fails(rig, service, caplog):
    service.listing = service.writer = Refusal(401, "Bad key")
    rig.run()
    await rig.until(lambda: "API key" in caplog.text)
    assert not rig.alerts

    with pytest.raises(NoAnswer):
        await rig.say()
    assert len(rig.alerts) == 1


async def test_a_short_retry_after_is_waited_out(rig, service):
    service.will(Refusal(429, "Soon", {"Retry-After": "0.2"}))
    began = asyncio.get_running_loop().time()
    assert await rig.say() == "Fair winds."
    assert asyncio.get_running_loop().time() - began >= 0.2


@pytest.mark.parametrize(
    "refusal",
    [
        Refusal(402, "This would exceed your credit balance", {"Retry-After": "0"}),
        Refusal(402, {"error": {"metadata": {"reason": "in_flight_budget_exhausted"}}}),
        Refusal(429, "You exceeded your current quota.", {"Retry-After": "0"}),
        Refusal(429, "You exceeded your current quota. Please retry in 0.001s."),
        Refusal(429, [{"error": {"message": "Check quota", "status": "RESOURCE_EXHAUSTED"}}]),
    ],
)
async def test_a_passing_limit_is_not_taken_for_an_empty_account(rig, service, refusal):
    service.will(refusal)
    assert await rig.say() == "Fair winds."
    assert not rig.alerts


async def test_a_limit_too_long_to_wait_out_needs_no_owner(rig, service):
    service.will(Refusal(402, "Later", {"Retry-After": "120"}))
    with pytest.raises(NoAnswer, match="rate limit"):
        await rig.say()
    rig.now += 120
    assert await rig.say() == "Fair winds."
    assert not rig.alerts


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        (Refusal(401, "Bad key sk-secret"), "API key"),
        (Refusal(402), "out of credit"),
        (Refusal(429, {"error": {"message": "No", "code": "insufficient_quota"}}), "quota"),
        (Refusal(404, "model 'writer' not found"), "model is unknown"),
    ],
)
async def test_what_only_the_owner_can_mend_is_told_once(rig_for, service, refusal, cause, caplog):
    rig = rig_for(api_key="sk-secret")
    service.writer = refusal
    for _ in range(5):
        with pytest.raises(NoAnswer):
            await rig.say()

    assert len(service.calls) == 5
    [alert] = rig.alerts
    assert cause in alert
    assert "sk-secret" not in f"{alert} {caplog.text} {rig.gateway.status()}"


@pytest.mark.parametrize("ending", ["stall", "drop", "close", "length"])
async def test_what_was_said_before_a_break_is_not_said_again(rig_for, service, ending):
    rig = rig_for(timeout_s=1)
    service.will(Reply("Fair winds. The tide", ending=ending))
    assert await rig.say() == "Fair winds."
    assert not rig.outcome.whole
    assert len(service.calls) == 1


async def test_comments_do_not_put_off_the_time_out(rig_for, service):
    service.will(Reply([b": wait\n\n"] * 2000, gap=0.02))
    with pytest.raises(NoAnswer, match=r"no token for 0\.2 s"):
        await rig_for(timeout_s=0.2).say()


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("field", ["temperature", "stream_options"])
async def test_a_rejected_field_is_left_out_from_then_on(rig, service, field, named):
    refusal = Refusal(400, f"Unsupported: '{field}'" if named else "Bad request")
    service.writer = lambda call: refusal if field in call.body else "Aye."
    assert [await rig.say() for _ in range(3)] == ["Aye."] * 3
    assert len(service.calls) == (4 if named else 5)
    assert service.calls[-1].body["max_tokens"] == 120


async def test_max_tokens_is_renamed_if_need_be(rig, service):
    refusal = Refusal(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
    service.writer = lambda call: refusal if "max_tokens" in call.body else "Aye."
    assert [await rig.say(), await rig.say()] == ["Aye.", "Aye."]
    assert [call.body.get("max_completion_tokens") for call in service.calls] == [None, 120, 120]


async def test_a_rejection_that_no_change_mends_teaches_nothing(rig, service):
    service.will(Refusal(400), Refusal(400))
    with pytest.raises(NoAnswer, match="rejected"):
        await rig.say()
    await rig.say()
    assert service.calls[-1].body == service.calls[0].body


async def test_one_unexplained_rejection_teaches_nothing(rig, service):
    service.will(Refusal(400))
    await rig.say(), await rig.say()
    assert service.calls[-1].body == service.calls[0].body


async def test_a_model_without_a_system_role_gets_the_card_from_the_user(rig, service):
    service.will(Refusal(400, "System role not supported"))
    await rig.say()
    assert service.calls[-1].body["messages"] == [{"role": "user", "content": "Be Maren.\nHello."}]


async def test_roles_always_alternate(rig, service):
    await rig.say("Well?", history=[("assistant", "Welcome."), ("user", "Hi."), ("assistant", "")])
    messages = service.calls[0].body["messages"]
    assert [each["role"] for each in messages] == ["system", "user", "assistant", "user"]
    assert messages[-1]["content"] == "Hi.\nWell?"


async def test_the_oldest_history_goes_when_a_prompt_is_over_budget(rig_for, service):
    history = [(role, f"turn{n} " * 60) for n in range(9) for role in ("user", "assistant")]
    await rig_for(prompt_tokens=500).say("Well?", history=history)
    sent = service.calls[0].text
    assert len(sent) <= 2000
    assert all(part in sent for part in ("Be Maren.", "turn8", "Well?"))


async def test_a_model_that_never_opens_its_reasoning_is_held_back_from_then_on(rig, service):
    rest = asyncio.Event()
    service.writer = Reply(["Hm. So. Well. She wants", rest, " news. </think> Fair winds."])
    saying = asyncio.create_task(rig.say())
    await rig.until(lambda: rig.heard)
    rest.set()
    await saying
    assert not rig.outcome.whole
    assert await rig.say() == "Fair winds."
    assert rig.outcome.whole


async def test_our_own_stop_is_whole_and_still_gets_the_true_usage(rig, service):
    service.will("One. Two. Three. Four. Five.")
    assert await rig.say() == "One. Two. Three."
    assert rig.outcome.whole
    assert not rig.outcome.usage.estimated


@pytest.mark.parametrize(
    ("written", "data"),
    [
        ('{"a": {"b": 1}}', {"a": {"b": 1}}),
        ('Sure {friend}!\n```json\n{"a": 1}\n```\nDone {ok}.', {"a": 1}),
        ('<think>Maybe {"a": 2}.</think>{"a": 1}', {"a": 1}),
        ('{"a": NaN}', {"a": None}),
        ('{"a": {"b": 1}, "c": ', None),
        ("[1, 2]", None),
        (Refusal(500), None),
    ],
)
async def test_the_checkers_json_is_found_or_there_is_no_verdict(rig, service, written, data):
    service.checker = written
    assert (await rig.judge()).data == data


async def test_the_checker_has_its_own_model_and_is_shown_the_schema(rig_for, service):
    rig = rig_for(checker_model="judge")
    refusal = Refusal(400, "json_schema is not supported")
    service.checker = lambda call: refusal if "response_format" in call.body else '{"a": 1}'

    assert (await rig.judge(model="own")).data == {"a": 1}

    call = service.calls[-1]
    assert (call.body["model"], call.body["temperature"]) == ("judge", 0.2)
    assert '{"type":"object"}' in call.text


async def test_a_character_may_name_its_model_and_survives_a_wrong_name(rig, service):
    unknown = Refusal(404, "The model `typo` does not exist")
    service.writer = lambda call: unknown if call.body["model"] == "typo" else "Aye."
    await rig.say(model="grand")
    assert rig.outcome.model == "grand"
    await rig.say(model="typo")
    assert rig.outcome.model == "writer"
    assert "typo" in rig.alerts[0]


async def test_without_a_model_name_the_servers_first_is_used(rig_for, service):
    await rig_for(writer_model=None).say(script="The builder's secret.")
    assert service.calls[0].body["model"] == "scripted"
    assert "secret" not in str(service.calls[0].body)


async def test_a_connection_is_used_again(rig, service):
    await rig.say(), await rig.judge(), await rig.say()
    assert service.connections == 1


async def test_a_slow_stream_is_read_to_its_end_though_tokens_are_gathered(rig, service):
    service.will(Reply("Aye. The tide is out. Come back at dusk.", gap=0.01))
    assert await rig.say() == "Aye. The tide is out. Come back at dusk."
    assert rig.outcome.whole
    assert not rig.outcome.usage.estimated


async def test_the_console_says_ai_ready_only_once_the_server_answers(rig, service, caplog):
    caplog.set_level(logging.INFO)
    await service.stop()
    rig.run()
    await rig.until(lambda: "nothing is listening" in caplog.text)
    assert "AI ready" not in caplog.text
    assert not rig.gateway.mocked

    await service.start()
    await rig.until(lambda: "AI ready" in caplog.text)
    assert not service.calls


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("Hello.", "writer answers"),
        (Refusal(401), "API key is missing or was refused"),
        (Refusal(404, "model 'writer' not found"), "It offers scripted"),
        (Refusal(404, b"404 page not found"), "end in /v1"),
        (None, "nothing is listening"),
    ],
)
async def test_ai_test_speaks_an_owners_words(rig, service, answer, words):
    service.writer = answer
    if answer is None:
        await service.stop()
    [diagnosis] = await rig.gateway.test()
    assert words in diagnosis.message
    assert diagnosis.ok == (answer == "Hello.")


async def test_the_mock_speaks_the_builders_line_and_judges_nothing(rig_for):
    rig = rig_for(backend="mock")
    assert await rig.say(script="Rope is\ntwo crowns.") == "Rope is two crowns."
    assert rig.outcome.mock
    assert (await rig.judge()).data is None
