import pytest

from mud.content.markup import spans
from mud.game.display import views
from tools.harness.memory_game import MemoryGame


def test_a_room_shows_its_name_description_exits_and_contents(ann, bob):
    lines = ann.types("look").splitlines()
    assert lines[:3] == [
        "The Square",
        "Wet cobbles surround a pump, under a grey sky.",
        "Exits: north, east (closed), south, west (closed)",
    ]
    assert "A short sword is here. (x2)" in lines
    assert lines[-1] == "Bob is here."
    assert {"north", "look bob"} <= {span.command for span in spans(ann.messages[-1].text)}


def test_walking_is_seen_and_reported(town, ann, bob):
    assert "The Inn" in ann.types("n")
    assert bob.screen == "Ann leaves north."
    assert (town.actions[-1].event, town.actions[-1].actor) == (
        "enter",
        ann.player,
    )
    assert ann.types("up") == "You can't go that way."


def test_looking_at_details_things_and_directions(ann):
    assert ann.types("look at the wet cobbles") == "Something was dragged here."
    assert ann.types("x locket") == "It has an M on it."
    assert ann.types("look gate") == ann.types("look east") == "The gate is locked."
    assert ann.types("look sky") == "You see nothing special about that."
    assert ann.types("look dragon") == "You don't see that here."


def test_a_locked_door_needs_its_key_and_has_two_sides(ann, bob):
    assert ann.types("east") == ann.types("open gate") == "The gate is locked."
    assert ann.types("unlock gate") == "You don't have the key."
    assert "The Vault" in ann.types("get key", "unlock door with key", "open east", "enter gate")
    ann.types("close gate", "lock gate")
    assert "Someone locks the gate from the other side." in bob.screen
    assert bob.types("east") == "The gate is locked."


def test_a_personal_door_opens_for_one_player_only(town, ann, bob):
    assert "The Loft" in ann.types("open hatch", "west")
    assert bob.screen == "Ann leaves."
    assert bob.types("west") == "The hatch is closed."
    town.wait(700)
    assert "The Square" in ann.types("east")


def test_a_hidden_exit_exists_for_nothing_until_its_condition_holds(ann, bob):
    ann.types("north")
    bob.types("north")
    assert "down" not in bob.types("look", "exits", "map").lower()
    for command in ("{}", "look {}", "open {}", "go {}"):
        assert bob.types(command.format("down")) == bob.types(command.format("up"))
    assert views.room_view(bob.player).exits == views.map_view(bob.player)[0].exits == {"s": 1}

    ann.player.story.flags.add("knows_cellar")
    bob.clear()
    assert "Exits: south, down" in ann.types("look", "down")
    assert ann.player.room.vnum == 4
    assert bob.screen == "Ann leaves."


def test_the_dark_needs_a_held_light_which_burns_out(town, ann):
    ann.player.story.flags.add("knows_cellar")
    assert "pitch black. Try 'hold torch'" in ann.types("get torch", "north", "down")
    assert views.room_view(ann.player).name == "Darkness"
    assert "A cot lies" in ann.types("hold torch", "look")
    town.wait(3 * 75)
    assert "A torch has gone out." in ann.screen
    assert "pitch black" in ann.types("look")


def test_one_must_stand_to_walk_and_sleepers_notice_nothing(ann, bob):
    assert "Type 'stand' first" in ann.types("rest", "north")
    ann.types("sleep")
    bob.types("say boo")
    assert "boo" not in ann.screen
    assert "The Inn" in ann.types("wake", "north")


def test_the_map_draws_only_rooms_seen_and_says_it_in_words(ann):
    ann.types("north", "south", "south", "north", "map")
    drawing, words = ann.messages[-2:]
    assert drawing.art
    assert drawing.text.splitlines() == [" [ ]", "  |", "-[@]-", "  |", " [v]", "  |"]
    assert not words.art
    assert "North: The Inn. East: unexplored." in words.text
    squares = {room.num: (room.x, room.y) for room in views.map_view(ann.player)}
    assert squares == {1: (0, 0), 2: (0, -1), 5: (0, 1)}


@pytest.mark.parametrize(
    ("door", "shown"),
    [("an oak door", "oak door"), ("gate iron", "gate"), ("boulder rock", "boulder")],
)
def test_a_door_is_called_by_its_name_or_its_first_keyword(door, shown):
    exits = f"{{up: {{to: 1, door: {door}, state: closed}}}}"
    ann = MemoryGame(f"rooms: [{{vnum: 1, name: Hall, description: Bare., exits: {exits}}}]").join(
        "Ann"
    )
    assert ann.types("up") == f"The {shown} is closed."
