"""Files as builders really save them, and layers."""

import pytest

from mud.content.loader import load_world, shipped_world
from mud.content.rooms import Direction
from mud.content.rules import Change
from mud.rules.language import BUILT_IN
from tests.support.drafts import contents


def test_the_harbour_loads_as_written(harbour):
    loaded = harbour.load()

    assert loaded.errors == loaded.warnings == []
    assert loaded.counts.items() >= {"rooms": 4, "objects": 3, "shops": 1, "characters": 1}.items()
    assert loaded.world.rooms[100].exits[Direction.EAST].key == 110
    assert loaded.world.characters[100].rules[0].effects[1].value == {"trust": Change(25)}


def test_the_shipped_world_is_found():
    assert load_world([shipped_world()], BUILT_IN).world


@pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: text.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(lambda text: text.encode("utf-16"), id="UTF-16"),
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="CR LF"),
        pytest.param(lambda text: text.replace("\n", "\r"), id="CR"),
        pytest.param(lambda text: text.rstrip(), id="no last line end"),
        pytest.param(lambda text: text.replace("\n\n", "\n\t\n"), id="tab on an empty line"),
        pytest.param(lambda text: f"%YAML 1.2\n---\n{text}...\n", id="document marks"),
        pytest.param(lambda text: text.replace("\nobjects:", "\n---\nobjects:"), id="documents"),
        pytest.param(lambda text: text.replace("north:", "North:").replace("up:", "u:"), id="ways"),
        pytest.param(lambda text: text.replace("locked", "Locked"), id="capitals"),
        pytest.param(lambda text: text.replace("[111]", "111"), id="one item"),
        pytest.param(lambda text: text.replace("[locket, tin]", "Locket, tin"), id="no brackets"),
        pytest.param(lambda text: text.replace("level:", "carries:\n    level:"), id="empty value"),
    ],
)
def test_a_file_saved_another_way_gives_the_same_world(harbour, clean, save):
    for path in harbour.folder.iterdir():
        harbour.write(path.name, save(path.read_text()))

    assert contents(harbour.load().world) == contents(clean)


def test_empty_files_and_what_editors_leave_are_passed_over(harbour, clean):
    harbour.write("empty.yaml", "").write("notes/later.yml", "# To do\nrooms:\n")
    for name in ("._map.yaml", ".#map.yaml", "map.yaml~", "map.yaml.bak", ".git/map.yaml"):
        harbour.write(name, "[")

    assert contents(harbour.load().world) == contents(clean)


@pytest.mark.parametrize("text", ["no", "on", "007", "1.50", "10:30", "2024-01-02", "true", "Null"])
def test_text_stays_text(harbour, text):
    assert harbour.edit("The Quay", text).load().world.rooms[100].name == text


def test_questions_and_colons_may_stand_in_brackets(harbour):
    harbour.edit("facts: [last_seen, hiding]", "facts: [last_seen, hiding]\n      time:")
    harbour.edit("      time:", "      time: {examples: [What time is it?, Is it 10:30]}")

    topic = harbour.load().world.characters[100].topics["time"]

    assert topic.examples == ("What time is it?", "Is it 10:30")


def test_anchors_and_merges_share_keys(blank):
    text = "rooms:\n- &cell {vnum: 1, name: Cell, description: Bare.}\n- {<<: *cell, vnum: 2}"

    rooms = blank.write("cells.yaml", text).load().world.rooms

    assert (rooms[2].vnum, rooms[2].name) == (2, "Cell")


@pytest.mark.parametrize("written", ['"The\\e\\x0e Quay"', "The\x1b\x0e Quay"])
def test_control_characters_are_left_out(harbour, written):
    loaded = harbour.edit("The Quay", written).load()

    assert loaded.world.rooms[100].name == "The Quay"
    assert "control characters" in loaded.warnings[0].message


def test_a_later_layer_replaces_entries_whole_and_world_keys_singly(harbour, blank):
    layer = "world: {name: Later}\nrooms: [{vnum: 102, name: Ruin, description: Ash., mobs: 100}]"

    world = load_world([harbour.folder, blank.write("over.yaml", layer).folder], BUILT_IN).world

    assert (world.info.name, world.start) == ("Later", 100)
    assert (world.rooms[102].name, world.rooms[102].exits) == ("Ruin", {})


def test_any_key_can_be_traced_to_its_line(harbour, line_of):
    place = harbour.load().places.of("characters", 100, "facts", "hiding", "when")

    assert line_of(place).strip() == "when: trust >= 30 and alone"


@pytest.mark.parametrize(
    ("keys", "flags"), [("fountain", ("notake",)), ("fountain, flags: []", ())]
)
def test_a_fountain_stays_put_unless_its_flags_are_given(harbour, keys, flags):
    assert harbour.edit("type: food", f"type: {keys}").load().world.objects[112].flags == flags
