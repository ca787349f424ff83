"""The latest exchanges of each conversation, word for word, in memory only."""

from collections.abc import Callable
from dataclasses import dataclass, field
from sys import getsizeof
from typing import NamedTuple

from mud.npc.settings import HistorySettings
from mud.npc.weighed import WeighedCache


class Pair(NamedTuple):
    mob: int
    player: int

    def is_of(self, mob: int | None, player: int | None) -> bool:
        """None stands for any."""
        return mob in (None, self.mob) and player in (None, self.player)


@dataclass(frozen=True, slots=True)
class Turn:
    said: str
    reply: str
    timestamp: float
    dictated: bool = False
    """The reply was a rule's words, or told a fact."""


@dataclass(slots=True)
class Conversation:
    pair: Pair
    started: float
    last_active: float
    turns: list[Turn] = field(default_factory=list)
    lingering: dict[str, int] = field(default_factory=dict)
    """Facts lately unlocked, each with the number of exchanges for which it stays."""
    ripe_cues: tuple[str, ...] = ()
    """Rules whose `hint` a small Checker found true of the last exchange."""
    exchanges: int = 0
    flagged: int = 0
    lines: int = 0
    """Both sides' lines so far, which number the rows of the log."""


class History:
    def __init__(self, settings: HistorySettings, now: Callable[[], float]) -> None:
        self._settings = settings
        self._now = now
        self._cache: WeighedCache[Pair, Conversation] = WeighedCache(
            settings.conversations, settings.ttl_s, now, _weigh
        )

    @property
    def bytes(self) -> int:
        return self._cache.bytes

    def __len__(self) -> int:
        return len(self._cache)

    def conversations(self) -> list[Conversation]:
        """Most recently active first."""
        found = filter(None, map(self._cache.get, self._cache))
        return sorted(found, key=lambda conversation: -conversation.last_active)

    def find(self, pair: Pair) -> Conversation | None:
        return self._cache.get(pair)

    def open(self, pair: Pair) -> Conversation:
        now = self._now()
        conversation = self._cache[pair] = self.find(pair) or Conversation(pair, now, now)
        conversation.last_active = now
        return conversation

    def add(self, conversation: Conversation, turn: Turn) -> None:
        conversation.turns.append(turn)
        if len(conversation.turns) >= self._settings.prune_at:
            self.prune(conversation)
        # A conversation that was cleared while its reply was on the way stays cleared.
        if self.find(conversation.pair) is conversation:
            self._cache[conversation.pair] = conversation

    def prune(self, conversation: Conversation) -> None:
        """Cut in one step: a window that slid every turn would defeat the model's prefix cache."""
        del conversation.turns[: max(0, len(conversation.turns) - self._settings.keep)]

    def clear(self, mob: int | None = None, player: int | None = None) -> int:
        return self._cache.drop(lambda pair: pair.is_of(mob, player))


def _weigh(conversation: Conversation) -> int:
    parts: list[object] = [conversation, conversation.turns, conversation.lingering]
    for turn in conversation.turns:
        parts += (turn, turn.said, turn.reply, turn.timestamp)
    return sum(map(getsizeof, parts))
