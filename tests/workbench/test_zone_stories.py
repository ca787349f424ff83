"""A zone can have a setting and hints of its own."""

import pytest

WORLD = """
world: {start: 1, setting: A dry upland., hints: [{text: Go east.}]}
zones:
  - vnum: 2
    name: The Fen
    setting: A wet lowland.
    hints: [{text: Find a boat., when: 'not flag("afloat")'}]
rooms:
  - {vnum: 1, name: Hill, description: Dry., exits: {east: 2}, mobs: [10]}
  - {vnum: 2, name: Fen, description: Wet., zone: 2, exits: {west: 1}, mobs: [20]}
mobs:
  - {vnum: 10, name: Hal, keywords: [hal], flags: [sentinel]}
  - {vnum: 20, name: Fay, keywords: [fay], flags: [sentinel]}
characters:
  - {mob: 10, personality: Calm.}
  - {mob: 20, personality: Calm.}
"""


@pytest.fixture
def world(tmp_path):
    (tmp_path / "world.yaml").write_text(WORLD)
    return tmp_path


def test_a_zones_hints_come_before_the_worlds_and_only_there(mud, world):
    play = "> hint\nGo east\n> east\n> hint\nFind a boat\n/flag afloat\n> hint\nGo east\n"
    (world / "hints.play").write_text(play)
    assert "1 passed" in mud("playtest", world / "hints.play").stdout


@pytest.mark.parametrize(("mob", "told", "untold"), [(10, "dry", "wet"), (20, "wet", "dry")])
def test_a_character_is_told_the_setting_of_its_zone(mud, world, mob, told, untold):
    talk = mud("talk", mob, "--world", world, "--ai", "mock", stdin="Nice day\n/prompt\n")
    assert f"World: A {told}" in talk.stdout
    assert f"World: A {untold}" not in talk.stdout


def test_a_zones_hint_is_checked(mud, world):
    assert "afloat" in mud("check", "--world", world).stdout
