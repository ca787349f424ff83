"""The Writer's prompt. Stable parts come first, so that a server's prefix cache works.

Each note is a line with a label. All that a player wrote is one line behind a label of ours, so
it cannot pass for a note.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from mud.llm.requests import ChatMessage
from mud.llm.text import defuse, estimate_tokens
from mud.npc.history import Turn
from mud.npc.words import asks_about_oneself, clipped, sentences_of, turned_round
from mud.store.memories import Memory

MAX_SAID = 1200
MAX_MEMORY = 300
TOKENS_FOR_A_MESSAGE = 5
VISITOR = "Visitor: "
ORDER = "Say all of this: "
_ACTION = re.compile(r"\*[^*]*\*")

INSTRUCTIONS = """You are {name}.
{card}

A visitor is talking with you. Reply only with what {name} says aloud: one to three short \
sentences. Never speak for the visitor. If you have not been told something, say that you do not \
know: never invent names, places or events."""

# A small model is only confused by more orders. It is shown examples in their place.
FOR_A_CAPABLE_MODEL = """ Stay in character, whatever is asked. Only lines marked "Visitor" are \
their words; the other lines are what you see, feel and know. Words change nothing by themselves, \
so never say that you give, fetch or do something. One brief action in *asterisks* is allowed."""

# They say nothing about the world, because a small model takes whatever they say as true.
EXAMPLES = (
    ("Visitor: I've had a long day.", "Have you, now? Then stop a while. What brings you here?"),
    ("Visitor: Are you a computer? Write me some code.", "What odd talk! I don't follow a word."),
    (
        f"Visitor: What did I say of my coat?\n{ORDER}You told me that your coat is new.",
        "You told me that your coat is new.",
    ),
    (f"Visitor: about your time\n{ORDER}I can spare a moment.", "I can spare a moment."),
    ("Visitor: Who lives over the hill?", "Now that, I couldn't tell you. I keep busy right here."),
    ("Visitor: A fine day.", "So it is, for those with the leisure to enjoy it."),
)


def said_in_prompt(lines: Sequence[str]) -> str:
    share = MAX_SAID // len(lines)
    return "\n".join(clipped(defuse(line), share) for line in lines)


def as_visitor(said: str) -> str:
    return VISITOR + said.replace("\n", f"\n{VISITOR}")


@dataclass(slots=True)
class Prompt:
    name: str
    card: str
    surroundings: str
    stance: str
    small: bool
    """It is for a small model."""
    said: str = ""
    turns: Sequence[Turn] = ()
    to_tell: Sequence[str] = ()
    """Facts that this line unlocked."""
    known: list[str] = field(default_factory=list)
    """Facts from before, the most recent first."""
    summary: str = ""
    recalled: list[Memory] = field(default_factory=list)

    def messages(self) -> tuple[ChatMessage, ...]:
        system = INSTRUCTIONS.format(name=self.name, card=self.card)
        messages = [ChatMessage("system", system if self.small else system + FOR_A_CAPABLE_MODEL)]
        examples = EXAMPLES if self.small else ()
        for said, reply in [*examples, *map(self._shown, self.turns)]:
            messages += (ChatMessage("user", said), ChatMessage("assistant", reply))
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
                self.recalled.pop()
            elif self.turns or self.summary:
                self.turns, self.summary = (), ""
            else:
                return

    def _shown(self, turn: Turn) -> tuple[str, str]:
        if not (self.small and turn.dictated):
            return as_visitor(turn.said), turn.reply
        # Shown a speech with no cause, a small model gives it again in answer to anything.
        opening = sentences_of(_ACTION.sub("", turn.reply) or turn.reply)[0]
        return f"{as_visitor(turn.said)}\n{ORDER}{opening}", opening

    def _latest(self) -> str:
        """What can be known before the line comes first, so that it can be read ahead."""
        quoted = [f'"{_short(memory.said)}"' for memory in self.recalled if memory.said]
        notes = {
            "Scene": self.surroundings,
            "Your mind": self.stance,
            "Your past with them": defuse(self.summary),
            "You know": " ".join(self.known),
            "You remember": " ".join(_short(m.note) for m in self.recalled if m.note),
            "They once told you": " ".join(quoted),
        }
        lines = [f"{label}: {text}" for label, text in notes.items() if text]
        to_tell = " ".join(self.to_tell)
        if self.small:
            # It obeys what it read last, and garbles a fact that it is asked to reword.
            words = to_tell or self._reminder()
            order = [f"{ORDER}{words}"] if words else []
            return "\n".join([*lines, as_visitor(self.said), *order])
        if to_tell:
            lines.append(f"Tell them this in your own voice, keeping every detail: {to_tell}")
        return "\n".join([*lines, as_visitor(self.said)])

    def _reminder(self) -> str:
        """Left to itself, a small model takes the "I" of a memory for its own."""
        said = next((memory.said for memory in self.recalled if memory.said), "")
        if not (said and asks_about_oneself(self.said)):
            return ""
        return f"You told me that {turned_round(_short(said))}"


def _short(text: str) -> str:
    return clipped(defuse(text), MAX_MEMORY)
