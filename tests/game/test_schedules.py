import textwrap
from dataclasses import replace

import pytest

from mud.content.loader import load_world
from mud.content.rooms import Reset
from mud.game.mechanics.roaming import MOST_DELAY_S
from mud.game.reload import swap_world
from mud.rules.language import BUILT_IN
from tools.harness.memory_game import HOUR_S, MemoryGame, world_from

TOWN = """\
    rooms:
      - {vnum: 1, name: Bakery, description: Warm., exits: {east: 2}, mobs: [1]}
      - vnum: 2
        name: Lane
        description: Narrow.
        exits: {west: 1, east: {to: 3, door: gate, state: closed, key: 1}}
      - {vnum: 3, name: Garden, description: Green., exits: {west: 2}}
    objects:
      - {vnum: 1, name: a key, keywords: key, type: key}
    mobs:
      - vnum: 1
        name: Bunty
        keywords: bunty
        room_line: Bunty stands at her counter.
        schedule:
          - {at: morning, room: 1}
          - {at: 10, room: 3, doing: is picking beans.}
"""


def until(town, hour):
    town.wait(town.game.clock.until(hour))


def test_a_mob_walks_through_each_room_and_leaves_a_door_as_it_was():
    town = MemoryGame(TOWN)
    ann = town.join("Ann")
    assert "Bunty stands at her counter." in ann.screen
    ann.types("east")
    until(town, 11)
    assert "Bunty has arrived.\nBunty leaves east, and closes the gate again." in ann.screen
    assert "The gate is closed." in ann.types("east")
    assert "Bunty is here, picking beans." in ann.types("open gate", "east")
    until(town, 6)
    assert town.mob(1).room.vnum == 1


def test_a_restart_puts_a_mob_where_its_day_has_it():
    town = MemoryGame(TOWN)
    town.now += 18 * HOUR_S
    town.restart()
    assert (town.game.clock.hour, town.mob(1).room.vnum, town.mob(1).doing) == (
        2,
        3,
        "picking beans",
    )


def test_resets_make_no_second_copy_and_bring_a_dead_mob_back_to_its_stop():
    town = MemoryGame(TOWN)
    town.wait(16 * 60)
    assert [mob.room.vnum for mob in town.game.instances.mobs[1]] == [3]
    town.game.instances.remove_mob(town.mob(1))
    while not town.game.instances.mobs[1]:
        town.wait(1)
    assert [mob.room.vnum for mob in town.game.instances.mobs[1]] == [1]
    assert town.game.clock.hour == 8


@pytest.mark.parametrize(
    ("old", "new", "room"),
    [("room: 3,", "room: 2,", 2), ("Green.", "Wet.", 3), ("at: 10", "at: 20", 1)],
)
def test_the_same_mob_keeps_to_the_schedule_after_a_reload(old, new, room):
    town = MemoryGame(TOWN)
    until(town, 11)
    bunty = town.mob(1)
    swap_world(town.game, world_from(TOWN.replace(old, new)))
    town.wait(40)
    assert ([*town.game.instances.mobs[1]], bunty.room.vnum) == ([bunty], room)


def test_a_fast_clock_hurries_the_walk():
    town = MemoryGame(TOWN, hour_s=2)
    town.wait(town.game.clock.until(12), step=0.1)
    assert town.mob(1).room.vnum == 3


@pytest.mark.parametrize("hindrance", ["talk", "lock"])
def test_a_player_can_hold_a_mob_up_but_not_for_good(hindrance):
    town = MemoryGame(TOWN)
    ann = town.join("Ann")
    if hindrance == "talk":
        town.mob(1).talking_until = float("inf")
    else:
        town.game.create_item(1, ann.player)
        ann.types("east", "lock gate")
    until(town, 10)
    town.wait(MOST_DELAY_S - 1)
    assert town.mob(1).room is ann.player.room
    town.wait(30)
    assert town.mob(1).room.vnum == 3


def errors_of(tmp_path, text):
    (tmp_path / "town.yaml").write_text(textwrap.dedent(text))
    return [(error.line, error.message) for error in load_world([tmp_path], BUILT_IN).errors]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            "3, door: gate, state: closed",
            "3, door: gate, state: locked",
            17,
            "east from room 2 is locked",
        ),
        ("{to: 3,", "{when: flag('x'), to: 3,", 17, "east from room 2 is hidden"),
        ("Narrow.", "Narrow.\n        flags: nomob", 18, "a room flagged `nomob`"),
        ("west: 1, ", "", 16, "from room 3 to room 1: no exits lead there"),
        ("room: 3,", "room: 9,", 17, "there is no room 9"),
        ("at: 10", "at: teatime", 17, "`teatime` is not a time"),
        ("at: 10", "at: 24", 17, "`24` is not a time"),
        ("at: 10", "at: 5", 15, "two stops at hour 5"),
    ],
)
def test_a_schedule_that_cannot_be_walked_is_a_load_error(tmp_path, old, new, line, cause):
    assert cause in dict(errors_of(tmp_path, TOWN.replace(old, new)))[line]


def test_a_mob_with_the_key_locks_the_door_behind_it():
    locked = TOWN.replace("closed", "locked").replace(
        "room_line:", "carries: 1\n        room_line:"
    )
    town = MemoryGame(locked)
    ann = town.join("Ann")
    ann.types("east")
    until(town, 11)
    assert "Bunty leaves east, and locks the gate again." in ann.screen
    assert "The gate is locked." in ann.types("east")


def test_a_mob_whose_schedule_is_taken_away_goes_home():
    town = MemoryGame(TOWN)
    until(town, 11)
    swap_world(town.game, world_from(TOWN[: TOWN.index("        schedule:")]))
    assert (town.mob(1).room.vnum, town.mob(1).doing) == (1, "")


@pytest.mark.parametrize("limit", [5, -1])
def test_a_circle_reset_does_not_replace_a_mob_that_is_out_on_its_round(limit):
    world = world_from(TOWN.replace(", mobs: [1]", ""))
    town = MemoryGame(replace(world, resets={0: (Reset("mob", vnum=1, limit=limit, place=1),)}))
    town.wait(16 * 60)
    assert [mob.room.vnum for mob in town.game.instances.mobs[1]] == [3]
