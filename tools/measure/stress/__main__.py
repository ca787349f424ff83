"""Treat the server badly, and measure how it bears up. Needs Linux; uses loopback only."""

import sys
from functools import partial

from tools.measure.groups import Group, measure_all, parser_for
from tools.measure.stress import crashes, floods, fuzz, mishaps, soak

GROUPS: dict[str, Group] = {
    "crashes": crashes.measure,
    "mishaps": mishaps.measure,
    "floods": floods.measure,
    "soak": soak.measure,
    "fuzz": fuzz.measure,
}
NUMBERS = (
    ("--kills", 200, "crashes: times to kill a server"),
    ("--lanes", 4, "crashes: servers at once, each with its own data"),
    ("--players", 100, "floods, soak: well-behaved clients"),
    ("--pests", 50, "floods: ill-behaved clients"),
    ("--seconds", 15.0, "floods, fuzz: length of each phase"),
    ("--exchanges", 10_000, "soak: the fewest lines answered"),
    ("--seed", 1, "for the moments of kills, and for fuzzing"),
    ("--max-mb", 600, "floods, soak, fuzz: a server that grows past this is killed"),
    ("--max-s", 600.0, "a group that takes longer than this fails"),
)

parser = parser_for("tools/stress", __doc__, GROUPS)
for flag, usual, meaning in NUMBERS:
    about = f"{meaning} (default: {usual:g})"
    parser.add_argument(flag, type=type(usual), default=usual, metavar="N", help=about)
options = parser.parse_args()
if any(value <= 0 for value in vars(options).values() if isinstance(value, int | float)):
    parser.error("every number must be above 0")
chosen = {name: partial(GROUPS[name], options) for name in options.groups or GROUPS}
sys.exit(not measure_all(chosen, 1, options.max_s, options.json))
