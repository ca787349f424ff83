"""Telling a question from a remark, however it is typed."""

import pytest

from mud.npc import questions


@pytest.mark.parametrize(
    "line",
    [
        "um hey where is the mill",
        "nice hat, wheres it from",
        "my feet hurt, is there a bench",
        "if the bridge is down how do i cross",
        "good grief, why",
        "for whom and with what?",
        "u ever seen a whale",
        "do owls sleep",
        "How do you know?",
    ],
)
def test_a_question_needs_no_mark_and_may_begin_late(line):
    assert questions.wants_knowledge(line)


@pytest.mark.parametrize(
    "line",
    [
        "i have a sister who is a nun",
        "i live in the valley, where the mill is",
        "thats what i said",
        "He asked me what was in the box.",
        "how do you do",
    ],
)
def test_a_remark_is_not_taken_for_one(line):
    assert not questions.wants_knowledge(line)


@pytest.mark.parametrize(
    ("line", "yes_or_no"),
    [
        ("was it raining", True),
        ("Is it about the rent?", True),
        ("Is there anyone who saw it?", True),
        ("when was that?", False),
        ("but why?", False),
        ("Can you tell me about the mill?", False),
        ("about the mill", False),
        ("Do you like it here?", False),
        ("It was raining.", False),
    ],
)
def test_some_questions_want_only_a_yes_or_a_no(line, yes_or_no):
    assert questions.asks_yes_or_no(line) is yes_or_no
