"""The effects and conditions that a world file may use.

Each is one function. Its name, docstring and annotations give the key, the reference, the schema
and the load checks. The built-in ones are in `mud.rules`; a plugin extends them.

Of two things with one name the nearer wins: a meter, then a plugin's, then a built-in one. So a new
built-in name breaks no world and no plugin.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from inspect import Parameter, getdoc, signature
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from mud.content.fields import Definition, Line, Vnum


class Refers(NamedTuple):
    """Marks a value as the key of an entry in a table of the world, or of a character."""

    table: str


ObjectVnum = Annotated[Vnum, Refers("objects")]
RoomVnum = Annotated[Vnum, Refers("rooms")]
CharacterVnum = Annotated[Vnum, Refers("characters")]
MobVnum = Annotated[Vnum, Refers("mobs")]
FactionName = Annotated[Line, Refers("factions")]
QuestName = Annotated[Line, Refers("quests")]
FactName = Annotated[Line, Refers("facts")]
MeterName = Annotated[Line, Refers("meters")]
ModeName = Annotated[Line, Refers("modes")]


def table_of(annotation: Any) -> str | None:
    marks = get_args(annotation) if get_origin(annotation) is Annotated else ()
    return next((mark.table for mark in marks if isinstance(mark, Refers)), None)


@dataclass(frozen=True)
class _Kind:
    function: Callable[..., Any]
    opaque: bool = field(default=False, kw_only=True)
    """The function takes the live player and does as it likes, so the solver cannot judge it."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def meaning(self) -> str:
        return getdoc(self.function) or ""

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        """Those that a builder writes: all but the first."""
        return tuple(signature(self.function, eval_str=True).parameters.values())[1:]


@dataclass(frozen=True)
class EffectKind(_Kind):
    """`function(scope, value)` yields the effect's steps."""

    needs_character: bool = field(default=False, kw_only=True)
    """It can stand only in a character's rules."""

    @property
    def takes(self) -> Any:
        return self.parameters[0].annotation


@dataclass(frozen=True)
class ConditionKind(_Kind):
    """`function(mob, *arguments)` returns the variable that the condition reads."""

    gives: type[int] | tuple[str, ...] = bool
    """`bool`, `int`, or the words that its value can be."""

    @property
    def choices(self) -> tuple[str, ...]:
        return self.gives if isinstance(self.gives, tuple) else ()

    @property
    def types(self) -> list[type]:
        annotations = (parameter.annotation for parameter in self.parameters)
        return [get_args(each)[0] if get_origin(each) else each for each in annotations]

    @property
    def usage(self) -> str:
        typed = zip(self.parameters, self.types, strict=True)
        shown = [f'"{each.name}"' if kind is str else each.name.upper() for each, kind in typed]
        return f"{self.name}({', '.join(shown)})" if shown else self.name


Tables = dict[str, dict[str, Any]]
"""Plugins' entries, by table and name."""


class TableKind(NamedTuple):
    """A list of named entries that a plugin reads from its own file and from a world's `tables`."""

    name: str
    model: type[Definition]
    make: Callable[[Definition], object]
    """Gives the entry as its plugin wants it. A ValueError is the builder's mistake."""
    file: Path | None


class Check(NamedTuple):
    """A plugin's warnings about each entry of a table, or about each object."""

    section: str
    warnings: Callable[[Any, Tables], list[str]]


@dataclass(frozen=True, eq=False)
class Language:
    effects: Mapping[str, EffectKind] = field(default_factory=dict)
    conditions: Mapping[str, ConditionKind] = field(default_factory=dict)
    meters: frozenset[str] = frozenset()
    """The names of conditions that mean a meter here, unless they are called."""
    tables: tuple[TableKind, ...] = ()
    checks: tuple[Check, ...] = ()

    def with_meters(self, names: Iterable[str]) -> "Language":
        hiding = frozenset(names).intersection(self.conditions)
        return replace(self, meters=hiding) if hiding else self

    def extended(self, *kinds: EffectKind | ConditionKind) -> "Language":
        """A language that has these as well. Raises ValueError for one that cannot be used."""
        effects, conditions = dict(self.effects), dict(self.conditions)
        for kind in kinds:
            old = (effects if isinstance(kind, EffectKind) else conditions).get(kind.name)
            if old and (old.opaque or not kind.opaque):
                raise ValueError(f"`{kind.name}` is already defined")
            if isinstance(kind, ConditionKind):
                if not {*kind.types} <= {str, int, float}:
                    raise ValueError(f"annotate each argument of `{kind.name}`: str, int or float")
                conditions[kind.name] = kind
            elif len(kind.parameters) != 1 or kind.takes is Parameter.empty:
                raise ValueError(f"the effect `{kind.name}` must take one annotated value")
            else:
                effects[kind.name] = kind
        return replace(self, effects=effects, conditions=conditions)
