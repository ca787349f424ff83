"""A plugin's data: a dataclass as the shape of a YAML entry, and the table of them in play."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pydantic import Field, create_model

from mud.content.fields import Definition, Dice, Word
from mud.content.language import TableKind


class Table(Mapping[str, Any]):
    """It follows the world, so that a reload changes it."""

    def __init__(self, entries: Callable[[], dict[str, Any]]) -> None:
        self._entries = entries

    def __getitem__(self, name: str) -> Any:
        return self._entries()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries())

    def __len__(self) -> int:
        return len(self._entries())


def table_kind(name: str, shape: type, file: Path | None) -> TableKind:
    hints = get_type_hints(shape, include_extras=True) if is_dataclass(shape) else {}
    if hints.get("name") is not str:
        raise TypeError("a table's entry is a dataclass with a field `name: str`")
    keys: dict[str, Any] = {}
    for field in fields(shape):
        hint = hints[field.name]
        if not (hint in (Dice, Dice | None) or can_be_written(hint)):
            raise TypeError(f"`{field.name}` must be Dice, or of a type that an effect can take")
        if field.default_factory is not MISSING:
            keys[field.name] = hint, Field(default_factory=field.default_factory)
        else:
            keys[field.name] = hint, ... if field.default is MISSING else field.default
    keys["name"] = Word, ...
    model = create_model(shape.__name__, __base__=_Entry, **keys)
    return TableKind(name, model, lambda entry: shape(**vars(entry)), file)


class _Entry(Definition, allow_inf_nan=False):
    pass


def can_be_written(annotation: object) -> bool:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return all(isinstance(word, str) and word == word.lower() for word in parts)
    if origin in (list, dict, Annotated):
        return all(map(can_be_written, parts[:1] if origin is Annotated else parts))
    return annotation in (str, int, float, bool)
