"""`mud check` and `mud graph`."""

import json
from itertools import combinations
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from mud.cli import app


@pytest.fixture
def mud(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MUD_TOPICS__MODEL", "words")
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_check_passes_a_sound_world(mud, harbour):
    result = mud("check", "--world", harbour.folder)

    assert result.exit_code == 0
    assert "4 rooms, 1 mob, 3 objects" in result.stdout
    assert "0 errors, 0 warnings" in result.stdout


def test_check_fails_on_an_error_and_locates_it_in_json(mud, harbour):
    result = mud("check", "--json", "--world", harbour.edit("up: 101", "up: 5").folder)

    found = json.loads(result.stdout)
    assert result.exit_code == 1
    assert (found["rooms"], found["shops"], found["warnings"]) == (4, 1, [])
    assert found["errors"] == [
        {
            "file": str(harbour.folder / "map.yaml"),
            "line": 47,
            "message": "there is no room 5; define it, or correct the vnum",
        }
    ]


def test_a_warning_does_not_fail_the_check(mud, harbour):
    result = mud("check", "--world", harbour.edit("objects: [111]", "objects: []").folder)

    assert result.exit_code == 0
    assert "clue `hiding` can never be told" in result.stdout


def test_a_new_players_gold_comes_from_the_settings(mud, harbour, monkeypatch):
    harbour.edit("- give: 110", "- gold: -50\n          - give: 110")
    assert "0 warnings" in mud("check", "--world", harbour.folder).stdout

    monkeypatch.setenv("MUD_GAME__START_GOLD", "49")

    assert "room 102" in mud("check", "--world", harbour.folder).stdout


def test_solve_prints_what_to_type(mud, harbour):
    harbour.edit("- set_flag: knows_cellar", "- set_flag: knows_cellar\n          - ending: Found.")

    result = mud("check", "--solve", "--world", harbour.folder)

    typed = ["get tin locket", "north", "give tin locket to maren", "ask maren Have you seen"]
    assert "\n  ".join(["Walkthrough to the ending `Found.`:", *typed]) in result.stdout


@pytest.mark.real
def test_by_meaning_the_mystery_has_no_warning_and_twin_topics_have_one(mud, harbour, monkeypatch):
    monkeypatch.delenv("MUD_TOPICS__MODEL")
    twin = "      tobin:\n        examples: [Where is the ferryman, Has Tobin been seen]\n"
    harbour.edit("      boathouse:\n", f"{twin}      boathouse:\n")

    assert json.loads(mud("check", "--json").stdout)["warnings"] == []
    assert "`ferryman` and `tobin` will be" in mud("check", "--world", harbour.folder).stdout


def test_graph_draws_the_map_and_the_story_as_mermaid(mud, harbour):
    harbour.edit("The Quay", 'The "Quay" <b>')

    chart = mud("graph", "--world", harbour.folder).stdout

    assert 'm0[["The #34;Quay#34; #60;b#62;<br/>100"]]' in chart
    assert 'm0 <-.->|"east, locked"| m2' in chart
    assert '{{"lends_key<br/>Maren: gate"}}' in chart
    assert "lends_key" not in mud("graph", "map", "--world", harbour.folder).stdout


def test_names_stay_text_in_an_svg(mud, harbour):
    harbour.edit("The Quay", "Quay & <script>")

    picture = ElementTree.fromstring(mud("graph", "--format=svg", "--world", harbour.folder).stdout)

    assert "Quay & <script>" in picture.itertext()


def test_no_boxes_overlap_in_an_svg(mud):
    picture = ElementTree.fromstring(mud("graph", "--format=svg").stdout)

    boxes = picture.findall(".//*[@class='box']")
    corners = [(float(box.get("x")), float(box.get("y"))) for box in boxes]
    assert len(corners) > 50
    assert all(abs(a[0] - b[0]) > 150 or abs(a[1] - b[1]) > 52 for a, b in combinations(corners, 2))
