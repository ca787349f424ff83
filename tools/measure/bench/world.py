"""The tbaMUD world, from ../shared/worlds/tbamud, and a generated world at ten times the size."""

import asyncio
import gc
import time
import tracemalloc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from mud.app import TICK_S
from mud.content.collector import collector_paused
from mud.content.loader import load_world
from mud.content.problems import report
from mud.game.clock import Clock
from mud.game.game import Game
from mud.game.settings import GameSettings
from mud.rules.language import BUILT_IN
from tools.harness.local_game import FakeClock
from tools.harness.server import Server
from tools.measure.bench.players import playing
from tools.measure.bench.worlds import write_circle
from tools.measure.report import Figure
from tools.measure.revisions import RELEASE, ROOT, extract
from tools.measure.rig import RigError, parley

TBAMUD = Path(__file__).resolve().parents[4] / "shared" / "worlds" / "tbamud"
COUNTS = {"rooms": 12_700, "mobs": 3705, "objects": 4765, "zones": 189, "shops": 330}
COUNTS |= {"exits": 29_327, "resets": 18_514}
IDLE_S = 5


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    small, large = (_cost(write_circle(scratch / f"zones{n}", n)) for n in (5, 50))
    for name, one, ten in zip(("CPU", "memory"), small, large, strict=True):
        label = f"ten times the world: {name} to load"
        yield Figure(label, [ten / one], "times", at_most=12, note="500 to 5,000 rooms")

    async with _opened(scratch, scratch / "first") as (_, taken_s):
        yield Figure("tbaMUD: launch to playing, first start", [taken_s], "s", at_most=5)
    extract(RELEASE, scratch / "source")
    async with _opened(scratch, scratch / "release", scratch / "source") as (_, release_s):
        yield Figure("tbaMUD: launch to playing, release", [release_s], "s")
    async with _opened(scratch, scratch / "second") as (server, taken_s):
        yield Figure("tbaMUD: launch to playing, second start", [taken_s], "s")
        yield Figure("tbaMUD: second start, over the release", [taken_s / release_s], at_most=0.5)
        await server.quiet()
        before = server.cpu_s
        await asyncio.sleep(IDLE_S)
        idle = 100 * (server.cpu_s - before) / IDLE_S
        yield Figure("tbaMUD: idle share of a core", [idle], "%", at_most=2)
        yield Figure("tbaMUD: memory", [server.kib / 1024], "MB", at_most=250)

    game, counts = _load(TBAMUD)
    wrong = [name for name, count in COUNTS.items() if counts[name] != count]
    yield Figure("tbaMUD: counts that are wrong", [len(wrong)], at_most=0, note=", ".join(wrong))
    yield Figure("tbaMUD: longest tick or reset", [1e3 * _longest_tick_s(game)], "ms", at_most=20)


@asynccontextmanager
async def _opened(
    scratch: Path, folder: Path, source: Path = ROOT
) -> AsyncIterator[tuple[Server, float]]:
    """With the seconds until a new player is in. The cache of worlds is the run's own."""
    env = {"XDG_CACHE_HOME": str(scratch / "cache"), "PYTHONPATH": str(source)}
    began = time.perf_counter()
    async with parley(folder, "--world", TBAMUD, env=env) as server, playing(server) as players:
        await players.add([()])
        yield server, time.perf_counter() - began


def _load(folder: Path) -> tuple[Game, dict[str, int]]:
    loaded = load_world([folder], BUILT_IN)
    if not (world := loaded.world):
        raise RigError(report(loaded.errors))
    counts = {
        **loaded.counts,
        "exits": sum(len(room.exits) for room in world.rooms.values()),
        "resets": sum(map(len, world.resets.values())),
    }
    return Game(world, GameSettings(), Clock(FakeClock()), Random(1)), counts


@collector_paused()
def _cost(folder: Path) -> tuple[float, int]:
    """CPU seconds and bytes to load a world and fill it. As in `mud serve`, nothing collects."""
    try:
        began = time.thread_time()
        _load(folder)
        seconds = time.thread_time() - began
        tracemalloc.start()
        _load(folder)
        return seconds, tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _longest_tick_s(game: Game) -> float:
    """Over five minutes of game time, at whose start every mob is gone and every zone is due."""
    gc.collect()
    gc.freeze()
    mobs = [mob for room in game.rooms.values() for mob in room.mobs]
    for mob in mobs:
        game.instances.remove_mob(mob)
    game.clock.now.advance(24 * 3600)
    longest = 0.0
    for _ in range(round(300 / TICK_S)):
        game.clock.now.advance(TICK_S)
        began = time.thread_time()
        game.tick()
        longest = max(longest, time.thread_time() - began)
    gc.unfreeze()
    if sum(len(room.mobs) for room in game.rooms.values()) < len(mobs) / 2:
        raise RigError("The zones were not reset")
    return longest
