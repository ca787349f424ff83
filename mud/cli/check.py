"""`mud check`: loads a world and reports on it, without starting the game."""

import json
from typing import Annotated

import typer

from mud.cli.options import WorldOption
from mud.content.loader import Loaded, load_world, report, shipped_world

_COUNTED = ("rooms", "mobs", "objects", "zones", "shops", "characters")


def check(
    world: WorldOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Report all that is wrong with a world. Exit 1 on an error."""
    loaded = load_world(world or [shipped_world()])
    typer.echo(_as_json(loaded) if as_json else _as_text(loaded))
    if loaded.errors:
        raise typer.Exit(1)


def _as_json(loaded: Loaded) -> str:
    lists = {"errors": loaded.errors, "warnings": loaded.warnings}
    problems = {name: [problem._asdict() for problem in found] for name, found in lists.items()}
    return json.dumps({**loaded.counts, **problems}, indent=2)


def _as_text(loaded: Loaded) -> str:
    counts = ", ".join(f"{loaded.counts[name]:,} {name}" for name in _COUNTED)
    return "\n".join([report(loaded.errors), report(loaded.warnings), counts])
