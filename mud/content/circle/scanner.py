"""The syntax that all Circle files share: records, `~` strings, numbers and bitvectors."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from pydantic import ValidationError

from mud.content.problems import CONTROL, Findings, Place, quoted

T = TypeVar("T")

_HEADER = re.compile(r"#\s*(\d{1,9})(?!\S)|#(\d{1,9})~")
_BARE_HEADER = re.compile(r"\s*#\s*-?\d\S*\s*")
# Not just any `$`: messages start with codes such as `$n`.
_END = re.compile(r"\$+~?(?:\s.*)?")
_NUMBER = re.compile(r"[+-]?\d{1,18}", re.ASCII)
_FLAGS = re.compile(r"-?\d{1,20}|[a-zA-Z]+", re.ASCII)
_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEF"


class Malformed(Exception):
    """What stands in the file is not what the format has there."""


class Omissions:
    """Counts the features that a world uses and this game does not have."""

    def __init__(self) -> None:
        self._seen: dict[str, tuple[Place, int]] = {}

    def add(self, what: str, place: Place, number: int = 1) -> None:
        first, count = self._seen.get(what, (place, 0))
        self._seen[what] = first, count + number

    def report(self, findings: Findings) -> None:
        for what, (place, count) in self._seen.items():
            findings.left_out[what] += count
            findings.warn(place, f"left out: {what} ({count:,} in all; this is the first)")


class Scanner:
    def __init__(self, file: str, text: str, findings: Findings, omissions: Omissions) -> None:
        self._file, self._findings, self._omissions = file, findings, omissions
        self._lines = CONTROL.sub("", re.sub(r"\r\r?\n|\n\r|\r", "\n", text)).split("\n")
        self._next = 0
        self._rereads_left = 3 * len(self._lines)

    @property
    def place(self) -> Place:
        """The line that was read last."""
        return Place(self._file, max(self._next, 1))

    def warn(self, message: str) -> None:
        self._findings.warn(self.place, message)

    def leave_out(self, what: str) -> None:
        self._omissions.add(what, self.place)

    def records(self, kind: str, read: Callable[[int], T]) -> Iterator[tuple[int, Place, T]]:
        """Read each record. One that cannot be understood costs a warning, and only itself."""
        tried: set[int] = set()
        lost = ends_each_record = False
        while line := self.peek():
            if _END.fullmatch(line):
                # Some editors close every record with the mark that should close the file.
                ends_each_record |= len(tried) == 1
                if not (lost or ends_each_record):
                    break
                self._next += 1
                continue
            self._next += 1
            if not (header := _HEADER.match(line)):
                if not lost:
                    self.warn(f"skipped text where a {kind} should start: {quoted(line)}")
                lost = True
                continue
            vnum, place = int(header[1] or header[2]), self.place
            tried.add(place.line)
            if self.peek() in ("$", "$~") and vnum >= 99999:
                break
            self._next = place.line
            try:
                yield vnum, place, read(vnum)
                lost = False
            except (Malformed, ValidationError) as error:
                cause = error if isinstance(error, Malformed) else "a value is out of range"
                self.warn(f"{kind} {vnum} was left out: {cause}")
                self._rewind(place.line)
                lost = True
        self._report_unread(kind, tried)

    def _report_unread(self, kind: str, tried: set[int]) -> None:
        """However a record came to be passed over, it is not lost without a word."""
        unread = [
            number
            for number, line in enumerate(self._lines, 1)
            if "#" in line and number not in tried and self._opens_a_record(number)
        ]
        if unread:
            self._findings.warn(
                Place(self._file, unread[0]),
                f"left out: {kind}s that have a bad number, or follow a `$` or a missing `~` "
                f"({len(unread):,} in all; this is the first)",
            )

    def _opens_a_record(self, number: int) -> bool:
        """Descriptions may hold lines such as `#1` too, but hardly with a name after them."""
        line, *after = self._lines[number - 1 : number + 1]
        has_name = any(len(text := each.strip()) > 1 and text[-1] == "~" for each in (line, *after))
        return bool(_BARE_HEADER.fullmatch(line)) and (has_name or number > self._next)

    def _rewind(self, line: int) -> None:
        # A string with no `~` may have swallowed the next record. The allowance keeps a file of
        # nothing but such strings from being read over and over.
        self._rereads_left -= self._next - line
        if self._rereads_left >= 0:
            self._next = line

    def peek(self) -> str:
        """The next line that is neither empty nor a comment; empty at the end of the file."""
        while self._next < len(self._lines):
            line = self._lines[self._next]
            if (content := line.strip()) and not line.startswith("*"):
                return content
            self._next += 1
        return ""

    def line(self) -> str:
        """The record's next line; empty if the record has ended."""
        line = self.peek()
        if not line or (line[0] in "$#" and (_END.fullmatch(line) or _HEADER.match(line))):
            return ""
        self._next += 1
        return line

    def string(self) -> str:
        start = self._next
        while self._next < len(self._lines):
            last = self._lines[self._next].rstrip(" \t")
            self._next += 1
            if last.endswith("~"):
                return "\n".join([*self._lines[start : self._next - 1], last[:-1]])
        raise Malformed(f"the text that starts on line {start + 1} has no closing `~`")

    def fields(self, what: str, at_least: int) -> list[str]:
        line = self.line()
        if len(fields := line.split()) < at_least:
            raise Malformed(f"expected {what}, found {quoted(line) if line else 'its end'}")
        return fields

    def numbers(self, what: str, at_least: int) -> list[int]:
        fields = self.fields(what, at_least)
        if len(found := leading_numbers(fields)) < at_least:
            raise Malformed(f"expected {what}, found {quoted(' '.join(fields))}")
        return found

    def blocks(self, read: Callable[[str], bool], *, until: str = "") -> None:
        """Pass each line to `read`, which says if it knew it. A bad block costs only itself."""
        lost = False
        while (line := self.line()) and line.split()[0] != until:
            start = self._next
            try:
                if not (known := read(line)) and not lost:
                    self.warn(f"skipped the unknown block {quoted(line)}")
                lost = not known
            except Malformed as error:
                self.warn(f"skipped the block {quoted(line)}: {error}")
                self._rewind(start)
                lost = True

    def skip_triggers(self) -> None:
        while self.peek().startswith("T "):
            self.line()
            self.leave_out("triggers on rooms")


def leading_numbers(fields: list[str]) -> list[int]:
    """As C's `scanf` reads them: up to the first thing that is no number."""
    found = []
    for field in fields:
        if number := _NUMBER.match(field):
            found.append(int(number[0]))
        if not number or number.end() < len(field):
            break
    return found


def flag_words(fields: list[str]) -> list[str]:
    """The fields up to the first that could not be a bitvector, where a remark may begin."""
    count = next((n for n, word in enumerate(fields) if not _FLAGS.fullmatch(word)), len(fields))
    return fields[:count]


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


def bits(*words: str) -> int:
    """One set of flags from its 32-bit words, lowest first."""
    total = 0
    for position, word in enumerate(words):
        if not _FLAGS.fullmatch(word):
            raise Malformed(f"{quoted(word)} is not a set of flags")
        if word.isalpha():
            value = sum(1 << _LETTERS.index(letter) for letter in set(word) if letter in _LETTERS)
        else:
            value = int(word) & 0xFFFFFFFF
        total |= value << 32 * position
    return total


def named(flags: int, names: dict[int, str]) -> list[str]:
    return [name for bit, name in names.items() if flags >> bit & 1]


def pick(words: tuple[T, ...], number: int, default: T) -> T:
    return words[number] if 0 <= number < len(words) else default
