"""What a character remembers of a player after history is gone: a log and a rolling summary."""

import logging
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from mud.llm.text import defuse
from mud.npc.knowledge.topics import Reading
from mud.npc.pair import Pair
from mud.npc.questions import is_question
from mud.npc.settings import MemorySettings
from mud.npc.words import clipped, is_about_oneself, likeness, sentences_of, stems_of
from mud.store.errors import StoreError
from mud.store.memories import NO_SUMMARY, Memories, Memory, Summary

log = logging.getLogger(__name__)

RELEVANT = 0.25
CLOSE_TO_BEST = 0.2
SUMMARY_LENGTH = 400
QUOTED_SUMMARY_LENGTH = 200
QUOTING = "They said:"
_INTRODUCTION = re.compile(r"\b(?i:my name|call me|name['\u2019]s)\b|\bI(?: am|['\u2019]m) [A-Z]")


@dataclass(frozen=True, slots=True)
class Recollection:
    summary: Summary = NO_SUMMARY
    memories: Sequence[Memory] = ()
    """Oldest first. Each holds either an exchange or a note."""

    @property
    def private(self) -> bool:
        return self.summary.private or any(memory.private for memory in self.memories)

    def in_public(self) -> "Recollection":
        """The part that others may hear."""
        public = Recollection(NO_SUMMARY, [each for each in self.memories if not each.private])
        summary = public.quoted_summary() if self.summary.private else self.summary
        return replace(public, summary=summary)

    def relevant_to(self, reading: Reading, limit: int, skip: set[float]) -> list[Memory]:
        """The best few, the best first, without the exchanges whose timestamps are in `skip`."""
        near = self.likest(reading, limit, RELEVANT, skip)
        return [memory for score, memory in near if score >= near[0][0] - CLOSE_TO_BEST]

    def likest(
        self, reading: Reading, limit: int, least: float, skip: Collection[float] = ()
    ) -> list[tuple[float, Memory]]:
        """Each with its likeness to the line."""
        if not limit:
            return []
        latest = {m.note or m.said: m for m in self.memories if m.note or m.timestamp not in skip}
        memories = [*latest.values()]
        scored = zip(_similarities(memories, reading), memories, strict=True)
        near = [(score, memory) for score, memory in scored if score >= least]
        near.sort(key=lambda pair: -pair[0])
        # A question tells little, and an earlier asking of this one would outrank its answer.
        return [*islice((pair for pair in near if not _only_asks(pair[1])), limit)]

    def quoted_summary(self) -> Summary:
        """A summary made with no model: who they said they were, and their latest about themselves.

        A small model's summaries are less true than these. One that a model wrote is left alone.
        """
        if self.summary.text and not self.summary.text.startswith(QUOTING):
            return self.summary
        said = {s: memory.private for memory in self.memories for s in sentences_of(memory.said)}
        told = [s for s in said if is_about_oneself(s) and not is_question(s)]
        introduction = [sentence for sentence in told if _INTRODUCTION.search(sentence)][-1:]
        if not (chosen := [*dict.fromkeys(introduction + told[-2:])]):
            return NO_SUMMARY
        quotes = " ".join(f'"{clipped(sentence, 100)}"' for sentence in chosen)
        text = clipped(f"{QUOTING} {quotes}", QUOTED_SUMMARY_LENGTH)
        return Summary(text, any(said[sentence] for sentence in chosen))


class LongMemory:
    def __init__(self, settings: MemorySettings, stored: Memories) -> None:
        self.settings = settings
        self._stored = stored

    async def load(self, pair: Pair) -> Recollection:
        if not self.settings.entries:
            return Recollection()
        try:
            return Recollection(*await self._stored.load(*pair))
        except StoreError as error:
            log.warning("Answering without long memory: %s", error)
            return Recollection()

    def remember(
        self, pair: Pair, timestamp: float, said: str, reply: str, as_: Reading, private: bool
    ) -> None:
        """`private` is of the line alone, because the Writer is never shown the reply again."""
        self._add(pair, Memory(said, reply, "", timestamp, *_vector(as_), private))

    def note(self, pair: Pair, timestamp: float, note: Reading, private: bool) -> None:
        self._add(pair, Memory("", "", note.text, timestamp, *_vector(note), private))

    def summarise(self, pair: Pair, summary: Summary) -> None:
        if summary.text and self.settings.entries:
            text = clipped(defuse(summary.text), SUMMARY_LENGTH)
            self._stored.set_summary(*pair, summary._replace(text=text))

    def forget(self, player: int, mob: int | None) -> None:
        self._stored.forget(player, mob)

    def remove(self, pair: Pair, timestamp: float) -> None:
        self._stored.remove(*pair, timestamp)

    def _add(self, pair: Pair, memory: Memory) -> None:
        if self.settings.entries:
            self._stored.add(*pair, memory, keep=self.settings.entries)


def _vector(reading: Reading) -> tuple[bytes, str]:
    if reading.embedder is None or reading.vector is None:
        return b"", ""
    return reading.embedder.pack(reading.vector), reading.embedder.model


def _similarities(memories: list[Memory], reading: Reading) -> list[float]:
    """By meaning where both have vectors from one model; otherwise by shared words."""
    by_meaning: dict[int, float] = {}
    if reading.embedder and reading.vector is not None:
        model = reading.embedder.model
        packed = {i: m.vector for i, m in enumerate(memories) if m.vector_model == model}
        scores = reading.embedder.similarities([*packed.values()], reading.vector)
        by_meaning = dict(zip(packed, scores, strict=True))
    return [
        by_meaning[i] if i in by_meaning else likeness(reading.stems, stems_of(m.note or m.said))
        for i, m in enumerate(memories)
    ]


def _only_asks(memory: Memory) -> bool:
    return bool(memory.said) and all(map(is_question, sentences_of(memory.said)))
