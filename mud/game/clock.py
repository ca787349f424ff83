"""Game time, which follows from real time and so needs no saving."""

from collections.abc import Callable
from dataclasses import dataclass

from mud.content.schedules import HOURS_A_DAY, part_of_day


@dataclass(frozen=True)
class Clock:
    now: Callable[[], float]
    """Real seconds since the epoch. It never jumps while the server runs."""
    hour_s: float = 75.0

    @property
    def hour(self) -> int:
        return int(self.now() / self.hour_s) % HOURS_A_DAY

    @property
    def time_of_day(self) -> str:
        return part_of_day(self.hour)

    def until(self, hour: int) -> float:
        """Real seconds until this hour next begins."""
        return (hour * self.hour_s - self.now()) % (HOURS_A_DAY * self.hour_s)
