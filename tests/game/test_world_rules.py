"""Rules on rooms, objects and mobs; timers, delays and world flags."""

from pathlib import Path

import pytest

from mud.game.reload import swap_world
from tools.harness.memory_game import MemoryGame, world_from

MILL = (Path(__file__).parents[1] / "worlds/mill/mill.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def town_world():
    return world_from(MILL)


def test_a_rooms_command_works_only_there_and_only_while_its_rule_can_fire(ann):
    assert "Huh?" in ann.types("pull lever")

    assert "The loft" in ann.types("north;Push the lever!;east")

    assert ann.types("west", "pull lever").endswith("Nothing happens.")


def test_a_message_is_for_the_player_and_an_echo_for_the_room(ann, bob):
    assert "You sneeze.\nYou gain 1000 experience.\nYou rise to level 2!" in ann.types("north")
    assert "The hens watch Ann go." in bob.screen and "sneeze" not in bob.screen
    assert "sneeze" not in ann.types("south", "north")


def test_only_a_builders_placeholder_becomes_a_name(ann, bob):
    assert "welcomes Ann to the {mill}." in ann.types("look")
    ann.types("say {player} smells")
    assert "{player} smells" in bob.screen


def test_an_objects_rules(ann):
    assert ann.types("get bell") == "You get a bell.\nIt tinkles."
    assert ann.types("use bell") == "You find no use for a bell here."
    assert "Ann saw a crack." in ann.types("north", "look at millstone")
    assert ann.types("use bell", "use the bell on rat") == "A rat appears."
    assert ann.types("drop bell").endswith("It clangs.")


def test_use_is_passed_on_when_no_rule_fires(town, ann):
    uses = []
    town.game.item_uses.append(lambda player, item, target: not uses.append((item.vnum, target)))

    ann.types("get bell", "use bell miller", "use bell on miller", "north", "use bell")

    assert uses == [(10, "miller"), (10, "miller")]


def test_a_mobs_death_runs_its_rules_for_the_killer(town, ann):
    ann.types("get bell", "north", "use bell", "kill rat")
    town.wait(20)
    assert "It squeaks." in ann.screen and "ratter" in ann.player.story.flags


def test_a_timer_fires_for_each_player_but_the_room_hears_it_once(town, ann, bob):
    cy = town.join("Cy")
    gold = cy.player.gold
    ann.types("north")
    bob.types("north")

    town.wait(30)

    assert [c.screen.count("creaks") for c in (ann, bob, cy)] == [3, 3, 0]
    assert [c.player.gold - gold for c in (ann, bob, cy)] == [3, 3, 0]


def test_a_world_flag_is_everyones_and_ends_on_time_after_a_restart_without_its_player(town, ann):
    ann.types("north", "pull lever")
    town.restart()
    bob = town.join("Bob")
    assert "Nothing happens." in bob.types("north", "pull lever")

    town.wait(61)

    assert "The wheel that Ann started stops." in bob.screen and "ache" not in bob.screen
    assert "You haul" in bob.types("pull lever")
    ann = town.join("Ann")
    town.wait(2)
    assert ann.screen.count("Your arms ache.") == 1


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [("Your arms ache", "Your back aches", 1), ("name: lever", "name: handle", 0)],
)
def test_what_is_put_off_follows_a_reload(town, ann, old, new, shown):
    ann.types("north", "pull lever")
    swap_world(town.game, world_from(MILL.replace(old, new)))
    town.wait(61)
    assert ann.screen.count("Your back aches") == shown and "arms" not in ann.screen


def one_room(rules, more=""):
    return MemoryGame(f"rooms: [{{vnum: 1, name: A, description: a, rules: [{rules}]}}]\n{more}")


def test_delayed_effects_are_all_or_none():
    later = "{seconds: 1, effects: [{set_world_flag: rich}, {gold: -999999}]}"
    town = one_room(f"{{name: r, command: bet, effects: [{{after: {later}}}]}}")
    ann = town.join("Ann")
    ann.types("bet")
    town.wait(2)
    assert "you do not have enough" in ann.screen and not town.game.saved.flags


def test_past_the_limit_on_delays_a_rule_takes_nothing():
    later = "{seconds: 9, effects: [{gold: -1}]}"
    ann = one_room(f"{{name: r, command: bet, effects: [{{gold: 1}}, {{after: {later}}}]}}").join(
        "Ann"
    )
    gold = ann.player.gold
    assert ann.types(*["bet"] * 51).endswith("Try again later.")
    assert ann.player.gold == gold + 50


def test_chance_is_rolled_each_time():
    ann = one_room("{name: r, command: dig, when: chance(0.3), effects: [{message: Gold}]}").join(
        "Ann"
    )
    assert 40 < ann.types(*["dig"] * 200).count("Gold") < 80


def test_a_chain_of_rules_has_a_limit_even_if_it_branches(caplog):
    rule = "{name: r%d, event: enter, when: gold >= 0, effects: [{move: 1}]}"
    ann = one_room(", ".join(rule % number for number in range(6))).join("Ann")
    assert 8 < ann.screen.count("Exits:") < 40
    assert caplog.text.count("too many rules in a row") == 1


def test_get_all_stops_when_a_rule_takes_the_player_away():
    ann = MemoryGame("""
        rooms:
          - {vnum: 1, name: A, description: a, objects: [1, 1]}
          - {vnum: 2, name: B, description: b}
        objects:
          - {vnum: 1, name: a gem, keywords: gem, rules: [{name: r, event: get, effects: [{move: 2}]}]}
    """).join("Ann")  # noqa: E501
    assert ann.types("get all").count("You get a gem") == 1


def test_what_is_owed_to_a_player_waits_while_their_link_is_dead(town, ann):
    ann.types("north", "pull lever")
    ann.player.link = None
    town.wait(70)
    ann.player.link = ann
    town.wait(1)
    assert "Your arms ache." in ann.screen
