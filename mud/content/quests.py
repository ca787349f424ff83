"""Quests as a builder writes them. They are run as rules, by `mud.rules.quests`."""

from typing import Literal

from pydantic import Field

from mud.content.conditions import Condition
from mud.content.fields import Definition, Line
from mud.content.rules import Effect

QuestStatus = Literal["none", "active", "done", "failed"]


class StepDef(Definition):
    """One part of a quest."""

    text: Line
    """What `quests` shows."""
    done: Condition
    """The step is ticked when this holds, and stays ticked."""


class QuestDef(Definition):
    """A task. It ends with its last step, unless some rule has a `finish_quest` for it."""

    name: Line
    """What rules and conditions call it."""
    title: Line
    """What players call it."""
    steps: tuple[StepDef, ...] = ()
    """Each can be ticked only after the one before."""
    any_order: bool = False
    """The steps can be ticked in any order."""
    group: bool = False
    """A step or the end counts also for groupmates in the room who have started the quest."""
    rewards: tuple[Effect, ...] = ()
    """Given once, when it is done: all of them together, as soon as all can be."""
    lasts_s: float | None = Field(None, gt=0, allow_inf_nan=False)
    """Real seconds from its start until it fails, whether or not the player is on."""
