"""`mud interview`."""

from pathlib import Path
from typing import Annotated

import typer

from mud.cli.options import AiOption, ConfigOption, ModelOption, PluginOption, WorldOption
from mud.cli.startup import fail, playable_world, plugins_from, settings_from, wait_for_model


def interview(
    file: Annotated[Path, typer.Argument(help="A table of lines to say, or a draft.")],
    world: WorldOption = None,
    plugin: PluginOption = None,
    ai: AiOption = None,
    model: ModelOption = None,
    config: ConfigOption = None,
    every_reply: Annotated[
        bool, typer.Option("--all", help="Also print the replies that fit.")
    ] = False,
) -> None:
    """Put an interview's lines to characters, and print the misses. Exit 1 if there is one."""
    import asyncio

    from mud.content.problems import Findings, report
    from mud.workbench.interviews.misses import show_misses
    from mud.workbench.interviews.table import read_interview
    from mud.workbench.sandbox import Mistake, open_sandbox

    findings = Findings()
    rows = read_interview(file, findings)
    if findings.errors:
        fail(report(findings.errors))
    settings = settings_from(config, world=world or None, plugin=plugin or None, ai=ai, model=model)
    plugins = plugins_from(settings)
    definitions, _ = playable_world(settings, plugins.language)
    first_rows = {row.question.mob: row.place for row in reversed(rows)}
    for mob in sorted(first_rows.keys() - definitions.characters.keys()):
        findings.error(first_rows[mob], f"no character has the vnum {mob}; is a --world missing?")
    if findings.errors:
        fail(report(findings.errors))

    async def hold() -> int:
        async with open_sandbox(settings, definitions, plugins=plugins) as sandbox:
            await wait_for_model(sandbox)
            return await show_misses(sandbox, rows, typer.echo, every_reply=every_reply)

    try:
        misses = asyncio.run(hold())
    except Mistake as mistake:
        fail(mistake)
    raise typer.Exit(1 if misses else 0)
