import pytest

from mud.game.display.quests import quest_views
from mud.game.reload import swap_world
from mud.game.state.situation import Situation
from mud.rules.state import Var
from tests.game.test_world_rules import MILL
from tools.harness.memory_game import MemoryGame, world_from

GRINDING = ("north", "pull lever", "east", "get all", "west", "use millstone", "get flour")


@pytest.fixture(scope="module")
def town_world():
    return world_from(MILL)


def test_steps_are_ticked_in_order_and_stay_ticked(ann):
    assert "You have no quests" in ann.types("quests")
    assert "New quest: Flour for the miller" in ann.types("take job")
    assert "step done: Grind some flour" in ann.types(*GRINDING)

    assert ann.types("drop flour", "quests").endswith(
        "Flour for the miller (active, 10 minutes left)\n"
        "  [x] Grind some flour\n"
        "  [ ] Go back to the miller"
    )


def test_the_last_step_pays_once_and_closes_the_journals_entry(town, ann):
    gold = ann.player.gold
    assert "1. Quest: Flour" in ann.types("take job", *GRINDING, "journal")
    town.restart()
    ann = town.join("Ann")

    assert "The mill runs again." in ann.types("south", "take job", "look")

    assert ann.player.gold == gold + 100
    assert Situation(ann.player)[Var("standing", 0, "millers")] == 100
    assert "1. Quest done: Flour for the miller\n2. Ending" in ann.types("journal")


def test_a_deadline_passes_off_line_and_a_failed_quest_starts_afresh(town, ann):
    ann.types("take job", *GRINDING, "drop flour")
    town.restart()
    town.now += 600
    ann = town.join("Ann")

    assert ann.types("south", "journal").count("Quest failed: Flour for the miller") == 2

    ann.types("take job")
    (quest,) = quest_views(ann.player)
    assert (quest.status, quest.seconds_left, quest.steps[0].done) == ("active", 600, False)


def test_a_quest_that_a_rule_finishes_waits_for_that_rule():
    report = "      - {name: report, command: report back, effects: [{finish_quest: flour}]}\n"
    ann = MemoryGame(MILL.replace("      - {name: hire", report + "      - {name: hire")).join(
        "Ann"
    )

    assert "runs again" not in ann.types("report back", "take job", *GRINDING, "south")
    assert ann.types("report back", "report back").count("You receive 100 gold") == 1


def test_rewards_that_cannot_be_given_yet_wait():
    ann = MemoryGame(MILL.replace("- gold: 100", "- take: 10")).join("Ann")
    assert "runs again" not in ann.types("take job", *GRINDING, "south")
    assert "runs again" in ann.types("get bell")


def test_progress_outlasts_a_world_without_the_quest(town, ann, town_world):
    ann.types("take job", *GRINDING)
    swap_world(
        town.game, world_from(MILL.replace(": flour}]", ": x}]").replace("name: flour", "name: x"))
    )
    assert "You have no quests" in ann.types("south", "quests")
    swap_world(town.game, town_world)
    assert "Quest done" in ann.types("look")


@pytest.mark.parametrize("is_shared", [True, False])
def test_a_group_quest_credits_groupmates_who_are_there_and_have_started_it(is_shared):
    town = MemoryGame(MILL.replace("lasts_s: 600", f"group: {is_shared}"))
    ann, bob, idle, away = map(town.join, ("Ann", "Bob", "Cy", "Di"))
    for mate in (bob, idle, away):
        mate.types("follow ann")
        ann.types(f"group {mate.player.name}")
    for client in (ann, bob, away):
        client.types("take job")
    away.types("sleep")

    ann.types(*GRINDING, "south")

    paid = [client.screen.count("You receive 100 gold") for client in (ann, bob, idle)]
    assert paid == [1, is_shared, 0]
    assert "step done: Grind" not in away.screen
