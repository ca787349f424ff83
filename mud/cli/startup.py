"""What most subcommands begin with. Each failure is a short message and exit status 1."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from mud.content.characters import Character
    from mud.content.language import Language
    from mud.content.loader import Loaded
    from mud.content.world import World
    from mud.plugin_host.loading import Plugins
    from mud.settings.sections import Settings
    from mud.workbench.sandbox import Sandbox

WAITING = "Waiting for the model. `--ai mock` needs none."


def fail(message: object) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def settings_from(config: Path | None, **flags: object) -> Settings:
    from mud.settings.loading import load_settings
    from mud.settings.sources import SettingsError

    try:
        return load_settings(config, **flags)
    except SettingsError as error:
        fail(error)


def plugins_from(settings: Settings) -> Plugins:
    from mud.plugin_host.faults import PluginError
    from mud.plugin_host.loading import load_plugins

    try:
        return load_plugins(settings.server.plugins)
    except PluginError as error:
        fail(error)


def playable_world(settings: Settings, language: Language) -> tuple[World, int]:
    """The world, and how many warnings it has."""
    world, loaded = loaded_world(settings, language)
    return world, len(loaded.warnings)


def loaded_world(settings: Settings, language: Language) -> tuple[World, Loaded]:
    from mud.content.circle.cache import USER_CACHE
    from mud.content.loader import load_world
    from mud.content.problems import report

    loaded = load_world(
        settings.paths.layers, language, talkers=settings.game.talkers, cache=USER_CACHE
    )
    if not loaded.world:
        fail(f"{report(loaded.errors)}\nThe world has {len(loaded.errors)} error(s).")
    return loaded.world, loaded


def character_in(world: World, vnum: int) -> Character:
    if vnum not in world.characters:
        known = ", ".join(map(str, sorted(world.characters)[:20])) or "none"
        fail(f"No character has the vnum {vnum}. This world's are: {known}.")
    return world.characters[vnum]


async def wait_for_model(sandbox: Sandbox) -> None:
    """Raises Mistake if it cannot be had."""
    if sandbox.app.settings.ai.primary != "mock":
        typer.echo(WAITING, err=True)
        await sandbox.wait_for_model()
