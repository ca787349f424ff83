"""The first pass over a model's text: takes out reasoning, template tokens and control codes.

It reads a character at a time, so how the text was cut into chunks cannot matter.
"""

import re

TURN = "\x00"
"""Stands for a template token that ends a turn or begins one."""
RESTART = "\x01"
"""Stands for the end of reasoning that had no opening tag: what came before was not speech."""

_LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in some scripts.
_CLOSERS = {"<": ">", "[": "]", "◁": "▷"}
_OPENERS = frozenset(_CLOSERS)
_LONGEST_TAG = 80
_ESCAPE_STARTS = "\x1b\x90\x9b\x9d"
_UNFINISHED_ESCAPE = re.compile(
    r"\x1b[ -/]*|(?:\x1b\[|\x9b)[0-?]*[ -/]*|(?:\x1b[\]PX^_]|[\x90\x9d])[^\x07\x1b\x9c\n]*\x1b?"
)
_TAG = re.compile(r"[<◁]+([/|\uff5c]*)([^\W\d][\w:▁-]*)(\s[^<>=]*=[^<>]*|\s*)([/|\uff5c]*)[>▷]")
_BRACKET_TAG = re.compile(r"\[(/?)(\w+)\]")
_REASONING = re.compile(
    r"(?:^|[:_▁-])(think|thought|reason|reflect|analys|scratch|monologue|plan|tool_call|internal"
    r"|cot|rationale|deliberat)"
    r"(?:ing|ions?|is|s|_?pad|ning)?(?:$|[:_▁-])"
)
_BRACKET_TOKEN = re.compile(r"inst|sys|system_prompt|tool_calls|tool_results|gmask|eos|end")
_TURN_NAME = re.compile(r"s|sys|[be]os|eot|sop|.*_of_(?:turn|text)|im_\w+|endoftext|extra_id_\d+")
_ROLES = ("user", "human", "system", "assistant")
_AROUND_SPEECH = re.compile(
    r"[biuq]|em|strong|span|div|font|h\d|answer|response|reply|output|final\w*|result|message|text"
    r"|say|speech|speak|dialog(?:ue)?"
)


class Scrubber:
    def __init__(self) -> None:
        self.saw_reasoning = False
        self._escape = ""
        self._tag = ""
        self._hiding = ""
        self._hidden_tail = ""
        self._shown_any = False
        # An unknown tag at the start may hold reasoning or the reply. What follows it tells which.
        self._doubtful_tag = ""
        self._doubtful_text = ""

    def feed(self, text: str) -> str:
        if not (self._escape or self._tag) and text.isprintable() and _OPENERS.isdisjoint(text):
            return self._show(text)
        return "".join(self._read(char) for char in text)

    def finish(self, cut: bool) -> str:
        """Return what was held back in case it became a tag, or turned out to be reasoning."""
        held, self._tag = self._tag, ""
        rest = "" if re.match(r"<(?!\d)[/|\uff5c\w]*$", held) else self._show(held)
        return rest if self._shown_any or cut else self._doubtful_text + rest

    def _read(self, char: str) -> str:
        if self._escape or char in _ESCAPE_STARTS:
            sequence = self._escape + char
            if _UNFINISHED_ESCAPE.fullmatch(sequence) and len(sequence) < 512:
                self._escape = sequence
                return ""
            self._escape = char if char in _ESCAPE_STARTS else ""
            if char != "\n":
                return ""
        if char in _LINE_BREAKS:
            char = "\n"
        elif char.isspace():
            char = " "
        elif not char.isprintable() and char not in _JOINERS:
            return ""
        return self._read_visible(char)

    def _read_visible(self, char: str) -> str:
        if char in _CLOSERS and not self._tag == char == "<":
            held, self._tag = self._tag, char
            return self._show(held)
        if not self._tag:
            return self._show(char)
        tag = self._tag + char
        closed = char == _CLOSERS[tag[0]] and not (tag.startswith("<<") and tag[-2] != ">")
        if closed or char == "\n" or tag == "< " or len(tag) > _LONGEST_TAG:
            self._tag = ""
            return self._interpret(tag) if closed else self._show(tag)
        self._tag = tag
        return ""

    def _show(self, text: str) -> str:
        if self._hiding:
            self._hidden_tail = (self._hidden_tail + text)[-16:]
        elif self._doubtful_tag:
            self._doubtful_text += text
        else:
            self._shown_any = self._shown_any or any(map(str.isalnum, text))
            return text
        return ""

    def _interpret(self, text: str) -> str:
        if tag := _BRACKET_TAG.fullmatch(text):
            name = tag[2].lower()
            if reasoning := _REASONING.search(name):
                return self._reason(reasoning[1], closing=bool(tag[1]))
            return self._show(TURN if _BRACKET_TOKEN.fullmatch(name) else text)
        if tag := _TAG.fullmatch(text.replace(">>", ">")):
            return self._interpret_tag(tag[1], tag[2], tag[4])
        return self._show(text)

    def _interpret_tag(self, before: str, written: str, after: str) -> str:
        name = written.lower()
        if name == "channel":  # gpt-oss and Gemma write reasoning to a channel.
            return self._reason("channel", closing=not before)
        if name == "message" and self._hiding == "channel":
            return self._reason("channel", closing=self._hidden_tail.strip().endswith("final"))
        if reasoning := _REASONING.search(name):
            closing = "/" in before or name.startswith("end") or name.endswith("end")
            return "" if after == "/" else self._reason(reasoning[1], closing)
        if name in _ROLES and "/" not in before:
            return self._show(f"{TURN}{name}\n")
        if (before + after).strip("/") or _TURN_NAME.fullmatch(name):
            return self._show(TURN)
        if name in ("br", "p", "li"):
            return self._show("\n")
        if written.istitle() and not before:
            return self._show(f"[{written}]")
        if before and name == self._doubtful_tag:
            self._doubtful_tag = ""
        elif not (before or after or self._shown_any or self._hiding or self._doubtful_tag):
            self._doubt(name)
        return ""

    def _doubt(self, tag: str) -> None:
        if not _AROUND_SPEECH.fullmatch(tag):
            self._doubtful_tag, self._doubtful_text = tag, ""

    def _reason(self, kind: str, closing: bool) -> str:
        self.saw_reasoning = True
        if not self._hiding:
            if closing:
                self._doubtful_tag = self._doubtful_text = ""
                return RESTART
            self._hiding = kind
        elif closing and kind == self._hiding:
            self._hiding = ""
            return " "
        return ""
