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
