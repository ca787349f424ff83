"""`mud account` and `mud backup`, which work beside a running server."""

from __future__ import annotations

import sys
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mud.cli.options import ConfigOption, DataOption
from mud.cli.startup import fail, settings_from

if TYPE_CHECKING:
    from mud.store.accounts import Account, Accounts, Listed
    from mud.store.scrubber import DiskScrubber
    from mud.store.store import Store

SCRUB_PATIENCE_S = 30
COMMAND_LINE = "(command line)"

commands = typer.Typer(no_args_is_help=True, help="List and change players' accounts.")
Name = Annotated[str, typer.Argument(metavar="NAME")]


class RoleName(StrEnum):
    player = "player"
    builder = "builder"
    admin = "admin"


@commands.command("list")
def list_(data: DataOption = None, config: ConfigOption = None) -> None:
    """Print every account: its name, role, latest login, and any ban or mute."""

    async def table(store: Store) -> str:
        rows = map(_row, await store.accounts.listed())
        return "\n".join([f"{'Name':<21}{'Role':<9}{'Last login (UTC)':<18}Status", *rows])

    _with_store(data, config, table)


def _row(listed: Listed) -> str:
    account, last_login = listed
    status = "; ".join(
        state
        + (f" until {_time(penalty.ends)}" if penalty.ends else "")
        + (f": {penalty.reason}" if penalty.reason else "")
        for state, penalty in (("banned", account.ban), ("muted", account.mute))
        if penalty
    )
    return f"{account.name:<21}{account.role:<9}{_time(last_login):<18}{status}".rstrip()


def _time(timestamp: float | None) -> str:
    return "-" if timestamp is None else f"{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%d %H:%M}"


@commands.command()
def invite(data: DataOption = None, config: ConfigOption = None) -> None:
    """Print a code that lets one newcomer in, while registration is by invitation."""

    async def issue(store: Store) -> str:
        store.audit.record(COMMAND_LINE, "made an invitation")
        return await store.invitations.issue()

    _with_store(data, config, issue)


@commands.command()
def role(name: Name, role: RoleName, data: DataOption = None, config: ConfigOption = None) -> None:
    """Make someone a player, a builder or an admin."""

    async def change(accounts: Accounts, account: Account) -> str:
        await accounts.set_role(account.id, role.value)
        return f"{account.name}'s role is now {role}."

    _change(name, data, config, change)


@commands.command()
def password(name: Name, data: DataOption = None, config: ConfigOption = None) -> None:
    """Set a new password, asked for at the terminal or read from standard input."""
    from mud.store.credentials import hash_password

    if sys.stdin.isatty():
        new = typer.prompt("New password", hide_input=True, confirmation_prompt=True)
    else:
        new = sys.stdin.readline().strip()

    async def change(accounts: Accounts, account: Account) -> str:
        await accounts.set_password(account.id, await hash_password(new))
        return f"{account.name}'s password is changed."

    _change(name, data, config, change)


@commands.command()
def delete(name: Name, data: DataOption = None, config: ConfigOption = None) -> None:
    """Erase a player: account, belongings, progress, mail, posts, memories, rumours and log."""
    if sys.stdin.isatty():
        typer.confirm(f"Erase {name} for good?", abort=True)

    async def change(accounts: Accounts, account: Account) -> str:
        await accounts.delete(account.id)
        return f"{account.name} is deleted."

    _change(name, data, config, change)


def backup(file: Path, data: DataOption = None, config: ConfigOption = None) -> None:
    """Copy the database safely, even while the server runs."""
    from mud.store import backup
    from mud.store.errors import StoreError

    try:
        backup.backup(settings_from(config, data=data).paths.data.expanduser(), file)
    except StoreError as error:
        fail(error)
    typer.echo(f"Backed up to {file}.")


def _change(
    name: str,
    data: Path | None,
    config: Path | None,
    change: Callable[[Accounts, Account], Awaitable[str]],
) -> None:
    from mud.store.errors import AccountError

    async def audited(store: Store) -> str:
        if not (account := await store.accounts.find(name)):
            raise AccountError(f"There is no account called {name} in {store.path}.")
        news = await change(store.accounts, account)
        store.audit.record(COMMAND_LINE, news)
        if store.scrubber.is_owed:
            await _scrub(store.scrubber, account.name)
        return news

    _with_store(data, config, audited)


def _with_store(
    data: Path | None, config: Path | None, work: Callable[[Store], Awaitable[str]]
) -> None:
    """Print what `work` returns."""
    import asyncio

    from mud.store.errors import AccountError, StoreError
    from mud.store.store import Store

    settings = settings_from(config, data=data)

    async def run() -> str:
        folder = settings.paths.data.expanduser()
        store = await Store.open(folder, settings.log, typer.echo, exclusive=False)
        try:
            return await work(store)
        finally:
            await store.close()

    try:
        typer.echo(asyncio.run(run()))
    except (AccountError, StoreError) as error:
        fail(error)


async def _scrub(scrubber: DiskScrubber, name: str) -> None:
    from mud.store.errors import StoreError

    try:
        await scrubber.scrub()
    except StoreError as delay:
        typer.echo(f"{delay} Waiting up to {SCRUB_PATIENCE_S} seconds.", err=True)
        try:
            await scrubber.scrub(SCRUB_PATIENCE_S)
        except StoreError as error:
            raise StoreError(
                f"{error} The account is gone, but {name}'s words are still in the files. "
                "The server removes them as soon as it can, or when it next starts."
            ) from error
