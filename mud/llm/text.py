"""Text on its way into a prompt."""

import re
import unicodedata

ROLES = "system|user|assistant|developer|tool|human|model|ai|instruction|input|response"

_MARKUP = str.maketrans("<[{>]}", "((()))")
_ROLE_LABEL = re.compile(rf"\b({ROLES})([\s*_#\"')|]{{0,8}}):", re.IGNORECASE)
_HEADING = re.compile(r"#{2,}")


def defuse(text: str) -> str:
    """Return a player's words as one line that cannot pose as a role or a template token.

    Every family of model builds its tokens from angle or square brackets, so turning those
    into round ones covers families that do not exist yet.
    """
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    text = "".join(filter(str.isprintable, text)).translate(_MARKUP)
    return _ROLE_LABEL.sub(r"\1\2 -", _HEADING.sub("#", text))


def estimate_tokens(text: str) -> int:
    """Reckon without a tokenizer: four ASCII characters to a token, and one for any other."""
    plain = len(text.encode("ascii", "ignore"))
    return (plain + 3) // 4 + len(text) - plain
