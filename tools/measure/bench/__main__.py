"""Measure the server against its targets and its peers. Needs Linux; uses loopback only."""

import sys

from tools.measure.bench import (
    caches,
    conversations,
    crowd,
    exchanges,
    living,
    lore,
    peers,
    release,
    scale,
    start,
    web,
    world,
)
from tools.measure.groups import Group, measure_all, parser_for

GROUPS: dict[str, Group] = {
    "caches": caches.measure,
    "start": start.measure,
    "world": world.measure,
    "peers": peers.measure,
    "exchanges": exchanges.measure,
    "release": release.measure,
    "crowd": crowd.measure,
    "conversations": conversations.measure,
    "scale": scale.measure,
    "living": living.measure,
    "lore": lore.measure,
    "web": web.measure,
}
LONGEST_RUN_S = 1200

parser = parser_for("tools/bench", __doc__, GROUPS)
parser.add_argument("--runs", type=int, choices=range(1, 21), default=3, metavar="N")
options = parser.parse_args()
chosen = {name: GROUPS[name] for name in options.groups or GROUPS}
sys.exit(not measure_all(chosen, options.runs, LONGEST_RUN_S, options.json))
