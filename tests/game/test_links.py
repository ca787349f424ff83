"""What a click on the game's text or map leads to."""

import pytest

from mud.content.markup import spans
from mud.game.display.views import map_view
from tools.harness.memory_game import MemoryGame

SHED = """
    world: {name: Shed, start: 1, hints: [{text: "Try `get torch`, then go `north`."}]}
    rooms:
      - vnum: 1
        name: The Shed
        description: Type `hint`.
        objects: [1, 2, 3]
        exits: {north: 2}
        rules: [{name: heavy, command: get torch, effects: [{message: It is stuck.}]}]
      - {vnum: 2, name: The Cave, description: Wet., flags: [dark], exits: {south: 1}}
    objects:
      - {vnum: 1, name: a key, keywords: [key], description: Brass.}
      - {vnum: 2, name: a key, keywords: [key], description: Iron., room_line: A key rusts.}
      - {vnum: 3, name: a torch, keywords: [torch, lamp], type: light}
"""


@pytest.fixture
def shed():
    return MemoryGame(SHED)


def links(client, line):
    client.clear()
    client.types(line)
    return [span.command for m in client.messages for span in spans(m.text) if span.command]


def test_a_link_names_its_own_thing_among_namesakes(shed):
    ann = shed.join("Ann")
    _hint, _north, brass, iron, torch = links(ann, "look")
    assert ann.types(brass, iron) == "Brass.\nIron."
    assert ann.types(torch.replace("look", "get")) == "It is stuck."

    ann.types("get all.key", iron.replace("look", "drop"))
    assert ann.types(*links(ann, "inventory")) == "Brass."


def test_a_builders_backticks_are_links_and_a_players_are_not(shed):
    ann, bob = shed.join("Ann"), shed.join("Bob")
    assert links(ann, "hint") == ["get torch", "north"]
    assert ann.screen == "Try `get torch`, then go `north`."

    bob.types("title the `quit` man")
    assert "quit" not in [*links(ann, "look"), *links(ann, "look bob"), *links(bob, "say `quit`")]


def test_a_refusals_advice_is_a_link(shed):
    ann = shed.join("Ann")
    ann.types("sleep")
    assert links(ann, "north") == ["wake"]


@pytest.mark.parametrize("lighting", ["north;hold lamp", "hold lamp;north"])
def test_a_dark_room_gets_its_name_on_the_map_once_it_is_lit(shed, lighting):
    ann, bob = shed.join("Ann"), shed.join("Bob")
    ann.types("north")
    assert map_view(ann.player)[0].name == "Darkness"

    bob.types("get lamp", lighting)
    assert map_view(ann.player)[0].name == "The Cave"
    ann.types("south")
    assert [room.name for room in map_view(ann.player)] == ["The Shed", "The Cave"]
