"""Knowledge that is written once, for many characters."""

from collections.abc import Mapping
from functools import cached_property

from mud.content.conditions import Condition
from mud.content.factions import FactionDef
from mud.content.fields import Definition, Line, Lines
from mud.content.nodes import as_number


class LoreDef(Definition):
    """Something that several characters know. It is found as a fact is."""

    name: Line
    """What `ai_why` and a later layer call it."""
    text: Line
    """In words that any who know it could say."""
    known_by: Lines | None = None
    """Mob vnums and faction names. If left out, every character knows it."""
    when: Condition | None = None
    """It can be told only while this holds. It can read no meter or mode."""
    clue: bool = False
    """Once asked for, it is sure to reach the player, and goes into their journal."""
    keywords: Lines = ()
    """Words or phrases that bring it up, whatever its text says."""

    def is_known_by(self, mob: int, factions: Mapping[str, FactionDef]) -> bool:
        return self.known_by is None or any(
            mob in factions[knower].members if knower in factions else as_number(knower) == mob
            for knower in self.known_by
        )

    @cached_property
    def searched_text(self) -> str:
        return f"{', '.join(self.keywords)}. {self.text}" if self.keywords else self.text
