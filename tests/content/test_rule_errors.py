"""Load errors in the rules of rooms, objects and mobs, and in quests."""

import pytest

from tests.game.test_world_rules import MILL

SNEEZE = "once: true, effects: [{message: You sneeze.}, {xp: 1000}]"
HENS = '{echo: "The hens watch {player} go."}'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("start_quest: flour", "start_quest: flor", "unknown quest `flor`; did you mean `flour`?"),
        ("{millers: +150}", "{miller: +1}", "unknown faction `miller`; did you mean `millers`?"),
        ("members: [20]", "members: [99]", "there is no mob 99"),
        ("done: here(20)", "done: here(99)", "there is no mob 99"),
        ("done: has(13)", "done: trust > 1", "unknown name `trust` in a condition"),
        ("done: has(13)", 'done: quest("flour") == "over"', "is never `over`"),
        ("done: has(13)", "done: chance(30)", "`chance` takes a number from 0 to 1"),
        ("mob: 21, limit", "mob: 99, limit", "there is no mob 99"),
        ("mob: 21, limit", "limit", "`spawn` needs exactly one of mob and object"),
        ("message: Your arms ache.", "give: 99", "there is no object 99"),
        ("message: Your arms ache.", "say: Ow.", "`say` works only in a character's rule; use"),
        ("gold: 100", "meter: {trust: 1}", "`meter` works only in a character's rule"),
        ("seconds: 60", "seconds: soon", "`seconds` must be a number"),
        ("exit: east", "exit: west", "room 2 has no exit west"),
        ("exit: east", "exit: south", "the exit south from room 2 has no door"),
        ("message: It clangs.", "door: {exit: east, state: open}", "`door` needs a `room`"),
        ("event: death", "event: use", "a rule under `mobs` cannot have `event: use`"),
        ("event: death", "event: kill", "`event` cannot be `kill`; choose from `enter`"),
        ("message: Your arms ache.", "message: [Ow]", "`message` takes one value"),
        ("mob: 21, limit", "mob: [21], limit", "`mob` takes one value"),
        ("event: get", "command: ring bell", "cannot have `command`, which is for `rooms`"),
        ("event: get", "event: get, gate: g", "has nobody to refuse at a `gate`"),
        ("command: take job", "command: the", "a `command` needs a word other than"),
        ("every_s: 10", "every_s: 0", "`every_s` must be 0.25 or more"),
        (SNEEZE, "effects: [{move: 2}]", "rule `dust` triggers itself for ever"),
    ],
)
def test_a_mistake_is_one_error_on_its_line(blank, line_of, old, new, message):
    [error] = blank.write("mill.yaml", MILL.replace(old, new, 1)).load().errors
    assert message in error.message and new in line_of(error)


def test_rules_that_trigger_each_other_are_named_together(blank):
    text = MILL.replace(SNEEZE, "effects: [{move: 1}]").replace("event: leave", "event: enter")

    [error] = blank.write("mill.yaml", text.replace(HENS, "{move: 2}")).load().errors

    assert "rule `gone` and `dust` (" in error.message and "each other for ever" in error.message
    assert blank.write("mill.yaml", text.replace(HENS, "{move: 3}")).load().errors == []


@pytest.mark.parametrize("name", ["level", "count", "standing", "quest"])
def test_a_meter_keeps_a_name_that_is_also_a_conditions(harbour, name):
    for path in harbour.folder.glob("*.yaml"):
        path.write_text(path.read_text().replace("trust", name))

    loaded = harbour.load()

    assert loaded.errors == loaded.warnings == []
    whens = [gate.when for gate in loaded.world.characters[100].gates.values()]
    assert [term.kind for when in whens for term in when.terms if term.name == name] == [None]
