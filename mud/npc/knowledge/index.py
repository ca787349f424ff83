"""Many texts, ranked against a line at once. Everything here blocks: call it from a thread."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

import numpy as np

from mud.npc.words import stems_of

if TYPE_CHECKING:
    from mud.llm.embedder import Vector


class TextIndex:
    """It ranks by shared words alone until it has been given the vectors of every text."""

    def __init__(self, texts: Sequence[str], weight_of_words: float) -> None:
        self._texts = texts
        self._weight_of_words = weight_of_words
        self._having: defaultdict[str, list[int]] = defaultdict(list)
        for row, text in enumerate(texts):
            for stem in stems_of(text):
                self._having[stem].append(row)
        self._blocks: list[Vector] = []
        self._matrix: Vector | None = None
        self._starts: list[int] = []

    @property
    def next_text(self) -> str | None:
        """The one whose vectors it needs next."""
        return self._texts[len(self._blocks)] if self._matrix is None else None

    def add(self, vectors: Vector) -> None:
        """A row for `next_text`, and one for each of its sentences."""
        self._starts.append(self._starts[-1] + len(self._blocks[-1]) if self._blocks else 0)
        self._blocks.append(vectors)
        if len(self._blocks) == len(self._texts):
            self._matrix, self._blocks = np.concatenate(self._blocks), []

    def rank(self, stems: Collection[str], vector: Vector | None) -> list[int]:
        """The place of each text in the list, the likest first."""
        scores = np.zeros(len(self._texts))
        for stem in stems:
            scores[self._having.get(stem, [])] += self._weight_of_words / len(stems)
        if self._matrix is not None and vector is not None:
            scores += np.maximum.reduceat(self._matrix @ vector, self._starts)
        rows: list[int] = np.argsort(-scores, kind="stable").tolist()
        return rows
