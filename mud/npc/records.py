"""What is kept of exchanges: history, long memory, the log and the latest traces."""

from collections.abc import Callable, Collection
from dataclasses import replace

from cachetools import LRUCache

from mud.game.state.rumours import Rumour, Rumours
from mud.llm.text import defuse
from mud.npc.exchange import Exchange
from mud.npc.lines import Line
from mud.npc.memory.history import Conversation, History
from mud.npc.memory.long_term import LongMemory
from mud.npc.pair import Pair
from mud.npc.party import listeners
from mud.npc.tally import Tally
from mud.npc.trace import Trace
from mud.npc.words import clipped
from mud.npc.writing.responses import Responses
from mud.store.log import ConversationLog, LoggedExchange
from mud.store.quotations import Quotations

TRACES_KEPT = 200
MAX_REPLY_REMEMBERED = 300
REPORTED_KEPT = 20
BY_THE_PLAYER = "flagged by the player"


class Records:
    def __init__(
        self,
        history: History,
        memory: LongMemory,
        responses: Responses,
        rumours: Rumours,
        log: ConversationLog,
        quotations: Quotations,
        tally: Tally,
    ) -> None:
        self.history = history
        self.memory = memory
        self.responses = responses
        self.traces: LRUCache[Pair, Trace] = LRUCache(TRACES_KEPT)
        self._rumours = rumours
        self._log = log
        self._quotations = quotations
        self._tally = tally
        self.on_forget: Callable[[int, int | None], None] = lambda player, mob: None

    @property
    def cache_bytes(self) -> int:
        return self.history.bytes + self.responses.bytes

    def keep(self, exchange: Exchange) -> None:
        """None of this depends on the Checker."""
        voice, conversation, reply = exchange.voice, exchange.conversation, exchange.reply
        if voice.gossip:
            self._keep_no_gossip(exchange)
        if exchange.groupmates:
            listeners.include(exchange)
        exchange.trace.names_a_player |= bool(conversation.quoted)
        for speaker in conversation.quoted:
            self._quotations.add(speaker, *exchange.pair, exchange.timestamp)
        if voice.said and not reply.failed:
            said, when = defuse(voice.transcript), exchange.timestamp
            turn = replace(exchange.turn, reply=said, timestamp=when, private=voice.private)
            if voice.ruled or voice.gossip:
                turn = replace(turn, exclusive=True)
            self.history.add(conversation, turn)
        conversation.exchanges += 1
        conversation.lines += len(exchange.lines) + bool(voice.said)
        if reply.blocked:
            self._flag(exchange, [reply.failure])
        else:
            self._remember(exchange)
        exchange.trace.replied(reply)
        self._log.record(_logged(exchange))
        self.traces[exchange.pair] = exchange.trace
        self._tally.add("exchanges", mob=exchange.pair.mob)
        self._tally.add(f"from_{reply.source}")

    def trace_silent(self, pair: Pair, line: Line) -> None:
        """Keep for builders what the rules made of an action that drew no reply."""
        self.traces[pair] = Trace.of(self.history.stamp(), [line])

    def amend(self, exchange: Exchange) -> None:
        """Log what the Checker has added."""
        self._log.amend(_logged(exchange))
        if exchange.timestamp in exchange.conversation.reported:
            self._log.flag(*exchange.pair, exchange.timestamp, BY_THE_PLAYER)

    def flag_for_player(self, talk: Conversation, timestamp: float) -> None:
        """It is marked for staff and counted once. Only the Checker withdraws an exchange."""
        if timestamp not in talk.reported:
            talk.reported = (*talk.reported, timestamp)[-REPORTED_KEPT:]
            self._log.flag(*talk.pair, timestamp, BY_THE_PLAYER)
            self._tally.add("flagged")

    def withdraw(self, exchange: Exchange, violations: list[str]) -> None:
        """An unsafe exchange must not shape any later one."""
        self._flag(exchange, violations)
        turns = exchange.conversation.turns
        turns[:] = [turn for turn in turns if turn.timestamp != exchange.timestamp]
        self.memory.remove(exchange.pair, exchange.timestamp)
        if exchange.reply.key:
            self.responses.evict(exchange.reply.key)

    def clear(self, mob: int | None = None, player: int | None = None) -> int:
        """Drop what is held in memory of some conversations, and count them."""
        for pair in [pair for pair in self.traces if pair.is_of(mob, player)]:
            del self.traces[pair]
        return self.history.clear(mob, player)

    def forget(self, player: int, mob: int | None) -> None:
        self.clear(mob, player)
        self.responses.clear(mob)
        self.memory.forget(player, mob)
        self._log.forget(player, mob)
        self._quotations.forget(player, mob)
        self.on_forget(player, mob)
        self.erase_rumours(self._rumours.quoting(player, mob))

    def erase_rumours(self, rumours: Collection[Rumour]) -> None:
        self._rumours.end(rumours)
        for pair in [pair for pair, trace in self.traces.items() if trace.names_a_player]:
            del self.traces[pair]

    def _keep_no_gossip(self, exchange: Exchange) -> None:
        """Only the trace keeps whom a rumour was about, so that it is all there is to erase."""
        turn, reply = exchange.turn, exchange.reply
        exchange.turn = replace(
            turn, knowledge=tuple(p for p in turn.knowledge if not p.from_player)
        )
        exchange.trace.names_a_player = True
        if exchange.voice.has_erased_gossip:
            reply.prompt = ()
        if reply.key:
            self.responses.evict(reply.key)

    def _flag(self, exchange: Exchange, violations: list[str]) -> None:
        exchange.flagged = exchange.trace.flagged = True
        exchange.trace.violations = violations
        exchange.conversation.flagged += 1
        self._tally.add("flagged", exchange.timestamp not in exchange.conversation.reported)
        self._rumours.end(self._rumours.quoting(exchange.pair.player, exchange.pair.mob))

    def _remember(self, exchange: Exchange) -> None:
        voice, when = exchange.voice, exchange.timestamp
        reply = clipped(voice.transcript, MAX_REPLY_REMEMBERED)
        for line, match in zip(exchange.lines, exchange.matches, strict=False):
            if not line.ruling:
                answer, private = reply if line is exchange.lines[-1] else "", line.manner != "say"
                self.memory.remember(exchange.pair, when, line.text, answer, match.reading, private)
        voice.relationship.exchanges += 1
        voice.player.changed()
        interval = self.memory.settings.summary_interval
        exchange.summary_is_due = voice.relationship.exchanges % interval == 0


def _logged(exchange: Exchange) -> LoggedExchange:
    trace = exchange.trace
    trace.reply, trace.private = exchange.voice.transcript, exchange.voice.private
    return LoggedExchange(
        *exchange.pair,
        session_start=exchange.conversation.started,
        timestamp=trace.timestamp,
        turn_order=exchange.first_row,
        lines=trace.lines,
        reply=trace.reply,
        private=trace.private,
        topic=trace.topic,
        score=next(iter(trace.scores.values()), 0),
        facts=[*dict.fromkeys(trace.told)],
        rules=[*trace.fired],
        meters=dict(trace.meters),
        source=trace.source,
        model=trace.model,
        cost=trace.usage.cost,
        tokens=trace.usage.prompt_tokens + trace.usage.completion_tokens,
        flagged=trace.flagged,
        violations=trace.violations,
        passed_over=dict(trace.passed_over),
        withheld=dict(trace.facts_out),
        missed=trace.missed if len(trace.lines) > 1 else [],
    )
