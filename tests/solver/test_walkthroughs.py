"""The analysis against the real game."""

import re

from mud.content.loader import load_world, shipped_world
from mud.content.problems import report
from mud.game.display.socials import SOCIALS
from mud.rules.language import BUILT_IN
from mud.solver.analysis import analyse
from tools.harness.local_game import local_game


def solved(folder):
    loaded = load_world([folder], BUILT_IN)
    assert loaded.world, report(loaded.errors)
    return analyse(
        loaded.world,
        loaded.places,
        similarity=lambda *_: 0.0,
        socials=SOCIALS,
        usual_gold=0,
        solve=True,
    )


async def endings_after(lines, folder, scratch):
    async with local_game(scratch, folder, game={"start_gold": 0}) as local:
        ann = await local.join("Ann")
        for line in lines:
            if time := re.fullmatch(r"# wait until (\w+)", line):
                while local.game.clock.time_of_day != time[1]:
                    local.clock.advance(60)
            elif hour := re.fullmatch(r"# wait until hour (\d+)", line):
                local.wait_until(int(hour[1]))
            elif seconds := re.match(r"# wait (\d+) seconds", line):
                local.clock.advance(int(seconds[1]))
            else:
                assert not line.startswith("#")
                await ann.types(line)
        return [entry.text for entry in ann.player.story.journal if entry.kind == "ending"]


async def test_the_shipped_stories_are_sound_and_each_walkthrough_wins(tmp_path):
    analysis = solved(shipped_world())

    assert analysis.warnings == []
    # Only the Grand Din is timed, and no ending needs it.
    assert all(each.message.startswith("the timing of") for each in analysis.undecided)
    assert len(analysis.walkthroughs) == 4
    for number, (ending, lines) in enumerate(analysis.walkthroughs):
        assert await endings_after(lines, shipped_world(), tmp_path / str(number)) == [ending]


async def test_a_walkthrough_shops_unlocks_lights_and_waits(harbour, tmp_path):
    harbour.edit("start: 100", "start: 100\n  start_gold: 3")
    harbour.edit("cradles is empty.", "cradles is empty.\n    flags: [dark]\n    objects: [121]")
    harbour.edit("ferryman's coat.", "ferryman's coat.\n    objects: [120]")
    harbour.edit("start_modes: [wary]", "start_modes: [wary, annoyed]")
    harbour.write(
        "more.yaml",
        """objects:
          - {vnum: 120, name: a candle, keywords: candle, type: light}
          - {vnum: 121, name: a sea chest, keywords: chest, lid: locked, key: 110, contains: 122}
          - {vnum: 122, name: a letter to Maren, keywords: letter}""",
    )
    harbour.edit(
        "    rules:\n",
        """    rules:
      - name: the_end
        event: show
        object: 122
        when: time_of_day == "evening"
        effects: [take: 112, ending: Tobin comes home.]\n""",
    )

    [(ending, lines)] = solved(harbour.folder).walkthroughs

    assert {"hold candle", "unlock sea chest", "buy bowl of chowder"} <= set(lines)
    assert await endings_after(lines, harbour.folder, tmp_path) == [ending]


def test_a_step_that_rests_on_a_model_is_a_note(harbour):
    harbour.edit("- add_mode: annoyed", "- ending: Thrown out.")

    [(_, lines)] = solved(harbour.folder).walkthroughs

    assert lines[0] == "north"
    assert lines[1].startswith("# talk until the model that plays Maren says")
