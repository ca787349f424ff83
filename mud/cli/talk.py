"""`mud talk`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from mud.cli.options import AiOption, ConfigOption, ModelOption, PluginOption, WorldOption
from mud.cli.startup import (
    character_in,
    fail,
    playable_world,
    plugins_from,
    settings_from,
    wait_for_model,
)

if TYPE_CHECKING:
    from mud.workbench.sandbox import Sandbox


def talk(
    vnum: int,
    world: WorldOption = None,
    plugin: PluginOption = None,
    ai: AiOption = None,
    model: ModelOption = None,
    config: ConfigOption = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the talk down as a playtest.")
    ] = None,
) -> None:
    """Talk with one character, with no server, and see the reasons for each answer."""
    import asyncio

    from mud.workbench.sandbox import open_sandbox
    from mud.workbench.talk import Talk

    settings = settings_from(config, world=world or None, plugin=plugin or None, ai=ai, model=model)
    plugins = plugins_from(settings)
    definitions, _ = playable_world(settings, plugins.language)
    character = character_in(definitions, vnum)
    # The loop runs only between lines, so the terminal keeps its own editing and Ctrl-C.
    with suppress(KeyboardInterrupt), asyncio.Runner() as runner, ExitStack() as stack:
        file = stack.enter_context(_new_file(record)) if record else None
        game = AsyncExitStack()
        stack.callback(lambda: runner.run(game.aclose()))
        opening = open_sandbox(settings, definitions, plugins=plugins)
        sandbox = runner.run(game.enter_async_context(opening))
        runner.run(_model_or_mock(sandbox))
        conversation = Talk(sandbox, typer.echo, file)
        runner.run(conversation.begin(character.mob))
        for line in _lines():
            runner.run(conversation.hear(line))
            if conversation.over:
                break


def _new_file(path: Path) -> TextIO:
    try:
        return path.open("x", encoding="utf-8")
    except OSError as error:
        fail(f"Cannot record to {path}: {error.strerror}.")


async def _model_or_mock(sandbox: Sandbox) -> None:
    from mud.workbench.sandbox import Mistake

    try:
        await wait_for_model(sandbox)
    except Mistake as mistake:
        typer.echo(f"{mistake} The mock answers in its place.", err=True)
        sandbox.app.switch.turn(on=False)
        await sandbox.app.switch.close()


def _lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)
        return
    with suppress(ImportError):
        import readline  # noqa: F401 - importing it gives `input` history and editing
    with suppress(EOFError):
        while True:
            yield input("> ")
