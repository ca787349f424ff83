"""Things to do later. Only so many are done in a tick, so that no tick holds up the players."""

import heapq
import logging
from collections.abc import Callable
from itertools import count

from mud.game.clock import Clock

log = logging.getLogger(__name__)

WORK_PER_TICK = 1000

Job = Callable[[], float | None]
"""It returns the seconds until it should run again, or None when it is done."""


class Schedule:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._order = count()
        self._jobs: list[tuple[float, int, Job, int]] = []

    def after(self, seconds: float, job: Job, work: int = 1) -> None:
        """`work` is what a run costs, in units of a mob's step."""
        heapq.heappush(self._jobs, (self._clock.now() + seconds, next(self._order), job, work))

    def run_due(self) -> None:
        now, done = self._clock.now(), 0
        while self._jobs and self._jobs[0][0] <= now and done < WORK_PER_TICK:
            _, _, job, work = heapq.heappop(self._jobs)
            done += work
            try:
                again = job()
            except Exception:
                log.exception("A scheduled job failed")
            else:
                if again is not None:
                    self.after(again, job, work)
