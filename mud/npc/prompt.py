"""The Writer's prompt. Stable parts come first, so that a server's prefix cache works.

Notes are in square brackets, which `defuse` takes out of all that a player wrote.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mud.llm.requests import ChatMessage
from mud.llm.text import defuse, estimate_tokens
from mud.npc.history import Turn
from mud.npc.words import clipped, is_question
from mud.store.memories import Memory

MAX_SAID = 1200
MAX_MEMORY = 300
TOKENS_FOR_A_MESSAGE = 5

INSTRUCTIONS = """You are {name}.
{card}

A visitor is talking with you. Answer as {name}, in the first person, with one to three short \
spoken sentences. Never speak for the visitor. Notes in square brackets are what you see, feel \
and know. If you have not been told something, say that you do not know: never invent people, \
places or events. Do not promise to give, fetch or do anything."""


def said_in_prompt(lines: Sequence[str]) -> str:
    share = MAX_SAID // len(lines)
    return "\n".join(clipped(defuse(line), share) for line in lines)


@dataclass(slots=True)
class Prompt:
    name: str
    card: str
    surroundings: str
    stance: str
    said: str
    turns: Sequence[Turn] = ()
    to_tell: Sequence[str] = ()
    """Facts that this line unlocked."""
    known: list[str] = field(default_factory=list)
    """Facts from before, the most recent first."""
    summary: str = ""
    recalled: list[Memory] = field(default_factory=list)

    def messages(self) -> tuple[ChatMessage, ...]:
        messages = [ChatMessage("system", INSTRUCTIONS.format(name=self.name, card=self.card))]
        for turn in self.turns:
            messages += (ChatMessage("user", turn.said), ChatMessage("assistant", turn.reply))
        return (*messages, ChatMessage("user", self._latest()))

    def tokens(self) -> int:
        return sum(TOKENS_FOR_A_MESSAGE + estimate_tokens(m.content) for m in self.messages())

    def shorten_to(self, budget: int) -> None:
        """Give up what matters least until it fits. The card, new facts and the line stay."""
        while self.tokens() > budget:
            if len(self.turns) > 1:
                self.turns = self.turns[1:]
            elif self.known:
                self.known.pop()
            elif self.recalled:
                self.recalled.pop(0)
            elif self.turns or self.summary:
                self.turns, self.summary = (), ""
            else:
                return

    def _latest(self) -> str:
        remembered = " ".join(map(_remembered, self.recalled))
        if self.to_tell:
            task = f"Answer with this, keeping every detail: {' '.join(self.to_tell)}"
        else:
            task = "If you do not know, say so." if is_question(self.said) else ""
        notes = (
            self.surroundings,
            self.stance,
            self.summary and f"Your past with the visitor: {defuse(self.summary)}",
            self.known and f"You know: {' '.join(self.known)}",
            remembered and f"You remember: {remembered}",
            task,
        )
        return "\n".join([*(f"[{note}]" for note in notes if note), self.said])


def _remembered(memory: Memory) -> str:
    text = clipped(defuse(memory.note or memory.said), MAX_MEMORY)
    return text if memory.note else f'The visitor told you, "{text}"'
