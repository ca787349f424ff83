"""Comparing a line with topics and other texts: by meaning, or else by shared words."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING

from cachetools import LRUCache

from mud.content.characters import Character
from mud.npc.knowledge.line_vectors import LineVectors
from mud.npc.knowledge.loading import load_in_background
from mud.npc.routing.denial import denies, is_about_another
from mud.npc.settings import TopicSettings
from mud.npc.words import coverage, likeness, sentences_of, stems_of, without_address, words_of

if TYPE_CHECKING:
    from mud.llm.embedder import Embedder, Vector
    from mud.npc.knowledge.index import TextIndex

# A line with just the meaningful words of an example, and enough of them, is as good as it.
TELLING_WORDS, SAME_WORDS = 3, 0.95
LOAD_WAIT_S = 120
WORDS_THRESHOLD = 0.3
CACHED_TOPICS = 20_000
CACHED_TEXTS = 20_000
COMPARED_AT_ONCE = 64
# For an index, ahead of need and while a player waits.
EMBEDDED_AHEAD, EMBEDDED_AT_NEED = 2, 32
# The share of a line's words that a text has, put on the scale of likeness in meaning.
BY_WORDS_ALONE, WORDS_BESIDE_MEANING = 0.9, 0.15

Examples = tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    """A line, ready to be compared with others."""

    text: str
    embedder: Embedder | None = None
    vector: Vector | None = None

    @cached_property
    def stems(self) -> frozenset[str]:
        return stems_of(self.text)

    def likeness(self, other: Reading) -> float:
        if self.vector is not None and other.vector is not None:
            return float(self.vector @ other.vector)
        return likeness(self.stems, other.stems)


@dataclass(frozen=True, slots=True)
class Match:
    reading: Reading
    scores: dict[str, float]
    """Every topic, best first."""
    topic: str | None

    @property
    def score(self) -> float:
        return next(iter(self.scores.values()), 0.0)


@dataclass(frozen=True, slots=True)
class _Profile:
    """What is worked out once for a topic."""

    wordings: frozenset[tuple[str, ...]]
    stems: tuple[frozenset[str], ...]
    centre: Vector | None

    def score(self, reading: Reading, wording: tuple[str, ...]) -> float:
        if wording in self.wordings:
            return 1.0
        if len(reading.stems) >= TELLING_WORDS and reading.stems in self.stems:
            return SAME_WORDS
        if self.centre is not None and reading.vector is not None:
            return float(self.centre @ reading.vector)
        scores = [likeness(reading.stems, example) for example in self.stems]
        return 0.9 * max(scores) + 0.1 * sum(scores) / len(scores)


class Matcher:
    def __init__(self, settings: TopicSettings) -> None:
        self._settings = settings
        self._loading: Future[Embedder | None] | None = None
        self._thread = ThreadPoolExecutor(1, "matcher")
        self._lines = LineVectors()
        self._profiles: LRUCache[tuple[Examples, bool], _Profile] = LRUCache(CACHED_TOPICS)
        self._vectors: LRUCache[str, Vector] = LRUCache(CACHED_TEXTS)
        self._vectors_lock = RLock()
        self._indexes: LRUCache[tuple[str, ...], TextIndex] = LRUCache(2)

    def start(self) -> Future[Embedder | None]:
        if not self._loading:
            loss = f"Matching topics by shared words: {self._settings.model}"
            self._loading = load_in_background(self._load, loss)
        return self._loading

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    @property
    def method(self) -> str:
        if not (self._loading and self._loading.done()):
            return "not loaded yet"
        return self._settings.model if self._loading.result() else "shared words"

    async def read(self, text: str) -> Reading:
        return await asyncio.wrap_future(self._thread.submit(await self._reader_of(text)))

    async def match(self, character: Character, names: Sequence[str], line: str) -> Match:
        """Find the topic of a line said to a character who goes by `names`."""
        read = await self._reader_of(without_address(line, names))
        work = self._thread.submit(lambda: self._match(character, read()))
        return await asyncio.wrap_future(work)

    async def compare(
        self, line: Reading, texts: Sequence[str], by_players: Collection[str] = ()
    ) -> list[float]:
        """How like a line each text is, or the likest of its sentences.

        Texts are cached, on disk too, but for those that are `by_players`.
        """
        if not by_players and len(texts) <= COMPARED_AT_ONCE:
            # With nothing to embed, the trip to the thread would cost more than the work.
            with self._vectors_lock:
                if all(text in self._vectors for text in texts):
                    return self._compare(line, texts, by_players)
        work = self._thread.submit(self._compare, line, texts, by_players)
        return await asyncio.wrap_future(work)

    async def rank(self, line: Reading, texts: tuple[str, ...]) -> list[int]:
        """For very many texts of a builder's: the place of each in the list, the likest first."""

        def work() -> list[int]:
            index = self._index(texts, line.embedder, EMBEDDED_AT_NEED)
            return index.rank(line.stems, line.vector)

        return await asyncio.wrap_future(self._thread.submit(work))

    async def prepare_to_rank(self, texts: tuple[str, ...]) -> None:
        embedder = await self._embedder()
        while embedder and texts:
            work = self._thread.submit(self._index, texts, embedder, EMBEDDED_AHEAD)
            if (await asyncio.wrap_future(work)).next_text is None:
                return

    async def prepare(self, characters: Iterable[Character]) -> None:
        """Embed ahead of need, a little at a time so that players' lines get their turn."""
        embedder, blank = await self._embedder(), await self.read("")
        for character in characters:
            for topic in character.topics.values():
                work = self._thread.submit(self._profile, topic.examples, embedder)
                await asyncio.wrap_future(work)
            for fact in character.facts.values():
                await self.compare(blank, [fact.text])

    def similarity(self, one: Examples, other: Examples) -> float:
        """How alike two topics are, from 0 to 1. It blocks, so it is for tools only."""
        embedder = self.start().result(LOAD_WAIT_S)
        first, second = self._profile(one, embedder), self._profile(other, embedder)
        if first.centre is not None and second.centre is not None:
            return float(first.centre @ second.centre)
        return likeness(frozenset().union(*first.stems), frozenset().union(*second.stems))

    async def _embedder(self) -> Embedder | None:
        loading = self.start()
        if not loading.done():
            await asyncio.wait([asyncio.wrap_future(loading)], timeout=LOAD_WAIT_S)
        return loading.result() if loading.done() else None

    async def _reader_of(self, text: str) -> Callable[[], Reading]:
        """What it returns is for the thread to call."""
        if not (embedder := await self._embedder()):
            return lambda: Reading(text)
        vector = await self._lines.join(text, embedder)
        return lambda: Reading(text, embedder, vector())

    def _load(self) -> Embedder | None:
        if self._settings.model == "words":
            return None
        from mud.llm.embedder import Embedder

        return Embedder(self._settings.model, self._settings.cache_dir)

    def _match(self, character: Character, reading: Reading) -> Match:
        text, embedder, wording = reading.text, reading.embedder, tuple(words_of(reading.text))
        scores = {
            name: self._profile(topic.examples, embedder).score(reading, wording)
            for name, topic in character.topics.items()
        }
        ranked = dict(sorted(scores.items(), key=lambda pair: -pair[1]))
        threshold = self._settings.threshold if embedder else WORDS_THRESHOLD
        near = (name for name, score in ranked.items() if score >= threshold)
        best = next((name for name in near if not _is_misheard(character, name, text)), None)
        best = best if wording else None
        return Match(reading, ranked, best)

    def _compare(
        self, line: Reading, texts: Sequence[str], by_players: Collection[str]
    ) -> list[float]:
        if line.embedder is None or line.vector is None:
            return [BY_WORDS_ALONE * coverage(line.text, text) for text in texts]
        scores = []
        for text in texts:
            embedder = line.embedder
            rows = embedder.embed(text) if text in by_players else self._vectors_of(text, embedder)
            by_words = WORDS_BESIDE_MEANING * coverage(line.text, text)
            scores.append(float((rows @ line.vector).max()) + by_words)
        return scores

    def _index(self, texts: tuple[str, ...], embedder: Embedder | None, most: int) -> TextIndex:
        """With the vectors that are cached, and of so many more texts."""
        from mud.npc.knowledge.index import TextIndex

        if (index := self._indexes.get(texts)) is None:
            index = self._indexes[texts] = TextIndex(texts, WORDS_BESIDE_MEANING)
        while embedder and most and (text := index.next_text):
            most -= text not in self._vectors
            index.add(self._vectors_of(text, embedder))
        return index

    def _vectors_of(self, text: str, embedder: Embedder) -> Vector:
        with self._vectors_lock:
            vectors = self._vectors.get(text)
        if vectors is None:
            vectors = embedder.embed_cached([*dict.fromkeys([text, *sentences_of(text)])])
            with self._vectors_lock:
                self._vectors[text] = vectors
        return vectors

    def _profile(self, examples: Examples, embedder: Embedder | None) -> _Profile:
        key = (examples, embedder is not None)
        if (profile := self._profiles.get(key)) is None:
            profile = self._profiles[key] = _Profile(
                frozenset(tuple(words_of(example)) for example in examples),
                tuple(map(stems_of, examples)),
                embedder.centre(embedder.embed_cached(examples)) if embedder else None,
            )
        return profile


def _is_misheard(character: Character, topic: str, line: str) -> bool:
    """Such a line must not match at all: with its rules skipped, it would slip past their gates."""
    examples = character.topics[topic].examples
    return topic in character.ruled_topics and (
        denies(line, examples) or is_about_another(line, examples)
    )
