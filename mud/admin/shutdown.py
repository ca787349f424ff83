"""Stopping the server after a delay, with warnings on the way."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mud.game.game import Game
from mud.game.mechanics.speech import announce
from mud.game.parser.durations import span
from mud.game.parser.table import Refusal
from mud.game.state.entities import Player

WARNINGS_S = (3600, 1800, 600, 300, 120, 60, 30, 10)


@dataclass(frozen=True, eq=False)
class _Plan:
    due: float
    reason: str


class Shutdown:
    def __init__(self, game: Game, stop: Callable[[], None]) -> None:
        self.now = stop
        self._game = game
        self._plan: _Plan | None = None

    def after(self, seconds: float, reason: str) -> None:
        """It takes the place of any earlier plan."""
        self._plan = plan = _Plan(self._game.clock.now() + seconds, reason)
        announce(self._game, _warning(plan, seconds))
        for left in (0, *(left for left in WARNINGS_S if left < seconds)):
            self._game.schedule.after(seconds - left, partial(self._count_down, plan, left))

    def cancel(self) -> None:
        if not self._plan:
            raise Refusal("No shutdown is planned.")
        self._plan = None
        announce(self._game, "The shutdown is cancelled.")

    async def warn(self, player: Player) -> None:
        """For one who has just logged in."""
        if plan := self._plan:
            player.show(_warning(plan, plan.due - self._game.clock.now()))

    def _count_down(self, plan: _Plan, left: float) -> None:
        if plan is self._plan and left:
            announce(self._game, _warning(plan, left))
        elif plan is self._plan:
            self.now()


def _warning(plan: _Plan, left: float) -> str:
    reason = f" Reason: {plan.reason}" if plan.reason else ""
    return f"The server will shut down in {span(left)}. Everyone will be saved.{reason}"
