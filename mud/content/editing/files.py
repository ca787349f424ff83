"""One file of a layer, as bytes on disk and as entries whose values can be read and changed."""

import json
import os
import shutil
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from ruamel.yaml.error import YAMLError

from mud.content.editing.splicing import spliced
from mud.content.files import read_limited
from mud.content.layers import identifier, title
from mud.content.nodes import Node, as_number
from mud.content.problems import Findings
from mud.content.yaml.syntax import MAX_MB, parse, read_text


class EditError(Exception):
    """The edit cannot be made, and nothing has changed. The message says why."""


class Absent(Enum):
    ABSENT = "absent"


ABSENT = Absent.ABSENT


class Change(NamedTuple):
    """As the loader reads them, all values are text, None, lists or dictionaries."""

    section: str
    vnum: int
    path: tuple[str, ...]
    """The keys that lead to the value; none for the whole entry, which is then new."""
    value: Any
    """ABSENT removes it."""
    start: dict[str, Any] = {"patch": "true"}  # noqa: RUF012 - never changed
    """What the entry holds besides, if the layer has none as yet."""


@dataclass(frozen=True)
class LayerFile:
    path: Path
    raw: bytes | None
    """None if there is no such file."""

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls(path, read_limited(path, MAX_MB))
        except FileNotFoundError:
            return cls(path, None)

    def has(self, section: str, vnum: int) -> bool:
        return self._find(section, vnum) is not None

    def value_at(self, change: Change) -> Any:
        """What the file now has in the place of a change."""
        entry = self._find(change.section, change.vnum)
        value = ABSENT if entry is None else _at(self._documents, (*entry, *change.path))
        if isinstance(value, dict) and not change.path:
            return {key: part for key, part in value.items() if key != identifier(change.section)}
        return value

    def changed(self, change: Change) -> Self:
        """Raises EditError unless the new text reads as the old one with only this change."""
        wanted = deepcopy(self._documents)
        path = self._remove(wanted, change) if change.value is ABSENT else self._put(wanted, change)
        raw = self.raw or b""
        encoding = json.detect_encoding(raw)
        try:
            new = replace(self, raw=spliced(raw.decode(encoding), path, wanted).encode(encoding))
            if new._documents == [*filter(None, wanted)]:
                return new
        except (YAMLError, EditError):
            pass
        raise EditError(
            f"{title(change.section, change.vnum).capitalize()} cannot be changed by itself in "
            f"{self.path}: other entries share its keys by an anchor, or its layout is unusual. "
            "Edit the file by hand."
        )

    def save(self) -> None:
        """Whole or not at all. A link stays a link, and the file keeps its permissions."""
        target = self.path.resolve()
        if self.raw is None:
            target.unlink()
            return
        if target.exists():
            target.open("ab").close()  # A rename would replace even a read-only file.
        scratch = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            with scratch.open("wb") as file:
                file.write(self.raw)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)

    @cached_property
    def _documents(self) -> list[Any]:
        findings = Findings()
        text = read_text(self.path, findings, self.raw or b"")
        documents = parse(str(self.path), text or "", findings)
        if findings.errors:
            raise EditError(str(findings.errors[0]))
        return [_data(document) for document in documents or () if document.mapping]

    def _find(self, section: str, vnum: int) -> tuple[int, str, int] | None:
        for number, document in enumerate(self._documents):
            for index, entry in enumerate(document.get(section) or ()):
                if (
                    isinstance(entry, dict)
                    and as_number(f"{entry.get(identifier(section))}") == vnum
                ):
                    return number, section, index
        return None

    def _put(self, documents: list[Any], change: Change) -> Sequence[Any]:
        """Change the data, and return the path of the change."""
        section, found = change.section, self._find(change.section, change.vnum)
        if found:
            entry, path = _at(documents, found), (*found, *change.path)
        else:
            if not documents:
                documents.append({})
            entry = _blank(change) if change.path else _blank(change._replace(start=change.value))
            entries = documents[-1][section] = [*(documents[-1].get(section) or ()), entry]
            path = len(documents) - 1, section, len(entries) - 1
        for key in change.path[:-1]:
            if not isinstance(entry.get(key), dict):
                entry[key] = {}
            entry = entry[key]
        if change.path:
            entry[change.path[-1]] = change.value
        return path

    def _remove(self, documents: list[Any], change: Change) -> Sequence[Any]:
        """Whatever is left with nothing to say goes too."""
        path: list[Any] = [*(self._find(change.section, change.vnum) or ()), *change.path]
        while True:
            holder = _at(documents, path[:-1])
            del holder[path[-1]]
            if holder is documents[path[0]] or (holder and holder != _blank(change)):
                return path
            path.pop()


def _blank(change: Change) -> dict[str, Any]:
    return {identifier(change.section): str(change.vnum), **deepcopy(change.start)}


def _at(data: Any, path: Sequence[Any]) -> Any:
    for step in path:
        if isinstance(step, str) and not (isinstance(data, dict) and step in data):
            return ABSENT
        data = data[step]
    return data


def _data(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_data(item) for item in node.value]
    if isinstance(node.value, dict):
        return {key: _data(item) for key, item in node.value.items()}
    return None if node.is_empty else node.text
