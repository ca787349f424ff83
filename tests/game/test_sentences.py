"""Lines that lack their `say`."""

import pytest

from tools.harness.memory_game import MemoryGame, world_from

HALL = """
    world: {name: Hall, start: 1}
    rooms:
      - {vnum: 1, name: The Hall, description: Bare., mobs: [1, 2], exits: {north: 2, west: 2}}
      - {vnum: 2, name: The Yard, description: Mud., mobs: [3], exits: {south: 1, north: 1}}
    mobs:
      - {vnum: 1, name: Miss Tibbs, keywords: [tibbs, dorcas]}
      - {vnum: 2, name: Wilf, keywords: [wilf]}
      - {vnum: 3, name: Sid, keywords: [sid], shop: {sells: [1]}}
    objects: [{vnum: 1, name: a bun, keywords: [bun], cost: 1}]
    characters:
      - {mob: 1, personality: Exact.}
      - {mob: 2, personality: Slow.}
      - {mob: 3, personality: Brisk.}
"""


@pytest.fixture(scope="module")
def hall_world():
    return world_from(HALL)


@pytest.fixture
def hall(hall_world):
    return MemoryGame(hall_world)


@pytest.fixture
def ann(hall):
    return hall.join("Ann")


@pytest.mark.parametrize(
    "line",
    [
        "Hi Dorcas", "I am new here", "no", "hi", "yes", "No thanks", "do you know him",
        "we need help", "so where is he", "who are you", "tell me about him", "thank you",
        "give me a clue", "a man is missing", "I'm lost", "what's that", "Dorcas, help",
        "good morning", "north of here?", "be careful", "go away", "I am tired; quit",
        "nobody saw him leave", "help me find him", "talk about Oddy",
    ],
)  # fmt: skip
def test_a_sentence_beside_a_character_is_said(hall, ann, line):
    assert ann.types(line) == f"You say, '{line}'"
    assert hall.spoken[-1].text == line


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("i", "You are carrying"), ("inv all", "You are carrying"), ("n", "The Yard"),
        ("nor", "The Yard"), ("we", "The Yard"), ("who", "Playing now"), ("look me", "unhurt"),
        ("sit down", "You sit"), ("a wilf is it late?", "You ask Wilf"), ("be wilf", "You beckon"),
        ("me is tired", "* Ann is tired"), ("thank wilf", "You thank"), ("get axe", "don't see"),
        ("help me", "emote"), ("sit on the floor", "You sit"), ("hint please", "talk to everyone"),
        ("reply you are right", "Nobody has sent"), ("tell bob are you there?", "nobody by that"),
        ("drop it", "You aren't carrying"), ("wear it", "carrying"), ("get the axe", "don't see"),
        ("list buns", "no shop"), ("title of the Marsh", "You are Ann of the Marsh"),
        ("whisper about the key", "nobody here"), ("gossip who is on?", "ossip"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("before", ["look", "talk to wilf"])
def test_commands_keep_their_meaning(ann, before, line, shown):
    ann.types(before)
    assert shown in ann.types(line)


def test_with_nobody_to_hear_a_sentence_is_offered_and_an_abbreviation_runs(ann):
    ann.types("north")
    ann.player.game.instances.remove_mob(ann.player.room.mobs[0])
    assert ann.types("I am new here").startswith("Huh?")
    assert ann.types("say", "say") == "You say, 'I am new here'\nSay what?"
    assert "The Hall" in ann.types("xyzzy", "no")


@pytest.mark.parametrize(
    "line", ["pasword my old one", "connect Ann it is me", "tlel bob I did it", "whipser wilf hush"]
)
def test_a_slip_in_something_private_is_not_said(hall, ann, line):
    bob = hall.join("Bob")
    ann.types("talk to wilf")
    bob.clear()
    assert ann.types(line).startswith("Huh?")
    assert not bob.screen


def test_after_talk_any_words_go_to_the_partner(ann):
    assert ann.types("Monday bus").startswith("Huh?")
    ann.types("talk to wilf")
    assert ann.types("Monday bus") == "You say to Wilf, 'Monday bus'"
    ann.types("ask tibbs why")
    assert ann.types("no") == "You say to Miss Tibbs, 'no'"


@pytest.mark.parametrize(
    "line",
    [
        "time to go", "quit it", "sleep well", "take care", "go on", "down by the river",
        "title of the book?", "list the suspects", "talk about Oddy", "kill tibbs?",
    ],
)  # fmt: skip
def test_in_a_conversation_a_phrase_that_starts_like_a_command_is_said(ann, line):
    ann.types("talk to wilf")
    assert ann.types(line) == f"You say to Wilf, '{line}'"


def test_a_shopkeeper_is_asked_for_a_list_of_what_is_not_for_sale(ann):
    ann.types("north", "talk to sid")
    assert "a bun" in ann.types("list the buns")
    assert ann.types("list the suspects") == "You say to Sid, 'list the suspects'"


def test_ask_about_is_for_the_partner(ann):
    ann.types("talk to wilf")
    assert ann.types("ask about Oddy") == "You ask Wilf, 'about Oddy'"


@pytest.mark.parametrize("ending", ["talk", "north;south"])
def test_a_conversation_ends(ann, ending):
    ann.types("talk to wilf", ending)
    assert ann.types("Monday bus").startswith("Huh?")
