"""Generated worlds, and things to say in them."""

import json
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

WAYS = ("north", "east", "south", "west", "down")
FIRST_CLERK = 1000
PLAIN = "Plain walls, a plain floor and a plain ceiling."
GOODS = ("rope", "tar", "salt", "wool", "tea", "iron", "flour", "oil", "glass", "timber")
PORTS = ("Aber", "Brill", "Cray", "Dunmore", "Esk", "Fal", "Garth", "Hythe", "Ince", "Jura")
SOFTENS = {"name": "softens", "judged": "The visitor apologised.", "effects": [{"say": "Well."}]}

Route = tuple[str, ...]


@dataclass(frozen=True)
class Tree:
    """Corridors that branch five ways. Each ends in an empty hall, or an office with a clerk."""

    halls: int = 0
    offices: int = 0
    topics: int = 10
    judged: bool = False
    """The Checker may move a clerk's trust and fire a rule, so it is asked after every line."""

    @property
    def to_halls(self) -> list[Route]:
        return self._ends()[: self.halls]

    @property
    def to_offices(self) -> list[Route]:
        return self._ends()[self.halls :]

    def rooms(self) -> list[dict[str, Any]]:
        routes = sorted({end[:steps] for end in self._ends() for steps in range(len(end) + 1)})
        rooms: dict[Route, dict[str, Any]] = {
            route: {"vnum": vnum, "name": f"Room {vnum}", "description": PLAIN, "exits": {}}
            for vnum, route in enumerate(routes, 1)
        }
        for route in routes[1:]:
            room, before = rooms[route], rooms[route[:-1]]
            before["exits"][route[-1]], room["exits"]["up"] = room["vnum"], before["vnum"]
        for vnum, route in enumerate(self.to_offices, FIRST_CLERK):
            rooms[route]["mobs"] = [vnum]
        return [*rooms.values()]

    def write(self, folder: Path) -> Path:
        clerks = range(FIRST_CLERK, FIRST_CLERK + self.offices)
        mob = {"name": "Clerk", "keywords": ["clerk"], "flags": ["sentinel"]}
        world = {
            "world": {"start": 1},
            "rooms": self.rooms(),
            "mobs": [{"vnum": vnum, **mob} for vnum in clerks],
            "characters": [self._clerk(vnum) for vnum in clerks],
        }
        folder.mkdir(parents=True)
        (folder / "world.yaml").write_text(json.dumps(world, indent=1))
        return folder

    def _ends(self) -> list[Route]:
        wanted, depth = self.halls + self.offices, 1
        while len(WAYS) ** depth < wanted:
            depth += 1
        return [*product(WAYS, repeat=depth)][:wanted]

    def _clerk(self, vnum: int) -> dict[str, Any]:
        cargoes = [f"{good} from {port}" for port in PORTS for good in GOODS][: self.topics]
        story = {"meters": {"trust": {"start": 10, "talk_range": [0, 60]}}, "rules": [SOFTENS]}
        return {
            **(story if self.judged else {}),
            "mob": vnum,
            "personality": "Exact, unhurried and secretly fond of a long sea story.",
            "background": "You have kept the harbour's ledgers for thirty years.",
            "dialogue_style": "Dry and short. You quote figures whenever you can.",
            "fallbacks": ["I shall look into it."],
            "topics": {
                f"cargo{n}": {
                    "examples": [f"about {cargo}", f"What does {cargo} cost?", f"Any {cargo}?"],
                    "facts": [f"price{n}"],
                }
                for n, cargo in enumerate(cargoes)
            },
            "facts": {
                f"price{n}": {"text": f"The {cargo} is {n + 2} crowns a load."}
                for n, cargo in enumerate(cargoes)
            },
        }


def question(number: int) -> str:
    """No two are alike, so no reply comes from the cache."""
    return f"I have order {number} here. What does {GOODS[number % len(GOODS)]} cost today?"


def write_circle(folder: Path, zones: int) -> Path:
    """Zones of a hundred rooms in a ring. Each room has a mob of its own, who carries a bead."""
    for zone in range(zones):
        vnums = range(100 * zone, 100 * zone + 100)
        resets = "".join(f"M 0 {n} 1 {n}\nG 1 {n} 1\n" for n in vnums)
        files = {
            "wld": "".join(
                f"#{n}\nRoom {n}~\n{PLAIN}\n~\n{zone} 0 0\n"
                f"D1\n~\n~\n0 -1 {(n + 1) % (100 * zones)}\nS\n"
                for n in vnums
            ),
            "mob": "".join(
                f"#{n}\nporter~\nporter {n}~\nA porter waits.\n~\nHe is tired.\n~\n"
                "0 0 0 S\n1 20 9 1d1+9 1d2+0\n10 100\n8 8 1\n"
                for n in vnums
            ),
            "obj": "".join(
                f"#{n}\nbead~\nbead {n}~\nA bead lies here.~\n~\n8 0 1\n0 0 0 0\n1 1 0\n"
                for n in vnums
            ),
            "zon": f"#{zone}\nZone {zone}~\n{vnums[0]} {vnums[-1]} 15 2\n{resets}S\n",
        }
        for kind, text in files.items():
            (folder / kind).mkdir(parents=True, exist_ok=True)
            (folder / kind / f"{zone}.{kind}").write_text(f"{text}$\n")
            index = "".join(f"{earlier}.{kind}\n" for earlier in range(zone + 1))
            (folder / kind / "index").write_text(f"{index}$\n")
    return folder
