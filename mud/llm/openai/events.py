"""Reads server-sent events, as many at a time as have arrived."""

from collections.abc import Iterator
from typing import NamedTuple


class Event(NamedTuple):
    kind: str
    data: str


class EventReader:
    def __init__(self) -> None:
        self._line = bytearray()
        self._after_cr = False
        self._kind = ""
        self._data: list[str] = []

    def feed(self, chunk: bytes) -> Iterator[Event]:
        """The events that this chunk completes, wherever it was cut."""
        rest = chunk.removeprefix(b"\n") if self._after_cr else chunk
        self._after_cr = chunk.endswith(b"\r")
        for piece in rest.splitlines(keepends=True):
            self._line += piece
            if not piece.endswith((b"\r", b"\n")):
                return
            line = self._line.decode(errors="replace").strip("\ufeff\r\n")
            self._line.clear()
            field, _, value = line.partition(":")
            if field == "data":
                self._data.append(value.removeprefix(" "))
            elif field == "event":
                self._kind = value.strip()
            elif not line and (self._kind or self._data):
                yield Event(self._kind, "\n".join(self._data))
                self._kind, self._data = "", []
