"""What a character says, from the builder's own lines, when no model speaks for them."""

import re
from collections.abc import Sequence

from mud.content.characters import Character

_GREETING = re.compile(
    r"\W*(?:\w+\W+)?(?:hello|hallo|hullo|hi|hey|greetings|hail|howdy|well met"
    r"|good (?:day|morning|afternoon|evening))\b",
    re.IGNORECASE,
)


def scripted_reply(character: Character, said: str, facts: Sequence[str], turn: int) -> str:
    if facts:
        return " ".join(facts)
    if _GREETING.match(said):
        return character.greeting or "Well met."
    if character.greeting and not (turn or character.fallbacks):
        return character.greeting
    return fallback_line(character, turn)


def fallback_line(character: Character, turn: int) -> str:
    lines = character.fallbacks or ("Hm. I couldn't say.",)
    return lines[turn % len(lines)]
