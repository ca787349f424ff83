"""What players ask that no topic covers, grouped by meaning: what a builder should write next."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from mud.npc.knowledge.topics import Matcher, Reading
from mud.npc.questions import wants_knowledge
from mud.npc.words import likeness
from mud.store.accounts import Accounts
from mud.store.reports import Question

ALIKE_IN_MEANING = 0.6
ALIKE_IN_WORDS = 0.5
WAIT_S = 0.1
REST_S = 0.005
WORDINGS_SHOWN = 4
UNNAMED = "[a player]"

_WORD = re.compile(r"[^\W_]+")


class Gap(NamedTuple):
    mob_vnum: int
    wordings: list[Question]
    """The most used first."""
    asked: int
    players: int


class Gaps:
    """Lines are read in the background, one at a time, so that players' own lines get their turn.

    Only the grouping is kept between calls. The words come from the log each time, so that
    those which were erased are never shown.
    """

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._founders: dict[int, Reading] = {}
        """By a line's id, the line that began its group."""
        self._reading: asyncio.Task[None] | None = None

    async def among(self, questions: Sequence[Question]) -> tuple[list[Gap], int]:
        """The groups, widest first, and how many lines are as yet grouped only by wording."""
        if not self._reading or self._reading.done():
            self._reading = asyncio.create_task(self._read(questions))
        await asyncio.wait([self._reading], timeout=WAIT_S)
        groups: defaultdict[Hashable, list[Question]] = defaultdict(list)
        for question in questions:
            founder = self._founders.get(question.id)
            group = id(founder) if founder else _wording(question)
            groups[question.mob_vnum, group].append(question)
        gaps = sorted(map(_gap, groups.values()), key=lambda gap: (-gap.players, -gap.asked))
        return gaps, sum(question.id not in self._founders for question in questions)

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()

    async def _read(self, questions: Sequence[Question]) -> None:
        self._founders = {q.id: self._founders[q.id] for q in questions if q.id in self._founders}
        by_mob: defaultdict[int, dict[int, Reading]] = defaultdict(dict)
        for question in questions:
            if founder := self._founders.get(question.id):
                by_mob[question.mob_vnum][id(founder)] = founder
        for question in reversed(questions):
            if question.id not in self._founders:
                reading, known = await self._matcher.read(question.text), by_mob[question.mob_vnum]
                nearest = max(known.values(), key=lambda k: _kinship(reading, k), default=reading)
                founder = nearest if _kinship(reading, nearest) >= 1 else reading
                self._founders[question.id] = known[id(founder)] = founder
                await asyncio.sleep(REST_S)


def still_open(lines: Sequence[tuple[Question, bool]]) -> list[Question]:
    """Of lines with whether each was answered, the latest first: the questions that are not yet."""
    answered, unanswered = set(), []
    for question, was_answered in lines:
        if was_answered:
            answered.add(_wording(question))
        elif _wording(question) not in answered and wants_knowledge(question.text):
            unanswered.append(question)
    return unanswered


async def without_names(questions: Sequence[Question], accounts: Accounts) -> list[Question]:
    """As a builder may see them."""
    words = {word for each in questions for word in _WORD.findall(each.text.lower())}
    names = await accounts.names_among(words)

    def unnamed(word: re.Match[str]) -> str:
        return UNNAMED if word[0].lower() in names else word[0]

    return [each._replace(text=_WORD.sub(unnamed, each.text)) for each in questions]


def _kinship(one: Reading, other: Reading) -> float:
    """1 or more for lines that ask the same thing."""
    if one.vector is not None and other.vector is not None:
        return float(one.vector @ other.vector) / ALIKE_IN_MEANING
    return likeness(one.stems, other.stems) / ALIKE_IN_WORDS


def _wording(question: Question) -> str:
    return question.text.casefold().rstrip("?!. ")


def _gap(questions: list[Question]) -> Gap:
    if len(questions) == 1:
        return Gap(questions[0].mob_vnum, questions, 1, 1)
    wordings = [*map(_wording, questions)]
    examples = dict(zip(wordings, questions, strict=True))
    commonest = [examples[words] for words, _ in Counter(wordings).most_common(WORDINGS_SHOWN)]
    players = {question.player_id for question in questions}
    return Gap(questions[0].mob_vnum, commonest, len(questions), len(players))
