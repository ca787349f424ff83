"""The chance that each piece of knowledge answers a question, for a model too small to judge."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from mud.content.characters import Character
from mud.npc import questions
from mud.npc.knowledge.loading import load_in_background
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.settings import TopicSettings

if TYPE_CHECKING:
    from mud.llm.reader import Reader

RANKED, SHORTLIST = 48, 7
MOST_WAITING = 3
# These were fitted to the tuning interviews.
RANKERS_SHARE = 0.7
BY_RELEVANCE, BY_READER, NO_ANSWER, NO_PARTICULAR = 5.7, 0.36, -1.3, 2.1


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
        """Embed facts ahead of need, one at a time so that players' lines get their turn."""
        if reader := await asyncio.shield(asyncio.wrap_future(self.start())):
            for fact in (fact for character in characters for fact in character.facts.values()):
                await asyncio.wrap_future(self._thread.submit(reader.vector_of, fact.text))

    async def chances(
        self,
        line: str,
        likeness: Mapping[Knowledge, float],
        relevance: Mapping[Knowledge, float],
        just_said: Sequence[Knowledge],
    ) -> dict[Knowledge, float]:
        """The best first. It is empty while the reader is missing or has too much to do."""
        reader = self.start().result() if self.start().done() else None
        if not (reader and relevance) or self._waiting >= MOST_WAITING:
            return {}
        self._waiting += 1
        try:
            work = self._thread.submit(_read, reader, line, likeness, relevance, just_said)
            return await asyncio.wrap_future(work)
        finally:
            self._waiting -= 1

    def _load(self) -> Reader | None:
        settings = self._settings
        if settings.reader == "none" or settings.model == "words":
            return None
        from mud.llm.reader import Reader

        return Reader(settings.reader, settings.ranker, settings.cache_dir)


def _read(
    reader: Reader,
    line: str,
    likeness: Mapping[Knowledge, float],
    relevance: Mapping[Knowledge, float],
    just_said: Sequence[Knowledge],
) -> dict[Knowledge, float]:
    pieces = best_first(relevance)[:RANKED]
    weight = {piece: relevance[piece] for piece in pieces}
    # The ranker keeps what it has read, on disk too.
    lasting = [piece for piece in pieces if not piece.from_player]
    for piece, like in zip(lasting, reader.likeness(line, [p.text for p in lasting]), strict=True):
        weight[piece] += RANKERS_SHARE * (like - likeness[piece])
    # What was just said goes first, for the question's "he" and "it" to refer to.
    ordered = [*(piece for piece in just_said if piece in weight), *best_first(weight)]
    shortlist = [*dict.fromkeys(ordered)][:SHORTLIST]
    scores = zip(shortlist, reader.score(line, [p.text for p in shortlist]), strict=False)
    odds = {p: math.exp(BY_RELEVANCE * weight[p] + BY_READER * score) for p, score in scores}
    # The reader finds names and dates more surely than it finds a yes, a no or a reason.
    none = math.exp(NO_ANSWER + NO_PARTICULAR * questions.asks_for_a_particular(line))
    total = none + sum(odds.values())
    return {piece: odds[piece] / total for piece in best_first(odds)}


def best_first(scores: Mapping[Knowledge, float]) -> list[Knowledge]:
    return sorted(scores, key=lambda piece: -scores[piece])
