"""The sections of the settings that shape conversations."""

from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_cache_path
from pydantic import BaseModel, Field, model_validator


class _Section(BaseModel, extra="forbid", frozen=True):
    pass


class CacheSettings(_Section):
    entries: int = Field(5000, ge=0)
    """Replies kept for reuse; 0 keeps none."""
    ttl_s: float = Field(3600, gt=0)
    """Seconds for which a reply may be reused."""


class HistorySettings(_Section):
    keep: int = Field(5, ge=0)
    """Exchanges left after history is pruned."""
    prune_at: int = Field(10, ge=1)
    """History is pruned when it reaches this many exchanges."""
    conversations: int | None = Field(None, ge=1)
    """Conversations held at once: by default 1,000, or two for each player if that is more.
    Past this, the one idle longest is dropped."""
    ttl_s: float = Field(3600, gt=0)
    """Seconds of silence after which a conversation's history is dropped."""

    @model_validator(mode="after")
    def _pruning_shortens(self) -> Self:
        if self.keep > self.prune_at:
            raise ValueError(f"keep ({self.keep}) cannot be more than prune_at ({self.prune_at})")
        return self


class MemorySettings(_Section):
    entries: int = Field(500, ge=0)
    """Memories that a character stores of one player; 0 stores none, and no summary."""
    recalled: int = Field(3, ge=0)
    """The most memories put into one prompt."""
    summary_interval: int = Field(3, ge=1)
    """Exchanges between updates of the rolling summary."""
    alert_mb: float = Field(20, gt=0)
    """Admins are alerted when history and cached replies hold more megabytes than this."""


class TopicSettings(_Section):
    model: str = "Xenova/all-MiniLM-L6-v2"
    """The embedding model: a Hugging Face repository, a folder, or `words` to use none."""
    threshold: float = Field(0.4, gt=0, le=1)
    """How like a topic a line must be to match it."""
    reader: str = "deepset/roberta-base-squad2"
    """The model that finds answers in facts for the embedded Writer, or `none` to do without."""
    ranker: str = "sentence-transformers/all-mpnet-base-v2"
    """The embedding model that chooses which facts the reader reads."""
    cache_dir: Path = user_cache_path("parley") / "embeddings"
    """Where those models and the vectors of builders' text are kept."""


class TalkSettings(_Section):
    sentences: int = Field(2, ge=1)
    """A small model's reply is stopped after this many sentences, unless its facts need more."""
    tokens: int = Field(120, ge=16)
    """The most tokens that the Writer may produce. A model that reasons needs far more."""
    thinking_s: float = Field(1.5, ge=0)
    """Seconds without a reply before the character is seen to think."""
    read_ahead: bool = True
    """Have the embedded model read what it can of a prompt before the player has typed."""
    remarks_s: float = Field(120, ge=0, allow_inf_nan=False)
    """Seconds, on average, between idle remarks or chats in a room with a player; 0 is never."""
    waiting_lines: int = Field(10, ge=1)
    """Lines that one player may have waiting for a character. Past this it is busy."""
    checked_together: int = Field(3, ge=1, le=5)
    """Exchanges that share a call to the Checker, if no meter or rule depends on them."""


class SpeechSettings(_Section):
    rating: Literal["all-ages", "mature"] = "all-ages"
    """`all-ages` keeps strong language and sexual talk from characters; `mature` allows them."""
    blocked_words: tuple[Annotated[str, Field(pattern=r"\w", max_length=100)], ...] = ()
    """Whole words or phrases, in any letter case, that no character, player or new name shows."""


class NpcSettings(_Section):
    cache: CacheSettings = CacheSettings()
    history: HistorySettings = HistorySettings()
    memory: MemorySettings = MemorySettings()
    topics: TopicSettings = TopicSettings()
    talk: TalkSettings = TalkSettings()
    speech: SpeechSettings = SpeechSettings()
