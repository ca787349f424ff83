"""One write to each socket for each turn of the loop, however many lines it was sent."""

import asyncio
import logging
from collections.abc import Callable

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: dict[Callable[[], None], None] = {}

    def post(self, flush: Callable[[], None]) -> None:
        if not self._due:
            self._loop.call_soon(self._deliver)
        self._due[flush] = None

    def _deliver(self) -> None:
        due, self._due = self._due, {}
        for flush in due:
            try:
                flush()
            except Exception:
                log.exception("output failed")
