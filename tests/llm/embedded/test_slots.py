from dataclasses import replace

from mud.llm.calls import Call, CheckerCall, WriterCall
from mud.llm.embedded.slots import Slots
from mud.llm.requests import ChatMessage, Request, Speaker


def request(player, character, card):
    return Request((ChatMessage("system", card),), player, character)


def talk(player, character=7, card="You are Maren."):
    return WriterCall(request(player, character, card), 0, Speaker("Maren"), print, 3)


def warm_up(character=7):
    return Call(request(1, character, "You are Maren."), 0)


def check(player):
    return CheckerCall(replace(request(player, player, "Judge."), schema={"type": "object"}), 0)


def slot_of(slots, call):
    with slots.lease(call) as number:
        return number


def test_each_conversation_keeps_its_slot_and_checkers_share_one():
    slots = Slots(4, lambda: 1000)
    calls = [talk(1), check(1), talk(2), check(2), talk(1), talk(2, card="You are Maren, sad.")]
    assert [slot_of(slots, call) for call in calls] == [0, 1, 2, 1, 0, 2]


def test_a_newcomer_takes_over_a_warmed_or_abandoned_card():
    now = 1000
    slots = Slots(4, lambda: now)
    assert slot_of(slots, warm_up()) == slot_of(slots, talk(1))
    now += 600
    assert slot_of(slots, talk(2)) == 0


def test_reading_ahead_keeps_a_conversation_in_its_slot():
    slots = Slots(1, lambda: 1000)
    slot_of(slots, talk(1))
    ahead = Call(talk(1).request, temperature=0)
    assert slots.worth_warming(ahead) and slot_of(slots, ahead) == 0
    assert not slots.worth_warming(warm_up(character=8))


def test_a_warm_up_never_takes_a_conversations_slot():
    slots = Slots(2, lambda: 1000)
    slot_of(slots, talk(1))
    assert slots.worth_warming(warm_up(character=8))
    slot_of(slots, talk(2))
    assert not slots.worth_warming(warm_up(character=8))


def test_calls_in_flight_never_share_a_slot():
    slots = Slots(2, lambda: 1000)
    with slots.lease(check(1)) as first:
        assert slot_of(slots, check(2)) != first
