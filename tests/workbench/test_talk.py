import asyncio
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from tools.harness.local_game import HARBOUR
from tools.harness.server import MUD, OFFLINE, environment


@pytest.fixture
def talk(mud):
    def run(lines, *options, vnum=100):
        return mud("talk", vnum, "--world", HARBOUR, "--ai", "mock", *options, stdin=lines)

    return run


def test_plain_lines_are_speech_and_each_answer_is_explained(talk):
    result = talk("Where did Tobin go?\n/prompt")
    assert result.exit_code == 0
    for part in ("The Drowned Bell", "Maren says, 'Tobin took the skiff", "Topic:     ferryman"):
        assert part in result.stdout
    assert "hiding (`trust >= 30 and alone` is false)" in result.stdout
    assert "[system] You are Maren." in result.stdout
    assert "under our feet" not in result.stdout
    assert ("Welcome" in result.output, "claim" in result.output) == (False, False)
    assert list(Path().iterdir()) == []


def test_the_builder_sets_the_scene(talk):
    asking = "/meter trust 30\n/company\nWhere did Tobin go?\n"
    assert "under our feet" not in talk(asking).stdout
    assert "under our feet" in talk(f"{asking}/alone\nWhere did Tobin go?").stdout
    assert "my mother's" in talk("/carry 111\n/give locket maren").stdout


def test_a_slip_is_explained_and_the_talk_goes_on(talk):
    shown = talk("/meter trsut 3\n/metre\n/gold lots\n/help\nHello\n/quit\nWho?").stdout
    for part in ("`trust`?", "`meter`?", "/gold N", "/mode NAME [off]", "Shut the door"):
        assert part in shown
    assert "Who?" not in shown


def test_a_character_in_no_room_comes_and_answers_until_another_is_called(talk):
    Path("layer").mkdir()
    Path("layer/gull.yaml").write_text(
        "mobs: [{vnum: 5, name: Gull, keywords: gull, position: sleeping}]\n"
        "characters: [{mob: 5, personality: Loud., greeting: Squawk.}]\n"
        "world: {start: 101}"
    )
    shown = talk("Hello! Is Maren in?\nHello, Maren", "--world", "layer", vnum=5).stdout
    assert shown.count("Gull says") == shown.count("Maren says") == 1
    assert shown.index("Gull says, 'Squawk.'") < shown.index("Maren says")


def test_an_unknown_character_is_refused(talk):
    result = talk("", vnum=7)
    assert result.exit_code == 1
    assert "This world's are: 100" in result.stderr


def test_a_recording_passes_until_the_world_changes_and_is_never_overwritten(mud, talk):
    lines = "Hello\n/carry 111\n/give locket maren\n/as Bob\n/look\nWhere did Tobin go?\n"
    talk(lines, "--record", "t.play")
    recorded = Path("t.play").read_text()
    assert '? trust == 35\n? not mode("wary")' in recorded
    assert mud("playtest", "t.play", "--world", HARBOUR).exit_code == 0

    Path("layer").mkdir()
    Path("layer/m.yaml").write_text((HARBOUR / "maren.yaml").read_text().replace("+25", "+24"))
    assert mud("playtest", "t.play", "--world", HARBOUR, "--world", "layer").exit_code == 1

    assert talk(lines, "--record", "t.play").exit_code == 1
    assert Path("t.play").read_text() == recorded


async def test_a_talk_with_a_model_is_recorded_so_that_it_passes_on_the_mock(mud, talk, model):
    model.checker = '{"meters": {"trust": "+3"}}'
    model.will("Ahoy there.")
    options = ("--ai", model.url, "--model", "writer", "--record", "t.play")
    result = await asyncio.to_thread(talk, "Hello\n/carry 111\n/give locket maren", *options)
    assert "Ahoy there." in result.stdout
    assert "? trust == 38" in await asyncio.to_thread(Path("t.play").read_text)
    assert (await asyncio.to_thread(mud, "playtest", "t.play", "--world", HARBOUR)).exit_code == 0


def test_a_model_that_cannot_be_had_is_not_passed_off(mud, talk):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ai = ("--ai", f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")
        result = talk("Hello", *ai, "--record", "t.play")
        tested = mud("playtest", "t.play", "--world", HARBOUR, *ai)
    assert "The model cannot be had" in result.stderr
    assert "Shut the door" in result.stdout
    assert tested.exit_code == 1
    assert "The model cannot be had" in tested.stderr


def test_ctrl_c_ends_it_cleanly(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*MUD, "talk", "100", "--world", HARBOUR, "--ai", "mock"]
    env = environment(OFFLINE | {"TMPDIR": str(tmp_path)})
    with subprocess.Popen(command, cwd=tmp_path, env=env, text=True, **pipes) as process:
        next(line for line in process.stdout if "trust ==" in line)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (0, "")
    assert list(tmp_path.iterdir()) == []


def test_the_builder_stays_with_a_character_whose_schedule_moves_it(talk, tmp_path):
    (layer := tmp_path / "days").mkdir()
    (layer / "pip.yaml").write_text("""
        rooms:
          - {vnum: 901, name: Yard, description: Wide., exits: {east: 902}, mobs: 901}
          - {vnum: 902, name: Shed, description: Dim., exits: {west: 901}}
        mobs:
          - vnum: 901
            name: Pip
            keywords: pip
            schedule: [{at: morning, room: 901}, {at: 20, room: 902, doing: potting}]
        characters: [{mob: 901, personality: Eager., greeting: Hullo.}]""")
    shown = talk("/time 25\n/time 20\nhello", "--world", layer, vnum=901).stdout
    assert all(part in shown for part in ("`25` is not a time", "Pip is here, potting.", "Hullo."))
