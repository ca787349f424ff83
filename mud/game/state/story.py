"""A player's own progress: flags, journal, and how they stand with each character."""

from typing import Literal

from pydantic import BaseModel, Field

from mud.content.characters import Character
from mud.content.quests import QuestStatus
from mud.game.state.delays import Delayed

MAX_JOURNAL = 1000
MAX_HEARINGS = 100
MAX_HEARSAY = 200
"""Other players write these, and must not be able to fill a journal."""


class Relationship(BaseModel):
    """What one character's rules have recorded about one player. It holds none of their words."""

    meters: dict[str, int] = Field(default_factory=dict)
    """Only those that have moved."""
    modes: dict[str, float | None] = Field(default_factory=dict)
    """Each with the time at which it passes, if it does."""
    told: list[str] = Field(default_factory=list)
    spent: list[str] = Field(default_factory=list)
    exchanges: int = 0
    confided: bool = False
    """A fact that needs `alone` was given, so replies are whispered in company."""
    offers: list[str] = Field(default_factory=list, exclude=True)
    """The rules of the last exchange that await a yes or a no. Like history, they are not saved."""
    last_rumour: tuple[int | str, int] | None = Field(None, exclude=True)
    """The one that was told last, with how many exchanges came before that."""

    def meter(self, character: Character, name: str) -> int:
        meter = character.meters[name]
        return meter.clamp(self.meters.get(name, meter.start))

    def in_mode(self, name: str, now: float) -> bool:
        until = self.modes.get(name, now)
        return until is None or until > now

    def add_mode(self, character: Character, name: str, now: float) -> None:
        lasts_s = character.modes[name].lasts_s
        self.modes[name] = None if lasts_s is None else now + lasts_s


class QuestProgress(BaseModel):
    status: QuestStatus
    steps: set[int] = Field(default_factory=set)
    """Those that are ticked, counting from 0."""
    deadline: float | None = None
    settled: bool = False
    """It has ended, and its rewards or the news of its failure have been given."""

    def status_at(self, now: float) -> QuestStatus:
        is_late = self.status == "active" and self.deadline is not None and now >= self.deadline
        return "failed" if is_late else self.status


class JournalEntry(BaseModel, frozen=True):
    kind: Literal["clue", "note", "ending", "quest", "hearsay"]
    source: str
    text: str
    quest: str = ""
    """The name of the quest that it stands for."""


class Hearing(BaseModel, frozen=True):
    """A rumour that was told to the player. It has none of the words, so erasing them is enough."""

    rumour: int | str
    teller: int
    source: int | None
    """Whom the teller had it from; None for a witness."""


class Story(BaseModel):
    flags: set[str] = Field(default_factory=set)
    lore: set[str] = Field(default_factory=set)
    """The entries that the player has been told, by anyone."""
    journal: list[JournalEntry] = Field(default_factory=list)
    hearings: list[Hearing] = Field(default_factory=list)
    """The latest last."""
    relationships: dict[int, Relationship] = Field(default_factory=dict)
    variables: dict[str, int] = Field(default_factory=dict)
    """What effects have written that has no place of its own, such as a plugin's counter."""
    quests: dict[str, QuestProgress] = Field(default_factory=dict)
    delayed: list[Delayed] = Field(default_factory=list)
    """The soonest first."""

    def relationship(self, character: Character, now: float) -> Relationship:
        if character.mob not in self.relationships:
            first = self.relationships[character.mob] = Relationship()
            for mode in character.start_modes:
                first.add_mode(character, mode, now)
        return self.relationships[character.mob]

    def hear(self, new: Hearing) -> None:
        others = [
            old for old in self.hearings if (old.rumour, old.teller) != (new.rumour, new.teller)
        ]
        self.hearings = [*others, new][-MAX_HEARINGS:]

    def would_note_hearsay(self, text: str) -> bool:
        hearsay = sum(entry.kind == "hearsay" for entry in self.journal)
        return hearsay < MAX_HEARSAY and all(entry.text != text for entry in self.journal)

    def note(self, entry: JournalEntry) -> bool:
        """Write an entry in the journal, and say whether it was new. A quest has only one."""
        for number, old in enumerate(self.journal if entry.quest else ()):
            if old.quest == entry.quest:
                self.journal[number] = entry
        if entry in self.journal or len(self.journal) >= MAX_JOURNAL:
            return False
        self.journal.append(entry)
        return True
