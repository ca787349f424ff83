"""Turning what is known of each piece into its chance of being the answer to a line.

Which piece is the likeliest, and whether any answers at all, are judged apart: a question that
names a fact's subject is close to that fact whether or not the fact answers it.
The weights are log odds, fitted to the tuning interviews.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mud.npc import questions
from mud.npc.knowledge.choosing import best_first
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.words import COMMON, words_of

NEAR_TIE, PLAINER = 0.2, 0.125
FAINT = 0.35


@dataclass(slots=True)
class Evidence:
    piece: Knowledge
    relevance: float
    wording: float
    """Its likeness to the line alone."""
    topic: float
    """How well the line matches a topic that lists it."""
    told: bool
    just_said: bool
    incidental: bool
    """It is on the card, but is no part of the background."""
    reading: float = 0
    """The reader's score."""

    def merit(self, line: str) -> float:
        """Players go after clues, and a fresh question is seldom about what they have heard."""
        if self.just_said:
            prior = 7 * _brevity(line) + questions.refers_back(line) - 2.5
        else:
            prior = -2.5 if self.told else 1.5 * self.piece.clue - 3 * self.incidental
        return 12 * self.relevance + 0.38 * self.reading + prior


def chances(line: str, shortlist: Sequence[Evidence]) -> dict[Knowledge, float]:
    """The best first. What they lack of 1 is the chance that none answers."""
    by_piece = {each.piece: each for each in shortlist}
    odds = {each.piece: math.exp(each.merit(line)) for each in shortlist}
    # A topic may lift its own fact just past one that is plainly about the line.
    for first, second in pairwise(best_first(odds)[:2]):
        plainer = by_piece[second].wording - by_piece[first].wording >= PLAINER
        if plainer and odds[second] >= NEAR_TIE * odds[first]:
            odds[second] += odds.pop(first)
    ranked, total = best_first(odds), sum(odds.values())
    best = by_piece[ranked[0]]
    if questions.asks(line):
        against = _against_an_answer(line, best, shortlist)
    else:
        against = _against_a_hint(line, best, odds[best.piece] / total)
    return {piece: odds[piece] / total / (1 + math.exp(against)) for piece in ranked}


def _against_an_answer(line: str, best: Evidence, shortlist: Sequence[Evidence]) -> float:
    # The reader finds names and dates more surely than it finds a yes, a no or a reason.
    read = 0.17 * max(each.reading for each in shortlist)
    read += 0.21 * best.reading * questions.asks_for_a_particular(line)
    # "Has anyone seen it?" keeps to the last subject, and is no invitation to raise another.
    on_subject = questions.refers_back(line) and any(each.just_said for each in shortlist)
    invited = questions.invites_anything(line) and not on_subject
    near = 2 * best.relevance + 3.5 * best.topic + 2 * invited
    if best.just_said:
        # "Where?" is about what was just said. A longer question mostly goes beyond it.
        amiss = 3.5 - 7 * _brevity(line)
    else:
        amiss = 1.5 * best.told + 1.5 * (on_subject and best.relevance < FAINT)
    return amiss - read - near - 1.4


def _against_a_hint(line: str, best: Evidence, share: float) -> float:
    """A remark is taken for a question only if it points at one thing that is news."""
    stale = best.told or best.just_said or best.piece.on_the_card
    hint = questions.hints_at_a_question(line)
    return 5.5 + 2.5 * stale - 2 * hint - 9 * best.relevance - 3 * share


def _brevity(line: str) -> float:
    return 1 / (1 + sum(word not in COMMON for word in words_of(line)))
