"""The solver's verdicts on generated worlds, tried in the real game."""

import json
import re
from random import Random
from typing import get_args

from mud.content.loader import load_world
from mud.content.problems import report
from mud.content.rules import TRIGGERS, Event
from mud.game.display.socials import SOCIALS
from mud.rules.language import BUILT_IN
from mud.solver.analysis import analyse
from tools.harness.local_game import folder_of, local_game
from tools.harness.model_service import ModelService

WORLDS = 10
TOKEN, PEAR = 1, 2
MOBS = {"elf": 2, "owl": 3}
"""Each has the vnum of its room."""
CUE, SPELL_S = "The moon is made of brass.", 100 * 24 * 75
VALUES = {
    "say": ["Well now."],
    "emote": ["blinks."],
    "tell_fact": ["secret"],
    "give": [TOKEN, PEAR],
    "take": [TOKEN, PEAR],
    "gold": [-2, -1, 2],
    "meter": [{"trust": change} for change in ("+5", "-5", "=10")],
    "add_mode": ["merry"],
    "remove_mode": ["merry"],
    "set_flag": ["a", "b"],
    "clear_flag": ["a"],
    "move": [1, 2, 3, 4],
    "journal": ["A note."],
}
CONDITIONS = (
    'flag("a")', 'not flag("a")', 'not flag("b")', "trust >= 10", "trust < 10", "has(1)", "has(2)",
    'told("secret")', 'told("secret", 2)', "gold > 3", 'mode("merry")', 'not mode("merry")',
    'privacy == "high"', 'time_of_day == "night"',
)  # fmt: skip
LINES = (
    *("north", "south", "down", "get token", "buy pear", "sell pear"),
    *(
        line.format(who)
        for who in MOBS
        for line in ("ask {} apples", "ask {} boats", "sayto {} yes", "sayto {} no", "bow {}")
    ),
    *(
        f"{do} {what} to {who}"
        for who in MOBS
        for do in ("give", "show")
        for what in ("token", "pear")
    ),
    *(f"give 1 coins to {who}" for who in MOBS),
)


def character(name, rng):
    """Each rule ends in an ending of its own, so that the solver must say whether it can fire."""
    triggers = [
        *({"topic": topic} for topic in ("apples", "boats")),
        *({"answer": answer, "to": f"{name}0"} for answer in ("yes", "no")),
        *({"event": event} for event in get_args(Event)),
        *({"event": event, "object": TOKEN} for event in ("give", "show")),
        {"cue": CUE},
        {"judged": "The visitor hummed."},
    ]
    # A move into the other's room, where an `enter` rule waits, is too rare to leave to chance.
    usual = [{"topic": "apples"}, {"event": "enter", "when": f"has({PEAR})"}]
    leading = [{"move": 5 - MOBS[name]}, {"give": PEAR}] if rng.random() < 0.5 else []
    rules = []
    for number, trigger in enumerate([*usual, *rng.sample(triggers, 3)]):
        kinds = rng.choices([*VALUES], k=rng.randint(1, 3))
        effects = leading * (number == 0) + [{kind: rng.choice(VALUES[kind])} for kind in kinds]
        rule = {"name": f"{name}{number}", "once": rng.random() < 0.4, **trigger}
        rule |= {"when": rng.choice(CONDITIONS)} if rng.random() < 0.4 else {}
        rule |= {"gate": "shut"} if rng.random() < 0.15 else {}
        rules.append(rule | {"effects": [*effects, {"ending": rule["name"]}]})
    return {
        "mob": MOBS[name],
        "personality": "Plain.",
        "meters": {"trust": {"max": 15}},
        "modes": {"merry": {"text": "Merry.", "lasts_s": SPELL_S}},
        "topics": {
            "apples": {"examples": "apples", "facts": "secret"},
            "boats": {"examples": "boats"},
        },
        "facts": {"secret": {"text": "Hush.", "when": rng.choice(CONDITIONS), "clue": True}},
        "gates": {"shut": {"about": "help", "when": rng.choice(CONDITIONS), "refusal": "No."}},
        "rules": rules,
    }


