"""Embedding players' lines: alone when they are few, and in batches, at half the cost, when not."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mud.llm.embedder import Embedder, Vector

BATCH = 16
# After a batch of several lines, more are likely to follow, and the next waits this long for them.
GATHER_S = 0.05


@dataclass(slots=True)
class _Line:
    text: str
    vector: Vector | None = None


class LineVectors:
    def __init__(self) -> None:
        self._waiting: deque[_Line] = deque()
        self._in_order = asyncio.Lock()
        self._next_batch_at = 0.0

    async def join(self, text: str, embedder: Embedder) -> Callable[[], Vector]:
        """Returns a call that gives the vector. It blocks, and all are made in one thread."""
        self._waiting.append(line := _Line(text))
        due = self._next_batch_at
        async with self._in_order:
            if (wait := due - time.monotonic()) > 0:
                await asyncio.sleep(wait)
        return lambda: self._vector_of(line, embedder)

    def _vector_of(self, line: _Line, embedder: Embedder) -> Vector:
        if line.vector is not None:
            return line.vector
        taken = [self._waiting.popleft() for _ in range(min(BATCH, len(self._waiting)))]
        batch = [line, *(each for each in taken if each is not line and each.vector is None)]
        self._next_batch_at = time.monotonic() + GATHER_S * (len(batch) > 1)
        vectors = embedder.embed_together([each.text for each in batch])
        for each, vector in zip(batch, vectors, strict=True):
            each.vector = vector
        return vectors[0]
