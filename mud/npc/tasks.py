"""Background work, filed under the conversation that it is for so that it can be called off."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from mud.npc.pair import Pair

log = logging.getLogger(__name__)

MAX_FOR_A_PAIR = 64


def call_off(task: asyncio.Future[Any]) -> None:
    """Cancel a task, and leave no cycle between it and its traceback: see `mud.garbage`."""
    task.cancel()
    task.add_done_callback(_take_cancellation)


def _take_cancellation(task: asyncio.Future[Any]) -> None:
    if task.cancelled():
        with suppress(asyncio.CancelledError):
            task.result()


class PairTasks:
    def __init__(self) -> None:
        self._tasks: dict[Pair, set[asyncio.Task[None]]] = {}

    def start(self, pair: Pair, work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
        """Run `work`, unless this pair has too much waiting already."""
        tasks = self._tasks.setdefault(pair, set())
        if len(tasks) >= MAX_FOR_A_PAIR:
            work.close()
            return None
        task = asyncio.create_task(work)
        tasks.add(task)
        task.add_done_callback(lambda _: self._finished(pair, task))
        return task

    def cancel(self, mob: int | None = None, player: int | None = None) -> None:
        for pair, tasks in self._tasks.items():
            if pair.is_of(mob, player):
                for task in tasks:
                    call_off(task)

    def of(self, pair: Pair) -> set[asyncio.Task[None]]:
        return {*self._tasks.get(pair, ())}

    def running(self) -> set[asyncio.Task[None]]:
        return {task for tasks in self._tasks.values() for task in tasks}

    def _finished(self, pair: Pair, task: asyncio.Task[None]) -> None:
        self._tasks[pair].remove(task)
        if not self._tasks[pair]:
            del self._tasks[pair]
        if not task.cancelled() and (error := task.exception()):
            log.error("Work for mob %d and player %d failed", *pair, exc_info=error)
