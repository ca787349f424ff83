"""The chance that each piece of knowledge answers a question, for a model too small to judge."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from mud.content.characters import Character
from mud.npc import questions
from mud.npc.knowledge import card
from mud.npc.knowledge.choosing import Scores, best_first
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.loading import load_in_background
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.settings import TopicSettings
from mud.npc.words import sentences_of

if TYPE_CHECKING:
    from mud.llm.reader import Reader

RANKED, SHORTLIST = 48, 7
MOST_WAITING = 3
# These were fitted to the tuning interviews.
RANKERS_SHARE = 0.7
BY_RELEVANCE, BY_READER, NO_ANSWER, NO_PARTICULAR = 6.4, 0.39, -1.6, 2.4
NEAR_TIE, PLAINER = 0.3, 0.125
# Players go after clues, and a fresh question is seldom about what they have heard.
NEW_CLUE, INVITED_CLUE, TOLD_BEFORE, ON_THE_CARD = 0.4, 1.2, -1.2, -0.5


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
        self, inquiry: Inquiry, likeness: Scores, relevance: Scores
    ) -> dict[Knowledge, float]:
        """The best first. It is empty while the reader is missing or has too much to do."""
        reader = self.start().result() if self.start().done() else None
        if not (reader and relevance) or self._waiting >= MOST_WAITING:
            return {}
        self._waiting += 1
        try:
            priors = {piece: _prior(inquiry, piece) for piece in relevance}
            work = self._thread.submit(_read, reader, inquiry, likeness, relevance, priors)
            return await asyncio.wrap_future(work)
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


def _prior(inquiry: Inquiry, piece: Knowledge) -> float:
    if piece in inquiry.just_said:
        return 0
    if piece.is_told(inquiry.voice):
        return TOLD_BEFORE * (not inquiry.follow_up)
    clue = INVITED_CLUE if questions.invites_anything(inquiry.line.text) else NEW_CLUE
    return clue * piece.clue + ON_THE_CARD * piece.on_the_card


def _read(
    reader: Reader, inquiry: Inquiry, likeness: Scores, relevance: Scores, priors: Scores
) -> dict[Knowledge, float]:
    line, just_said = inquiry.line.text, inquiry.just_said
    pieces = best_first(relevance)[:RANKED]
    weight = {piece: relevance[piece] for piece in pieces}
    # The ranker keeps what it has read, on disk too.
    lasting = [piece for piece in pieces if not piece.from_player]
    wording = dict(likeness)
    for piece, like in zip(lasting, reader.likeness(line, [p.text for p in lasting]), strict=True):
        weight[piece] += RANKERS_SHARE * (like - likeness[piece])
        wording[piece] = (like + likeness[piece]) / 2
    # What was just said goes first, for the question's "he" and "it" to refer to.
    ordered = [*(piece for piece in just_said if piece in weight), *best_first(weight)]
    shortlist = [*dict.fromkeys(ordered)][:SHORTLIST]
    odds = {
        piece: math.exp(BY_RELEVANCE * weight[piece] + BY_READER * score + priors[piece])
        for piece, score in _scored(reader, line, shortlist).items()
    }
    _settle_a_near_tie(odds, wording)
    # The reader finds names and dates more surely than it finds a yes, a no or a reason.
    none = math.exp(NO_ANSWER + NO_PARTICULAR * questions.asks_for_a_particular(line))
    total = none + sum(odds.values())
    return {piece: odds[piece] / total for piece in best_first(odds)}


def _settle_a_near_tie(odds: dict[Knowledge, float], wording: Scores) -> None:
    """A topic may lift its own fact just past one that is plainly about the line."""
    for first, second in pairwise(best_first(odds)[:2]):
        if odds[second] >= NEAR_TIE * odds[first] and wording[second] - wording[first] >= PLAINER:
            odds[second] += odds.pop(first)


def _scored(reader: Reader, line: str, pieces: list[Knowledge]) -> Scores:
    """Each piece that there is room for, with its best sentence and that sentence's score."""
    parts = [(piece, sentence) for piece in pieces for sentence in sentences_of(piece.text)]
    scores = zip(reader.score(line, [sentence for _, sentence in parts]), parts, strict=False)
    best: dict[Knowledge, float] = {}
    for score, (piece, sentence) in sorted(scores, key=lambda each: -each[0]):
        best.setdefault(piece if piece.from_player else replace(piece, excerpt=sentence), score)
    return best
