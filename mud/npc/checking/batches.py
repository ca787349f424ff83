"""Exchanges that wait for their conversation's next few, to share one call to the Checker."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from mud.npc.pair import Pair

WAIT_S = 30

Question = TypeVar("Question")
Answer = TypeVar("Answer")


@dataclass(slots=True)
class _Batch(Generic[Question, Answer]):
    due: asyncio.Future[None]
    questions: list[Question] = field(default_factory=list)
    answers: asyncio.Task[Sequence[Answer]] = field(init=False)


class Batches(Generic[Question, Answer]):
    def __init__(
        self, size: int, ask: Callable[[Sequence[Question]], Awaitable[Sequence[Answer]]]
    ) -> None:
        """`ask` gives an answer for each question, in order."""
        self._size = size
        self._ask = ask
        self._open: dict[Pair, _Batch[Question, Answer]] = {}
        self._hurried = 0

    async def answer(self, pair: Pair, question: Question, last: bool) -> Answer:
        """Cancelling this calls off the whole batch, which is all of one conversation."""
        batch = self._open.get(pair)
        if batch is None or batch.answers.cancelling():
            batch = self._begin(pair)
        place = len(batch.questions)
        batch.questions.append(question)
        if last or self._hurried or len(batch.questions) >= self._size:
            self.send(pair)
        return (await batch.answers)[place]

    def send(self, pair: Pair) -> None:
        if batch := self._open.pop(pair, None):
            batch.due.set_result(None)

    def send_all(self, player: int | None = None) -> None:
        for pair in [pair for pair in self._open if pair.is_of(None, player)]:
            self.send(pair)

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """Meanwhile nothing waits."""
        self.send_all()
        self._hurried += 1
        try:
            yield
        finally:
            self._hurried -= 1

    def _begin(self, pair: Pair) -> _Batch[Question, Answer]:
        def close(_: object = None) -> None:
            if self._open.get(pair) is batch:
                del self._open[pair]

        async def ask_when_due() -> Sequence[Answer]:
            await asyncio.wait([batch.due], timeout=WAIT_S)
            close()
            return await self._ask(batch.questions)

        batch = self._open[pair] = _Batch(asyncio.get_running_loop().create_future())
        batch.answers = asyncio.create_task(ask_when_due())
        batch.answers.add_done_callback(close)
        return batch
