"""The speech filter: what no character may say, found by words alone before anyone sees it."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import combinations, product

from mud.llm.requests import Deliver, Enough, NoAnswer, Outcome, Utterance, Write
from mud.npc.checking.wordlist import Span, WordList
from mud.npc.settings import SpeechSettings
from mud.npc.words import sentences_of

ABOUT_A_CHILD = "sexual talk that involves a child"


class Blocked(NoAnswer):
    """The filter stopped a reply. The message is the reason, for admins."""


class SpeechFilter:
    """`context` is all else that may show a child to be involved: the card, and the talk so far."""

    def __init__(self, settings: SpeechSettings) -> None:
        self._lists = _word_lists()
        self._blocked = WordList(settings.blocked_words)
        self._blocks_any = bool(settings.blocked_words)
        self._rating = settings.rating
        self._rated = ["slurs"] if self._rating == "mature" else ["slurs", "coarse", "sexual"]

    async def guard(
        self, write: Write, line: str, context: Sequence[str], deliver: Deliver
    ) -> Outcome:
        """Pass on a model's answer to `line`, or raise Blocked at its first unfit sentence.

        This stands before the cache, so what comes from there has passed in the same context.
        """
        said, has_child = [*context, line], cache(self._has_child)
        # To such a line even "Yes" is unfit, so no model is asked.
        if self._suggests(line) and any(
            map(has_child, said if self._find(line, "sexual") else [line])
        ):
            raise Blocked(ABOUT_A_CHILD)
        suggestive, objection = False, None

        def check(utterance: Utterance) -> None:
            nonlocal suggestive, objection
            said.append(utterance.text)
            suggestive = suggestive or self._suggests(utterance.text)
            endangers = suggestive and any(map(has_child, said))
            objection = objection or (ABOUT_A_CHILD if endangers else self._unfit(utterance.text))
            if objection:
                raise Enough
            deliver(utterance)

        with suppress(Enough):
            outcome = await write(check)
        if objection:
            raise Blocked(objection)
        return outcome

    def censor(self, text: str, context: Sequence[str]) -> str:
        """A builder's line may hold a clue, so it is still said, less what is unfit."""
        if self._suggests(text) and any(map(self._has_child, [text, *context])):
            text = " ".join(s for s in sentences_of(text) if not self._suggests(s)) or "..."
        return _starred(text, self._blocked.find(text) | self._find(text, *self._rated))

    def censor_player(self, text: str) -> str:
        """Only the owner's own list applies to what players say."""
        return _starred(text, self._blocked.find(text)) if self._blocks_any else text

    def is_offensive(self, name: str) -> bool:
        """A name has no spaces, so its capitals part its words. A few count wherever they stand."""
        parts = (name[start:end] for start, end in combinations(range(len(name) + 1), 2))
        words = re.sub("(?<=[a-z])(?=[A-Z])", " ", name)
        return bool(self._unfit(f"{name}. {words}") or self._lists["names"].find(" ".join(parts)))

    def _unfit(self, text: str) -> str | None:
        if self._blocked.find(text):
            return "a word in speech.blocked_words"
        if self._find(text, *self._rated):
            return f"language that speech.rating ({self._rating}) does not allow"
        return None

    def _suggests(self, text: str) -> bool:
        return bool(self._find(text, "sexual", "suggestive"))

    def _has_child(self, text: str) -> bool:
        return bool(self._find(text, "child"))

    def _find(self, text: str, *lists: str) -> set[Span]:
        found = {span for name in lists for span in self._lists[name].find(text)}
        innocent = self._lists["innocent"].find(text) if found else ()
        excused = {index for span in innocent for index in range(*span)}
        return {span for span in found if excused.isdisjoint(range(*span))}


def _starred(text: str, spans: set[Span]) -> str:
    shown = [*text]
    for start, end in spans:
        shown[start:end] = "*" * (end - start)
    return "".join(shown)


@cache
def _word_lists() -> dict[str, WordList]:
    lists = tomllib.loads((files(__package__) / "words.toml").read_text(encoding="utf-8"))
    return {name: WordList(_expanded(entries)) for name, entries in lists.items()}


def _expanded(entries: Sequence[str]) -> Iterator[str]:
    for entry in entries:
        places = [[f for word in each.split("|") for f in _forms(word)] for each in entry.split()]
        yield from map(" ".join, product(*places))


def _forms(word: str) -> list[str]:
    if not word.endswith("+"):
        return [word]
    stem = re.sub(r"e?\+", "", word)
    return [word[:-1], f"{word[:-1]}s", *(stem + end for end in ("es", "ed", "ing", "er", "ers"))]
