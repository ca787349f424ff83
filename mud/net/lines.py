"""From the bytes that a client sends to lines that are safe to give to the game."""

import re

_LINE_END = re.compile(rb"\r[\n\0]?|\n")
_WHOLE_LINE = re.compile(rb"([^\r\n]*)\r?\n")
_ERASERS = "\b\x7f"
ERASE_LINE = "\x15"
_ERASE_WORD = "\x17"
_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?"  # colours, cursor keys
    r"|\x1b[]PX^_][^\x07\x1b]*"  # window titles, links
    r"|\x1b(?:O.|[ -/]*[0-~])"
)
# Controls, and characters that hide or reorder text. Joiners stay: scripts and emoji need them.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ud800-\udfff"
    r"\ufeff\ufff9-\ufffb\U000e0000-\U000e007f]"
)


class LineBuffer:
    """Cuts a stream into lines at CR LF, CR NUL, CR or LF, however it was split into packets."""

    __slots__ = ("_after_cr", "_limit", "_overflowed", "_partial")

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._partial = b""
        self._after_cr = False
        self._overflowed = False

    def feed(self, data: bytes) -> list[bytes]:
        """A line past the limit comes out at once, cut a byte past it; its rest is skipped."""
        if not (self._after_cr or self._partial or self._overflowed):
            whole = _WHOLE_LINE.fullmatch(data)
            if whole and len(data) <= self._limit:  # As nearly all input is.
                return [whole[1]]
        skip = self._after_cr and data[0] in b"\n\0"
        self._after_cr = data.endswith(b"\r")
        pieces = _LINE_END.split(data[1:] if skip else data)
        lines = []
        for number, piece in enumerate(pieces, 1):
            ended = number < len(pieces)
            if not self._overflowed:
                self._partial += piece
                self._overflowed = len(self._partial) > self._limit
                if ended or self._overflowed:
                    lines.append(self._partial[: self._limit + 1])
                    self._partial = b""
            if ended:
                self._overflowed = False
        return lines


def cleaned(line: str) -> str:
    """The line as its writer saw it: erasures made, and escapes and controls gone."""
    if line.isprintable():
        return line
    kept: list[str] = []
    for character in _ESCAPE_SEQUENCE.sub("", line).replace("\t", " "):
        if character in _ERASERS:
            del kept[-1:]
        elif character == ERASE_LINE:
            kept.clear()
        elif character == _ERASE_WORD:
            del kept["".join(kept).rstrip(" ").rfind(" ") + 1 :]
        else:
            kept.append(character)
    return _UNSEEN.sub("", "".join(kept))
