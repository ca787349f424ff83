"""Having a ranker and a reader look for a line's answer, for a model too small to judge."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from mud.content.characters import Character
from mud.npc.knowledge import card, odds
from mud.npc.knowledge.choosing import Scores, best_first
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.loading import load_in_background
from mud.npc.knowledge.odds import Evidence
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.settings import TopicSettings
from mud.npc.words import sentences_of

if TYPE_CHECKING:
    from mud.llm.reader import Reader

RANKED, SHORTLIST = 48, 6
MOST_WAITING = 3
RANKERS_SHARE = 0.7

Result = TypeVar("Result")


class CloseReading:
    def __init__(self, settings: TopicSettings) -> None:
        self._settings = settings
        self._loading: Future[Reader | None] | None = None
        self._thread = ThreadPoolExecutor(1, "reader")
        self._waiting = 0

    def start(self) -> Future[Reader | None]:
        if not self._loading:
            self._loading = load_in_background(self._load, "Replies will be poorer: the reader")
        return self._loading

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def prepare(self, characters: Iterable[Character]) -> None:
        """Embed knowledge ahead of need, one at a time so that players' lines get their turn."""
        if reader := await asyncio.shield(asyncio.wrap_future(self.start())):
            for text in (text for character in characters for text in _texts_of(character)):
                await asyncio.wrap_future(self._thread.submit(reader.vector_of, text))

    async def chances(
        self, inquiry: Inquiry, likeness: Scores, relevance: Scores, topics: Mapping[str, float]
    ) -> dict[Knowledge, float]:
        """The best first. It is empty while the reader is missing or has too much to do."""
        line, evidence = inquiry.line.text, _evidence(inquiry, likeness, relevance, topics)
        if not evidence:
            return {}
        return await self._with_reader(lambda reader: _read(reader, line, evidence)) or {}

    async def scores(self, line: str, texts: list[str]) -> list[float] | None:
        """The reader's alone, for texts that no cache may keep."""
        return await self._with_reader(lambda reader: reader.score(line, texts))

    async def _with_reader(self, work: Callable[[Reader], Result]) -> Result | None:
        reader = self.start().result() if self.start().done() else None
        if not reader or self._waiting >= MOST_WAITING:
            return None
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work, reader))
        finally:
            self._waiting -= 1

    def _load(self) -> Reader | None:
        settings = self._settings
        if settings.reader == "none" or settings.model == "words":
            return None
        from mud.llm.reader import Reader

        return Reader(settings.reader, settings.ranker, settings.cache_dir)


def _texts_of(character: Character) -> list[str]:
    on_the_card = (piece.text for piece in card.written_for(character))
    return [*(fact.text for fact in character.facts.values()), *on_the_card]


def _evidence(
    inquiry: Inquiry, likeness: Scores, relevance: Scores, topics: Mapping[str, float]
) -> list[Evidence]:
    background = [p for p in card.written_for(inquiry.voice.character) if p.source == "card"]
    return [
        Evidence(
            piece,
            relevance[piece],
            likeness[piece],
            topic=max((topics.get(topic, 0) for topic in piece.topics), default=0),
            told=piece.is_told(inquiry.voice),
            just_said=piece in inquiry.just_said,
            incidental=piece.on_the_card and piece not in background,
        )
        for piece in best_first(relevance)[:RANKED]
    ]


def _read(reader: Reader, line: str, evidence: list[Evidence]) -> dict[Knowledge, float]:
    # The ranker keeps what it has read, on disk too.
    lasting = [each for each in evidence if not each.piece.from_player]
    likenesses = reader.likeness(line, [each.piece.text for each in lasting])
    for each, likeness in zip(lasting, likenesses, strict=True):
        each.relevance += RANKERS_SHARE * (likeness - each.wording)
        each.wording = (likeness + each.wording) / 2
    # What was just said goes first, for the question's "he" and "it" to refer to.
    evidence.sort(key=lambda each: (not each.just_said, -each.merit(line)))
    return odds.chances(line, _scored(reader, line, evidence[:SHORTLIST]))


def _scored(reader: Reader, line: str, shortlist: list[Evidence]) -> list[Evidence]:
    """Each that there is room for, with its best sentence and that sentence's score."""
    parts = [(each, sentence) for each in shortlist for sentence in sentences_of(each.piece.text)]
    scores = zip(reader.score(line, [sentence for _, sentence in parts]), parts, strict=False)
    best: dict[Knowledge, Evidence] = {}
    for score, (each, sentence) in sorted(scores, key=lambda pair: -pair[0]):
        piece = each.piece if each.piece.from_player else replace(each.piece, excerpt=sentence)
        best.setdefault(piece, replace(each, piece=piece, reading=score))
    return [*best.values()]
