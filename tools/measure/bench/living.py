"""A town of scheduled characters who gossip: its cost with nobody on, to players, and tenfold."""

import asyncio
import gc
import json
import time
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from mud.app import TICK_S
from mud.content.loader import load_world
from mud.content.problems import report
from mud.game.clock import Clock
from mud.game.game import Game
from mud.game.settings import GameSettings
from mud.rules.language import BUILT_IN
from tools.harness.local_game import FakeClock
from tools.measure.bench.players import playing, register
from tools.measure.bench.worlds import FIRST_CLERK, GOODS, PORTS, Tree
from tools.measure.report import Figure
from tools.measure.rig import UNTHROTTLED, RigError, parley

CHARACTERS = 1000
RUMOURS_EACH = 10
NEIGHBOURHOOD = 25
PLAYERS, ROOMFUL = 200, 10
HOUR_S = 10
"""A server's hour, so that a short run holds a whole hour's walks. Gossip is hurried to match."""
HURRY = GameSettings().hour_s / HOUR_S
GOSSIP_S = 120
SIMULATED_S = 300


class Served(NamedTuple):
    idle_percent: float
    p99_ms: float


async def measure(scratch: Path) -> AsyncIterator[Figure]:
    town = Tree(halls=PLAYERS // ROOMFUL, offices=CHARACTERS)
    still = await _serve(scratch / "still", town, _still(town))
    lively = _scheduled(town, GOSSIP_S / HURRY) | {"rumours": _rumours(town)}
    living = await _serve(scratch / "living", town, lively)
    size = f"{CHARACTERS:,} characters, {CHARACTERS * RUMOURS_EACH:,} rumours"
    note = f"{size}, at {HURRY:g} times the usual pace"
    yield Figure("living: idle share of a core", [living.idle_percent], "%", at_most=5, note=note)
    yield Figure("living: p99, characters standing still", [still.p99_ms], "ms")
    yield Figure("living: p99, walking and gossiping", [living.p99_ms], "ms", note=note)
    yield Figure("living: p99 over still", [living.p99_ms / still.p99_ms], "times", at_most=1.2)
    one, ten = (_ticks_s(scratch / f"town{n}", n * CHARACTERS) for n in (1, 10))
    yield Figure("living: ticks' share of a core", [100 * one / SIMULATED_S], "%", note=size)
    yield Figure("living: CPU for ten times as many", [ten / one], "times", at_most=12)


async def _serve(folder: Path, town: Tree, world: dict[str, Any]) -> Served:
    options = ("--world", _write(folder / "world", world))
    env = UNTHROTTLED | {"MUD_GAME__HOUR_S": str(HOUR_S)}
    await register(folder, PLAYERS)
    async with parley(folder, *options, env=env) as server, playing(server, "connect") as players:
        await server.quiet()
        idle_percent = 0.0
        if "rumours" in world:
            await asyncio.sleep(GOSSIP_S / HURRY / 2)  # Until the first of them takes a turn.
            before = server.cpu_s
            await asyncio.sleep(HOUR_S)
            idle_percent = 100 * (server.cpu_s - before) / HOUR_S
        await players.add(town.to_halls, ROOMFUL)
        return Served(idle_percent, (await players.play("paced:mix", HOUR_S))["latency_ms"]["p99"])


def _ticks_s(folder: Path, characters: int) -> float:
    """CPU seconds that the game alone needs for some minutes, at the usual pace."""
    town = Tree(offices=characters)
    loaded = load_world([_write(folder, _scheduled(town, GOSSIP_S))], BUILT_IN)
    if not loaded.world:
        raise RigError(report(loaded.errors))
    clock = FakeClock()
    game = Game(loaded.world, GameSettings(), Clock(clock), Random(1))
    for rumour in _rumours(town):
        game.rumours.start("rule", rumour["name"], rumour["text"], rumour["chain"], None, 86_400)
    rooms = {mob: mob.room for room in game.rooms.values() for mob in room.mobs}
    gc.collect()
    gc.freeze()
    began = time.thread_time()
    for _ in range(round(SIMULATED_S / TICK_S)):
        clock.advance(TICK_S)
        game.tick()
        game.rumours.take_changes()
    taken = time.thread_time() - began
    gc.unfreeze()
    walked = sum(mob.room is not room for mob, room in rooms.items())
    passed_on = sum(len(rumour.knowers) - 1 for rumour in game.rumours)
    if min(walked, passed_on) < characters / 4:
        raise RigError(f"Only {walked} characters walked, and {passed_on} rumours were passed on")
    return taken


def _still(town: Tree) -> dict[str, Any]:
    clerks = range(FIRST_CLERK, FIRST_CLERK + town.offices)
    return {
        "world": {"start": 1},
        "rooms": town.rooms(),
        "mobs": [
            {"vnum": n, "name": "Clerk", "keywords": "clerk", "flags": "sentinel"} for n in clerks
        ],
        "characters": [{"mob": n, "personality": "Exact and unhurried."} for n in clerks],
    }


def _scheduled(town: Tree, gossip_s: float) -> dict[str, Any]:
    """Each has three stops a day, at hours of its own, in the offices near its own."""
    world, rng = _still(town), Random(1)
    offices = {room["mobs"][0]: room["vnum"] for room in world["rooms"] if "mobs" in room}
    for number, mob in enumerate(world["mobs"]):
        first = number - number % NEIGHBOURHOOD
        near = [offices[other["vnum"]] for other in world["mobs"][first : first + NEIGHBOURHOOD]]
        mob["schedule"] = [
            {"at": (number + 8 * stop) % 24, "room": room, "doing": "stamping dockets"}
            for stop, room in enumerate(rng.sample(near, 3))
        ]
    world["world"]["gossip_s"] = gossip_s
    return world


def _rumours(town: Tree) -> list[dict[str, Any]]:
    return [
        {
            "name": f"cargo{n}",
            "text": f"crate {n} of {GOODS[n % 10]} never reached {PORTS[n // 10 % 10]}.",
            "chain": [FIRST_CLERK + n // RUMOURS_EACH],
        }
        for n in range(town.offices * RUMOURS_EACH)
    ]


def _write(folder: Path, world: dict[str, Any]) -> Path:
    """In several files, since one may not pass 5 MB."""
    folder.mkdir(parents=True)
    for section, entries in world.items():
        (folder / f"{section}.yaml").write_text(json.dumps({section: entries}))
    return folder
