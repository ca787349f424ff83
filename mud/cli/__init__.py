"""The `mud` command. A subcommand's module imports what it needs only when it runs."""

import os
from importlib.metadata import version
from typing import Annotated

import typer

from mud.cli import (
    account,
    authoring,
    check,
    draft,
    graph,
    interview,
    playtest,
    serve,
    talk,
    topics,
)

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(check.check)
app.command()(graph.graph)
app.command()(authoring.new)
app.command()(talk.talk)
app.command()(playtest.playtest)
app.command()(draft.draft)
app.command()(interview.interview)
app.command()(topics.topics)
app.command()(authoring.schema)
app.command()(authoring.import_card)
app.command()(account.backup)
app.add_typer(account.commands, name="account")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(version("parley-mud"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Parley: a MUD server whose characters hold real conversations."""


def main() -> None:
    # numpy's threads spin as they wait for each other, on the cores that the Writer needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    app(prog_name="mud")
