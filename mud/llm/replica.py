"""One server of a back end, and whether it is worth calling."""

from dataclasses import dataclass

from mud.llm.status import State

FAILURES_BEFORE_REST = 5
_FIRST_REST_S = 5.0
_LONGEST_REST_S = 60.0


@dataclass(eq=False, slots=True)
class Replica:
    name: str
    url: str
    """Empty while the embedded model is not running."""
    last_error: str = ""
    in_flight: int = 0
    _answered: bool = False
    _failures: int = 0
    _rest_s: float = _FIRST_REST_S
    _rests_until: float = 0.0

    @property
    def resting(self) -> bool:
        return self._failures >= FAILURES_BEFORE_REST

    @property
    def state(self) -> State:
        if not self.url:
            return "unavailable" if self.last_error else "starting"
        if self.resting:
            return "resting"
        if self._failures or (self.last_error and not self._answered):
            return "failing"
        return "ready" if self._answered else "starting"

    def available(self, now: float) -> bool:
        return bool(self.url) and now >= self._rests_until

    def tried(self, now: float) -> None:
        """After a rest one call finds out whether it is back, while the others stay away."""
        if self.resting:
            self._rest_s = min(self._rest_s * 2, _LONGEST_REST_S)
            self._rests_until = now + self._rest_s

    def reached(self) -> None:
        self._answered = True

    def succeeded(self) -> None:
        self._answered = True
        self._failures = 0
        self._rest_s = _FIRST_REST_S
        self._rests_until = 0.0

    def failed(self, now: float) -> None:
        """Count one exchange that failed here, however many tries it had."""
        self._failures += 1
        if self.resting:
            self._rests_until = now + self._rest_s
