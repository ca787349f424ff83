"""What `register` is given."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import replace
from functools import partial, wraps
from inspect import getdoc, iscoroutinefunction, isgeneratorfunction, signature
from pathlib import Path
from random import Random
from typing import Any, Literal, TypeVar, get_args, get_origin

from mud.content.language import Check, ConditionKind, EffectKind, Tables
from mud.content.problems import CONTROL
from mud.game.game import Game
from mud.game.parser.table import Args, Command, Refusal, Tier
from mud.game.state import entities, items
from mud.game.state.game_state import Stat
from mud.plugin_host import events
from mud.plugin_host.faults import FAULTS
from mud.plugin_host.handles import Creature, Item, Mob, Player, Room, body_of, handle
from mud.plugin_host.objects import info_of
from mud.plugin_host.plugin import Plugin
from mud.plugin_host.tables import Table, can_be_written, table_kind

MAX_TIMERS = 10_000
SHORTEST_WAIT_S = 0.1

RoleName = Literal["player", "builder", "admin"]
PositionName = Literal["sleeping", "resting", "sitting", "fighting", "standing"]

E = TypeVar("E")
AnyFunction = TypeVar("AnyFunction", bound=Callable[..., object])
CommandFunction = TypeVar("CommandFunction", bound=Callable[[Player, Args], object])
EffectFunction = TypeVar("EffectFunction", bound=Callable[[Player, Any], object])
Job = TypeVar("Job", bound=Callable[[], object])
Modifier = TypeVar("Modifier", bound=Callable[[Creature, int], int])
Gauge = TypeVar("Gauge", bound=Callable[[Player], tuple[int, int] | None])
ScoreLine = TypeVar("ScoreLine", bound=Callable[[Player], str])
ItemUse = TypeVar("ItemUse", bound=Callable[[Player, Item, str], bool])
CheckFunction = TypeVar("CheckFunction", bound=Callable[[Any, Any], Iterable[str]])


class Api:
    """The decorators are for use in `register`; the rest is for use in play."""

    def __init__(self, plugin: Plugin) -> None:
        self._plugin = plugin
        self._timers = 0

    def command(
        self,
        name: str,
        *aliases: str,
        role: RoleName = "player",
        position: PositionName = "resting",
        free_text: bool = False,
    ) -> Callable[[CommandFunction], CommandFunction]:
        """Add a command, for this role and position or higher. The docstring is its help."""
        for word in (name, *aliases):
            if not (isinstance(word, str) and re.fullmatch("[a-z][a-z0-9_]*", word)):
                raise ValueError(
                    'name a command with one lower-case word, as in api.command("dig")'
                )
        _one_of(role, get_args(RoleName))
        _one_of(position, get_args(PositionName))

        def add(function: CommandFunction) -> CommandFunction:
            def run(actor: entities.Player, args: Args) -> None:
                if not self._plugin.run(function, Player(actor), args, may_refuse=True):
                    raise Refusal("Something went wrong with that. It has been logged.")

            new = Command(
                name,
                run,
                help=getdoc(function) or f"Usage: {name}",
                theme=self._plugin.name.rpartition(".")[2].lower(),
                aliases=aliases,
                role=entities.Role.named(role),
                position=entities.Position[position.upper()],
                free_text=free_text,
                tier=Tier.PLUGIN,
            )
            self._declare(function, "actor", "args")
            self._plugin.add_command(new)
            return function

        return add

    def on(self, kind: type[E]) -> Callable[[Callable[[E], object]], Callable[[E], object]]:
        """Listen to one kind of event."""
        if kind not in events.SOURCES:
            raise ValueError("give `on` an event's class from mud.api, as in api.on(Moved)")

        def add(function: Callable[[E], object]) -> Callable[[E], object]:
            def listen(event: object) -> None:
                self._plugin.run(function, events.translated(event, kind))

            self._declare(function, "event")
            source = events.SOURCES[kind]
            self._plugin.additions.append(lambda game: game.events.subscribe(source, listen))
            return function

        return add

    def effect(self, function: EffectFunction) -> EffectFunction:
        """Add an effect for rules. Its name is the key, and its value's annotation the schema."""

        @wraps(function)
        def apply(player: entities.Player, value: object) -> None:
            self._plugin.run(function, Player(player), deepcopy(value))

        self._declare(function, "player", "value")
        kind = EffectKind(apply, opaque=True)
        self._plugin.add_kind(kind)
        if not can_be_written(kind.takes):
            raise TypeError(
                "an effect's value is a str, int, float, bool or Literal of lower-case words, "
                "or a list[...] or dict[str, ...] of those"
            )
        return function

    def condition(self, function: AnyFunction) -> AnyFunction:
        """Add a condition for `when`. It returns a bool, an int, or a Literal of words."""
        shape = signature(function, eval_str=True)
        returns = bool if shape.return_annotation is shape.empty else shape.return_annotation
        words = get_args(returns) if get_origin(returns) is Literal else ()
        if returns not in (bool, int) and {*map(type, words)} != {str}:
            raise TypeError("a condition returns bool, int, or a Literal of words")
        check: Callable[[Any], str | int] = (
            partial(_one_of, choices=words) if words else _whole if returns is int else bool
        )

        @wraps(function)
        def ask(player: entities.Player, *arguments: object) -> object:
            given = Player(player), *arguments
            return self._plugin.call(function, *given, check=check, otherwise="" if words else 0)

        self._declare(function, "player", *[*shape.parameters][1:])
        self._plugin.add_kind(ConditionKind(ask, gives=words or returns, opaque=True))
        return function

    def modifier(self, stat: Stat) -> Callable[[Modifier], Modifier]:
        """Change one of a creature's numbers: the function takes both, and returns the number."""
        _one_of(stat, get_args(Stat))

        def add(function: Modifier) -> Modifier:
            def modify(fighter: entities.Creature, value: int) -> int:
                given = handle(fighter), value
                return self._plugin.call(function, *given, check=_whole, otherwise=value)

            self._declare(function, "fighter", "value")
            self._plugin.additions.append(
                lambda game: game.modifiers.setdefault(stat, []).append(modify)
            )
            return function

        return add

    def gauge(self, function: Gauge) -> Gauge:
        """Show a player's (amount, most) in `score` and the prompt, by the function's name."""

        def read(player: entities.Player) -> tuple[int, int] | None:
            return self._plugin.call(function, Player(player), check=_reading, otherwise=None)

        self._declare(function, "player")
        self._plugin.additions.append(lambda game: game.gauges.update({function.__name__: read}))
        return function

    def score(self, function: ScoreLine) -> ScoreLine:
        """Add what the function returns to `score`."""

        def read(player: entities.Player) -> str:
            return self._plugin.call(function, Player(player), check=_text, otherwise="")

        self._declare(function, "player")
        self._plugin.additions.append(lambda game: game.score_lines.append(read))
        return function

    def use(self, function: ItemUse) -> ItemUse:
        """Extend `use` to more of what a player carries. The function says whether it acted."""

        def run(actor: entities.Player, item: items.Item, words: str) -> bool:
            given = Player(actor), Item(item), words
            return self._plugin.call(function, *given, check=bool, otherwise=False, may_refuse=True)

        self._declare(function, "actor", "item", "words")
        self._plugin.additions.append(lambda game: game.item_uses.append(run))
        return function

    def table(self, name: str, entry: type[E], file: Path | None = None) -> Mapping[str, E]:
        """Entries by name, for use in play: the YAML list in the file, then the world's own."""
        self._check_registering()
        language = self._plugin.language
        if name in ("objects", *(kind.name for kind in language.tables)):
            raise ValueError(f"there is already a table `{name}`")
        tables = (*language.tables, table_kind(name, entry, file))
        self._plugin.language = replace(language, tables=tables)
        return Table(lambda: self._game.world.tables[name])

    def check(self, table: str) -> Callable[[CheckFunction], CheckFunction]:
        """Warn, as a world loads, of each entry of a table or of `objects`. There is no game."""
        _one_of(table, ("objects", *(kind.name for kind in self._plugin.language.tables)))

        def add(function: CheckFunction) -> CheckFunction:
            def warnings(entry: Any, tables: Tables) -> list[str]:
                try:
                    return [*function(info_of(entry) if table == "objects" else entry, tables)]
                except FAULTS as error:
                    return [f"a check of the plugin {self._plugin.name} failed: {error!r}"]

            self._check_registering()
            signature(function).bind("entry", "tables")
            language = self._plugin.language
            checks = (*language.checks, Check(table, warnings))
            self._plugin.language = replace(language, checks=checks)
            return function

        return add

    def every(self, seconds: float) -> Callable[[Job], Job]:
        """Call a function over and over, for as long as the game runs."""
        wait = _wait(seconds)

        def add(function: Job) -> Job:
            def job() -> float:
                self._plugin.run(function)
                return wait

            self._declare(function)
            self._plugin.additions.append(lambda game: game.schedule.after(wait, job))
            return function

        return add

    def after(self, seconds: float, function: Callable[[], object]) -> None:
        """Call a function once, later, unless the server stops first."""

        def job() -> None:
            self._timers -= 1
            self._plugin.run(function)

        _check_callable(function)
        if self._timers >= MAX_TIMERS:
            raise RuntimeError(f"a plugin can have at most {MAX_TIMERS:,} timers waiting")
        self._game.schedule.after(_wait(seconds), job)
        self._timers += 1

    def saved(self, player: Player) -> dict[str, Any]:
        """This plugin's own JSON data, kept with a player. Change it in place."""
        return self._plugin.saved(body_of(player))

    def saved_world(self) -> dict[str, Any]:
        """The same, kept with the world."""
        return self._plugin.saved(self._game)

    @property
    def players(self) -> list[Player]:
        """Everyone who is in the game."""
        return [*map(Player, self._game.players.values())]

    @property
    def mobs(self) -> list[Mob]:
        """Every mob that is alive."""
        return [Mob(mob) for copies in self._game.instances.mobs.values() for mob in copies]

    @property
    def start_room(self) -> Room:
        return Room(self._game.start_room)

    def room(self, vnum: int) -> Room:
        if vnum not in self._game.rooms:
            raise LookupError(f"the world has no room {vnum!r}")
        return Room(self._game.rooms[vnum])

    @property
    def now(self) -> float:
        """Seconds since the epoch, by the clock that a playtest moves."""
        return self._game.clock.now()

    @property
    def random(self) -> Random:
        """The game's dice, which fall the same way in each run of a playtest."""
        return self._game.rng

    @property
    def _game(self) -> Game:
        if not self._plugin.game:
            raise RuntimeError("there is no game yet: do this in a listener for Started")
        return self._plugin.game

    def _declare(self, function: Callable[..., object], *parameters: str) -> None:
        self._check_registering()
        _check_callable(function, *parameters)

    def _check_registering(self) -> None:
        if self._plugin.game:
            raise RuntimeError("the game has begun: add this in `register`")


