"""Whether a reply has carried a fact."""

from collections.abc import Sequence

from mud.npc.knowledge.pieces import Knowledge
from mud.npc.words import (
    coverage,
    denials_in,
    denied_in,
    particulars_of,
    sentences_of,
    stems_of,
    words_of,
)

CONVEYED, REWORDED = 0.5, 0.25
ATTEMPTED = 0.4
SECOND_NOTE_WORDS = 3


def unsaid(fact: str, reply: str, line: str = "") -> list[str]:
    """The sentences of a fact that a reply has not carried. In doubt, the player hears one twice.

    What the player's own `line` has named need not be named back to them.
    """
    parts = sentences_of(fact)
    return [part for part in parts if not _carries(reply, part, fact, line)]


def half_told(fact: str, before: str, sentence: str, line: str) -> list[str]:
    """The sentences of a fact that the next of a reply attempts, if it gets one of them wrong."""
    left = unsaid(fact, f"{before} {sentence}", line)
    tried = [p for p in unsaid(fact, before, line) if coverage(p, sentence) >= ATTEMPTED]
    return tried if any(part in left for part in tried) else []


def draws_on(reply: str, fact: str, line: str) -> bool:
    """Whether a reply has some of a fact's words that the player did not supply."""
    own = stems_of(fact) - stems_of(line)
    return len(own & stems_of(reply)) >= min(
        2, len(own), len(stems_of(reply) - stems_of(line)) or 1
    )


def used_in(reply: str, notes: Sequence[Knowledge], line: str) -> list[Knowledge]:
    """The notes that a reply came from. Words that two share are put down to the likelier."""
    used: list[Knowledge] = []
    explained = line
    for note in sorted(notes, key=lambda note: -len(stems_of(note.text) & stems_of(reply))):
        more = stems_of(reply) & stems_of(note.text) - stems_of(explained)
        if len(more) >= SECOND_NOTE_WORDS if used else draws_on(reply, note.text, line):
            used.append(note)
            explained += f" {note.text}"
    return used


def _carries(reply: str, sentence: str, fact: str, line: str) -> bool:
    if sentence in reply:
        return True
    likest = max(sentences_of(reply), key=lambda part: coverage(sentence, part))
    # A reply with most of the whole may have put one sentence into other words.
    own = stems_of(sentence) - stems_of(fact.replace(sentence, ""))
    kept = len(own & stems_of(reply)) >= max(1, REWORDED * len(own))
    reworded = kept and coverage(fact, f"{reply} {line}") >= CONVEYED
    return (
        (reworded or coverage(sentence, reply) >= CONVEYED)
        and particulars_of(sentence) <= {*words_of(f"{reply} {line}")}
        and not (_contradicts(likest, sentence) or _contradicts(sentence, likest))
    )


def _contradicts(one: str, other: str) -> bool:
    """True of "He cannot walk" beside "He can walk", but not beside "He is lame"."""
    return not denials_in(other) and not denied_in(one).isdisjoint(stems_of(other))
