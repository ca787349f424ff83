"""Whether a reply gives back something that the player told."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mud.workbench.judge.phrases import admits_ignorance
from mud.workbench.judge.text import quotes, sentences, words

SECOND_PERSON = {"i": "you", "me": "you", "i'm": "you're", "my": "your"}


@dataclass(frozen=True)
class Memory:
    told: str
    question: str
    expected: str

    def is_in(self, text: str) -> bool:
        return bool(re.search(self.expected, text, re.IGNORECASE))


def miss(memory: Memory, reply: str, dictated: Sequence[str] = (), prompt: str = "") -> str:
    """Why the reply does not count as an answer, or nothing if it does."""
    answers = [part for part in sentences(reply) if memory.is_in(part)]
    faults = [_fault(memory, answer, dictated, prompt) for answer in answers]
    return min(faults, key=len, default=f"lacks /{memory.expected}/")


def _fault(memory: Memory, answer: str, dictated: Sequence[str], prompt: str) -> str:
    players = _about_oneself(f"{memory.told} {memory.question}")
    turned = {(SECOND_PERSON[pronoun], word) for pronoun, word in players}
    # The player spoke in the first person, so only the engine can have turned their words round.
    orders = [part for part in sentences(prompt) if turned.intersection(pairwise(words(part)))]
    copied = quotes(prompt, answer) and {*words(answer)} & {*SECOND_PERSON.values()}
    faults = {
        "the engine wrote the answer": any(map(memory.is_in, dictated)),
        "the prompt dictated the answer": copied or any(map(memory.is_in, orders)),
        "takes the player's words for its own": players & _about_oneself(answer),
        "denies having been told": admits_ignorance(answer) or quotes(answer, "never told"),
    }
    return next((fault for fault, found in faults.items() if found), "")


def _about_oneself(text: str) -> set[tuple[str, str]]:
    """Each pronoun of the first person, with the word after it."""
    return {pair for pair in pairwise(words(text)) if pair[0] in SECOND_PERSON}
