"""Which of a player's lines may hold a password, and so must not be shown again."""

import re

from mud.store.credentials import SHORTEST_PASSWORD

MASK = "\u2022" * 6
BEFORE_A_SECRET = (
    r"(?:^|;)\s*(?:(?:set|force|at)\s+[^\s;]+\s+)*"
    r"(?:passw\w*|claim|(?:create|connect)\s+[^\s;]+)\s+(?=\S)"
)
"""What follows this in a line is secret. The play page uses the same pattern, as it is typed."""

_SECRET = re.compile(f"({BEFORE_A_SECRET}).*", re.IGNORECASE)


def masked(command: str) -> str:
    return _SECRET.sub(lambda found: found[1] + MASK, command)


def could_be_password(answer: str) -> bool:
    """A player who expects to be asked for their password types it at any question."""
    return len(answer) >= SHORTEST_PASSWORD
