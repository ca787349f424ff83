"""`mud draft`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mud.cli.options import AiOption, ConfigOption, ModelOption, PluginOption, WorldOption
from mud.cli.startup import WAITING, fail, loaded_world, plugins_from, settings_from


def draft(
    vnum: Annotated[int, typer.Argument(help="The mob's number.")],
    world: WorldOption = None,
    plugin: PluginOption = None,
    ai: AiOption = None,
    model: ModelOption = None,
    config: ConfigOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save it here, unless the file exists.")
    ] = None,
) -> None:
    """Print a world file with a character and an interview that the model proposes for a mob."""
    import asyncio

    from mud.workbench.drafting.document import as_world_file
    from mud.workbench.drafting.model import open_drafter
    from mud.workbench.drafting.proposal import propose
    from mud.workbench.sandbox import Mistake

    if out:
        _check_name(out)
    settings = settings_from(config, world=world or None, plugin=plugin or None, ai=ai, model=model)
    definitions, loaded = loaded_world(settings, plugins_from(settings).language)
    mob = definitions.mobs.get(vnum) or fail(f"No mob has the vnum {vnum}. Is a --world missing?")
    is_written = vnum in definitions.characters and loaded.places.is_yaml("characters", vnum)
    written = definitions.characters[vnum] if is_written else None
    tell = partial(typer.echo, err=True)
    if written:
        place = loaded.places.of("characters", vnum)
        if out and _in_or_before(out, Path(place.file), settings.paths.layers):
            fail(f"Mob {vnum} has a character, at {place}. Save its draft in a later layer.")
        tell(f"Mob {vnum} has a character, at {place}, so this is a patch for a later layer.")

    async def drafted() -> str:
        if settings.ai.primary != "mock":
            tell(WAITING)
        async with open_drafter(settings, tell) as drafter:
            proposal = await propose(definitions, mob, written, drafter.ask)
            if settings.ai.primary == "mock":
                tell("With no model, this is only an outline from the mob's own text.")
            elif proposal.unanswered:
                tell(f"The model gave nothing usable for: {', '.join(proposal.unanswered)}.")
            return as_world_file(proposal, written, drafter.name)

    try:
        raw = asyncio.run(drafted()).encode()
    except Mistake as mistake:
        fail(mistake)
    if out:
        _save(raw, out)
    else:
        typer.echo(raw, nl=False)


def _check_name(out: Path) -> None:
    if out.exists():
        fail(f"{out} exists already, and a draft overwrites nothing.")
    if out.suffix.lower() not in (".yaml", ".yml"):
        fail(f"{out} would be no part of a world: its name must end in .yaml.")


def _in_or_before(out: Path, file: Path, layers: list[Path]) -> bool:
    last = max(number for number, layer in enumerate(layers) if file.is_relative_to(layer))
    return any(out.resolve().is_relative_to(layer.resolve()) for layer in layers[: last + 1])


def _save(raw: bytes, out: Path) -> None:
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("xb") as file:
            file.write(raw)
    except OSError as error:
        typer.echo(raw, nl=False)
        fail(f"Cannot save the draft above as {out}: {error.strerror}.")
    typer.echo(f"Saved as {out}. Edit it, and try it with `mud interview {out}`.", err=True)
