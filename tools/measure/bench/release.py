"""A command's CPU beside the release's, with the classes plugin off and on."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack
from pathlib import Path

from tools.harness.server import Server
from tools.measure import rig
from tools.measure.bench.players import PATIENCE_S, Players, playing
from tools.measure.bench.worlds import Tree
from tools.measure.report import Figure
from tools.measure.revisions import RELEASE, ROOT, extract

WORLD = Tree(halls=2)
PLAYERS = 10
ROUNDS = 500
TARGETS = {"plugin off": 1.1, "plugin on": 1.25}
CLERIC = ("class cleric", *["practice armor"] * 3, "cast armor")


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    world = WORLD.write(scratch / "world")
    extract(RELEASE, scratch / "source")
    kinds = {
        "release": (scratch / "source", ()),
        "plugin off": (ROOT, ()),
        "plugin on": (ROOT, ("--plugin", "mud.plugins.classes")),
    }
    servers: dict[str, Server] = {}
    crowds: dict[str, Players] = {}
    async with AsyncExitStack() as stack:
        for name, (source, plugin) in kinds.items():
            env = rig.UNTHROTTLED | {"PYTHONPATH": str(source)}
            launch = rig.parley(scratch / name, "--world", world, *plugin, env=env)
            servers[name] = await stack.enter_async_context(launch)
            crowds[name] = await stack.enter_async_context(playing(servers[name]))
            await crowds[name].add([CLERIC], in_each=PLAYERS)
            await servers[name].quiet()
        await _check_affected(crowds["plugin on"])
        for verb in ("say", "look"):
            before = {name: server.cpu_s for name, server in servers.items()}
            await _by_turns(crowds.values(), verb)
            used = {name: server.cpu_s - before[name] for name, server in servers.items()}
            label = f"CPU for `{verb}` in a room of {PLAYERS}"
            yield Figure(f"{label}: release", [1e6 * used["release"] / ROUNDS / PLAYERS], "µs")
            for name, most in TARGETS.items():
                ratio = used[name] / used["release"]
                yield Figure(f"{label}: {name}, over the release", [ratio], at_most=most)


async def _by_turns(crowds: Iterable[Players], verb: str) -> None:
    """One command at a time, so that neither batching nor a busy machine favours a server."""
    for _ in range(ROUNDS):
        async with asyncio.timeout(PATIENCE_S):
            for players in crowds:
                for client in players.clients:
                    await client.command(verb)


async def _check_affected(players: Players) -> None:
    """With no class and no spell on anyone, the plugin would have little to do."""
    await (client := players.clients[0]).ask("score", b"Class: cleric")
    if b"Affected by: armor" not in client.text:
        raise rig.RigError(f"The players have no spell on them: {client.text!r}")
