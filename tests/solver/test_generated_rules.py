"""The solver's verdicts on generated rooms, objects and quests, tried in the real game."""

import json
import re
from random import Random

from mud.content.problems import report
from tests.solver.test_walkthroughs import solved
from tools.harness.memory_game import MemoryGame, world_from

WORLDS = 4
EFFECTS = (
    {"set_flag": "a"}, {"clear_flag": "a"}, {"set_world_flag": "w"}, {"clear_world_flag": "w"},
    {"standing": {"f": 60}}, {"standing": {"f": -60}}, {"start_quest": "q"}, {"give": 2},
    {"take": 2}, {"spawn": {"object": 2}}, {"move": 3}, {"message": "Hm."},
    {"door": {"room": 2, "exit": "north", "state": "open"}},
    {"door": {"room": 2, "exit": "north", "state": "locked"}},
)  # fmt: skip
CONDITIONS = (
    'flag("a")', 'not flag("a")', 'world_flag("w")', 'not world_flag("w")', 'standing("f") > 60',
    'quest("q") == "active"', 'quest("q") == "done"', "count(2) >= 2", "has(1)", "here(1)",
    "not here(1)",
)  # fmt: skip
LINES = (
    "north", "south", "north", "south", "ring", "get all", "use bell", "drop bell", "examine bell",
    "use gem",
)  # fmt: skip


def generated(rng):
    def rules(owner, *triggers):
        return [
            {"name": f"{owner}{number}", "once": True, **trigger}
            | ({"once": False, "when": rng.choice(CONDITIONS)} if rng.random() < 0.6 else {})
            | {"effects": [*rng.sample(EFFECTS, 2), {"ending": f"{owner}{number}"}]}
            for number, trigger in enumerate(triggers)
        ]

    def room(vnum, **keys):
        own = rules(f"room{vnum}", {"command": "ring"}, {"event": rng.choice(["enter", "leave"])})
        return {"vnum": vnum, "name": "Room", "description": ".", "rules": own, **keys}

    hatch = {"door": "hatch", "state": "locked"}
    events = ({"event": event} for event in ("get", "drop", "use", "examine"))
    steps = [{"text": "Do.", "done": done} for done in rng.sample(CONDITIONS, 2)]
    return {
        "factions": [{"name": "f", "members": 1}],
        "rooms": [
            room(1, exits={"north": 2}, objects=1),
            room(2, exits={"south": 1, "north": {"to": 3, **hatch}}, mobs=1),
            {"vnum": 3, "name": "Loft", "description": ".", "exits": {"south": {"to": 2, **hatch}}},
        ],
        "objects": [
            {"vnum": 1, "name": "a bell", "keywords": "bell", "rules": rules("bell", *events)},
            {
                "vnum": 2,
                "name": "a gem",
                "keywords": "gem",
                "rules": rules("gem", {"event": "use"}),
            },
        ],
        "mobs": [{"vnum": 1, "name": "Elf", "keywords": "elf", "flags": "sentinel protected"}],
        "quests": [{"name": "q", "title": "Q", "steps": steps, "rewards": [{"ending": "quest"}]}],
    }


def endings_after(world, lines):
    town = MemoryGame(world)
    ann = town.join("Ann")
    for line in lines:
        if line == "# wait for the zone to reset":
            town.wait(1000, step=100)
        else:
            ann.types(line)
    return {entry.text for entry in ann.player.story.journal if entry.kind == "ending"}


def test_each_walkthrough_wins_and_nothing_ruled_out_happens(tmp_path, monkeypatch):
    monkeypatch.setattr("mud.solver.search.MAX_MOVES", 1000)
    won, ruled_out = 0, 0
    for seed in range(WORLDS):
        rng = Random(seed)
        (tmp_path / "world.yaml").write_text(json.dumps(generated(rng)))
        analysis, world = solved(tmp_path), world_from(tmp_path)
        for ending, lines in analysis.walkthroughs:
            assert lines is None or ending in endings_after(world, lines), (seed, ending, lines)
            won += lines is not None
        warnings = report(analysis.warnings, each_kind=99)
        never = set(re.findall(r"ending `(\w+)`.* can never be", warnings))
        assert not never & endings_after(world, rng.choices(LINES, k=200)), seed
        ruled_out += len(never)
    assert won > 4 * WORLDS and ruled_out > WORLDS
