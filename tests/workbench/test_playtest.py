import asyncio
from pathlib import Path

import pytest

from mud.content.loader import shipped_world
from tools.harness.local_game import HARBOUR
from tools.harness.model_service import Refusal


@pytest.fixture
def play(mud):
    def run(transcript, *options):
        Path("t.play").write_bytes(
            transcript if isinstance(transcript, bytes) else transcript.encode()
        )
        return mud("playtest", "t.play", "--world", HARBOUR, *options)

    return run


def test_a_transcript_sets_up_types_and_checks(play):
    result = play("""
        /meet 100
        > say Can I borrow the boathouse key?
        You say, 'Can I borrow
        i don't hand   my keys
        ? not has(110) and mode("wary") and time_of_day == "afternoon"

        /meter trust 30
        /mode annoyed
        /wait 299
        ? mode("annoyed")
        /wait 1
        /gold 7
        /carry 111
        /flag knows_cellar
        /told last_seen
        /time night
        ? gold == 7 and has(111) and flag("knows_cellar") and told("last_seen", 100)
        /carry 111 off
        /flag knows_cellar off
        > say Can I borrow the boathouse key?
        ? has(110) and not (has(111) or flag("knows_cellar")) and time_of_day == "night"
        > dance-a-jig
        Huh?
    """)
    assert (result.exit_code, result.stdout) == (0, "t.play: ok\n1 passed\n")


def test_each_player_has_their_own_screen_and_state(play):
    result = play("""
        /meet 100
        /meter trust 30
        /as Bob
        /as Tester
        > whisper maren Where did Tobin go?
        took the skiff
        ! cellar
        /as Bob
        whispers something
        ! skiff
        ? trust == 10 and not alone
        /as Tester
        /alone
        > say Where did Tobin go?
        in my cellar
    """)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("transcript", "report"),
    [
        (
            "> look\nThe Moon",
            "t.play:2: this was not shown\n    > look\n    - The Moon\n    + The Q",
        ),
        ("> look\n! the quay", "t.play:2: this was shown, and must not be"),
        ("> look\n> inventory\nThe Quay", "t.play:3: this was not shown"),
        ("> say open sesame\nsesame", "t.play:2: this was not shown"),
        ("> n\n? trust > 10", "- trust > 10\n    + trust == 10"),
        ("> n\n> say Where did Tobin go?\ncellar", "hiding (`trust >= 30 and alone` is false)"),
        ("> n\n? trsut < 99", "t.play:2: unknown meter `trsut`; did you mean `trust`?"),
        ('> n\n? not flag("knows_celar")', "did you mean `knows_cellar`?"),
        ('> n\n? not mode("anoyed")', "did you mean `annoyed`?"),
        ('> n\n? not told("hidng")', "did you mean `hiding`?"),
        ("> n\n? not has(9)", "there is no object 9"),
        ("> look\n? trust < 99", "`/meet VNUM` first"),
        ("> n\n/meter trust 101\n? alone", "t.play:2: `trust` runs from 0 to 100"),
        ("/flag nope\n? alone", "t.play:1: unknown flag"),
        ("/as B\n? alone", "A name is 2 to 20"),
        ("> sya hello\n! cellar", "t.play:1: `sya hello` is no command"),
        ("> quit\n> look\n! Quay", "t.play:2: Tester has left"),
        ("/metre trust 1\n? alone", "t.play:1: unknown set-up command `metre`"),
        ("> look\n? gold = 3", "t.play:2: cannot read the condition"),
        ("> look\n!", "t.play:2: `!` needs something after it"),
        ("> look", "nothing is checked"),
        ("# only a comment", "nothing is played"),
        ("", "nothing is played"),
        (b"> look\n\xff", "cannot read it"),
        pytest.param("x" * 1_000_001, "larger than the limit", id="huge"),
    ],
)
def test_a_mismatch_or_a_check_that_could_not_fail_is_reported(play, transcript, report):
    result = play(transcript)
    assert result.exit_code == 1
    assert report in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_plays_the_same(play, encoding):
    assert play("> look\r\nThe Quay".encode(encoding)).exit_code == 0


def test_each_file_has_a_fresh_game_and_a_failure_does_not_stop_the_rest(mud):
    Path("a.play").write_text("> get locket\n? has(111)")
    Path("b.play").write_text("> look\n? not has(111)")
    result = mud("playtest", "a.play", "missing.play", "b.play", "--world", HARBOUR)
    assert result.exit_code == 1
    assert "missing.play: cannot read it" in result.stdout
    assert "2 passed, 1 failed" in result.stdout


def test_a_transcript_outside_any_world_says_where_it_is_played(mud):
    Path("a.play").write_text("> look\nExits")
    result = mud("playtest", "a.play")
    assert (result.exit_code, "played in the shipped world" in result.stderr) == (0, True)
    assert mud("playtest", "a.play", "--world", HARBOUR).stderr == ""

    Path("mud.toml").write_text(f"[paths]\nworlds = ['{HARBOUR}']")
    assert f"played in {HARBOUR}" in mud("playtest", "a.play", "--config", "mud.toml").stderr


def test_a_folder_with_no_transcript_fails(mud):
    assert mud("playtest", ".").exit_code == 1


async def test_a_model_speaks_if_asked_for_and_its_silence_is_a_failure(play, model):
    options = ("> n\n> say Hello\nAhoy there.", "--ai", model.url, "--model", "writer")
    model.will("Ahoy there.", Refusal(401))
    assert (await asyncio.to_thread(play, *options)).exit_code == 0
    assert "the model did not answer" in (await asyncio.to_thread(play, *options)).stdout


@pytest.mark.parametrize("topics", ["words", pytest.param(None, marks=pytest.mark.real)])
def test_the_mystery_passes_its_own_playtests(mud, monkeypatch, topics):
    if not topics:
        monkeypatch.delenv("MUD_TOPICS__MODEL")
    result = mud("playtest", shipped_world())
    assert result.exit_code == 0, result.output
    assert "8 passed" in result.stdout


def test_a_playtest_counts_lore_as_told_or_not(play):
    Path("lore").mkdir()
    Path("lore/a.yaml").write_text("lore: [{name: bell, text: The bell is cracked., clue: true}]")
    asks = "> ask maren is the bell cracked?\nThe bell is cracked."
    transcript = f"/meet 100\n/lore bell\n{asks}\n! journal\n/lore bell off\n{asks}\njournal"

    assert "1 passed" in play(transcript, "--world", "lore").stdout
    assert "did you mean `bell`?" in play("/lore bel\n> look\nExits", "--world", "lore").stdout


def test_a_playtest_starts_a_rumour_and_lets_it_spread(mud):
    Path("t.play").write_text("""
        /meet 1
        /rumour coat
        ? heard("coat") and not heard("coat", 3)
        /wait 30
        /meet 3
        > say any news?
        Col says that you found the coat.
        ? heard("coat") and heard_from("coat") and not heard_from("coat", 1)
    """)
    assert (
        mud("playtest", "t.play", "--world", HARBOUR.with_name("weir")).stdout
        == "t.play: ok\n1 passed\n"
    )
