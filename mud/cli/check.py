"""`mud check`: loads a world and analyses its story, without starting the game."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated

import typer

from mud.cli.options import ConfigOption, PluginOption, WorldOption
from mud.cli.startup import plugins_from, settings_from
from mud.content.collector import collector_paused

if TYPE_CHECKING:
    from mud.content.loader import Loaded
    from mud.content.problems import Problem
    from mud.settings.sections import Settings
    from mud.solver.analysis import Analysis, Walkthrough

_COUNTED = ("rooms", "mobs", "objects", "zones", "shops", "characters")
_ERRORS_OF_A_KIND = 100


def check(
    world: WorldOption = None,
    plugin: PluginOption = None,
    config: ConfigOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    solve: Annotated[
        bool, typer.Option("--solve", help="Also print a walkthrough to each ending.")
    ] = False,
) -> None:
    """Report a world's errors, and what no play can reach. Exit 1 on an error."""
    with collector_paused():  # Importing, loading and searching make next to no cycles.
        from mud.content.loader import load_world
        from mud.content.problems import in_order

        settings = settings_from(config, world=world or None, plugin=plugin or None)
        language = plugins_from(settings).language
        loaded = load_world(settings.paths.layers, language, talkers=settings.game.talkers)
        story = _analysed(loaded, settings, solve)
    lists = {
        "errors": loaded.errors,
        "warnings": in_order(loaded.warnings + story.warnings),
        "judgement": story.judgement,
        "undecided": story.undecided,
    }
    walkthroughs = story.walkthroughs if solve and loaded.world else None
    typer.echo((_as_json if as_json else _as_text)(loaded, lists, walkthroughs))
    if loaded.errors:
        raise typer.Exit(1)


def _analysed(loaded: Loaded, settings: Settings, solve: bool) -> Analysis:
    from mud.game.display.socials import SOCIALS
    from mud.npc.knowledge.topics import Matcher
    from mud.solver.analysis import Analysis, analyse

    if not loaded.world:
        return Analysis()
    matcher = Matcher(settings.topics)
    if any(len(character.topics) > 1 for character in loaded.world.characters.values()):
        matcher.start()  # It loads while the story is searched.
    return analyse(
        loaded.world,
        loaded.places,
        similarity=matcher.similarity,
        socials=SOCIALS,
        usual_gold=settings.game.start_gold,
        solve=solve,
    )


def _as_json(
    loaded: Loaded, lists: dict[str, list[Problem]], walkthroughs: list[Walkthrough] | None
) -> str:
    records = {name: [problem._asdict() for problem in found] for name, found in lists.items()}
    if walkthroughs is not None:
        records["walkthroughs"] = [walkthrough._asdict() for walkthrough in walkthroughs]
    return json.dumps({**loaded.counts, "left_out": loaded.left_out, **records}, indent=2)


def _as_text(
    loaded: Loaded, lists: dict[str, list[Problem]], walkthroughs: list[Walkthrough] | None
) -> str:
    from mud.content.problems import report

    sections = {
        "Left to a model's judgement": report(lists["judgement"]),
        "Not proved": report(lists["undecided"]),
        "Warnings": report(lists["warnings"]),
        "In the Circle files, but not run here": "\n".join(
            f"{count:>7,}  {kind}" for kind, count in loaded.left_out.items()
        ),
        "Errors": report(lists["errors"], each_kind=_ERRORS_OF_A_KIND),
    }
    parts = [f"{heading}:\n{text}" for heading, text in sections.items() if text]
    if walkthroughs is not None:
        parts += list(map(_walkthrough, walkthroughs)) or ["This world has no ending to walk to."]
    sizes = ", ".join(_counted(loaded.counts[name], name) for name in _COUNTED)
    found = ", ".join(_counted(len(lists[name]), name) for name in ("errors", "warnings"))
    return "\n\n".join([*parts, f"{sizes}: {found}."])


def _walkthrough(walkthrough: Walkthrough) -> str:
    from mud.content.problems import quoted

    heading = f"Walkthrough to the ending {quoted(walkthrough.ending)}:"
    lines = ["# no play was found"] if walkthrough.lines is None else walkthrough.lines
    return "\n  ".join([heading, *lines])


def _counted(number: int, plural: str) -> str:
    return f"{number} {plural.removesuffix('s') if number == 1 else plural}"
