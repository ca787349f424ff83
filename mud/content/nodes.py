"""YAML values that remember where they stand. Scalars stay text: definitions say what they mean."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic_core import SchemaValidator, ValidationError, core_schema

from mud.content.problems import Place

_INTEGER = SchemaValidator(core_schema.int_schema())


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    place: Place
    key_place: Place | None = None
    """Where its key stands, if it is a mapping's value."""
    bare: bool = False
    """A scalar with no quotes, or a mapping in braces."""
    source: tuple[str, ...] = ()
    """The lines of a scalar that has several."""
    faulty: bool = False
    """It has been reported, so nothing more is said of it or of what it holds."""
    lost_key: bool = False
    """One of its keys was reported and left out."""

    @property
    def head(self) -> Place:
        return self.key_place or self.place

    @property
    def is_empty(self) -> bool:
        return self.bare and self.value in ("", "~", "null", "Null", "NULL")

    @property
    def is_whole(self) -> bool:
        """Nothing in it, at any depth, was reported and then left out."""
        return not (self.faulty or self.lost_key) and all(n.is_whole for n in self.each("*"))

    @property
    def text(self) -> str:
        return self.value.strip() if isinstance(self.value, str) and not self.faulty else ""

    @property
    def number(self) -> int | None:
        return as_number(self.text)

    @property
    def mapping(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) and not self.faulty else {}

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, list) and isinstance(step, int):
            return self.value[step] if step < len(self.value) else None
        return self.mapping.get(str(step))

    def each(self, *path: str) -> "Iterator[Node]":
        """The nodes at a path, in which `*` stands for every item or value."""
        if not path:
            yield self
        elif path[0] == "*":
            for child in self.value if isinstance(self.value, list) else self.mapping.values():
                yield from child.each(*path[1:])
        elif path[0] in self.mapping:
            yield from self.mapping[path[0]].each(*path[1:])

    def place_of(self, word: str) -> Place:
        """The line on which a word of this scalar stands."""
        offset = next((n for n, line in enumerate(self.source) if word in line), 0)
        return Place(self.place.file, self.place.line + offset)

    def data(self) -> Any:
        if isinstance(self.value, list):
            return [item.data() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.data() for key, item in self.value.items()}
        return self.value


def as_number(text: str) -> int | None:
    """What a definition would make of this text as a whole number."""
    try:
        number: int = _INTEGER.validate_python(text)
    except ValidationError:
        return None
    return number
