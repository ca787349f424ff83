"""Measure the server against its targets and its peers. Needs Linux; uses loopback only."""

import argparse
import asyncio
import resource
import signal
import sys
import time
import traceback
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.measure.bench import caches, conversations, crowd, peers, scale, start, web, world
from tools.measure.bench.processes import BenchError
from tools.measure.report import Figure, publish

Group = Callable[[Path], AsyncIterator[Figure]]

GROUPS: dict[str, Group] = {
    "caches": caches.measure,
    "start": start.measure,
    "world": world.measure,
    "peers": peers.measure,
    "crowd": crowd.measure,
    "conversations": conversations.measure,
    "scale": scale.measure,
    "web": web.measure,
}
LONGEST_RUN_S = 1200


async def measure(name: str, runs: int, figures: dict[str, Figure]) -> None:
    for run in range(1, runs + 1):
        began = time.monotonic()
        with TemporaryDirectory(prefix="parley-bench-") as scratch:
            async with asyncio.timeout(LONGEST_RUN_S):
                async for figure in GROUPS[name](Path(scratch)):
                    earlier = figures[figure.name].values if figure.name in figures else []
                    figures[figure.name] = replace(figure, values=earlier + figure.values)
        print(f"{name}, run {run} of {runs}: {time.monotonic() - began:.0f} s", file=sys.stderr)


def arguments() -> argparse.Namespace:
    groups = "\n".join(
        f"  {name:15}{sys.modules[group.__module__].__doc__}" for name, group in GROUPS.items()
    )
    parser = argparse.ArgumentParser(
        "tools/bench",
        description=f"{__doc__}\nExits 1 if a target is missed or a group cannot run.",
        epilog=f"groups:\n{groups}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("groups", nargs="*", metavar="GROUP", help="default: all of them")
    parser.add_argument("--runs", type=int, choices=range(1, 21), default=3, metavar="N")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures here")
    args = parser.parse_args()
    if unknown := [name for name in args.groups if name not in GROUPS]:
        parser.error(f"{unknown[0]} is not one of {', '.join(GROUPS)}")
    if args.json and not args.json.parent.is_dir():
        parser.error(f"there is no folder {args.json.parent}")
    return args


def main() -> int:
    args = arguments()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts without it.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    figures: dict[str, Figure] = {}
    failed = False
    for name in args.groups or GROUPS:
        try:
            asyncio.run(measure(name, args.runs, figures))
        except Exception as error:  # The other groups' figures are still worth having.
            failed = True
            cause = error if isinstance(error, BenchError) else traceback.format_exc()
            print(f"{name} could not be measured: {cause}", file=sys.stderr)
        except KeyboardInterrupt:
            failed = True
            break
    publish([*figures.values()], args.json)
    return failed or any(figure.met is False for figure in figures.values())


sys.exit(main())