def generated(rng):
    room, mob = {"name": "Room", "description": "."}, {"flags": "sentinel protected"}
    down = {"to": 4, "when": 'flag("b")'}
    return {
        "world": {"start_gold": rng.choice([1, 3])},
        "rooms": [
            room | {"vnum": 1, "exits": {"north": 2, "down": down}, "objects": TOKEN},
            room | {"vnum": 2, "exits": {"north": 3, "south": 1}, "mobs": 2},
            room | {"vnum": 3, "exits": {"south": 2}, "mobs": 3, "privacy": "high"},
            room | {"vnum": 4, "exits": {"south": 1}},
        ],
        "objects": [
            {"vnum": TOKEN, "name": "a token", "keywords": "token", "personal": True},
            {"vnum": PEAR, "name": "a pear", "keywords": "pear", "type": "food", "cost": 2},
        ],
        "mobs": [
            mob
            | {
                "vnum": 2,
                "name": "Elf",
                "keywords": "elf",
                "shop": {"sells": PEAR, "buys": "food"},
            },
            mob | {"vnum": 3, "name": "Owl", "keywords": "owl"},
        ],
        "characters": [character(name, rng) for name in MOBS],
    }


class Game:
    def __init__(self, local, model, world):
        self._local, self._model, self._world = local, model, world
        self._names = (f"Ann{chr(97 + number)}" for number in range(26))

    async def endings_after(self, lines):
        ann = await self._local.join(next(self._names))
        for line in lines:
            await (self._follow(line, ann) if line.startswith("#") else ann.types(line))
        endings = {entry.text for entry in ann.player.story.journal if entry.kind == "ending"}
        self._local.game.leave(ann.player)
        return endings

    async def _follow(self, note, ann):
        local, model = self._local, self._model
        if time := re.fullmatch(r"# wait until (\w+)", note):
            while local.game.clock.time_of_day != time[1]:
                local.clock.advance(60)
        elif note.startswith(f"# wait {SPELL_S} seconds"):
            local.clock.advance(SPELL_S)
        else:
            who, how = re.match(r"# talk until the model that plays (\w+) (\w+)", note).groups()
            rules = self._world.characters[MOBS[who.lower()]].rules
            usual = model.writer, model.checker
            if how == "says":
                model.writer = CUE
            else:
                model.checker = json.dumps({"rules": [rule.name for rule in rules if rule.judged]})
            await ann.types(f"sayto {who} tra la")
            model.writer, model.checker = usual


async def test_each_walkthrough_wins_and_nothing_ruled_out_happens(tmp_path, monkeypatch):
    monkeypatch.setattr("mud.solver.search.MAX_MOVES", 10_000)
    fired = set()
    for seed in range(WORLDS):
        rng, scratch = Random(seed), tmp_path / str(seed)
        written = generated(rng)
        folder = folder_of(scratch, json.dumps(written))
        loaded = load_world([folder], BUILT_IN)
        assert loaded.world, report(loaded.errors)
        options = {"similarity": lambda *_: 0.0, "socials": SOCIALS, "usual_gold": 0}
        analysis = analyse(loaded.world, loaded.places, solve=True, **options)
        won = {ending: lines for ending, lines in analysis.walkthroughs if lines is not None}
        ruled_out = set(re.findall(r"ending `(\w+)`", report(analysis.warnings, each_kind=99)))

        async with ModelService() as model:
            ai = {"backend": model.url, "writer_model": "writer"}
            async with local_game(scratch, folder, ai=ai, cache={"entries": 0}) as local:
                game = Game(local, model, loaded.world)
                for ending, lines in won.items():
                    assert ending in await game.endings_after(lines), (seed, ending, lines)
                if ruled_out:
                    wandering = rng.choices([*LINES, *["north"] * 4], k=60)
                    assert not ruled_out & await game.endings_after(wandering), (seed, wandering)

        for rule in (rule for each in written["characters"] for rule in each["rules"]):
            if rule["name"] in won:
                fired |= {*rule, rule.get("event"), *(key for e in rule["effects"] for key in e)}

    assert fired >= {*VALUES, *TRIGGERS, *get_args(Event)} - {"command", "every_s"}
