"""Characters who move, as the analysis sees them."""

from mud.content.loader import load_world
from mud.rules.language import BUILT_IN
from mud.solver.analysis import analyse

TOWN = """
rooms:
  - {vnum: 1, name: Square, description: Wide., exits: {east: 2}, mobs: 1}
  - {vnum: 2, name: Study, description: Quiet., privacy: high, exits: {west: 1}}
mobs:
  - vnum: 1
    name: Pip
    keywords: pip
    schedule: [{at: morning, room: 1}, {at: 20, room: 2}]
characters:
  - mob: 1
    personality: Eager.
    rules:
      - {name: win, event: social, social: nod, when: privacy == "high", effects: [{ending: Won.}]}
"""
UNSCHEDULED = TOWN.replace("    schedule:", "    # schedule:")


def solved(tmp_path, text):
    (tmp_path / "town.yaml").write_text(text)
    world, places = (loaded := load_world([tmp_path], BUILT_IN)).world, loaded.places
    options = {"similarity": lambda *_: 0.0, "socials": ["nod"], "usual_gold": 0, "solve": True}
    return analyse(world, places, **options)


def test_a_walkthrough_waits_for_a_character_where_its_schedule_takes_it(tmp_path):
    analysis = solved(tmp_path, TOWN)
    assert analysis.warnings == analysis.undecided == []
    assert analysis.walkthroughs[0].lines == ["east", "# wait until hour 20", "nod pip"]


def test_a_character_greets_only_at_the_hours_when_it_is_there(tmp_path):
    lines = solved(tmp_path, TOWN.replace("social, social: nod", "enter")).walkthroughs[0].lines
    assert lines == ["# wait until hour 20", "east"]


def test_a_room_and_a_time_that_never_go_together_are_reported(tmp_path):
    never = TOWN.replace('"high"', '"high" and time_of_day == "afternoon"')
    (warning,) = solved(tmp_path, never).warnings
    assert "can never be" in warning.message


def test_what_only_an_errand_could_bring_about_is_not_ruled_out(tmp_path):
    assert solved(tmp_path, UNSCHEDULED).warnings
    rule = "      - {name: come, event: enter, effects: [follow]}"
    analysis = solved(tmp_path, UNSCHEDULED + rule)
    assert analysis.warnings == []
    assert "only a `walk`, `follow` or `lead` could" in analysis.undecided[0].message


def test_a_walk_that_cannot_be_made_is_a_warning(tmp_path):
    rule = "      - {name: go, event: enter, effects: [{walk: 2}]}"
    locked = UNSCHEDULED.replace("east: 2", "east: {to: 2, door: door, state: locked}")
    (warning,) = solved(tmp_path, locked + rule).warnings
    assert warning.line == 15
    assert "Pip cannot walk to room 2: the exit east from room 1 is locked" in warning.message


def test_nobody_waits_for_a_character_whose_day_is_all_in_one_room(tmp_path):
    town = TOWN.replace("{at: morning, room: 1}", "{at: morning, room: 2}")
    assert solved(tmp_path, town).walkthroughs[0].lines == ["east", "nod pip"]
