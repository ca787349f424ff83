"""What a character says, from the builder's own lines, when no model speaks for them."""

import re
from collections.abc import Collection, Sequence

from mud.content.characters import Character
from mud.npc import questions
from mud.npc.words import sentences_of

_GREETING = re.compile(
    r"\W*(?:\w+\W+)?(?:hello|hallo|hullo|hi|hey|greetings|hail|howdy|well met"
    r"|good (?:day|morning|afternoon|evening))\b",
    re.IGNORECASE,
)
_PLAIN_ADMISSIONS = (
    "That, I don't know.",
    "I couldn't tell you.",
    "I've no idea, I'm afraid.",
    "I'm sorry, I really don't know.",
    "You'd have to ask someone else, for I don't know.",
    "I wouldn't know about that.",
    "I haven't the faintest idea.",
    "I don't know, and I won't pretend to.",
)
# Nobody is ignorant of their own life, so a question about it is only left unanswered.
_RETICENCES = ("I can't tell you that.", "I couldn't say. Ask me another.")


def scripted_reply(character: Character, said: str, facts: Sequence[str], turn: int) -> str:
    if facts:
        return " ".join(facts)
    if _GREETING.match(said):
        return character.greeting or "Well met."
    if character.unknown and questions.wants_knowledge(said):
        return character.unknown[turn % len(character.unknown)]
    if character.greeting and not (turn or character.fallbacks):
        return character.greeting
    return fallback_line(character, turn)


def fallback_line(character: Character, turn: int) -> str:
    lines = character.fallbacks or ("Hm. I couldn't say.",)
    return lines[turn % len(lines)]


def admission(character: Character, said: str, said_before: Collection[str]) -> str:
    """A way to say "I don't know" that is still fresh: the character's own, while they last."""
    personal = _RETICENCES if questions.asks_about_the_listener(said) else ()
    lines = (*character.unknown, *personal, *_PLAIN_ADMISSIONS)
    return min(lines, key=lambda line: _times_said(line, said_before))


def own_admission(character: Character, said_before: Collection[str]) -> str | None:
    return next((line for line in character.unknown if not _times_said(line, said_before)), None)


def _times_said(line: str, said_before: Collection[str]) -> int:
    return [*said_before].count(sentences_of(line)[-1])
