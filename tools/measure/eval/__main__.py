"""Measures conversation on a real model. Read the transcripts as well as the table.

Targets are judged on held-out cases. Exits 1 if one is missed or a part cannot run.
"""

import argparse
import asyncio
import sys
from pathlib import Path

from mud.settings.sources import SettingsError
from tools.harness.server import HarnessError
from tools.measure.eval.interview import every_interview
from tools.measure.eval.parts import cache, clues, interviews, memory, reuse, secrets, topics, wait
from tools.measure.eval.run import Run, Transcripts
from tools.measure.report import publish
from tools.measure.revisions import RELEASE

PARTS = {
    part.__name__.rpartition(".")[2]: part
    for part in (interviews, clues, memory, wait, secrets, topics, cache, reuse)
}


def main() -> int:
    options = _options()
    options.json.parent.mkdir(parents=True, exist_ok=True)
    chosen = [
        interview
        for interview in every_interview()
        if interview.name in (options.interview or [interview.name])
        and options.set in (None, interview.file.parent.name)
    ]
    if not chosen:
        sys.exit(f"No interview of that name is in the {options.set} set.")
    run = Run(
        options.ai,
        options.model,
        chosen,
        Transcripts(options.json),
        tuning=options.set == "tuning",
        sample=options.sample,
        baseline=options.baseline,
        baseline_model=options.baseline_model,
    )
    figures, all_ran = [], True
    for name in options.parts or PARTS:
        try:
            figures += asyncio.run(PARTS[name].measure(run))
        except (HarnessError, SettingsError) as error:
            all_ran = False
            print(f"{name} could not be measured: {error}", file=sys.stderr)
    publish(figures, options.json)
    for file in run.transcripts.begun:
        print(f"Transcript: {file}", file=sys.stderr)
    return 0 if all_ran and all(figure.met is not False for figure in figures) else 1


def _options() -> argparse.Namespace:
    listed = (f"  {name:12}{part.__doc__}" for name, part in PARTS.items())
    parser = argparse.ArgumentParser(
        "tools/eval",
        description=__doc__,
        epilog="\n".join(["parts:", *listed]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add, only = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    names = sorted({interview.name for interview in every_interview()})
    add("parts", nargs="*", metavar="PART", help="default: all of them")
    add("--ai", default="local", help="as for `mud serve`")
    add("--model", help="as for `mud serve`")
    only("--tuning", dest="set", action="store_const", const="tuning", help="no held-out case")
    only("--held-out", dest="set", action="store_const", const="held-out", help="no other")
    add("--interview", action="append", choices=names, help="only these; `wait` uses the first")
    add("--sample", type=int, metavar="N", help="lines of each interview, or cases of each part")
    add("--baseline", default=RELEASE, metavar="REVISION", help=f"for `wait`; default: {RELEASE}")
    add("--baseline-model", metavar="MODEL", help="default: that revision's own")
    add("--json", type=Path, default=Path("results/eval.json"), help="transcripts go beside it")
    options = parser.parse_intermixed_args()
    if unknown := {*options.parts} - {*PARTS}:
        parser.error(f"no part is called {', '.join(unknown)}")
    if options.sample is not None and options.sample < 1:
        parser.error("--sample must be at least 1")
    return options


sys.exit(main())
