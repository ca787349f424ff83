"""The wait for a reply's first words on a real server, beside an earlier revision's."""

import asyncio
import re
import statistics
import sys
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from mud.content.world import World
from mud.workbench.judge.replies import Question
from tools.harness import server as harness
from tools.measure import rig
from tools.measure.eval.interview import Interview
from tools.measure.eval.run import ROOT, Run
from tools.measure.eval.telnet_player import TelnetPlayer
from tools.measure.eval.visitor import PATIENCE_S, world_in
from tools.measure.report import Figure
from tools.measure.revisions import extract

LINES = 21
PLAYERS = ("Visitor", "Traveller", "Wanderer")
"""As many characters are asked: by the first player in turn, and then by all at once."""
LINES_TOGETHER = 4
MOST_WORDLESS = 3
"""A model may answer with only a gesture, but a server that keeps silent has no wait to time."""
TYPING_S = 5
MODEL_WAIT_S = 3600


@dataclass
class Waits:
    alone: list[float] = field(default_factory=list)
    together: list[float] = field(default_factory=list)
    wordless: int = 0
    peak_mb: float = 0


async def measure(run: Run) -> list[Figure]:
    with TemporaryDirectory(prefix="parley-eval-") as folder:
        scratch = Path(folder)
        extract(run.baseline, scratch / "source")
        # One after the other: side by side, each would slow the other down.
        old = await _play(run, scratch / "source", run.baseline_model, scratch / "a")
        new = await _play(run, ROOT, run.model, scratch / "b")
    median, old_median, at = (
        statistics.median(new.alone),
        statistics.median(old.alone),
        run.baseline,
    )
    return [
        Figure("wait for first words", new.alone, "s", note=f"{len(new.alone)} lines"),
        Figure(f"the same at {at}", old.alone, "s"),
        Figure(f"median wait, over that at {at}", [median / old_median], at_most=0.7),
        Figure("worst wait, over the median", [max(new.alone) / median], at_most=3),
        Figure(f"worst wait, over the median, at {at}", [max(old.alone) / old_median]),
        Figure("wait with three talking", new.together, "s", note=f"{len(new.together)} lines"),
        Figure(f"wait with three talking, at {at}", old.together, "s"),
        Figure("peak memory of server and model", [new.peak_mb], "MB", at_most=4000),
        Figure(f"peak memory at {at}", [old.peak_mb], "MB"),
    ]


async def _play(run: Run, source: Path, model: str | None, folder: Path) -> Waits:
    interview = run.interviews[0]
    world, waits = world_in(interview.world), Waits()
    env = rig.UNTHROTTLED | {"PYTHONPATH": str(source), "MUD_AI__TIMEOUT_S": str(PATIENCE_S)}
    options = ["--ai", run.ai, *(["--model", model] if model else [])]
    # Each revision plays its own copy of the shipped world, which it is sure to understand.
    options += [] if interview.is_for_shipped_world else ["--world", str(interview.world)]
    title = "this checkout" if source == ROOT else run.baseline
    run.transcripts.write(f"\n== wait: {title}", interview.held_out)

    async def talk(player: TelnetPlayer, questions: list[Question], taken: list[float]) -> None:
        mob = questions[0].mob
        player.goes_to(_room_of(mob, world))
        for question in questions:
            await asyncio.sleep(TYPING_S)
            wait, said = await player.asks(world.mobs[mob].keywords[0], question.line)
            waits.wordless += not said
            if waits.wordless > MOST_WORDLESS:
                raise rig.RigError(f"{title} gave no reply: {server.console[-800:]}")
            taken.append(wait)
            shown = f"\n> {question.line}  [first words in {wait:.1f} s]\n{said}"
            run.transcripts.write(shown, interview.held_out)

    talks, each = _talks(interview), max(1, (run.sample or LINES) // len(PLAYERS))
    async with rig.parley(folder, *options, env=env) as server, AsyncExitStack() as stack:
        await _model_is_ready(server)
        players = [stack.enter_context(closing(await _builder(server, n, env))) for n in PLAYERS]
        # The opening lines to each, because the first line to a character is the slowest.
        for questions in talks:
            await talk(players[0], questions[:each], waits.alone)
        later = [questions[each:][:LINES_TOGETHER] for questions in reversed(talks)]
        pairs = zip(players, filter(None, later), strict=False)
        await asyncio.gather(*(talk(player, lines, waits.together) for player, lines in pairs))
        waits.peak_mb = sum(map(_peak_mb, _family(server.pids[0])))
    return waits


def _talks(interview: Interview) -> list[list[Question]]:
    by_character = groupby(interview.questions(), lambda question: question.mob)
    return [[*questions] for _, questions in islice(by_character, len(PLAYERS))]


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


async def _builder(server: harness.Server, name: str, env: dict[str, str]) -> TelnetPlayer:
    """A builder can go straight to any room."""
    (await TelnetPlayer.enter(server.port, name, "create")).close()
    (folder := server.folder / name).mkdir()
    role = ("account", "role", name, "builder", "--data", server.folder / "data")
    await harness.run(sys.executable, "-m", "mud", *role, cwd=folder, env=env)
    return await TelnetPlayer.enter(server.port, name, "connect")


def _family(pid: int) -> list[int]:
    files = Path(f"/proc/{pid}/task").glob("*/children")
    children = (int(child) for file in files for child in file.read_text().split())
    return [pid, *(member for child in children for member in _family(child))]


def _peak_mb(pid: int) -> float:
    peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    return int(peak[1]) * 1024 / 1e6 if peak else 0
