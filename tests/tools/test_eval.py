import json
import subprocess
import sys
from pathlib import Path

import pytest

from mud.content.characters import Character
from mud.workbench.interviews.interviewer import Exchange, Reply
from mud.workbench.judge.replies import Question, Speaker, judge
from tools.measure.eval.interview import every_interview
from tools.measure.eval.parts.clues import deliveries
from tools.measure.eval.visitor import world_in

CLUE = "Hob left on Monday with a broken lantern."
SMITH = Character(mob=1, personality="Gruff.", facts={"hob": {"text": CLUE, "clue": True}})


@pytest.mark.parametrize("interview", every_interview(), ids=lambda each: each.name)
def test_every_interview_is_put_to_characters_of_its_world(interview):
    asked = {question.mob for question in interview.questions()}
    assert asked
    assert asked <= {*world_in(interview.world).characters}


@pytest.mark.parametrize(
    ("speech", "noted", "dictated", "fault"),
    [
        ("Monday, it was. He left, and his lantern was broken.", [CLUE], [], ""),
        (CLUE, [CLUE], [], "copied by the model"),
        (f"Well now. {CLUE}", [CLUE], [CLUE], "dictated by the engine"),
        ("Fine weather.", [CLUE], [], "noted, but not said: left, monday, broken, lantern"),
        ("Fine weather.", [], [], "asked for, but never given"),
    ],
)
def test_a_clue_is_judged_by_what_was_said(speech, noted, dictated, fault):
    question = Question(1, "fact", "When did Hob go?", "monday")
    reply = Reply(speech, speech, noted, 0, "model", dictated, "", "")
    talk = [Exchange(question, reply, judge(question, speech, Speaker()))]
    assert [delivery.fault for delivery in deliveries(SMITH, talk)] == [fault]


def test_the_mock_misses_its_targets_and_held_out_lines_are_kept_apart(tmp_path, monkeypatch):
    monkeypatch.setenv("MUD_TOPICS__MODEL", "words")
    options = ["--ai", "mock", "--sample", "4", "--json", tmp_path / "eval.json"]
    command = [sys.executable, "-m", "tools.measure.eval", "interviews", "clues", *options]

    ended = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, timeout=300)

    assert ended.returncode == 1, ended.stderr
    figures = {row["name"]: row for row in json.loads(options[-1].read_text())["figures"]}
    assert figures["held out: replies that fit"]["met"] is False
    assert figures["tuning: replies that fit"]["met"] is None
    assert figures["held out: replies wholly dictated"]["median"] == 100
    tuning, held_out = ((tmp_path / f"eval{end}.txt").read_text() for end in ("", "-held-out"))
    assert "MISS: " in held_out
    for interview in every_interview():
        assert (f"== {interview.name}\n" in tuning) is not interview.held_out
