"""Turns a lorebook into lore."""

import re
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from mud.content.problems import quoted
from mud.workbench.cards.prose import CardText
from mud.workbench.cards.reading import LoreEntry
from mud.workbench.cards.speech import SpokenLines

MAX_ENTRIES = 500
MAX_TEXT = 1000
MAX_KEYS = 20
MAX_KEY = 100

_DECORATOR = re.compile(r"^@@.*\n?", re.MULTILINE)
# SillyTavern sets `use_regex` on every entry, but only a key between slashes is a pattern.
_PATTERN = re.compile(r"/(.+)/[a-z]*")
_PATTERN_TRIMMINGS = re.compile(r"\\b|^\^|\$$|s\?")


@dataclass
class Lore:
    prose: CardText
    speech: SpokenLines
    mob: int
    constant: list[str] = field(default_factory=list)
    """What the card always sends to the model."""
    entries: dict[str, dict[str, Any]] = field(default_factory=dict)

    def read(self, entries: list[LoreEntry]) -> None:
        for number, entry in enumerate(entries[:MAX_ENTRIES], 1):
            self._add(entry, number)
        if len(entries) > MAX_ENTRIES:
            self.prose.leave_out(f"the lorebook's entries after the first {MAX_ENTRIES}")

    def _add(self, entry: LoreEntry, number: int) -> None:
        title = entry.name or entry.comment or next(iter(entry.keys), "") or str(number)
        label = f"lorebook entry {quoted(title)}"
        content = _DECORATOR.sub("", entry.content)
        if not entry.enabled or "@@dont_activate" in entry.content.split():
            self.prose.leave_out(f"{label}, which is disabled")
        elif not (text := self.speech.statement(label, content)):
            self.prose.leave_out(f"{label}, which has nothing for the character to say")
        elif entry.constant:
            self.constant.append(text)
        elif keys := self._keys(entry, label):
            name = self._free_name(title)
            self.entries[name] = {
                "name": name,
                "text": self.prose.fitted(label, text, MAX_TEXT),
                "known_by": [self.mob],
                "keywords": keys,
            }
            if entry.secondary_keys or content != entry.content:
                self.prose.leave_out(f"the secondary keys or decorators of {label}")
        else:
            self.prose.leave_out(f"{label}, which has no key to bring it up")

    def _keys(self, entry: LoreEntry, label: str) -> list[str]:
        words: list[str] = []
        for key in entry.keys[:MAX_KEYS]:
            pattern = _PATTERN.fullmatch(key.strip())
            plain = _alternatives(pattern[1]) if pattern else [key]
            if not plain:
                self.prose.leave_out(f"the regular expression {quoted(key)} of {label}")
            words += (self.prose.resolved(word)[:MAX_KEY].strip() for word in plain)
        if len(entry.keys) > MAX_KEYS:
            self.prose.leave_out(f"the keys of {label} after the first {MAX_KEYS}")
        return [*{word.casefold(): word for word in words if re.search(r"\w", word)}.values()]

    def _free_name(self, title: str) -> str:
        """With the vnum, for lore's names are the whole world's and it may hold several cards."""
        words = re.findall(r"\w+", self.prose.resolved(title).lower())[:4]
        stem = f"{'_'.join(words)[:40] or 'lore'}_{self.mob}"
        names = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
        return next(name for name in names if name not in self.entries)


def _alternatives(pattern: str) -> list[str]:
    """The words of a pattern that is no more than a list of them."""
    bare = _PATTERN_TRIMMINGS.sub("", pattern)
    listed = re.fullmatch(r"(?:\((?:\?:)?)?([\w '|-]+)\)?", bare)
    return listed[1].split("|") if listed else []
