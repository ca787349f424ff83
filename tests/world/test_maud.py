"""The second story, and how it sits beside the first. This file spoils it."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.world.test_solving import TRUTH
from tests.world.test_solving import follow_hints as solve_the_mystery

RELEASE = Path(__file__).parents[1] / "fixtures" / "release"
TOWN = 4
QUIETLY = "FROM THE HORSE'S MOUTH"


def townsfolk(world):
    rooms = [room for room in world.rooms.values() if room.zone == TOWN]
    return [world.characters[vnum] for room in rooms for vnum in room.mobs]


async def obey(sleuth, hint):
    """Type a hint's first command in each room that it names, until the hint changes."""
    sentence = next(part for part in hint.split(". ") if "`" in part)
    places = {name.removeprefix("The "): name for name in sleuth.routes()}
    for place in re.findall("|".join(places), sentence):
        await sleuth.at(places[place], re.search("`(.+?)`", sentence)[1])
        if await sleuth.hint() != hint:
            return
    pytest.fail(f"A hint led nowhere: {hint}")


async def follow_hints(sleuth):
    await sleuth.at("The Town Quay")
    for _ in range(20):
        if QUIETLY in sleuth.endings:
            return
        await obey(sleuth, await sleuth.hint())
    pytest.fail("The hints go round in a circle.")


def test_there_is_enough_of_it(world):
    people = townsfolk(world)
    assert sum(room.zone == TOWN for room in world.rooms.values()) >= 15
    assert sum(len({s.room for s in world.mobs[who.mob].schedule}) > 1 for who in people) >= 6
    assert all(len(who.facts) >= 15 and len(who.unknown) >= 4 for who in people)


def test_it_says_nothing_of_the_first_mystery(world):
    for who in townsfolk(world):
        assert not re.search("Oddy|Thrupp|census", repr(who))


@pytest.mark.parametrize("hour", [8, 13, 19, 23])
async def test_hints_alone_win_it_at_any_hour(village, arrive, hour):
    village.wait_until(hour)
    ann = await arrive("Ann")
    await follow_hints(ann)
    assert "put right" in await ann.hint()


async def test_hints_win_it_after_a_rival_and_among_aimless_actions(arrive, world):
    ann, bob, dice = await arrive("Ann"), await arrive("Bob"), Random(0)
    await follow_hints(bob)
    await ann.at("The Swing Bridge")
    assert {"The Sail Loft", "The Belfry"}.isdisjoint(ann.routes())
    for _ in range(8):
        await obey(ann, await ann.hint())
        await ann.at(dice.choice(["The Tea Room", "The Weir", "The Forge"]), "drop all")
    await follow_hints(ann)


@pytest.mark.parametrize("database", [RELEASE / "mud.db"], ids=["release"])
async def test_a_save_of_the_release_carries_on_through_both_stories(arrive):
    ann = await arrive("Ann")
    assert ann.player.room.definition.name == "The Clock Room"
    assert "Try the iron key" in await ann.hint()
    await ann.types("get silk")
    await solve_the_mystery(ann)
    await follow_hints(ann)
    assert ann.endings == [TRUTH, QUIETLY]
