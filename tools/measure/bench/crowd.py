"""A thousand paced players beside the broadcaster, and more until the server falls behind."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from tools.measure.bench.players import Players, playing, register
from tools.measure.bench.worlds import Tree
from tools.measure.report import Figure
from tools.measure.rig import broadcaster, parley

ROOMFUL = 10
LARGER_CROWDS = (2000, 4000, 8000, 10_000, 12_000)
WORLD = Tree(halls=LARGER_CROWDS[-1] // ROOMFUL)
CPU = "server_cpu_us_per_command"


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    async with broadcaster(scratch) as server, playing(server) as players:
        bare = await _play(players, 1000, seconds=5)
    await register(scratch, LARGER_CROWDS[-1])
    async with (
        parley(scratch, "--world", WORLD.write(scratch / "world")) as server,
        playing(server, "connect") as players,
    ):
        await server.quiet()
        hundred = await _play(players, 100, seconds=4)
        thousand = last = await _play(players, 1000, seconds=5)
        kept_up_with = 1000 * thousand["kept_up"]
        for size in LARGER_CROWDS:
            if last["kept_up"] and (last := await _play(players, size, seconds=3))["kept_up"]:
                kept_up_with = size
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
        [kept_up_with],
        at_least=1000,
        note=f"tried {', '.join(map(str, LARGER_CROWDS))}",
    )
    yield Figure("last crowd tried: commands a second", [last["commands_per_s"]])
    yield Figure("last crowd tried: server's share of a core", [last["server_cpu_percent"]], "%")
    yield Figure("last crowd tried: clients' share of a core", [last["client_cpu_percent"]], "%")


async def _play(players: Players, size: int, seconds: int) -> dict[str, Any]:
    await players.add(WORLD.to_halls[len(players.clients) // ROOMFUL : size // ROOMFUL], ROOMFUL)
    return await players.play("paced:mix", seconds)
