"""Limits on calls a minute and an hour, for each player and for the server."""

from collections import Counter, deque

from mud.llm.backends.alerts import AlertFilter
from mud.llm.requests import Busy, NoAnswer
from mud.llm.settings import BudgetSettings

# For each replica, unless the owner has set the server's limits.
_A_MINUTE, _AN_HOUR = 6000, 200_000


class _Window:
    """The calls of the last minute or hour."""

    def __init__(self, unit: str, seconds: int, per_player: int, per_server: int) -> None:
        self.unit = unit
        self.per_player = per_player
        self.per_server = per_server
        self.calls: deque[tuple[float, int]] = deque()
        self.by_player: Counter[int] = Counter()
        self._seconds = seconds

    def slide(self, now: float) -> None:
        while self.calls and self.calls[0][0] <= now - self._seconds:
            _, player = self.calls.popleft()
            self.by_player[player] -= 1
            if not self.by_player[player]:
                del self.by_player[player]


class RateLimits:
    def __init__(self, budget: BudgetSettings, replicas: int, alerts: AlertFilter) -> None:
        per_minute = budget.server_per_minute or _A_MINUTE * replicas
        per_hour = budget.server_per_hour or _AN_HOUR * replicas
        self._alerts = alerts
        self._hour = 0.0
        self._windows = (
            _Window("minute", 60, budget.player_per_minute, per_minute),
            _Window("hour", 3600, budget.player_per_hour, per_hour),
        )

    def admit(self, player: int, now: float) -> None:
        """Count a call. Raises Busy past the player's limit, and NoAnswer past the server's."""
        for window in self._windows:
            window.slide(now)
            if window.by_player[player] >= window.per_player:
                setting = f"budget.player_per_{window.unit}"
                raise Busy(self._tell(f"Player {player} has reached {setting}.", now))
            if len(window.calls) >= window.per_server:
                setting = f"budget.server_per_{window.unit}"
                raise NoAnswer(self._tell(f"The server has reached {setting}.", now))
        call = (now, player)
        for window in self._windows:
            window.calls.append(call)
            window.by_player[player] += 1

    def _tell(self, message: str, now: float) -> str:
        if self._hour != now // 3600:
            self._hour = now // 3600
            self._alerts.mended("rates")
        self._alerts.once("rates", message, message)
        return message
