"""Measures conversation on a real model. Read the transcript as well as the table."""

import argparse
import asyncio
from pathlib import Path

from tools.measure.eval import cache, clues, company, memory, reuse, secrets, topics
from tools.measure.eval.trial import Trial
from tools.measure.report import publish

PARTS = {
    part.__name__.rpartition(".")[2]: part
    for part in (topics, cache, reuse, clues, company, memory, secrets)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/eval", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; or all")
    parser.add_argument("--ai", default="local", help="as for `mud serve`")
    parser.add_argument("--model", help="as for `mud serve`")
    parser.add_argument("--tuning", action="store_true", help="leave out the held-out cases")
    parser.add_argument("--json", type=Path, default=Path("results/eval.json"))
    options = parser.parse_args()
    if unknown := {*options.parts} - {*PARTS}:
        parser.error(f"no part is called {', '.join(unknown)}")

    figures, ai = [], {"backend": options.ai, "writer_model": options.model}
    options.json.parent.mkdir(parents=True, exist_ok=True)
    with options.json.with_suffix(".txt").open("w") as transcript:
        trial = Trial(ai, options.tuning, transcript)
        for name in options.parts or PARTS:
            trial.write(f"== {name}")
            figures += asyncio.run(PARTS[name].measure(trial))
    publish(figures, options.json)
    print(f"\nThe transcript is in {transcript.name}")


main()
