"""Answering a player's lines: match, run the rules, find the knowledge, speak."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from mud.game.messages import Thinking
from mud.llm.requests import Utterance
from mud.npc import briefing, questions, telling, triggering
from mud.npc.exchange import Exchange
from mud.npc.knowledge.choosing import SearchResult
from mud.npc.knowledge.search import KnowledgeSearch, SearchQuery
from mud.npc.knowledge.topics import Match, Matcher
from mud.npc.lines import Line
from mud.npc.memory.answering import answering
from mud.npc.memory.history import History
from mud.npc.memory.long_term import LongMemory
from mud.npc.models import Models
from mud.npc.party import thread
from mud.npc.settings import NpcSettings
from mud.npc.tally import Tally
from mud.npc.voice import Voice
from mud.npc.writing import small_prompt
from mud.npc.writing.brief import UNANSWERABLE, Brief, said_in_prompt
from mud.npc.writing.delivery import Delivery
from mud.npc.writing.read_ahead import ReadAhead
from mud.npc.writing.script import fallback_line, scripted_reply
from mud.npc.writing.writer import Writer
from mud.store.memories import Memory

BUSY = "is too busy to answer just now. Try again in a moment."
# How long a first sentence waits for the rest, from a model that may be that quick.
PATIENCE_S = 0.4
# A prompt that ended with the last reply would be set out in another way, as one to be continued.
LINE_TO_COME = "..."


class Responder:
    def __init__(
        self,
        settings: NpcSettings,
        models: Models,
        matcher: Matcher,
        search: KnowledgeSearch,
        history: History,
        memory: LongMemory,
        writer: Writer,
        ahead: ReadAhead,
        tally: Tally,
    ) -> None:
        self._settings = settings
        self._models = models
        self._matcher = matcher
        self._search = search
        self._history = history
        self._memory = memory
        self._writer = writer
        self._ahead = ahead
        self._tally = tally

    @property
    def reads_ahead(self) -> bool:
        return self._ahead.is_on

    @property
    def _closely(self) -> bool:
        return self._models.embedded and self._models.gateway.small

    async def match(self, voice: Voice, line: Line) -> Match:
        if line.ruling:
            return Match(await self._matcher.read(line.text), {}, None)
        return await self._matcher.match(voice.character, voice.mob.keywords, line.text)

    async def respond(self, exchange: Exchange) -> None:
        """It is cancelled if the player stops waiting."""
        voice = exchange.voice

        def time_first_words() -> None:
            self._tally.first_sentence(time.monotonic() - exchange.lines[0].heard_at)

        delivery = Delivery(voice, 0 if self._models.embedded else PATIENCE_S, time_first_words)
        with self._thinking(voice, delivery):
            exchange.matches = [await self.match(voice, line) for line in exchange.lines]
            exchange.recollection = await self._memory.load(exchange.pair)
            if not voice.face_to_face:
                return
            self._tally.looked_up("history", hit=bool(exchange.conversation.turns))
            queries = triggering.by_lines(exchange, thread.turns_for(voice, self._history))
            if queries and voice.face_to_face:
                await self._answer(exchange, queries, delivery)

    async def read_ahead(self, voice: Voice) -> None:
        if self.reads_ahead and voice.face_to_face and not voice.mob.is_scripted:
            voice = Voice(voice.mob, voice.player)  # The next line is most likely said aloud.
            recollection = await self._memory.load(voice.pair)
            brief = briefing.before_the_line(voice, self._history, recollection)
            brief.said = LINE_TO_COME
            request = self._writer.request(voice, brief, self._models.gateway.small)
            await self._ahead.before_a_line(voice, request, first=not brief.turns)

    async def _answer(
        self, exchange: Exchange, queries: dict[Line, SearchQuery], delivery: Delivery
    ) -> None:
        voice, conversation, reply = exchange.voice, exchange.conversation, exchange.reply
        last = [*queries.values()][-1].match.reading
        answers = None
        if self._closely:
            answers = await answering(last, exchange.recollection, self._search.close_reading)
        found = await self._find(voice, queries)
        exchange.trace.missed = [
            exchange.lines.index(line)
            for line, result in found.items()
            if not (queries[line].match.topic or result.asked_for)
        ]
        findings = SearchResult.merged([*found.values()])
        brief = self._brief(exchange, queries, findings, answers)
        exchange.turn = small_prompt.latest_turn(brief)
        exchange.asked_for_knowledge = findings.doubt is not None
        exchange.trace.found(findings, brief)
        asked_for = [fact.text for fact in findings.new(voice) or findings.asked_for]
        script = scripted_reply(voice.character, brief.said, asked_for, len(brief.turns))
        if any(piece.is_said_as_written(self._models.gateway.small) for piece in brief.to_tell):
            telling.as_written(exchange, findings, delivery)
            return
        try:
            await self._writer.answer(
                voice, brief, script, conversation.sentences, delivery.add, reply
            )
            if reply.source == "busy":
                voice.gesture(BUSY)
                return
            if reply.failed:
                delivery.discard()
                line = fallback_line(voice.character, conversation.exchanges)
                delivery.add(Utterance(line, dictated=True))
            else:
                self._tally.looked_up("response", hit=reply.source == "cache")
            telling.finish(exchange, brief, findings, delivery)
        finally:
            delivery.discard()
            telling.credit_clues(exchange, brief, delivery)
        if voice.face_to_face:
            triggering.by_cues(exchange, brief, delivery)

    async def _find(
        self, voice: Voice, queries: dict[Line, SearchQuery]
    ) -> dict[Line, SearchResult]:
        closely = self._closely
        spoken = {line: query for line, query in queries.items() if not line.ruling}
        if len(spoken) == 1:
            [(line, query)] = spoken.items()
            if claim := thread.claim_in_doubt(voice, query, self._history):
                query = replace(query, match=Match(await self._matcher.read(claim), {}, None))
                return {line: await self._search.find(voice, query, closely=False)}
        return {
            line: await self._search.find(voice, query, closely) for line, query in spoken.items()
        }

    def _brief(
        self,
        exchange: Exchange,
        queries: dict[Line, SearchQuery],
        findings: SearchResult,
        answers: list[Memory] | None,
    ) -> Brief:
        voice, recollection = exchange.voice, exchange.recollection
        small = self._models.gateway.small
        line = [*queries.values()][-1].match.reading
        for piece in (*findings.asked_for, *findings.related):
            piece.guard(voice)
        brief = briefing.before_the_line(voice, self._history, recollection)
        brief.said = said_in_prompt([each.text for each in queries])
        is_scripted = self._models.scripted or voice.mob.is_scripted
        limit = 0 if is_scripted else self._settings.memory.recalled
        memories = briefing.recall(voice, brief, recollection, line, answers, limit, small)
        # "What do I sell?" is about the player, though it is much like "What do you sell?".
        only_memory_answers = answers and (findings.doubt or 0) > UNANSWERABLE
        if memories and (questions.asks_about_oneself(line.text) or only_memory_answers):
            findings.set_aside(voice)
        briefing.add_knowledge(voice, brief, findings, memories, small)
        return brief

    @contextmanager
    def _thinking(self, voice: Voice, delivery: Delivery) -> Iterator[None]:
        def show() -> None:
            if voice.face_to_face and not delivery.shown:
                voice.gesture("thinks for a moment.")

        timer = asyncio.get_running_loop().call_later(self._settings.talk.thinking_s, show)
        voice.player.send(Thinking(voice.name, active=True))
        try:
            yield
        finally:
            timer.cancel()
            voice.player.send(Thinking(voice.name, active=False))
