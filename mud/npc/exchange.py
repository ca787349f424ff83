"""One exchange, from the player's lines to the Checker's verdict."""

from collections.abc import Sequence

from mud.npc.knowledge.topics import Match
from mud.npc.lines import Line
from mud.npc.memory.history import Conversation, Turn
from mud.npc.memory.long_term import Recollection
from mud.npc.trace import Trace
from mud.npc.voice import Voice
from mud.npc.writing.brief import said_in_prompt
from mud.npc.writing.writer import Reply


class Exchange:
    """What its steps pass on to each other. They write to `trace`, and never read it."""

    def __init__(
        self, voice: Voice, lines: Sequence[Line], conversation: Conversation, timestamp: float
    ) -> None:
        self.voice = voice
        self.pair = voice.pair
        self.lines = lines
        self.groupmates = voice.player.groupmates_here
        self.said = said_in_prompt([line.text for line in lines])
        self.conversation = conversation
        self.timestamp = timestamp
        self.first_row = conversation.lines
        self.flagged_before = conversation.flagged
        self.matches: list[Match] = []
        self.recollection = Recollection()
        self.turn = Turn(self.said)
        """As history will keep it, but for the reply."""
        self.reply = Reply()
        self.asked_for_knowledge = False
        self.flagged = False
        self.summary_is_due = False
        self.trace = Trace.of(timestamp, lines)
        voice.heard = [turn.said for turn in conversation.turns] + [line.text for line in lines]
