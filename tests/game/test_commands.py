import pytest

from mud.game.events import StaffCommand
from mud.game.parser.table import command
from mud.game.state.entities import Position, Role
from mud.game.state.story import JournalEntry


@pytest.fixture
def admin(town):
    return town.join("Root", Role.ADMIN)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("l", "look"), ("i", "inventory"), ("k", "kill"), ("sc", "score"), ("NE", "northeast")],
)
def test_abbreviations_mean_what_a_diku_player_expects(town, typed, meant):
    assert town.game.commands.find(typed, Role.ADMIN).name == meant


def test_every_command_has_help_and_a_name_of_its_own(town, admin):
    commands = town.game.commands.commands
    spellings = [word for entry in commands for word in (entry.name, *entry.aliases)]
    assert len(spellings) == len(set(spellings))
    for entry in commands:
        assert "Usage: " in admin.types(f"help {entry.name}")


@pytest.mark.parametrize("name", ["goto", "stat", "load", "purge", "kick"])
def test_a_command_above_ones_role_looks_like_none(ann, name):
    assert ann.types(f"{name} 1") == ann.types("xyzzy")
    assert ann.types(f"help {name}") == ann.types("help xyzzy")
    assert name not in ann.types("help")


def test_long_output_is_paged_and_any_command_leaves_the_pager(ann):
    for number in range(1, 131):
        ann.player.note(JournalEntry(kind="note", source="Maren", text=f"Clue {number}."))
    assert ann.types("journal").endswith("[Press Enter for more, or q to stop.]")
    assert "Maren: Clue 60." in ann.types("")
    assert ann.types("gold") == "You have 100 gold coins."
    assert ann.types("") == ""
    assert ann.types("journal clue 7.") == "Your journal\n7. Maren: Clue 7."


def test_hint_gives_the_first_that_holds(ann):
    assert ann.types("hint") == "Ask at the inn."
    ann.player.story.flags.add("knows_cellar")
    assert ann.types("hint") == "Try the cellar."


def test_who_time_and_credits(ann, admin):
    assert ann.types("who") == "Playing now (2): Ann, Root (admin)"
    assert ann.types("time") == "It is 8 o'clock in the morning."
    assert "Built by the town council." in ann.types("credits")


def test_an_alias_runs_its_commands_and_never_another_alias(ann):
    ann.types("alias arm get $*;wield $*", "alias loop loop;loop")
    assert ann.types("arm sword") == "You get a short sword.\nYou wield a short sword."
    assert ann.types("loop").startswith("Huh?")
    assert "may have 5 commands" in ann.types("alias run n;n;n;n;n;n")
    assert "may have 50 aliases" in ann.types(*(f"alias a{n} look" for n in range(50)))


def test_preferences_are_checked_and_set(ann):
    assert "from 20 to 250" in ann.types("width 3")
    ann.types("width 60", "color off", "screenreader on")
    chosen = ann.player.preferences
    assert (chosen.width, chosen.colour, chosen.screen_reader) == (60, False, True)


def test_a_failing_command_is_logged_and_harms_nobody(town, ann, caplog):
    @command("boom")
    def boom(actor, args):
        raise RuntimeError("boom")

    town.game.commands.add(boom.command)
    assert "Something went wrong" in ann.types("boom")
    assert "RuntimeError" in caplog.text
    caplog.clear()


def test_staff_commands_are_reported_in_full(town, admin):
    record = town.record(StaffCommand)
    assert "The Inn" in admin.types("look", "got 2")
    assert record == [StaffCommand(admin.player, "goto 2")]


def test_load_stat_and_purge(town, ann, admin):
    ann.types("get locket", "drop locket")
    assert "Mob: a rat [3]" in admin.types("load mob 3", "stat rat")
    assert "Type: weapon" in admin.types("load obj 14", "stat sword")
    assert "East: to 3, locked, key 10" in admin.types("stat")
    assert "Gold: 100" in admin.types("stat ann")
    rat = admin.player.room.mobs[0]
    admin.types("purge")
    assert rat.position is Position.DEAD
    assert ann.types("get all") == "You get a tin locket."


def test_a_kicked_player_is_told_why(ann, admin):
    admin.types("kick ann mind your tongue")
    assert ann.closed and "Mind your tongue" in ann.screen


def test_a_muted_player_has_no_way_to_speak(ann, admin):
    ann.player.muted = True
    lines = ("say a", "tell root b", "whisper root c", "ask root d", "gossip e", ":f", "bow")
    assert ann.types(*lines).count("You have been muted") == len(lines)


def test_an_exclamation_mark_repeats_the_last_command(ann):
    assert ann.types("!") == ""
    assert ann.types("get sword", "", "!").count("You get a short sword.") == 2


def test_half_of_quit_says_how_to_leave(ann):
    assert "'quit' in full" in ann.types("qui")
    assert not ann.closed
