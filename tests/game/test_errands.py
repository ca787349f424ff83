import pytest

from mud.game.mechanics.errands import MOST_AWAY_S, REST_S
from tools.harness.local_game import local_game

TOWN = """
rooms:
  - {vnum: 1, name: Square, description: Wide., exits: {east: 2}, mobs: 1}
  - vnum: 2
    name: Lane
    description: Narrow.
    exits: {west: 1, east: {to: 3, door: gate, state: closed}, down: {to: 4, when: flag("knows")}}
  - {vnum: 3, name: Garden, description: Green., exits: {west: 2}}
  - {vnum: 4, name: Cellar, description: Damp., exits: {up: {to: 2, when: flag("knows")}}}
mobs:
  - {vnum: 1, name: Pip, keywords: pip, flags: sentinel}
characters:
  - mob: 1
    personality: Eager.
    rules:
      - {name: hello, event: enter, effects: [{say: Hello there.}]}
      - {name: go, event: social, social: nod, effects: [{say: Off I go.}, {walk: 3}]}
      - {name: come, event: social, social: smile, effects: [follow]}
      - {name: stay, event: social, social: frown, effects: [{follow: false}]}
      - {name: garden, event: social, social: wave, effects: [{lead: 3}]}
      - {name: cellar, event: social, social: bow, effects: [{lead: 4}]}
"""


@pytest.fixture
async def town(tmp_path):
    async with local_game(tmp_path, TOWN) as local:
        yield local


def wait(town, seconds):
    for _ in range(int(seconds)):
        town.clock.advance(1)
        town.game.tick()


def pips_room(town):
    (pip,) = town.game.instances.mobs[1]
    return pip.room.vnum


async def test_a_character_walks_there_and_in_time_comes_back(town):
    ann = await town.join("Ann")
    await ann.types("nod pip")
    wait(town, 10)
    assert (pips_room(town), ann.player.room.vnum) == (3, 1)
    wait(town, 320)
    assert pips_room(town) == 1


async def test_a_follower_keeps_up_without_greeting_and_goes_home_when_told(town):
    ann = await town.join("Ann")
    assert "Pip now follows you." in await ann.types("smile pip")
    screen = await ann.types("east")
    assert "Pip has arrived." in screen
    assert "Hello" not in screen
    await ann.types("frown pip")
    wait(town, 40)
    assert pips_room(town) == 1


async def test_a_follower_goes_home_when_the_player_quits(town):
    ann = await town.join("Ann")
    await ann.types("smile pip")
    await ann.types("east")
    town.game.leave(ann.player)
    wait(town, 10)
    assert pips_room(town) == 1


async def test_one_player_cannot_keep_a_character_for_good(town):
    ann, bob = await town.join("Ann"), await town.join("Bob")
    await ann.types("smile pip")
    assert "Pip cannot go anywhere for you" in await bob.types("wave pip")
    await ann.types("east")
    wait(town, MOST_AWAY_S - 50)
    await ann.types("smile pip")
    wait(town, 60)
    assert pips_room(town) == 1
    await ann.types("west")
    assert "Pip cannot go anywhere for you" in await ann.types("smile pip")
    wait(town, REST_S)
    assert "Pip now follows you." in await ann.types("smile pip")


async def test_a_leader_takes_the_player_room_by_room_and_opens_the_door(town):
    ann = await town.join("Ann")
    await ann.types("wave pip")
    wait(town, 10)
    assert (pips_room(town), ann.player.room.vnum) == (3, 3)
    assert all(shown in ann.screen for shown in ("Lane", "Pip opens the gate.", "You follow Pip"))


async def test_a_leader_takes_nobody_through_a_door_that_is_locked_on_the_way(town):
    ann = await town.join("Ann")
    await ann.types("wave pip")
    wait(town, 3)
    town.game.rooms[2].doors["east"] = "locked"
    wait(town, 10)
    assert ann.player.room.vnum == 2
    assert "Pip can take you no further." in ann.screen


async def test_a_hidden_exit_is_led_through_only_for_one_who_knows_it(town):
    ann, bob = await town.join("Ann"), await town.join("Bob", room=2)
    await ann.types("bow pip")
    wait(town, 40)
    assert ann.player.room.vnum == 1
    ann.player.story.flags.add("knows")
    await ann.types("bow pip")
    bob.messages.clear()
    wait(town, 10)
    assert ann.player.room.vnum == 4
    assert "Pip leaves.\nAnn leaves." in bob.screen
    wait(town, 70)
    assert pips_room(town) == 1
