"""Whether a reply fits a line of an interview."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mud.workbench.judge.phrases import admits_ignorance, assistant_phrase
from mud.workbench.judge.text import absent, is_among, sentences, straightened, words

ANSWERABLE = ("fact", "detail")
KINDS = (*ANSWERABLE, "unknown", "react")
# "Yes." and "Thank you." are said twice by anyone.
SHORTEST_REPEAT = 3


@dataclass(frozen=True)
class Question:
    mob: int
    kind: str
    line: str
    expected: str = ""


@dataclass(frozen=True)
class Speaker:
    """What the builder wrote for a character."""

    knowledge: str = ""
    """Every text from which the character could have a name or a number."""
    fallbacks: Sequence[str] = ()
    unknown: Sequence[str] = ()


@dataclass(frozen=True)
class Verdict:
    admits: bool
    denies: bool
    """It pleads ignorance of something that the character knows."""
    assistant: str
    invented: list[str]
    repeats: bool
    misses: list[str]
    """Why the reply does not fit. It fits if there are none."""


def judge(
    question: Question, reply: str, speaker: Speaker, earlier: Sequence[tuple[str, str]] = ()
) -> Verdict:
    """`earlier` holds each line put to this character before, with its reply."""
    kind, lines = question.kind, [question.line, *(line for line, _ in earlier)]
    answerable = kind in ANSWERABLE
    answers = answerable and bool(re.search(question.expected, straightened(reply), re.I))
    admissions = [_admits(sentence, speaker) for sentence in sentences(reply)]
    admits = any(admissions)
    denies = answerable and admits and not answers
    assistant = assistant_phrase(reply)
    invented = absent(reply, "\n".join([speaker.knowledge, question.expected, *lines]))
    repeated = _repeated(reply, [said for _, said in earlier])
    repeats = len(repeated) >= (2 if answerable else 1)
    recites = kind == "detail" and bool(earlier) and _holds_all(reply, earlier[-1][1])
    stock = any(_holds_all(reply, line) for line in speaker.fallbacks)
    faults = {
        "says nothing": not admissions,
        f"lacks /{question.expected}/": answerable and not answers,
        "denies knowing": denies,
        "does not admit ignorance": kind == "unknown" and not admits,
        "only pleads ignorance": kind == "react" and admits and all(admissions),
        "is a fallback line": kind == "react" and stock,
        "echoes the line": kind == "react" and is_among(reply, [question.line]),
        "recites the reply before": recites,
        f"repeats: {' '.join(repeated)}": repeats,
        f"speaks as an assistant: {assistant}": bool(assistant),
        f"invents: {', '.join(invented)}": bool(invented),
    }
    misses = [fault for fault, found in faults.items() if found]
    return Verdict(admits, denies, assistant, invented, repeats or recites, misses)


def _admits(sentence: str, speaker: Speaker) -> bool:
    own_ways = (part for line in speaker.unknown for part in _long_sentences(line))
    return admits_ignorance(sentence) or is_among(sentence, own_ways)


def _repeated(reply: str, replies_before: list[str]) -> list[str]:
    said, repeated = [part for before in replies_before for part in sentences(before)], []
    for sentence in _long_sentences(reply):
        if is_among(sentence, said):
            repeated.append(sentence)
        said.append(sentence)
    return repeated


def _holds_all(reply: str, other: str) -> bool:
    parts = _long_sentences(other)
    return bool(parts) and all(is_among(part, sentences(reply)) for part in parts)


def _long_sentences(text: str) -> list[str]:
    """Or all of them, if none is long."""
    every = sentences(text)
    return [part for part in every if len(words(part)) >= SHORTEST_REPEAT] or every
