"""Writes one changed value into a YAML text, and leaves every other character as it is."""

import json
import re
from collections.abc import Sequence
from typing import Any

from mud.content.editing.spans import Span, comments_in, documents_in

_LINE_END = re.compile(r"\r\n|\r|\n")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_INDENT = 2


def spliced(text: str, path: Sequence[Any], wanted: list[Any]) -> str:
    """`wanted` is the data of every document, and differs from the text only at `path`.

    The path starts with a document's number. Raises YAMLError.
    """
    roots, (number, *steps) = documents_in(text), path
    if number == len(roots):
        lead = _newline(text) if text and not text.endswith(("\r", "\n")) else ""
        return text + lead + "".join(line + _newline(text) for line in _block(wanted[number]))
    return _Splicer(text, roots[number]).write(roots[number], steps, wanted[number])


class _Splicer:
    def __init__(self, text: str, root: Span) -> None:
        self._text, self._root, self._newline = text, root, _newline(text)

    def write(self, holder: Span, path: Sequence[Any], wanted: Any) -> str:
        step, *rest = path
        if holder.kind == "list":
            if step == len(holder.parts):
                return self._append(holder, [wanted[step]])
            if rest:
                return self.write(holder.parts[step], rest, wanted[step])
            return self._remove(holder, step, step)
        keys = [key.text for key in holder.parts[::2]]
        if step not in keys:
            return self._append(holder, {step: wanted[step]}) if step in wanted else self._text
        at = 2 * keys.index(step)
        if step not in wanted:
            return self._remove(holder, at, at + 1)
        if rest and holder.parts[at + 1].parts:
            return self.write(holder.parts[at + 1], rest, wanted[step])
        return self._replace(holder, at, wanted[step])

    def _append(self, holder: Span, addition: Any) -> str:
        text = self._text
        if holder.is_block:
            indent = " " * self._column(self._opening(holder, 0))
            lines = "".join(self._newline + indent + line for line in _block(addition))
            at = self._line_end(holder.end)
            return text[:at] + lines + text[at:]
        at = holder.parts[-1].end if holder.parts else holder.end - 1
        return text[:at] + ", " * bool(holder.parts) + _flow(addition)[1:-1] + text[at:]

    def _replace(self, holder: Span, at: int, value: Any) -> str:
        key, old = holder.parts[at : at + 2]
        self._pass_on_anchor(old)
        if not (holder.is_block and _takes_lines(value)):
            return self._cut(key.end, old.end, f": {_flow(value)}")
        indent = self._newline + " " * (self._column(key.start) + _INDENT)
        lines = "".join(indent + line for line in _block(value))
        return self._cut(key.end, self._line_end(old.end), f":{lines}")

    def _remove(self, holder: Span, first: int, last: int) -> str:
        parts = holder.parts
        start, end = self._opening(holder, first), parts[last].end
        line = start - self._column(start)
        if holder.is_block and not self._text[line:start].strip():
            ending = _LINE_END.search(self._text, end)
            return self._cut(line, ending.end() if ending else len(self._text))
        if last + 1 < len(parts):
            return self._cut(start, parts[last + 1].start)
        return self._cut(parts[first - 1].end if first else start, end)

    def _pass_on_anchor(self, old: Span) -> None:
        """A text that others share by an alias moves to the first of them."""
        if old.kind != "scalar" or not old.anchor:
            return
        for span in self._root.walk():
            if span.kind == "alias" and span.anchor == old.anchor and span.start > old.start:
                moved = f"&{old.anchor} {_flow(old.text)}"
                self._text = self._text[: span.start] + moved + self._text[span.end :]
                return

    def _cut(self, start: int, end: int, new: str = "") -> str:
        """The comments in what goes are kept, on lines of their own above it."""
        text, line = self._text, start - self._column(start)
        indent = " " * (len(text[line:end]) - len(text[line:end].lstrip(" ")))
        comments = comments_in(text, self._root, start, end)
        kept = "".join(indent + comment + self._newline for comment in comments)
        return text[:line] + kept + text[line:start] + new + text[end:]

    def _opening(self, holder: Span, number: int) -> int:
        start = holder.parts[number].start
        has_dash = holder.is_block and holder.kind == "list"
        return self._text.rfind("-", 0, start) if has_dash else start

    def _column(self, at: int) -> int:
        return at - 1 - max(self._text.rfind("\n", 0, at), self._text.rfind("\r", 0, at))

    def _line_end(self, at: int) -> int:
        rest = _REST_OF_LINE.match(self._text, at)
        return rest.end() if rest else at


def _newline(text: str) -> str:
    found = _LINE_END.search(text)
    return found[0] if found else "\n"


def _takes_lines(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict) for item in value)
    return isinstance(value, dict) and bool(value)


def _block(value: Any) -> list[str]:
    lines, indent = [], " " * _INDENT
    if isinstance(value, list):
        for item in value:
            first, *others = _block(item) if _takes_lines(item) else [_flow(item)]
            lines += [f"- {first}", *(indent + line for line in others)]
        return lines
    for key, item in value.items():
        if _takes_lines(item):
            lines += [f"{_key(key)}:", *(indent + line for line in _block(item))]
        else:
            lines.append(f"{_key(key)}: {_flow(item)}")
    return lines


def _flow(value: Any) -> str:
    """Text is always quoted, so nothing in it can be read as YAML."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if value and re.fullmatch("0|[1-9][0-9]*|true|false", value):
        return str(value)
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"\w+", key) else json.dumps(key, ensure_ascii=False)
