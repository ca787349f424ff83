"""The command table: what can be typed, by whom, and what an abbreviation means."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from mud.game.state.entities import Player, Position, Role

# These win an abbreviation, in this order, as a Diku player's fingers expect.
FAVOURED = (
    "north", "east", "south", "west", "up", "down", "look", "inventory", "get", "kill", "drop",
    "give", "say", "ask", "tell", "open", "close", "flee", "help", "journal", "put", "rest",
    "reply", "score", "stand", "wear", "who", "whisper", "examine", "equipment", "buy", "list",
    "sleep", "consider", "remove", "unlock", "gossip", "map", "wake",
)  # fmt: skip


class Tier(IntEnum):
    """Of two commands that begin alike, the one of the lower tier has the abbreviation."""

    USUAL = 0
    SOCIAL = 1
    PLUGIN = 2
    RECENT = 3
    """Added since players learnt the abbreviations, and so it takes none of theirs."""


class Refusal(Exception):
    """Ends a command with a message to the player."""


class Args(NamedTuple):
    """What follows the command's name."""

    rest: str

    def split(self, usage: str) -> tuple[str, str]:
        """The first word and all that follows it. Refuses with `usage` unless there are both."""
        first, _, others = self.rest.partition(" ")
        if not others.strip():
            raise Refusal(usage)
        return first, others.strip()


@dataclass(frozen=True)
class Command:
    name: str
    run: Callable[[Player, Args], None]
    help: str
    theme: str
    aliases: tuple[str, ...] = ()
    role: Role = Role.PLAYER
    position: Position = Position.SLEEPING
    exact: bool = False
    """It must be typed in full."""
    tier: Tier = Tier.USUAL
    free_text: bool = False
    """It takes the player's own words, so a semicolon among them starts no other command."""

    @cached_property
    def usage(self) -> str:
        """The line of its help that shows how it is typed, if there is one."""
        return self.help.partition("Usage: ")[2].partition("\n")[0]

    @cached_property
    def stands_alone(self) -> bool:
        """Its usage shows no argument."""
        return bool(self.usage) and all(map(self.is_called, self.usage.split(", ")))

    @cached_property
    def needs_no_argument(self) -> bool:
        """One of the forms in its usage is its name alone."""
        return any(map(self.is_called, self.usage.split(", ")))

    def is_called(self, word: str) -> bool:
        return word == self.name or word in self.aliases


Handler = TypeVar("Handler", bound=Callable[..., None])


def command(
    name: str,
    *aliases: str,
    role: Role = Role.PLAYER,
    position: Position = Position.SLEEPING,
    exact: bool = False,
    free_text: bool = False,
    recent: bool = False,
) -> Callable[[Handler], Handler]:
    """Mark a function or method as a command. Its docstring is its help, its module its theme."""

    def mark(handler: Handler) -> Handler:
        theme = handler.__module__.rpartition(".")[2]
        tier = Tier.RECENT if recent else Tier.SOCIAL if theme == "socials" else Tier.USUAL
        text = inspect.getdoc(handler) or ""
        vars(handler)["command"] = Command(
            name,
            handler,
            text,
            theme,
            aliases,
            role,
            position,
            exact,
            tier=tier,
            free_text=free_text,
        )
        return handler

    return mark


class CommandTable:
    def __init__(self) -> None:
        self.commands: list[Command] = []
        self._by_role: dict[Role, dict[str, Command]] = {}

    def add(self, new: Command) -> None:
        self.commands.append(new)
        self._by_role.clear()

    def include(self, source: Any) -> None:
        """Add the commands that a module or an object has, and any in its list `COMMANDS`."""
        members = [member for _, member in inspect.getmembers(source, inspect.isroutine)]
        for member in (*members, *getattr(source, "COMMANDS", ())):
            if isinstance(found := getattr(member, "command", None), Command):
                self.add(replace(found, run=member))

    def find(self, word: str, role: Role) -> Command | None:
        if role not in self._by_role:
            self._by_role[role] = self._spellings(role)
        return self._by_role[role].get(word.lower())

    def available(self, role: Role) -> list[Command]:
        """Of two with one name, the later: a plugin's replaces a built-in one."""
        return [*{entry.name: entry for entry in self.commands if entry.role <= role}.values()]

    def _spellings(self, role: Role) -> dict[str, Command]:
        named = {entry.name: entry for entry in self.available(role)}
        # One that was replaced passes its aliases and abbreviations on.
        allowed = [entry for entry in self.commands if entry.role <= role]
        spellings = {word: named[e.name] for e in allowed for word in (e.name, *e.aliases)}
        for entry in sorted(allowed, key=_rank):
            for length in range(1, 0 if entry.exact else len(entry.name)):
                spellings.setdefault(entry.name[:length], named[entry.name])
        return spellings


def _rank(entry: Command) -> tuple[int, Tier, Role, str]:
    favour = FAVOURED.index(entry.name) if entry.name in FAVOURED else len(FAVOURED)
    return favour, entry.tier, entry.role, entry.name
