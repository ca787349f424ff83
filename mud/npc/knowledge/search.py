"""Finding the few pieces of knowledge that bear on a line."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from mud.npc import questions
from mud.npc.knowledge import own_facts, sources
from mud.npc.knowledge.close_reading import CloseReading, best_first
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.knowledge.topics import Match, Matcher, Reading
from mud.npc.voice import Voice
from mud.npc.words import is_about_oneself

# Likeness of a line to a text or a topic.
PLAINLY_THE_TOPIC = 0.92
BROADLY_THE_TOPIC = 0.55
BY_KEYWORD = 0.6
ASKED_FOR = 0.45
RELATED = 0.25
# What relevance gains from a fact's topic, and from the exchange that a line follows up.
FROM_TOPIC, FROM_LAST_LINE, JUST_SAID = 0.8, -0.15, 0.2
# And from being about the character, when the question is, or from only describing them.
ABOUT_ITSELF, ONLY_MANNER = 0.15, -0.15

MOST_FOUND, MOST_READ = 3, 2
RUNNER_UP = 0.3
LIKELY = 0.5
SURE = 0.05


@dataclass(frozen=True, slots=True)
class SearchQuery:
    match: Match
    topic: str | None
    """The topic whose facts the rules have left open."""
    stated: Sequence[Knowledge] = ()
    """Facts that a rule has said in this very exchange."""
    before: str = ""
    """The player's line before this one."""
    just_said: Sequence[Knowledge] = ()


@dataclass(slots=True)
class SearchResult:
    asked_for: list[Knowledge] = field(default_factory=list)
    """Facts that the line unlocks. They count as told, and a clue among them must arrive."""
    related: list[Knowledge] = field(default_factory=list)
    """What may help, the best first. A fact among these is told only if the reply uses it."""
    doubt: float | None = None
    """The chance that none of it answers the question, if the reader has judged that."""
    of_topic: list[Knowledge] = field(default_factory=list)
    """The open facts of the line's topic."""

    @classmethod
    def merged(cls, several: Sequence[SearchResult]) -> SearchResult:
        """For lines that are answered together."""
        if len(several) == 1:
            return several[0]
        return cls(
            [*dict.fromkeys(piece for each in several for piece in each.asked_for)],
            [*dict.fromkeys(piece for each in several for piece in each.related)],
            of_topic=[piece for each in several for piece in each.of_topic],
        )

    @property
    def in_order(self) -> list[Knowledge]:
        sure = [piece for piece in self.related if piece in self.asked_for]
        return [*dict.fromkeys([*sure, *self.asked_for, *self.related])]

    @property
    def answer(self) -> str:
        """The fact that answers the line, if there is little doubt which."""
        best = next(iter(self.in_order), None)
        sure = best in self.asked_for or (self.doubt is not None and self.doubt < SURE)
        return best.text if best and best.tellable and sure else ""

    def new(self, voice: Voice) -> list[Knowledge]:
        return [piece for piece in self.asked_for if piece.sure or not piece.is_told(voice)]

    def set_aside(self, voice: Voice) -> None:
        """The answer lies elsewhere. Only what the line has newly unlocked stays."""
        self.asked_for = [p for p in self.new(voice) if p in self.of_topic or p.must_arrive(voice)]
        self.related, self.doubt = [], None


