"""Whether what a character said amounts to a clue, and whether it is a copy of the clue."""

import re

from mud.workbench.judge.text import absent, quotes, sentences, words

# Shorter words are mostly grammar, and so are these.
_FILLER = re.compile(
    r".{1,3}|.*'.*|that|this|with|from|have|been|were|they|them|their|there|then|than|what|when"
    r"|which|would|could|about|into|just|only|some|very|your"
)
STEM = 4


def missing_from(clue: str, speech: str, lines: str = "") -> list[str]:
    """What a listener would not have learnt: any name or number, or over half of the other words.

    A name need not be said back to a player whose `lines` have it.
    """
    heard = {word[:STEM] for word in words(speech)}
    wanted = [word for word in dict.fromkeys(words(clue)) if not _FILLER.fullmatch(word)]
    unsaid = [word for word in wanted if word[:STEM] not in heard]
    return unsaid if len(unsaid) > len(wanted) / 2 else absent(clue, f"{speech}\n{lines}")


def is_verbatim(clue: str, speech: str) -> bool:
    """Whether most of it was said in the builder's own sentences."""
    copied = [sentence for sentence in sentences(clue) if quotes(speech, sentence)]
    return len(words(" ".join(copied))) > len(words(clue)) / 2
