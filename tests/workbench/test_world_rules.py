"""Characters' timers and delays, and builders' tools, on a world with rules everywhere."""

from pathlib import Path

from mud.game.state.entities import Role
from tools.harness.local_game import local_game

MILL = Path(__file__).parents[1] / "worlds/mill"


async def passes(local, seconds):
    for _ in range(seconds):
        local.clock.advance(1)
        local.game.tick()


async def test_a_characters_timer_is_heard_once_and_a_delayed_line_follows_the_player(tmp_path):
    async with local_game(tmp_path, MILL) as local:
        ann, bob = await local.join("Ann"), await local.join("Bob")
        await passes(local, 30)
        assert ann.screen.count("Mind the hens.") == bob.screen.count("Mind the hens.") == 1

        await ann.types("ask miller what about my pay?")
        assert "One moment, Ann." in ann.screen
        await ann.types("north")
        await passes(local, 6)

        assert "tells you" in ann.screen and "You receive 3 gold coins." in ann.screen
        assert "Here it is." not in bob.screen


async def test_ai_why_explains_rules_that_are_no_characters(tmp_path):
    async with local_game(tmp_path, MILL) as local:
        ann = await local.join("Ann")
        ann.player.role = Role.BUILDER
        for line in ("north", "pull lever", "use millstone", "ai_why rules"):
            await ann.types(line)

        assert "room 2: lever (fired, world_flag turning = true, door 2 east = open" in ann.screen
        assert "object 11: grind (`count(12) >= 2` is false)" in ann.screen


def test_a_playtest_sets_and_checks_the_new_state_and_says_why_a_rule_did_not_fire(mud):
    Path("t.play").write_text("""
        /world_flag turning
        /standing millers -20
        /quest flour active
        /level 3
        ? world_flag("turning") and standing("millers") == -20 and level == 3
        /wait 600
        ? quest("flour") == "failed"
        /goto 2
        > pull lever
        ? quest("flour") == "none"
    """)

    shown = mud("playtest", "t.play", "--world", MILL).output

    assert (
        "t.play:11" in shown and 'standing("millers") == -20, quest("flour") == "failed"' in shown
    )
    assert 'room 2: lever (`not world_flag("turning")` is false)' in shown


def test_the_story_is_drawn_with_them(mud):
    drawn = mud("graph", "story", "--world", MILL).stdout
    assert "room 2: pull lever" in drawn and "quest flour" in drawn
