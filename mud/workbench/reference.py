"""Writes docs/reference.md from the definitions: `python -m mud.workbench.reference`."""

from collections.abc import Iterator
from inspect import getdoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from mud.content.conditions import Condition
from mud.content.fields import Definition, Roll, TableRow
from mud.content.language import Language
from mud.content.rooms import Direction
from mud.content.rules import Change, Effect, effect_model
from mud.content.rumours import NewRumour
from mud.content.schedules import Hour
from mud.content.world import WorldFile, WorldInfo
from mud.rules.language import BUILT_IN

_INTRODUCTION = """# World file reference

<!-- Generated: python -m mud.workbench.reference > docs/reference.md -->

Every key of a world file. [The builder's guide](builders.md) explains how they work together,
and `mud schema` gives an editor the same help. Keys in **bold** are required. A list of one word
or number needs no brackets. An entry with `patch: true` needs only its vnum or name, and
[changes an earlier layer's](building.md#patch-an-entry)."""

_KINDS: dict[object, str] = {
    str: "text",
    int: "whole number",
    float: "number",
    bool: "`true` or `false`",
    Condition: "[condition](builders.md#conditions)",
    Effect: "[effect](#effect)",
    Hour: "time of day, or hour from 0 to 23",
    Roll: "number or dice",
    TableRow: "entry",
    Change: "change",
    Direction: "direction",
}


def reference(language: Language) -> str:
    sections = map(_section, _models(WorldFile, effect_model(language), set()))
    return "\n\n".join([_INTRODUCTION, *sections, _conditions(language)]) + "\n"


def _models(
    annotation: Any, effect: type[Definition], seen: set[type]
) -> Iterator[type[Definition]]:
    annotation = effect if annotation is Effect else annotation
    if _is_definition(annotation) and annotation not in seen:
        seen.add(annotation)
        yield annotation
        for field in annotation.model_fields.values():
            yield from _models(field.annotation, effect, seen)
    for part in get_args(annotation):
        yield from _models(part, effect, seen)


def _conditions(language: Language) -> str:
    rows = ["## Conditions", "", "What a `when` can read, besides its character's meters.", ""]
    rows += ["| write | is | meaning |", "|---|---|---|"]
    for kind in language.conditions.values():
        values = ", ".join(f"`{word}`" for word in kind.choices) or _KINDS[kind.gives]
        rows.append(f"| `{kind.usage}` | {values} | {' '.join(kind.meaning.split())} |")
    return "\n".join(rows)


def _is_definition(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Definition)


def _title(model: type[Definition]) -> str:
    special: dict[type[Definition], str] = {
        WorldFile: "File",
        WorldInfo: "World",
        NewRumour: "New rumour",
    }
    return special.get(model) or model.__name__.removesuffix("Def")


def _section(model: type[Definition]) -> str:
    rows = [_row(field.alias or key, field) for key, field in model.model_fields.items()]
    head = [f"## {_title(model)}", "", str(getdoc(model)), ""]
    return "\n".join([*head, "| key | takes | default | meaning |", "|---|---|---|---|", *rows])


def _row(key: str, field: FieldInfo) -> str:
    name = f"**`{key}`**" if field.is_required() else f"`{key}`"
    value = str(field.default).lower() if isinstance(field.default, bool) else field.default
    default = f"`{value}`" if isinstance(value, str | int | float) and value != "" else ""
    meaning = " ".join(str(field.description).split())
    return f"| {name} | {_kind(field.annotation)} | {default} | {meaning} |"


def _kind(annotation: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return _kind(next(part for part in parts if part is not NoneType))
    if origin is Literal:
        return ", ".join(f"`{word}`" for word in parts)
    if origin is tuple:
        return f"{'list' if parts[-1] is ... else 'pair'} of {_kind(parts[0])}"
    if origin is dict:
        return f"{'name' if _kind(parts[0]) == 'text' else _kind(parts[0])} to {_kind(parts[1])}"
    if _is_definition(annotation):
        name = _title(annotation).lower()
        return f"[{name}](#{name.replace(' ', '-')})"
    return _KINDS[annotation]


if __name__ == "__main__":
    print(reference(BUILT_IN), end="")
