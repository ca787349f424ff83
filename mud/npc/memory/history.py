"""The latest exchanges of each conversation, word for word, in memory only."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from sys import getsizeof
from typing import Any

from cachetools import TTLCache

from mud.npc.knowledge.pieces import Knowledge
from mud.npc.pair import Pair
from mud.npc.settings import HistorySettings
from mud.npc.sized_cache import SizedCache
from mud.npc.words import sentences_of

USUAL_CONVERSATIONS, CONVERSATIONS_A_PLAYER, MOST_CONVERSATIONS = 1000, 2, 50_000
SENTENCES_KEPT = 40
ACTIONS_KEPT, ACTIONS_KEPT_S = 3, 600


@dataclass(frozen=True, slots=True)
class Turn:
    said: str
    reply: str = ""
    timestamp: float = 0
    private: bool = False
    """It was whispered or told, or drew on something that was."""
    knowledge: tuple[Knowledge, ...] = ()
    """What was found for it, the best first."""
    state: tuple[str, ...] = ()
    """The scene and the character's mind, as its prompt gave them."""
    direction: str = ""
    to_tell: tuple[Knowledge, ...] = ()
    """The part of `knowledge` that the reply had to carry."""
    exclusive: bool = False
    """Its reply has words of a rule or of a rumour about a player: no groupmate's prompt may."""
    heard_by: tuple[int, ...] = ()
    """The groupmates who heard the line."""
    given_name: str = ""
    """What the player had called themself aloud, if groupmates heard the line."""
    friend: str = ""
    """In a groupmate's prompt, what its speaker is called. No history holds such a turn."""


@dataclass(slots=True)
class Conversation:
    pair: Pair
    started: float
    last_active: float
    turns: list[Turn] = field(default_factory=list)
    sentences: deque[str] = field(default_factory=lambda: deque(maxlen=SENTENCES_KEPT))
    """What the character has said lately, so that it is not said twice. It is in no prompt."""
    pruned_at: float = 0
    """The timestamp of the latest turn when history was last cut."""
    ripe_cues: tuple[str, ...] = ()
    """Rules whose `hint` a small Checker found true of the last exchange."""
    exchanges: int = 0
    flagged: int = 0
    reported: tuple[float, ...] = ()
    """The timestamps of the latest exchanges that the player has flagged."""
    lines: int = 0
    """Both sides' lines so far, which number the rows of the log."""
    quoted: frozenset[int] = frozenset()
    """The other players whose words have been in its prompts, and so may be in its replies."""

    def turns_for(self, overheard: bool) -> list[Turn]:
        return [turn for turn in self.turns if not (overheard and turn.private)]


class History:
    def __init__(
        self, settings: HistorySettings, now: Callable[[], float], players: Callable[[], int]
    ) -> None:
        most = settings.conversations or MOST_CONVERSATIONS
        self._players = players
        self._settings = settings
        self._now = now
        self._last_stamp = 0.0
        self.quoted: set[int] = set()
        """Every account whose words have been in another player's prompt."""
        self._actions: TTLCache[Pair, tuple[str, ...]] = TTLCache(most, ACTIONS_KEPT_S, now)
        self._cache: SizedCache[Pair, Conversation] = SizedCache(most, settings.ttl_s, now, _weigh)

    @property
    def bytes(self) -> int:
        return self._cache.bytes

    def __len__(self) -> int:
        return len(self._cache)

    def stamp(self) -> float:
        """The time, never the same twice, so that it can name an exchange."""
        self._last_stamp = max(self._now(), self._last_stamp + 1e-6)
        return self._last_stamp

    def conversations(self) -> list[Conversation]:
        """Most recently active first."""
        found = filter(None, map(self._cache.get, self._cache))
        return sorted(found, key=lambda conversation: -conversation.last_active)

    def find(self, pair: Pair) -> Conversation | None:
        return self._cache.get(pair)

    def quoting(self, player: int, mob: int | None) -> list[Pair]:
        talks = (talk for talk in self.conversations() if player in talk.quoted)
        return [talk.pair for talk in talks if talk.pair.is_of(mob, None)]

    def open(self, pair: Pair) -> Conversation:
        now = self._now()
        conversation = self._cache[pair] = self.find(pair) or Conversation(pair, now, now)
        conversation.last_active = now
        self._trim(self._cache)
        return conversation

    def add(self, conversation: Conversation, turn: Turn) -> None:
        conversation.turns.append(turn)
        conversation.sentences += sentences_of(turn.reply)
        if len(conversation.turns) >= self._settings.prune_at:
            self._prune(conversation)
        # A conversation that was cleared while its reply was on the way stays cleared.
        if self.find(conversation.pair) is conversation:
            self._cache[conversation.pair] = conversation

    def _trim(self, cache: TTLCache[Pair, Any]) -> None:
        """A fixed limit under the number of talkers would drop each history just before its use."""
        usual = max(USUAL_CONVERSATIONS, CONVERSATIONS_A_PLAYER * self._players())
        while len(cache) > (self._settings.conversations or usual):
            cache.popitem()

    def _prune(self, conversation: Conversation) -> None:
        """Cut in one step: a window that slid every turn would defeat the model's prefix cache."""
        conversation.pruned_at = conversation.turns[-1].timestamp
        del conversation.turns[: max(0, len(conversation.turns) - self._settings.keep)]

    def actions(self, pair: Pair) -> tuple[str, ...]:
        """What the character has lately seen the player do."""
        return self._actions.get(pair, ())

    def witness(self, pair: Pair, action: str) -> bool:
        """Note an action, and say whether it was new."""
        earlier = self.actions(pair)
        self._actions[pair] = (*(each for each in earlier if each != action), action)[
            -ACTIONS_KEPT:
        ]
        self._trim(self._actions)
        return action not in earlier

    def clear(self, mob: int | None = None, player: int | None = None) -> int:
        for pair in [pair for pair in self._actions if pair.is_of(mob, player)]:
            self._actions.pop(pair, None)
        return self._cache.drop(lambda pair: pair.is_of(mob, player))


def _weigh(conversation: Conversation) -> int:
    parts: list[object] = [conversation, conversation.turns, *conversation.sentences]
    for turn in conversation.turns:
        parts += (turn, turn.said, turn.reply, turn.timestamp, turn.knowledge, *turn.state)
    return sum(map(getsizeof, parts))
