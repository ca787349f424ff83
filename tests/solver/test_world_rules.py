"""The solver on the rules of rooms, objects and mobs, on quests, and on world flags."""

import re

import pytest

from tests.game.test_world_rules import MILL
from tests.solver.test_walkthroughs import solved
from tools.harness.memory_game import MemoryGame

WAITS = [
    "the timing of rule `lever, after 1, shared` of room 2 is not judged",
    "the deadline of quest `flour` is not judged",
]
NO_RESET = ("- clear_world_flag: turning", "- echo: Clunk.")
GRIND = "when: count(12) >= 2"


@pytest.fixture
def mill(tmp_path):
    def edited(*edits):
        text = MILL
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "mill.yaml").write_text(text, encoding="utf-8")
        return solved(tmp_path)

    return edited


def messages(problems):
    return [problem.message for problem in problems]


def test_it_says_what_it_supposes(mill):
    analysis = mill((GRIND, f"{GRIND} and chance(0.5) and level > 1"))

    assert analysis.warnings == []
    assert [message.partition(":")[0] for message in messages(analysis.undecided)] == [
        WAITS[0],
        "`chance(0.5)` in rule `grind` is not judged",
        "`level` in rule `grind` is not judged",
        WAITS[1],
    ]


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [(GRIND, f'{GRIND} and flag("ratter")')],
        [(GRIND, f"{GRIND} and here(21)")],
        [(GRIND, f"{GRIND} and gold >= 2"), (", {gold: 3}", "")],
        [(GRIND, f'{GRIND} and flag("late")'), ("message: Your arms ache.", "set_flag: late")],
        [(GRIND, f'{GRIND} and flag("x")'), ("message: It clangs.", "set_flag: x")],
        [(GRIND, f'{GRIND} and flag("x")'), ("message: It tinkles.", "set_flag: x")],
        [(GRIND, f'{GRIND} and quest("flour") == "failed"')],
        [('echo: "The hens watch {player} go."', "start_quest: flour"), ("take job", "x y")],
    ],
)
def test_each_walkthrough_wins_in_the_real_game(mill, tmp_path, edits):
    analysis = mill(*edits)
    town = MemoryGame(tmp_path, start_gold=0)
    ann = town.join("Ann")

    assert analysis.warnings == []
    for line in analysis.walkthroughs[0].lines:
        if seconds := re.match(r"# wait (\d+) seconds", line):
            town.wait(int(seconds[1]) + 1)
        elif line == "# win the fight":
            town.wait(20)
        else:
            assert not line.startswith("#")
            ann.types(line)
    assert "The mill runs again." in ann.screen


@pytest.mark.parametrize(
    ("edit", "warning"),
    [
        (("state: open}", "state: locked}"), "room 3 `The loft` can never be reached: the exit"),
        (("start_quest: flour", "gold: 1"), "quest `flour` can never be completed"),
        (("{spawn: {object: 13}}", "{gold: 1}"), "quest `flour` can never be completed"),
        (('not world_flag("turning")', 'not world_flag("turnin")'), "did you mean `turning`?"),
        (NO_RESET, "once a player has set the world flag `turning`, quest `flour` is lost to"),
    ],
)
def test_a_broken_story_is_reported(mill, edit, warning):
    assert warning in "\n".join(messages(mill(edit).warnings))


def test_a_world_flag_that_a_newcomer_can_clear_spoils_nothing(mill):
    undo = "      - {name: undo, command: kick wheel, effects: [{clear_world_flag: turning}]}\n"
    analysis = mill(NO_RESET, ("      - name: lever\n", f"{undo}      - name: lever\n"))

    assert analysis.warnings == []
    assert not any("world flag" in message for message in messages(analysis.undecided))
