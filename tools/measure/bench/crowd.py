"""Paced players, up to 12,000: delay beside the broadcaster's, and pauses beside the release's."""

import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from tools.harness.server import free_port, serving
from tools.measure.bench.players import Players, playing, register
from tools.measure.bench.worlds import Tree
from tools.measure.report import Figure
from tools.measure.revisions import RELEASE, ROOT, extract
from tools.measure.rig import UNTHROTTLED, broadcaster

ROOMFUL = 10
SECONDS_BY_SIZE = {100: 4, 1000: 5, 4000: 3, 8000: 3, 12_000: 3}
LARGEST = max(SECONDS_BY_SIZE)
PAUSES_AT = (4000, LARGEST)
WORLD = Tree(halls=LARGEST // ROOMFUL)
TIMED = (sys.executable, "-P", Path(__file__).with_name("timed_collections.py"))
CPU = "server_cpu_us_per_command"

Result = dict[str, Any]


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    async with broadcaster(scratch) as server, playing(server) as players:
        bare = await _play(players, 1000)
    world = WORLD.write(scratch / "world")
    results = await _crowds(scratch / "now", world, ROOT)
    hundred, thousand, last = results[100], results[1000], results[LARGEST]
    p99, bare_p99 = thousand["latency_ms"]["p99"], bare["latency_ms"]["p99"]
    yield Figure("1,000 paced: commands answered", [thousand["commands"] / 50], "%", at_least=100)
    yield Figure("1,000 paced: p99, Parley", [p99], "ms")
    yield Figure("1,000 paced: p99, broadcaster", [bare_p99], "ms")
    yield Figure("1,000 paced: p99, Parley over broadcaster", [p99 / bare_p99], at_most=5)
    yield Figure("1,000 paced: share of a core", [thousand["server_cpu_percent"]], "%")
    yield Figure(
        "ten times the players: CPU a command",
        [thousand[CPU] / hundred[CPU]],
        "times",
        at_most=1.5,
        note="100 to 1,000; the work is the same",
    )
    yield Figure(
        "most paced players kept up with",
        [max((size for size, result in results.items() if result["kept_up"]), default=0)],
        at_least=1000,
        note=f"tried {', '.join(map(str, results))}",
    )
    yield Figure(f"{LARGEST:,} paced: commands a second", [last["commands_per_s"]])
    yield Figure(f"{LARGEST:,} paced: server's share of a core", [last["server_cpu_percent"]], "%")
    yield Figure(f"{LARGEST:,} paced: clients' share of a core", [last["client_cpu_percent"]], "%")

    extract(RELEASE, scratch / "source")
    released = await _crowds(scratch / "release", world, scratch / "source")
    for size in PAUSES_AT:
        label = f"longest collection, up to {size:,} players"
        now, before = results[size]["pause_ms"], released[size]["pause_ms"]
        yield Figure(f"{label}: Parley", [now], "ms")
        yield Figure(f"{label}: release", [before], "ms")
        yield Figure(f"{label}: over the release", [now / before], at_most=0.1)


async def _crowds(folder: Path, world: Path, source: Path) -> dict[int, Result]:
    """Players log in until there are so many, and then all play, for each size in turn."""
    options = ("--world", world, "--web-port", free_port())
    env = UNTHROTTLED | {"PYTHONPATH": str(source)}
    results = {}
    async with (
        serving(folder, *options, env=env, command=TIMED) as server,
        playing(server, "connect") as players,
    ):
        await register(folder, LARGEST)
        await server.quiet()
        for size in SECONDS_BY_SIZE:
            results[size] = await _play(players, size)
            results[size]["pause_ms"] = 1e3 * float((folder / "pause").read_text())
    return results


async def _play(players: Players, size: int) -> Result:
    await players.add(WORLD.to_halls[len(players.clients) // ROOMFUL : size // ROOMFUL], ROOMFUL)
    return await players.play("paced:mix", SECONDS_BY_SIZE[size])
