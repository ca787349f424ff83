"""Chooses which of the embedded server's cached prompts a call continues.

Left to itself llama.cpp takes the most similar one. Two players' prompts for one character are
always similar, so each would overwrite the other's history on every turn.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os.path import commonprefix

from mud.llm.calls import Call
from mud.llm.requests import Priority

_ABANDONED_S = 120


@dataclass(slots=True)
class _Slot:
    number: int
    character: int | None = None
    """None for a Checker's prompt."""
    player: int | None = None
    """None unless it holds a conversation."""
    opening: str = ""
    """The prompt's first message."""
    used_at: float = 0.0
    busy: bool = False


class Slots:
    def __init__(self, count: int, clock: Callable[[], float]) -> None:
        self.count = count
        self._clock = clock
        self.forget()

    def forget(self) -> None:
        self._slots = [_Slot(number) for number in range(self.count)]

    def worth_warming(self, call: Call) -> bool:
        """False if another conversation would be lost."""
        slot = self._choose(call)
        return _continues(call, slot) or not self._in_conversation(slot)

    def holds_opening(self, call: Call) -> bool:
        return self._choose(call).opening == _opening(call)

    @contextmanager
    def lease(self, call: Call) -> Iterator[int]:
        slot = self._choose(call)
        talking = call.priority is Priority.WRITER or _continues(call, slot)
        slot.character = _character(call)
        slot.player = call.request.player if talking else None
        slot.opening, slot.busy = _opening(call), True
        try:
            yield slot.number
        finally:
            slot.used_at, slot.busy = self._clock(), False

    def _choose(self, call: Call) -> _Slot:
        def merit(slot: _Slot) -> tuple[bool, bool, int, float]:
            own = slot.player == call.request.player
            shared = len(commonprefix([slot.opening, _opening(call)]))  # noqa: RUF071
            fits = slot.character == _character(call) and 2 * shared > len(slot.opening)
            if fits and (own or not self._in_conversation(slot)):
                return not slot.busy, own, shared, 0
            return not slot.busy, False, 0, -slot.used_at

        return max(self._slots, key=merit)

    def _in_conversation(self, slot: _Slot) -> bool:
        return slot.player is not None and self._clock() - slot.used_at < _ABANDONED_S


def _continues(call: Call, slot: _Slot) -> bool:
    return (slot.character, slot.player) == (_character(call), call.request.player)


def _character(call: Call) -> int | None:
    return None if call.request.schema else call.request.character


def _opening(call: Call) -> str:
    return call.request.messages[0].content
