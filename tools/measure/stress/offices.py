"""The world in which the stress runs are played, and a server for it."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tools.harness import server as harness
from tools.harness.server import MUD, OFFLINE, Server
from tools.harness.telnet import Client

ROOMS = 10
START_GOLD = 100_000
TOKENS = {200: "amber", 201: "jade", 202: "onyx"}
BANK = {"vnum": 210, "name": "a counter", "keywords": ["counter"], "type": "bank"}
ANSWER = "Clerk whispers"


def write_world(folder: Path) -> None:
    """A corridor with a talking clerk in each room. Every player starts with the same things."""
    rooms = [
        {
            "vnum": n,
            "name": f"Office {n}",
            "description": "Ledgers line the walls.",
            "exits": {"east": n % ROOMS + 1},
            "mobs": [100],
            "objects": [BANK["vnum"]],
        }
        for n in range(1, ROOMS + 1)
    ]
    clerk = {
        "mob": 100,
        "personality": "Exact and unhurried.",
        "fallbacks": ["I shall look into it."],
        "topics": {"rope": {"examples": ["What does rope cost?"], "facts": ["price"]}},
        "facts": {"price": {"text": "Rope is two crowns a coil."}},
    }
    beads = [{"vnum": n, "name": f"a {t} bead", "keywords": [t]} for n, t in TOKENS.items()]
    world = {
        "world": {"start": 1, "start_gold": START_GOLD, "start_objects": [*TOKENS]},
        "rooms": rooms,
        "objects": [*beads, BANK],
        "mobs": [{"vnum": 100, "name": "Clerk", "keywords": ["clerk"], "flags": ["sentinel"]}],
        "characters": [clerk],
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "world.yaml").write_text(json.dumps(world, indent=1))


@asynccontextmanager
async def serving(
    folder: Path,
    max_mb: float,
    env: Mapping[str, str],
    layer: Path | None = None,
    command: Sequence[object] = MUD,
) -> AsyncIterator[Server]:
    """`mud serve` on the mock, matching topics by words, with its data in `folder`."""
    write_world(folder / "world")
    options = ("--world", folder / "world", *(("--world", layer) if layer else ()))
    async with harness.serving(folder, *options, env={**OFFLINE, **env}, command=command) as server:
        capping = asyncio.create_task(_cap_memory(server, max_mb))
        try:
            yield server
        finally:
            capping.cancel()


async def go_to_office(client: Client, number: int) -> None:
    for _ in range(number % ROOMS):
        await client.asks("east", "Exits")


async def _cap_memory(server: Server, max_mb: float) -> None:
    with suppress(OSError):
        while (mb := server.mb) <= max_mb:
            server.peak_mb = max(server.peak_mb, mb)
            await asyncio.sleep(0.1)
        print(f"The server passed {max_mb} MB, and was killed.", file=sys.stderr)
        server.kill()
