"""A piece of knowledge. A source subclasses it to say when it is open, and what telling it does."""

from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

from mud.game.state.story import JournalEntry
from mud.npc.voice import Voice


@dataclass(frozen=True, slots=True)
class Knowledge:
    source: str
    text: str
    name: str = ""
    """Only what can be told has one. The card and memories merely inform a reply."""
    _: KW_ONLY
    clue: bool = False
    """It goes into the journal."""
    private: bool = False
    """It is for this player's ears alone."""
    by_text: bool = True
    """A question about its text finds it. If not, only a topic does, until it has been told."""
    topics: tuple[str, ...] = ()
    """The character's topics that list it."""
    sure: bool = False
    """Its source has read the line, and knows that this is the answer."""
    by_keyword: bool = field(default=False, compare=False)
    """The line has one of its keywords."""
    from_player: bool = False
    """It holds a player's name or words, so no cache may keep it."""
    excerpt: str = field(default="", compare=False)
    """The sentence that answers the line, for a player who has heard the rest."""
    lingers: ClassVar[bool] = True
    """A capable model is shown it for a turn or two more."""

    @property
    def tellable(self) -> bool:
        return bool(self.name)

    @property
    def on_the_card(self) -> bool:
        return self.source in ("card", "manner")

    @property
    def label(self) -> str:
        """What `ai_why` and the log call it."""
        return f"{self.source}:{self.name}"

    def is_open(self, voice: Voice) -> bool:
        """Whether the character still knows it, in these words, and may tell this player now."""
        return True

    def is_told(self, voice: Voice) -> bool:
        return False

    def record(self, voice: Voice) -> None:
        """Note that the player has been told. It may be called again for the same telling."""

    def is_within_reach(self, voice: Voice) -> bool:
        """Whether it may be in a prompt with no topic to lead to it."""
        return self.is_open(voice) and (self.by_text or self.is_told(voice))

    def must_arrive(self, voice: Voice) -> bool:
        """Whether the engine is to say what a reply leaves out of it."""
        return self.sure or (self.clue and not self.is_told(voice))

    def is_said_as_written(self, small: bool) -> bool:
        """Whether the engine says it, and no model. `small` is the Writer's size."""
        return False

    def left_out(self, voice: Voice, reply: str, unsaid: list[str]) -> list[str]:
        """What the engine adds to a reply that seems to lack these sentences of it."""
        return unsaid

    def exact_parts(self, speech: str) -> list[str]:
        """What a reply must have just as `text` has it, such as the turns of a route."""
        return []

    def is_exact_in(self, speech: str) -> bool:
        return self.exact_parts(speech) == self.exact_parts(self.text)

    def guard(self, voice: Voice) -> None:
        """Whisper this reply in company, if it is for the player's ears alone."""
        voice.private |= self.private

    def mark_told(self, voice: Voice) -> None:
        self.record(voice)
        voice.relationship.confided |= self.private
        voice.player.changed()
        self.note(voice)

    def note(self, voice: Voice) -> None:
        if self.clue:
            voice.player.note(JournalEntry(kind="clue", source=voice.name, text=self.text))
