"""CPU, memory and time to start, beside Evennia and a bare telnetlib3 broadcaster."""

from collections.abc import AsyncIterator
from pathlib import Path

from tools.harness.server import Server, free_port
from tools.measure.bench.evennia import evennia
from tools.measure.bench.players import playing
from tools.measure.bench.worlds import Tree
from tools.measure.report import Figure
from tools.measure.rig import RigError, broadcaster, parley

WORLD = Tree(halls=20, offices=20)
WINDOW_S = 4

TALKING = "CPU a command, 20 talking in one room"
PACED = "CPU a command, 200 paced"
MEMORY = "memory a connection"
START = "time to start"
UNITS = {TALKING: "µs", PACED: "µs", MEMORY: "KiB", START: "s"}
TARGETS = {
    (TALKING, "Evennia"): 1 / 10,
    (TALKING, "broadcaster"): 1.5,
    (PACED, "Evennia"): 1 / 8,
    (MEMORY, "Evennia"): 1 / 4,
    (START, "Evennia"): 1 / 7,
}

Costs = dict[str, float]


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    world = WORLD.write(scratch / "world")
    servers = {
        "Parley": lambda folder: parley(folder, "--world", world),
        "Evennia": lambda folder: evennia(folder, WORLD, free_port()),
        "broadcaster": broadcaster,
    }
    costs: dict[str, Costs] = {}
    for name, launch in servers.items():
        async with launch(scratch / name / "few") as server:
            costs[name] = await _one_room(server)
        async with launch(scratch / name / "many") as server:
            costs[name] |= await _many_rooms(server)
    for cost, unit in UNITS.items():
        for name in servers:
            yield Figure(f"{cost}: {name}", [costs[name][cost]], unit)
        for name in (name for target, name in TARGETS if target == cost):
            ratio = costs["Parley"][cost] / costs[name][cost]
            yield Figure(f"{cost}: Parley over {name}", [ratio], at_most=TARGETS[cost, name])


async def _one_room(server: Server) -> Costs:
    await server.quiet()
    async with playing(server) as players:
        await players.add(WORLD.to_halls[:1], in_each=20)
        result = await players.play("closed:say", WINDOW_S)
    if result["lines_per_command"] < 19:
        raise RigError(f"Not all of the 20 heard each line: {result}")
    return {TALKING: result["server_cpu_us_per_command"], START: server.start_s}


async def _many_rooms(server: Server) -> Costs:
    await server.quiet()
    async with playing(server) as players:
        await players.add(WORLD.to_halls[:1], in_each=10)  # They pay for what happens only once.
        before = server.kib
        others = await players.add(WORLD.to_halls[1:], in_each=10)
        await server.quiet()
        each = (server.kib - before) / len(others)
        result = await players.play("paced:mix", WINDOW_S)
    return {PACED: result["server_cpu_us_per_command"], MEMORY: each}