def _check_callable(function: Callable[..., object], *parameters: str) -> None:
    name = getattr(function, "__name__", "the function")
    if iscoroutinefunction(function) or isgeneratorfunction(function):
        raise TypeError(f"`{name}` must be a plain function, with no async or yield")
    try:
        signature(function).bind(*parameters)
    except TypeError:
        raise TypeError(f"`{name}` must be a function of ({', '.join(parameters)})") from None


def _one_of(word: str, choices: tuple[str, ...]) -> str:
    if word not in choices:
        raise ValueError(f"{word!r} is not one of {', '.join(choices)}")
    return word


def _whole(number: object) -> int:
    if not isinstance(number, int) or abs(number) >= 2**63:
        raise TypeError(f"{number!r} was returned, where a whole number is needed")
    return number


def _reading(pair: tuple[int, int] | None) -> tuple[int, int] | None:
    return None if pair is None else (_whole(pair[0]), _whole(pair[1]))


def _text(text: str) -> str:
    return CONTROL.sub("", text)


def _wait(seconds: float) -> float:
    if not (isinstance(seconds, int | float) and 0 <= seconds < math.inf):
        raise ValueError(f"{seconds!r} is not a number of seconds")
    # With no wait at all, a timer that sets itself again would fill every tick.
    return max(seconds, SHORTEST_WAIT_S)
