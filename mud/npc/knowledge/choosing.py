"""Choosing, from knowledge that has been weighed, what a line has asked for and what may help."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from mud.npc.knowledge.pieces import Knowledge
from mud.npc.voice import Voice
from mud.npc.words import in_first_person

MOST_FOUND, MOST_READ = 3, 2
# The reader's chances.
RUNNER_UP = 0.2
LIKELY, LIKELY_CLUE = 0.5, 0.33
SURE, FAIRLY_SURE = 0.1, 0.25

Scores = Mapping[Knowledge, float]


@dataclass(slots=True)
class SearchResult:
    asked_for: list[Knowledge] = field(default_factory=list)
    """Facts that the line unlocks. They count as told, and a clue among them must arrive."""
    related: list[Knowledge] = field(default_factory=list)
    """What may help, the best first. A fact among these is told only if the reply uses it."""
    doubt: float | None = None
    """The chance that none of it answers the question, if the reader has judged that."""
    of_topic: list[Knowledge] = field(default_factory=list)
    """The open facts of the line's topic."""

    @classmethod
    def merged(cls, several: Sequence[SearchResult]) -> SearchResult:
        """For lines that are answered together."""
        if len(several) == 1:
            return several[0]
        return cls(
            [*dict.fromkeys(piece for each in several for piece in each.asked_for)],
            [*dict.fromkeys(piece for each in several for piece in each.related)],
            of_topic=[piece for each in several for piece in each.of_topic],
        )

    @property
    def in_order(self) -> list[Knowledge]:
        sure = [piece for piece in self.related if piece in self.asked_for]
        return [*dict.fromkeys([*sure, *self.asked_for, *self.related])]

    @property
    def answer(self) -> str:
        """The words that answer the line, if there is little doubt which."""
        best = next(iter(self.in_order), None)
        sure = best in self.asked_for or (self.doubt is not None and self.doubt < FAIRLY_SURE)
        if not (best and sure):
            return ""
        if best.source == "card":
            # One that is written in the third person cannot be spoken as it stands.
            return own if (own := in_first_person(best.text)) != best.text else ""
        return (best.excerpt or best.text) if best.tellable else ""

    def new(self, voice: Voice) -> list[Knowledge]:
        return [piece for piece in self.asked_for if piece.sure or not piece.is_told(voice)]

    def set_aside(self, voice: Voice) -> None:
        """The answer lies elsewhere. Only what the line has newly unlocked stays."""
        self.asked_for = [p for p in self.new(voice) if p in self.of_topic or p.must_arrive(voice)]
        self.related, self.doubt = [], None


@dataclass(frozen=True, slots=True)
class Candidates:
    """What is open to this player now."""

    pieces: Sequence[Knowledge]
    of_topic: list[Knowledge]
    told: frozenset[Knowledge]

    def by_chances(self, chances: Scores) -> SearchResult:
        """From the reader's chance that each piece holds the answer."""
        # A player who has not heard a piece gets the whole of it.
        ranked = [p if p in self.told else replace(p, excerpt="") for p in self._ranked(chances)]
        close = [piece for piece in ranked if chances[piece] >= RUNNER_UP * chances[ranked[0]]]
        del close[MOST_READ:]
        found = [
            piece
            for piece in close[:1]
            if piece.tellable
            and chances[piece] >= (LIKELY_CLUE if self._is_new_clue(piece) else LIKELY)
        ]
        # A card only touches on what a topic's clue tells, and a model would make up the rest.
        if close and close[0].on_the_card:
            found = [*filter(self._is_new_clue, self.of_topic)][:1]
        # Nothing but its topic leads to such a fact, so it is not left to the reader.
        behind = [p for p in self.of_topic if not (p.by_text or p in self.told)]
        if any(chances.get(piece, 0) > 1 - SURE for piece in found):
            behind = [piece for piece in behind if piece.clue]
        # A clue is told whole or not at all.
        related = [piece for piece in close if piece in found or not self._is_new_clue(piece)]
        doubt = min(1 - sum(chances.values()), LIKELY if behind or found else 1)
        return SearchResult([*dict.fromkeys([*found, *behind])], related, doubt, self.of_topic)

    def by_likeness(self, likeness: Scores, bar: float, topic_has_rules: bool) -> list[Knowledge]:
        """The topic's facts, unless the likeness of one that no topic lists reaches `bar`."""
        rivals = [p for p in self._ranked(likeness) if p.tellable]
        rival = next((p for p in rivals if not (self.of_topic and p.topics)), None)
        if not (rival and likeness[rival] >= bar):
            return self.of_topic
        return [rival, *(p for p in self.of_topic if topic_has_rules or self._is_new_clue(p))]

    def related(self, relevance: Scores, least: float) -> list[Knowledge]:
        near = (piece for piece in self._ranked(relevance) if relevance[piece] >= least)
        return [piece for piece in near if not self._is_new_clue(piece)][:MOST_FOUND]

    def _ranked(self, scores: Scores) -> list[Knowledge]:
        return [*filter({*self.pieces}.__contains__, best_first(scores))]

    def _is_new_clue(self, piece: Knowledge) -> bool:
        return piece.clue and piece not in self.told


def best_first(scores: Scores) -> list[Knowledge]:
    return sorted(scores, key=lambda piece: -scores[piece])
