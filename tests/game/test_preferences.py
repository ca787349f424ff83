import pytest

from mud.game.display.prompt import prompt_of


def test_brief_leaves_the_description_to_look(town, ann):
    room = ann.player.room
    ann.types("brief")
    town.restart()
    ann = town.join("Ann")
    ann.clear()
    town.game.move(ann.player, town.game.rooms[room.vnum])

    assert room.name in ann.screen and "Exits" in ann.screen
    assert room.definition.description not in ann.screen
    assert room.definition.description in ann.types("look")


def test_a_title_is_saved_and_shown_as_it_was_typed(town, ann):
    ann.types("title the   {Bold}; truly")
    town.restart()
    ann, bob = town.join("Ann"), town.join("Bob")

    assert bob.types("who") == "Playing now (2): Ann, Bob\n  Ann the {Bold}; truly"
    assert "Ann the {Bold}; truly is here." in bob.types("look")
    assert ann.types("title off") == "You have no title."


def test_a_title_is_hidden_by_ignore_and_by_mute(ann, bob):
    ann.types("title the Rude")
    assert "Rude" not in bob.types("ignore ann", "who", "look")
    ann.player.muted = True
    assert "Rude" not in bob.types("ignore ann", "who", "look")
    assert "muted" in ann.types("title the Ruder")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("title (admin)", "no brackets"),
        ("title " + "x" * 41, "40 characters"),
        ("prompt " + "x" * 81, "80 characters"),
        ("prompt ÿ", "plain ASCII"),
        ("prompt {mana}", "There is no code {mana}. There are {hp} {maxhp}"),
    ],
)
def test_a_bad_title_or_prompt_is_refused(ann, line, answer):
    assert answer in ann.types(line)
    assert not (ann.player.title or ann.player.preferences.prompt)


def test_a_prompt_shows_a_plugins_gauge_and_outlasts_the_plugin(town, ann):
    town.game.gauges |= {"mana": lambda player: (3, 9), "rage": lambda player: None}
    assert ann.types("prompt on") == "Your prompt is: 24/24 hp, 3/9 mana >"
    assert ann.types("prompt {mana}/{maxmana} {hp.real}>").endswith(": 3/9 {hp.real}>")
    town.restart()

    assert prompt_of(town.join("Ann").player) == "-/- {hp.real}> "