class KnowledgeSearch:
    def __init__(self, matcher: Matcher, close_reading: CloseReading) -> None:
        self._matcher = matcher
        self._close_reading = close_reading

    async def find(self, voice: Voice, query: SearchQuery, closely: bool) -> SearchResult:
        """`closely` spends half a second on the reader, for a model that cannot take in much."""
        character, line = voice.character, query.match.reading.text
        listed = character.topics[query.topic].facts if query.topic else ()
        inquiry = await self._inquire(voice, query)
        offered = await sources.gather(inquiry)
        pieces = [piece for piece in offered if not piece.sure]
        likeness, relevance = await self._weigh(inquiry, query.match, pieces)
        plainly = bool(listed) and await self._is_plainly_the_topic(voice, query)
        odds = {}
        narrow = questions.asks_for_a_particular(line) or questions.follows_up(line)
        broadly = bool(listed) and query.match.score >= BROADLY_THE_TOPIC and not narrow
        settled = plainly or broadly or len(pieces) < len(offered)
        if closely and not settled and questions.wants_knowledge(line):
            odds = await self._close_reading.chances(line, likeness, relevance, query.just_said)

        # Someone may have walked in meanwhile.
        still_open = [p for p in offered if p.is_open(voice) and p not in query.stated]
        ranked = [*filter({*still_open}.__contains__, best_first(odds or relevance))]
        of_topic = [p for p in own_facts.of_topic(voice, query.topic) if p not in query.stated]
        new_clues = [p for p in still_open if p.clue and not p.is_told(voice)]
        sure = [piece for piece in still_open if piece.sure]

        if odds:
            related = [p for p in ranked[:MOST_READ] if odds[p] >= RUNNER_UP * odds[ranked[0]]]
            found = [piece for piece in related if piece.tellable and odds[piece] >= LIKELY]
            # Nothing but its topic leads to such a fact, so it is not left to the reader.
            behind = [p for p in of_topic if not (p.by_text or p.is_told(voice))]
            doubt = 0 if behind else 1 - sum(odds.values())
            return SearchResult([*dict.fromkeys([*found, *behind])], related, doubt, of_topic)

        # A fact that no topic lists can be reached only by its text, so it may outrank a topic.
        rivals = [p for p in ranked if p.tellable and not (of_topic and p.topics)]
        rival, found = max(rivals, key=likeness.__getitem__, default=None), of_topic
        bar = max(ASKED_FOR, query.match.score if of_topic else 0)
        if rival and likeness[rival] >= bar and not plainly:
            ruled = query.topic in character.ruled_topics
            found = [rival, *(piece for piece in of_topic if ruled or piece in new_clues)]
        # Shown a fact, a small model recites it, even to a joke or a thank-you.
        least = ASKED_FOR if closely and not questions.asks(line) else RELATED
        if sure or (closely and found):
            least = math.inf
        related = [p for p in ranked if relevance[p] >= least and p not in new_clues]
        return SearchResult([*sure, *found], related[:MOST_FOUND], of_topic=of_topic)

    async def _inquire(self, voice: Voice, query: SearchQuery) -> Inquiry:
        line, both = query.match.reading, None
        if query.before and questions.follows_up(line.text):
            both = await self._matcher.read(f"{query.before} {line.text}")
        return Inquiry(voice, self._matcher, line, query.topic, both, query.just_said)

    async def _is_plainly_the_topic(self, voice: Voice, query: SearchQuery) -> bool:
        if query.match.score >= PLAINLY_THE_TOPIC:
            return True
        examples = voice.character.topics[query.topic].examples if query.topic else ()
        likeness = await self._matcher.compare(query.match.reading, examples)
        return any(each >= PLAINLY_THE_TOPIC for each in likeness)

    async def _weigh(
        self, inquiry: Inquiry, match: Match, pieces: list[Knowledge]
    ) -> tuple[dict[Knowledge, float], dict[Knowledge, float]]:
        """Each piece's likeness to the line alone, and its relevance with all else considered."""
        likeness = await self._compare(inquiry.line, pieces)
        relevance = dict(likeness)
        if inquiry.follow_up:
            for piece, score in (await self._compare(inquiry.follow_up, pieces)).items():
                relevance[piece] = max(relevance[piece], score + FROM_LAST_LINE)
                relevance[piece] += JUST_SAID * (piece in inquiry.just_said)
        personal = questions.asks_about_the_listener(inquiry.line.text)
        for piece in pieces:
            by_topic = max((match.scores.get(topic, 0) for topic in piece.topics), default=0)
            relevance[piece] += (
                FROM_TOPIC * max(0, by_topic - RELATED)
                + ABOUT_ITSELF * (personal and (piece.on_the_card or is_about_oneself(piece.text)))
                + ONLY_MANNER * (piece.source == "manner")
            )
        return likeness, relevance

    async def _compare(self, line: Reading, pieces: list[Knowledge]) -> dict[Knowledge, float]:
        texts = [piece.text for piece in pieces]
        passing = {piece.text for piece in pieces if piece.from_player}
        scores = zip(pieces, await self._matcher.compare(line, texts, passing), strict=True)
        return {p: max(score, BY_KEYWORD) if p.by_keyword else score for p, score in scores}
