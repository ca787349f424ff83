"""The limit on rules that set each other off."""

from collections.abc import Iterator
from contextlib import contextmanager

from mud.rules.triggers import MAX_CHAINED_ARRIVALS

MAX_MOVES = 32
"""Depth is not enough: a room with several rules that move makes the chain branch."""


class Chain:
    """All the rules that run because of one thing that happened."""

    def __init__(self) -> None:
        self.moves = 0
        self.was_cut = False
        self._depth = 0

    @property
    def is_too_long(self) -> bool:
        return self._depth > MAX_CHAINED_ARRIVALS + 1 or self.moves >= MAX_MOVES

    @contextmanager
    def link(self) -> Iterator[None]:
        if not self._depth:
            self.moves, self.was_cut = 0, False
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
