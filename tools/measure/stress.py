"""Crashes, floods, a long run and fuzzing, against servers that this starts on loopback.

Prints a line of JSON for each figure, and exits 1 if one misses its target. Needs Linux.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path

from tools.measure import stress_crashes, stress_floods, stress_fuzz, stress_soak
from tools.measure.stress_rig import Figure, StressError

FIGURES = {
    "crashes": stress_crashes.measure,
    "floods": stress_floods.measure,
    "soak": stress_soak.measure,
    "fuzz": stress_fuzz.measure,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "tools/stress", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("figures", nargs="*", default=[*FIGURES], help="which figures to measure")
    add("--kills", type=int, default=200, help="crashes: times to kill a server")
    add("--lanes", type=int, default=4, help="crashes: servers at once, each with its own data")
    add("--players", type=int, default=100, help="floods, soak: well-behaved clients")
    add("--pests", type=int, default=50, help="floods: ill-behaved clients")
    add("--seconds", type=float, default=15, help="floods, fuzz: length of each phase")
    add("--exchanges", type=int, default=100_000, help="soak: lines answered")
    add("--seed", type=int, default=1, help="for the moments of kills, and for fuzzing")
    add("--max-mb", type=int, default=600, help="a server that grows past this is killed")
    add("--max-s", type=float, default=600, help="a figure that takes longer than this fails")
    options = parser.parse_args()
    if unknown := set(options.figures) - set(FIGURES):
        parser.error(f"no figure {', '.join(unknown)}: choose from {', '.join(FIGURES)}")
    if any(value <= 0 for value in vars(options).values() if not isinstance(value, list)):
        parser.error("every number must be above 0")
    return options


async def measure(name: str, options: argparse.Namespace) -> Figure:
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="parley-stress-") as folder:
        try:
            async with asyncio.timeout(options.max_s):
                figure = await FIGURES[name](options, Path(folder))
        except* (StressError, OSError) as errors:
            figure = {"met": False, "error": repr(errors.exceptions[0])}
    return {"figure": name, **figure, "took_s": round(time.monotonic() - started)}


def main() -> int:
    options, missed = parse_arguments(), False
    for name in options.figures:
        figure = asyncio.run(measure(name, options))
        print(json.dumps(figure), flush=True)
        missed |= not figure["met"]
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
