"""All that the Writer is told for one reply, before it is put into a prompt."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mud.llm.text import defuse
from mud.npc import questions
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.memory.history import Turn
from mud.npc.words import clipped, coverage

MAX_SAID = 1200
CERTAIN, DOUBTFUL, UNANSWERABLE = 0.1, 0.25, 0.75
HEARD = 0.4


def said_in_prompt(lines: Sequence[str]) -> str:
    share = MAX_SAID // len(lines)
    return "\n".join(clipped(defuse(line), share) for line in lines)


@dataclass(slots=True)
class Brief:
    name: str
    setting: str
    card: str
    about: str
    """The part of the card that could answer a question."""
    state: tuple[str, ...]
    """Labelled lines: the scene, and the character's mind."""
    small_state: tuple[str, ...]
    """The same for a small model, to which any call may fail over."""
    turns: Sequence[Turn] = ()
    pruned_at: float = 0
    summary: str = ""
    permanent: list[Knowledge] = field(default_factory=list)
    said: str = ""
    to_tell: list[Knowledge] = field(default_factory=list)
    """Facts that the reply must carry."""
    found: list[Knowledge] = field(default_factory=list)
    """What else bears on the line, the best first."""
    doubt: float = 0
    """The chance that the character does not know the answer."""
    answer: str = ""
    """What very likely holds the answer, to say as written if the model fails to."""

    @property
    def asked(self) -> bool:
        return questions.wants_knowledge(self.said)

    @property
    def probes(self) -> bool:
        """It wants a yes or a no on the last subject, whose fact is near but may not settle it."""
        return questions.asks_yes_or_no(self.said) and questions.refers_back(self.said)

    @property
    def fresh_answer(self) -> str:
        heard = any(coverage(self.answer, turn.reply) >= HEARD for turn in self.turns)
        return "" if heard else self.answer

    @property
    def certain(self) -> bool:
        return self.doubt < CERTAIN

    @property
    def doubtful(self) -> bool:
        return self.doubt > DOUBTFUL

    @property
    def unanswerable(self) -> bool:
        return self.doubt > UNANSWERABLE

    def shorten(self) -> bool:
        """Give up one thing that matters least, if any can go. The card and new facts stay."""
        if len(self.turns) > 1:
            self.turns = self.turns[1:]
        elif self.permanent:
            self.permanent.pop()
        elif self.found:
            self.found.pop()
        elif self.turns or self.summary:
            self.turns, self.summary = (), ""
        else:
            return False
        return True
