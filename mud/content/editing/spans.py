"""Where each value of a YAML text starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml import YAML, events

from mud.content.problems import CONTROL

_BLANK_LINE = re.compile(r"(?m)^[^\S\r\n]+(?=\r?$)")
_LONE_CR = re.compile(r"\r(?!\n)")
_BLOCK_HEADER = re.compile(r"[^\r\n]*")


@dataclass
class Span:
    kind: Literal["scalar", "alias", "mapping", "list"]
    start: int
    end: int
    anchor: str | None = None
    text: str = ""
    is_block: bool = False
    """A collection with no brackets, or a scalar under `|` or `>`."""
    parts: "list[Span]" = field(default_factory=list)
    """A list's items, or a mapping's keys and values by turns."""

    def walk(self) -> "Iterator[Span]":
        yield self
        for part in self.parts:
            yield from part.walk()


def documents_in(text: str) -> list[Span]:
    """Those that hold anything. Raises YAMLError."""
    # What the loader passes over must not trouble the parser, nor shift any position.
    readable = CONTROL.sub(" ", _LONE_CR.sub("\n", text))
    readable = _BLANK_LINE.sub(lambda blank: " " * len(blank[0]), readable)
    stream = YAML(typ="base", pure=True).parse(readable)
    roots = [
        _span(next(stream), stream, readable)
        for event in stream
        if isinstance(event, events.DocumentStartEvent)
    ]
    return [root for root in roots if root.parts]


def comments_in(text: str, root: Span, start: int, end: int) -> list[str]:
    between = list(text[start:end])
    for span in root.walk():
        if span.kind in ("scalar", "alias") and start <= span.start < end:
            header = span.is_block and _BLOCK_HEADER.match(text, span.start)
            first = header.end() if header else span.start
            between[first - start : span.end - start] = "\n" * (span.end - first)
    return re.findall(r"#[^\r\n]*", "".join(between))


def _span(event: Any, stream: Iterator[Any], text: str) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, events.AliasEvent):
        return Span("alias", start, end, event.anchor)
    if isinstance(event, events.ScalarEvent):
        end = start + len(text[start:end].rstrip())
        return Span("scalar", start, end, event.anchor, event.value, event.style in ("|", ">"))
    is_list = isinstance(event, events.SequenceStartEvent)
    span = Span("list" if is_list else "mapping", start, end, event.anchor)
    span.is_block = not event.flow_style
    while not isinstance(inner := next(stream), events.CollectionEndEvent):
        part = _span(inner, stream, text)
        if part.start == part.end and not is_list and len(span.parts) % 2:
            # The parser puts a missing value at whatever comes next.
            key_end = span.parts[-1].end
            part.start = part.end = key_end + text.startswith(":", key_end)
        span.parts.append(part)
    span.end = span.parts[-1].end if span.is_block else inner.end_mark.index
    return span
