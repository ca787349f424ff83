"""Collecting garbage in steps too short for a player to feel.

Python's own full collection walks every object, and so holds the loop for longer the more players
there are. Here, whatever has survived is frozen as soon as it takes a few milliseconds to walk.

A frozen object is still freed with its last reference, but a frozen cycle is not. So what lasts,
such as a session or a player's body, has its cycles cut when it ends. Any that are missed are
found by a sweep of everything, which is made only once memory has grown without a reason.
"""

import gc
import logging
import sys
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

WALK_S = 0.005
CHECK_EVERY_S = 30
# In Python's small allocations, of which a megabyte holds about 10,000.
SPARE_BLOCKS = 500_000
BLOCKS_A_PLAYER = 1000


class GarbageCollector:
    """Takes over from Python's, and leaves alone all that exists by then."""

    def __init__(
        self, players: Callable[[], int], cpu_time: Callable[[], float] = time.thread_time
    ) -> None:
        gc.disable()
        gc.freeze()
        self._players = players
        self._cpu_time = cpu_time
        self._walk_s = 0.0
        """About how long a collection of all that is not frozen would take."""
        self._needed = self._last_seen = sys.getallocatedblocks()

    def step(self) -> None:
        """Call it several times a second."""
        newest_s = self._collect(generation=1)
        self._walk_s += newest_s
        if newest_s > WALK_S:  # To walk them again would double the pause.
            self._freeze()
        elif self._walk_s > WALK_S:
            self._walk_s = self._collect(generation=2)
            if self._walk_s > WALK_S / 2:
                self._freeze()

    def check_growth(self) -> None:
        """Growth must be seen twice, since a reload holds two worlds for a moment."""
        before, self._last_seen = self._last_seen, sys.getallocatedblocks()
        self._needed = min(self._needed, self._last_seen)
        allowed = self._needed + SPARE_BLOCKS + BLOCKS_A_PLAYER * self._players()
        if min(before, self._last_seen) > allowed:
            gc.unfreeze()
            taken_s = self._collect(generation=2)
            self._freeze()
            self._needed = sys.getallocatedblocks()
            log.info("swept memory ms=%d freed=%d", 1000 * taken_s, self._last_seen - self._needed)

    def _freeze(self) -> None:
        gc.freeze()
        self._walk_s = 0

    def _collect(self, generation: int) -> float:
        began = self._cpu_time()
        gc.collect(generation)
        return self._cpu_time() - began
