from pathlib import Path

from tests.solver.test_walkthroughs import endings_after, solved

WEIR = (Path(__file__).parents[1] / "worlds" / "weir" / "world.yaml").read_text()


def story(folder, when, rumour=""):
    folder.mkdir()
    rule = f"{{name: end, event: social, when: '{when}', effects: [{{ending: Traced.}}]}}"
    world = WEIR.replace('when: heard("coat"), ', "").replace("Small.", f"Small., rules: [{rule}]")
    ghost = f"{{name: ghost, text: A ghost walks., chain: [4, 3, 1], spreads: false{rumour}}}"
    (folder / "world.yaml").write_text(f"{world}rumours: [{ghost}]\n")
    return solved(folder)


async def test_tracing_a_chain_is_proved_and_the_walkthrough_wins(tmp_path):
    analysis = story(tmp_path / "world", 'heard_from("ghost", 1) and heard_from("ghost", 3)')

    assert analysis.warnings == analysis.undecided == []
    [(ending, lines)] = analysis.walkthroughs
    assert await endings_after(lines, tmp_path / "world", tmp_path) == [ending]


def test_a_rumour_that_cannot_reach_a_character_closes_the_ending(tmp_path):
    [warning] = story(tmp_path / "world", 'heard_from("ghost", 2)').warnings
    assert "Traced." in warning.message


def test_a_rumour_that_is_never_open_closes_the_ending(tmp_path):
    [warning] = story(tmp_path / "world", 'heard_of("ghost")', ", when: gold > 5").warnings
    assert "Traced." in warning.message


def test_what_rests_on_spreading_is_not_judged(tmp_path):
    analysis = story(tmp_path / "world", 'heard("coat")')

    [remark] = analysis.undecided
    assert "how the rumour `coat` happens to spread" in remark.message and not analysis.warnings
    assert "# wait until Pip has heard the rumour coat" in analysis.walkthroughs[0].lines
