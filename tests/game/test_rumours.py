from pathlib import Path

import pytest

from mud.content.loader import load_world
from mud.game.display.rumours import claim
from mud.game.reload import swap_world
from mud.game.state.entities import Position
from mud.game.state.rumours import MOST_FOR_A_CHARACTER, MOST_FOR_A_PLAYER, Rumour, Subject
from mud.rules.language import BUILT_IN
from tools.harness.memory_game import MemoryGame, world_from

WEIR = (Path(__file__).parents[1] / "worlds" / "weir" / "world.yaml").read_text()
BUNTY, COL, FERRYMAN, PIP = 1, 2, 3, 4
GHOST = "rumours:\n  - {name: ghost, text: A ghost walks., chain: [4, 3]%s}\n"


def start(play, kind="rule", text="It rained.", about=None, lasts_s=1000):
    return play.game.rumours.start(kind, "", text, [BUNTY], about, lasts_s)


def kill_the_rat(play):
    play.join("Ann").types("kill rat")
    play.wait(30)
    assert not play.game.instances.mobs[9]
    return [claim(rumour) for rumour in play.game.rumours]


def test_a_rumour_passes_within_a_room_and_a_faction_and_no_further():
    play = MemoryGame(WEIR)
    rumour = start(play)

    play.wait(4)
    assert rumour.knowers == {BUNTY: ()}
    play.wait(100)
    assert rumour.knowers == {BUNTY: (), COL: (BUNTY,), FERRYMAN: (BUNTY, COL)}


def test_one_who_does_not_gossip_hears_and_does_not_pass_on():
    play = MemoryGame(WEIR.replace("Idle.", "Idle., gossips: false"))
    rumour = start(play)
    play.wait(100)
    assert [*rumour.knowers] == [BUNTY, COL]


def test_a_sleeper_hears_nothing_in_the_room():
    play = MemoryGame(WEIR)
    play.mob(COL).position = Position.SLEEPING
    rumour = start(play)
    play.wait(100)
    assert [*rumour.knowers] == [BUNTY]


def test_a_rumour_fades_for_all_at_once():
    play = MemoryGame(WEIR)
    start(play, lasts_s=50)
    play.wait(49)
    assert play.game.rumours.known_by(FERRYMAN)
    play.wait(1)
    assert not play.game.rumours.known_by(FERRYMAN) and not [*play.game.rumours]


def test_a_full_head_forgets_deeds_before_rules_and_then_gossip_settles():
    play = MemoryGame(WEIR)
    rumours, written = play.game.rumours, start(play)
    deeds = [start(play, "deed") for _ in range(MOST_FOR_A_CHARACTER + 5)]
    assert rumours.known_by(BUNTY) == [written, *deeds[6:]]

    play.wait(700)
    start(play, "deed")
    play.wait(100)
    rumours.take_changes()
    play.wait(100)
    assert len(rumours.known_by(FERRYMAN)) == MOST_FOR_A_CHARACTER
    assert rumours.take_changes() == ([], [])


def test_one_player_cannot_crowd_out_the_others():
    play = MemoryGame(WEIR)
    for number in [*range(20), 19, 19]:
        start(play, "quotation", f"Word {number}", Subject(1, "Ann"))
    kept = [rumour.text for rumour in play.game.rumours]
    assert kept == [f"Word {number}" for number in range(20 - MOST_FOR_A_PLAYER, 20)]


def test_a_killing_that_a_character_sees_is_a_rumour():
    assert kill_the_rat(MemoryGame(WEIR)) == ["Ann killed a rat."]


@pytest.mark.parametrize(
    "world",
    [
        WEIR.replace("gossip_s: 10", "rumours_from_deeds: false"),
        WEIR.replace("Warm.", "Warm., privacy: high"),
        WEIR.replace(", gossip_s: 10", "").split("characters:")[0]
        + "characters: [{mob: 1, personality: Floury.}]",
    ],
    ids=["turned off", "in private", "a world with no word of rumours"],
)
def test_a_killing_that_is_no_rumour(world):
    assert kill_the_rat(MemoryGame(world)) == []


def test_a_reload_keeps_how_a_standing_rumour_has_spread_unless_it_is_rewritten():
    play = MemoryGame(WEIR + GHOST % "")
    play.wait(100)
    swap_world(play.game, world_from(WEIR + GHOST % ""))
    assert play.game.rumours.find("ghost").knowers[BUNTY] == (PIP, FERRYMAN, COL)

    swap_world(play.game, world_from(WEIR + GHOST % ", spreads: false"))
    play.wait(100)
    assert play.game.rumours.find("ghost").knowers == {PIP: (), FERRYMAN: (PIP,)}

    swap_world(play.game, world_from(WEIR))
    play.wait(20)
    assert not [*play.game.rumours] and not play.game.events.first_failure


def test_a_new_pace_counts_at_once():
    play = MemoryGame(WEIR.replace("gossip_s: 10", "gossip_s: 9999"))
    rumour = start(play)
    swap_world(play.game, world_from(WEIR))
    play.wait(30)
    assert FERRYMAN in rumour.knowers


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{player} found the coat", "you found the coat."),
        ("{player} is a thief.", "you are a thief."),
        (
            "{player} wasn't there, and {player} never pays.",
            "you weren't there, and you never pay.",
        ),
        ("{player} carries a knife.", "you carry a knife."),
        ("{player} fishes at night.", "you fish at night."),
        ("{player}'s boat sank.", "your boat sank."),
        ("The miller gave {player} apples.", "the miller gave you apples."),
        ("Edwin owes {player} a pint.", "Edwin owes you a pint."),
    ],
)
def test_a_rumour_about_the_listener_says_you(text, said):
    ann = MemoryGame(WEIR).join("Ann").player
    assert claim(Rumour(1, "rule", "", text, Subject(ann.id, "Ann"), 0, None), ann) == said


@pytest.mark.parametrize(
    ("world", "culprit", "message"),
    [
        (WEIR.replace('heard("coat")', 'heard("cot")'), '"cot"', "did you mean `coat`?"),
        (WEIR + GHOST.replace("4, 3", "4, 9") % "", "4, 9", "there is no character 9"),
        (WEIR + GHOST.replace("4, 3", "4, 4") % "", "4, 4", "names a character twice"),
        (WEIR + GHOST.replace("ghost,", "coat,") % "", "- rumour:", "is also under `rumours`"),
        (WEIR + GHOST % ", when: heard('coat')", "when: heard('", "say whose rumour it is"),
        (WEIR.replace("say: My coat!", "tell_rumour: ghost") + GHOST % "", "tell_r", "`chain`"),
        (WEIR.replace("say: My coat!", "tell_rumour: coat"), "tell_r", "`chain`"),
        (WEIR.replace("lasts_s: 1000", "lasts_s: 0"), "lasts_s", "must be more than 0"),
        (WEIR.replace("found the coat", "x" * 300), "xxx", "300 characters at most"),
    ],
    ids=range(9),
)
def test_a_slip_is_a_load_error_on_its_line(tmp_path, world, culprit, message):
    (tmp_path / "world.yaml").write_text(world)
    [error] = load_world([tmp_path], BUILT_IN).errors
    assert message in error.message and culprit in world.splitlines()[error.line - 1]
