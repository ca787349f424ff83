"""What a source of knowledge is given, to choose what it offers."""

from collections.abc import Sequence
from dataclasses import dataclass

from mud.npc.knowledge.pieces import Knowledge
from mud.npc.knowledge.topics import Matcher, Reading
from mud.npc.voice import Voice


@dataclass(frozen=True, slots=True)
class Inquiry:
    voice: Voice
    matcher: Matcher
    line: Reading
    topic: str | None
    """The topic whose facts the rules have left open."""
    follow_up: Reading | None
    """The line before and this one together, if this one makes sense only so."""
    just_said: Sequence[Knowledge]
    """What the reply before drew on."""
