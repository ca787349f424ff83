"""`mud serve`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mud.cli.options import (
    AiOption,
    ConfigOption,
    DataOption,
    ModelOption,
    PluginOption,
    WorldOption,
)
from mud.cli.startup import fail, playable_world, plugins_from, settings_from


def serve(
    world: WorldOption = None,
    plugin: PluginOption = None,
    build: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The last layer, which builders write to in the game."),
    ] = None,
    data: DataOption = None,
    config: ConfigOption = None,
    host: Annotated[str | None, typer.Option(help="The address. Default: 127.0.0.1.")] = None,
    port: Annotated[int | None, typer.Option(help="The telnet port. Default: 4000.")] = None,
    web_port: Annotated[
        int | None, typer.Option(help="The web port; 0 is off. Default: 4001.")
    ] = None,
    ai: AiOption = None,
    model: ModelOption = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Reload the world whenever a file of it is saved.")
    ] = False,
) -> None:
    """Run the game."""
    import gc

    # Start-up makes a great many objects and no garbage, so collecting would only slow it.
    gc.disable()
    from mud.console import console_log
    from mud.game.state.saves import UnreadableSave
    from mud.net.telnet.server import ListenError
    from mud.server import run_server
    from mud.settings.loading import load_settings
    from mud.store.errors import StoreError

    flags: dict[str, object] = {"world": world or None, "data": data, "ai": ai, "model": model}
    flags |= {"host": host, "port": port, "web_port": web_port, "plugin": plugin or None}
    flags["build"] = build
    settings = settings_from(config, **flags)
    if layer := settings.paths.build_layer:
        try:
            layer.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            fail(f"Cannot make the folder {layer} for building: {error.strerror}.")
    plugins = plugins_from(settings)
    definitions, warnings = playable_world(settings, plugins.language)
    try:
        with console_log(settings.console):
            reread = partial(load_settings, config, **flags)
            stopped_cleanly = run_server(settings, plugins, definitions, warnings, reread, watch)
    except (ListenError, StoreError, UnreadableSave) as error:
        fail(error)
    raise typer.Exit(0 if stopped_cleanly else 1)
