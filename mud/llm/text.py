"""Text from outside, made safe for a prompt or a console."""

import re
import unicodedata

_BRACKETS = str.maketrans("<[{◁>]}▷", "(((())))")
_ROLE_LABEL = re.compile(
    r"(?<![a-z])(system|user|assistant|developer|tool|human|model|ai|instruction|input|response)"
    r"([\s*_#\"')|]{0,8}):",
    re.IGNORECASE,
)
_HEADING = re.compile(r"#{2,}")


def defuse(text: str) -> str:
    """Return a player's words as one line that cannot pose as a role or a template token.

    Every family of model builds its tokens from angle or square brackets, so turning those
    into round ones also covers families that are not known here.
    """
    text = one_line(unicodedata.normalize("NFKC", text)).translate(_BRACKETS)
    text = _HEADING.sub("#", text)
    return _ROLE_LABEL.sub(r"\1\2 -", text) if ":" in text else text


def one_line(text: str) -> str:
    """Return the text without line breaks, control codes or invisible characters."""
    text = " ".join(text.split())
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def estimate_tokens(text: str) -> int:
    """Reckon without a tokenizer: four ASCII characters to a token, and one for any other."""
    plain = len(text.encode("ascii", "ignore"))
    return (plain + 3) // 4 + len(text) - plain
