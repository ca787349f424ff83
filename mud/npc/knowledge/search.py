"""Finding the few pieces of knowledge that bear on a line."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mud.npc import questions
from mud.npc.knowledge import own_facts, sources
from mud.npc.knowledge.choosing import Candidates, SearchResult
from mud.npc.knowledge.close_reading import CloseReading
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.knowledge.topics import Match, Matcher, Reading
from mud.npc.voice import Voice
from mud.npc.words import is_about_oneself, stems_of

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
# A remark that is this unlikely to have an answer only wants a reaction.
ONLY_A_REMARK = 0.5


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


class KnowledgeSearch:
    def __init__(self, matcher: Matcher, close_reading: CloseReading) -> None:
        self._matcher = matcher
        self.close_reading = close_reading

    async def find(self, voice: Voice, query: SearchQuery, closely: bool) -> SearchResult:
        """`closely` spends half a second on the reader, for a model that cannot take in much."""
        line = query.match.reading.text
        inquiry = await self._inquire(voice, query)
        offered = await sources.gather(inquiry)
        pieces = [piece for piece in offered if not piece.sure]
        likeness, relevance = await self._weigh(inquiry, query.match, pieces)
        plainly = await self._is_plainly_the_topic(voice, query)
        broadly = _is_broadly_the_topic(voice, query) and not _names_more(voice, query, pieces)
        settled = plainly or broadly or len(pieces) < len(offered)
        asked, chances = questions.wants_knowledge(line), {}
        if closely and not settled:
            topics = query.match.scores
            chances = await self.close_reading.chances(inquiry, likeness, relevance, topics)

        candidates = _candidates(voice, query, offered)
        if chances and (asked or 1 - sum(chances.values()) < ONLY_A_REMARK):
            return candidates.by_chances(chances)
        sure = [piece for piece in candidates.pieces if piece.sure]
        bar = max(ASKED_FOR, query.match.score if candidates.of_topic else 0)
        ruled = query.topic in voice.character.ruled_topics
        found = candidates.by_likeness(likeness, math.inf if plainly else bar, ruled)
        if closely and any(piece.must_arrive(voice) for piece in found):
            # With gossip beside it, a clue would be dictated. The gossip keeps.
            sure = [piece for piece in sure if piece.source != "rumour"]
        # Shown a fact, a small model recites it, even to a joke or a thank-you.
        if chances and not questions.asks(line):
            found = [piece for piece in found if piece not in candidates.told]
        least, most = (ASKED_FOR, 1) if closely and not questions.asks(line) else (RELATED, None)
        related = [] if sure or (closely and found) else candidates.related(relevance, least)[:most]
        return SearchResult([*sure, *found], related, of_topic=candidates.of_topic)

    async def _inquire(self, voice: Voice, query: SearchQuery) -> Inquiry:
        line, both = query.match.reading, None
        if query.before and questions.follows_up(line.text):
            both = await self._matcher.read(f"{query.before} {line.text}")
        return Inquiry(voice, self._matcher, line, query.topic, both, query.just_said)

    async def _is_plainly_the_topic(self, voice: Voice, query: SearchQuery) -> bool:
        if not (query.topic and _lists_facts(voice, query)):
            return False
        if query.match.score >= PLAINLY_THE_TOPIC:
            return True
        examples = voice.character.topics[query.topic].examples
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


def _lists_facts(voice: Voice, query: SearchQuery) -> bool:
    return bool(query.topic and voice.character.topics[query.topic].facts)


def _is_broadly_the_topic(voice: Voice, query: SearchQuery) -> bool:
    line = query.match.reading.text
    narrow = questions.asks_for_a_particular(line) or questions.follows_up(line)
    return _lists_facts(voice, query) and query.match.score >= BROADLY_THE_TOPIC and not narrow


def _names_more(voice: Voice, query: SearchQuery, pieces: list[Knowledge]) -> bool:
    """Whether a question has a word that its topic lacks and a fact of no topic has."""
    line, topic = query.match.reading, voice.character.topics[query.topic or ""]
    own = [*topic.examples, *(piece.text for piece in pieces if query.topic in piece.topics)]
    more = line.stems - stems_of(" ".join(own))
    others = (piece.text for piece in pieces if piece.tellable and not piece.topics)
    return questions.asks(line.text) and any(more & stems_of(text) for text in others)


def _candidates(voice: Voice, query: SearchQuery, offered: list[Knowledge]) -> Candidates:
    """Each is looked at again, as someone may have walked in while they were weighed."""
    pieces = [piece for piece in offered if piece.is_open(voice) and piece not in query.stated]
    of_topic = [p for p in own_facts.of_topic(voice, query.topic) if p not in query.stated]
    told = frozenset(piece for piece in (*pieces, *of_topic) if piece.is_told(voice))
    return Candidates(pieces, of_topic, told)
