"""What makes a mob talk: its card, its state and what it knows."""

from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from mud.content.conditions import Condition
from mud.content.fields import Definition, Line, Lines, Text, Vnum
from mud.content.rules import Rule
from mud.content.small_talk import Chat, Remark


class Meter(Definition):
    """A number that the character keeps for each player, such as trust."""

    start: int = 0
    """Its value at first."""
    min: int = 0
    """Its lowest value."""
    max: int = 100
    """Its highest value."""
    labels: dict[int, Line] = Field(default_factory=dict)
    """Lowest value to the word for it."""
    talk_range: tuple[int, int] | None = None
    """Lets the Checker move it, within this range only."""
    max_step: int = Field(5, ge=0)
    """The most that the Checker may move it in one exchange."""

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if not self.min <= self.start <= self.max:
            raise ValueError(f"`start` ({self.start}) must lie from `min` to `max`")
        if self.talk_range and self.talk_range[0] > self.talk_range[1]:
            raise ValueError("`talk_range` is [LOW, HIGH], with the lower number first")
        return self

    def clamp(self, value: int) -> int:
        return max(self.min, min(self.max, value))

    def label(self, value: int) -> str:
        reached = [lowest for lowest in self.labels if lowest <= value]
        return self.labels[max(reached)] if reached else ""


class Mode(Definition):
    """A state that the character can be in towards a player."""

    text: Line
    """Told to the character while the mode is on."""
    outfit: Text = ""
    """Replaces the card's outfit."""
    dialogue_style: Text = ""
    """Replaces the card's style."""
    lasts_s: float | None = Field(None, gt=0, allow_inf_nan=False)
    """Real seconds until it passes, whether or not the player is on."""


class Beat(Definition):
    """Where the scene should go."""

    text: Line
    """Told to the character as their aim."""
    when: Condition | None = None
    """It applies only while this holds."""


class Topic(Definition):
    """Something that a player might bring up."""

    examples: Lines = Field(min_length=1)
    """Things that a player might say. They are matched by meaning."""
    facts: Lines = ()
    """The facts that it unlocks."""


class Fact(Definition):
    """Something that the character knows. It is in no prompt until it is unlocked."""

    text: Line
    """The fact, in the character's own voice."""
    when: Condition | None = None
    """It can be told only while this holds."""
    permanent: bool = False
    """Once told it is always in the prompt, and not only when it is asked about."""
    clue: bool = False
    """It is sure to reach the player, and goes into their journal."""
    topic_only: bool = False
    """Until it is told, only a topic that lists it unlocks it, and no question about its text."""


class Gate(Definition):
    """Something that the character will do only on a condition."""

    about: Line
    """The action, such as `lend the boathouse key`."""
    when: Condition
    """The gate is open while this holds."""
    refusal: Line
    """What the character says while it is closed."""


class Character(Definition):
    """Makes a mob AI-enabled."""

    mob: Vnum
    """The mob's vnum."""
    personality: Line
    """Who they are. Always sent to the model, so it must hold no secret."""
    appearance: Text = ""
    """How they look. Always sent to the model."""
    outfit: Text = ""
    """What they wear. Always sent to the model."""
    dialogue_style: Text = ""
    """How they talk. Always sent to the model."""
    background: Text = ""
    """Their past and their work. Always sent to the model."""
    greeting: Text = ""
    """Their answer to a greeting when there is no model."""
    fallbacks: Lines = ()
    """Their other answers when there is no model."""
    unknown: Lines = ()
    """How they say that they do not know. Each line should fit any question."""
    gives_directions: bool = True
    """They tell the way to places, people and shops in their zone, when asked."""
    model: Line | None = None
    """The model that speaks for them, in place of `ai.writer_model`."""
    gossips: bool = True
    """They pass rumours on to other characters. If not, they still hear them, and tell players."""
    meters: dict[Line, Meter] = Field(default_factory=dict)
    """Name to meter."""
    modes: dict[Line, Mode] = Field(default_factory=dict)
    """Name to mode."""
    start_modes: Lines = ()
    """The modes that are on at first."""
    beats: tuple[Beat, ...] = ()
    """Where the scene should go."""
    topics: dict[Line, Topic] = Field(default_factory=dict)
    """Name to topic."""
    facts: dict[Line, Fact] = Field(default_factory=dict)
    """Name to fact."""
    gates: dict[Line, Gate] = Field(default_factory=dict)
    """Name to gate."""
    rules: tuple[Rule, ...] = ()
    """Run in the order written."""
    remarks: tuple[Remark, ...] = ()
    """What they say or do unasked."""
    chats: tuple[Chat, ...] = ()
    """What they say with other characters."""
    welcome_back: Text = ""
    """Said to a player who returns; `true` is a stock line. `{topic}` is the name of their last
    topic, and `{said}` their last line. It is whispered if others are there."""

    @model_validator(mode="after")
    def _chats_with_others(self) -> Self:
        if any(chat.partner == self.mob for chat in self.chats):
            raise ValueError("`chats` are with another character; for one alone, write `remarks`")
        return self

    def is_found_by_text(self, fact: str) -> bool:
        """Whether a question about its text can unlock a fact that has not been told yet.

        Otherwise a topic or a rule is the only way to it, for the topic may be a password.
        """
        return not self.facts[fact].topic_only and fact not in self.facts_behind_rules

    @cached_property
    def facts_behind_rules(self) -> frozenset[str]:
        told = (fact for rule in self.rules for fact in rule.values_of("tell_fact"))
        listed = (fact for topic in self.ruled_topics for fact in self.topics[topic].facts)
        return frozenset((*told, *listed))

    @cached_property
    def topics_by_fact(self) -> dict[str, tuple[str, ...]]:
        """For each fact that some topic lists, those that do."""
        found: dict[str, tuple[str, ...]] = {}
        for name, topic in self.topics.items():
            found |= {fact: (*found.get(fact, ()), name) for fact in topic.facts}
        return found

    @cached_property
    def ruled_topics(self) -> frozenset[str]:
        """The topics that trigger a rule."""
        return frozenset(rule.topic for rule in self.rules if rule.topic)

    @cached_property
    def offers(self) -> frozenset[str]:
        """The rules that a player can answer."""
        return frozenset(rule.to for rule in self.rules if rule.to)
