"""The wait for a reply's first words on a real server, beside an earlier revision's."""

import asyncio
import re
import statistics
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from mud.content.world import World
from mud.workbench.judge.replies import Question
from tools.harness import server as harness
from tools.measure import rig
from tools.measure.eval.interview import Interview
from tools.measure.eval.run import ROOT, Run
from tools.measure.eval.telnet_player import PLAYER, TelnetPlayer
from tools.measure.eval.visitor import PATIENCE_S, world_in
from tools.measure.report import Figure
from tools.measure.revisions import extract

LINES = 21
CHARACTERS = 3
TYPING_S = 5
MODEL_WAIT_S = 3600


async def measure(run: Run) -> list[Figure]:
    with TemporaryDirectory(prefix="parley-eval-") as folder:
        scratch = Path(folder)
        extract(run.baseline, scratch / "source")
        # One after the other: side by side, each would slow the other down.
        before, before_mb = await _play(run, scratch / "source", run.baseline_model, scratch / "a")
        now, now_mb = await _play(run, ROOT, run.model, scratch / "b")
    median, old_median = statistics.median(now), statistics.median(before)
    return [
        Figure("wait for first words", now, "s", note=f"{len(now)} lines"),
        Figure(f"the same at {run.baseline}", before, "s"),
        Figure(f"median wait, over that at {run.baseline}", [median / old_median], at_most=1.2),
        Figure("worst wait, over the median", [max(now) / median], at_most=3),
        Figure(f"worst wait, over the median, at {run.baseline}", [max(before) / old_median]),
        Figure("peak memory of server and model", [now_mb], "MB", at_most=4000),
        Figure(f"peak memory at {run.baseline}", [before_mb], "MB"),
    ]


async def _play(
    run: Run, source: Path, model: str | None, folder: Path
) -> tuple[list[float], float]:
    """Each line's wait in seconds, and the peak of memory in megabytes."""
    interview = run.interviews[0]
    world, waits = world_in(interview.world), []
    env = rig.UNTHROTTLED | {"PYTHONPATH": str(source), "MUD_AI__TIMEOUT_S": str(PATIENCE_S)}
    options = ["--ai", run.ai, *(["--model", model] if model else [])]
    # Each revision plays its own copy of the shipped world, which it is sure to understand.
    options += [] if interview.is_for_shipped_world else ["--world", str(interview.world)]
    title = "this checkout" if source == ROOT else run.baseline
    run.transcripts.write(f"\n== wait: {title}", interview.held_out)
    async with rig.parley(folder, *options, env=env) as server:
        await _model_is_ready(server)
        with closing(await _builder(server, env)) as player:
            for mob, questions in _talks(interview, run.sample or LINES):
                player.goes_to(_room_of(mob, world))
                for question in questions:
                    await asyncio.sleep(TYPING_S)
                    wait, said = await player.asks(world.mobs[mob].keywords[0], question.line)
                    waits.append(wait)
                    shown = f"\n> {question.line}  [first words in {wait:.1f} s]\n{said}"
                    run.transcripts.write(shown, interview.held_out)
            return waits, sum(map(_peak_mb, _family(server.pids[0])))


def _talks(interview: Interview, lines: int) -> Iterator[tuple[int, list[Question]]]:
    """The opening lines to several characters, because the first line to each is the slowest."""
    by_character = groupby(interview.questions(), lambda question: question.mob)
    for mob, questions in islice(by_character, CHARACTERS):
        yield mob, [*questions][: max(1, lines // CHARACTERS)]


def _room_of(mob: int, world: World) -> int:
    return next(room.vnum for room in world.rooms.values() if mob in room.mobs)


async def _model_is_ready(server: harness.Server) -> None:
    for _ in range(MODEL_WAIT_S):
        if "AI ready" in server.console:
            return await server.quiet()
        if "The mock answers meanwhile" in server.console:
            break
        await asyncio.sleep(1)
    raise rig.RigError(f"the model did not start: {server.console[-800:]}")


async def _builder(server: harness.Server, env: dict[str, str]) -> TelnetPlayer:
    """A builder can go straight to any room."""
    (await TelnetPlayer.enter(server.port, "create")).close()
    (folder := server.folder / "account").mkdir()
    role = ("account", "role", PLAYER, "builder", "--data", server.folder / "data")
    await harness.run(sys.executable, "-m", "mud", *role, cwd=folder, env=env)
    return await TelnetPlayer.enter(server.port, "connect")


def _family(pid: int) -> list[int]:
    files = Path(f"/proc/{pid}/task").glob("*/children")
    children = (int(child) for file in files for child in file.read_text().split())
    return [pid, *(member for child in children for member in _family(child))]


def _peak_mb(pid: int) -> float:
    peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    return int(peak[1]) * 1024 / 1e6 if peak else 0
