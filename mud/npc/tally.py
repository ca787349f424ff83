"""Running counts of what conversations do: since the start here, and by the hour in the store."""

from collections import defaultdict, deque

from mud.llm.requests import Usage
from mud.store.figures import Figures

LATENCIES_KEPT = 1000


class Tally:
    def __init__(self, figures: Figures) -> None:
        self.counts: defaultdict[str, float] = defaultdict(float)
        self._latencies: deque[float] = deque(maxlen=LATENCIES_KEPT)
        self._figures = figures

    def add(self, name: str, amount: float = 1, mob: int = -1) -> None:
        if amount:
            self.counts[name] += amount
            self._figures.add(name, amount, mob)

    def looked_up(self, cache: str, hit: bool) -> None:
        self.add(f"{cache}_lookups")
        self.add(f"{cache}_hits", hit)

    def spent(self, usage: Usage) -> None:
        for name in ("prompt_tokens", "cached_tokens", "completion_tokens", "cost"):
            self.add(name, getattr(usage, name))

    def first_sentence(self, seconds: float) -> None:
        self._latencies.append(seconds)
        self.add("first_sentences")
        self.add("first_sentence_s", seconds)

    def latency(self, quantile: float) -> float | None:
        """Seconds from a player's line to the first words of the answer, lately."""
        ranked = sorted(self._latencies)
        return ranked[int(quantile * len(ranked))] if ranked else None
