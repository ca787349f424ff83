"""A mistake anywhere gives one error, and none for what follows from it."""

import re

import pytest

WORLD = """\
world: {name: W, start: 1, start_objects: [1], hints: [{text: Go., when: level > 1}]}
zones:
  - {vnum: 1, name: Z, reset_minutes: 5}
rooms:
  - vnum: 1
    name: A
    description: B
    zone: 1
    privacy: high
    mobs: [1, 2]
    objects: [1]
    exits:
      north: {to: 2, door: gate, state: locked, key: 1}
    rules:
      - name: r
        command: pull lever
        effects: [{door: {exit: north, state: open}}, {spawn: {mob: 2}}]
      - {name: s, event: enter, effects: [{after: {seconds: 3, effects: [{start_quest: q}]}}]}
  - {vnum: 2, name: C, description: D, exits: {south: 1}}
objects:
  - vnum: 1
    name: key
    keywords: key
    type: key
    rules:
      - {name: t, event: get, effects: [{message: Hi}]}
mobs:
  - {vnum: 1, name: M, keywords: m, carries: [1], schedule: [{at: morning, room: 2}]}
  - vnum: 2
    name: N
    keywords: n
    rules:
      - {name: d, event: death, effects: [{standing: {f: 5}}, {set_flag: x}]}
factions:
  - {name: f, members: [1]}
lore:
  - {name: l, text: T, when: 'heard("ru", 1)'}
quests:
  - {name: q, title: Q, steps: [{text: S, done: 'flag("x")'}], rewards: [{gold: 3}]}
characters:
  - mob: 1
    personality: P
    meters: {trust: {start: 1, max: 9}}
    modes: {sad: {text: S}}
    topics: {tp: {examples: [hi], facts: [fa]}}
    facts: {fa: {text: F, clue: true}}
    gates: {g: {about: A, when: 'mode("sad")', refusal: R}}
    rules:
      - {name: a, event: give, object: 1, gate: g, effects: [{rumour: {name: ru, text: X}}]}
      - {name: b, event: social, social: bow, effects: [{meter: {trust: 2}}]}
      - {name: c, topic: tp, effects: [{say: S}, {move: 2}]}
      - {name: e, answer: yes, to: c, effects: [{give: 1}]}
      - {name: h, cue: Go, hint: H, effects: [{walk: 2}]}
"""


@pytest.mark.parametrize(
    ("words", "slip"), [(r"\w+(?=:)", "zzzq"), (r"\b\w+\b(?!:)", "[]")], ids=["key", "value"]
)
def test_no_single_slip_gives_two_errors(blank, words, slip):
    assert not blank.write("w.yaml", WORLD).load().errors
    counts = {}
    for word in re.finditer(words, WORLD):
        text = WORLD[: word.start()] + slip + WORLD[word.end() :]
        counts[text[word.start() - 20 : word.end() + 9]] = len(
            blank.write("w.yaml", text).load().errors
        )

    assert {near: count for near, count in counts.items() if count > 1} == {}
    assert sum(counts.values()) > len(counts) / 2


@pytest.mark.parametrize(
    ("files", "given", "cause"),
    [
        (
            ["30.wld", "30.mob"],
            ".",
            "bare CircleMUD files (.wld, .mob); a Circle world is a folder",
        ),
        (["30.WLD"], "30.WLD", "this is one CircleMUD file"),
        (["wld/30.wld"], "wld", "give the folder above it"),
        (["midgaard.are"], "midgaard.are", "the area format of ROM"),
        (["area/midgaard.are"], ".", "this folder has .are files"),
    ],
)
def test_what_is_no_world_is_told_what_it_is(blank, files, given, cause):
    for name in files:
        blank.write(name, "#1\n")
    blank.folder /= given

    [error] = blank.load().errors
    assert cause in error.message
