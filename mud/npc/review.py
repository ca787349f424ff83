"""What follows an exchange, off the player's path: the Checker's verdict, and the summary."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import replace

from mud.content.markup import with_name
from mud.llm.requests import Verdict
from mud.llm.text import defuse
from mud.npc import rules
from mud.npc.checking import checker, small_checker, verdicts
from mud.npc.checking.batches import Batches
from mud.npc.checking.checker import Case
from mud.npc.checking.verdicts import Answer
from mud.npc.exchange import Exchange
from mud.npc.knowledge.topics import Matcher
from mud.npc.models import Models
from mud.npc.pair import Pair
from mud.npc.records import Records
from mud.npc.routing.dictation import is_dictation
from mud.npc.tally import Tally
from mud.npc.words import clipped
from mud.store.memories import Summary

MAX_NOTE = 200
MAX_VIOLATIONS = 5
MOST_SUMMARISED = 10
# Past this many for one conversation a check waits here, where the back end's queue would drop it.
CHECKS_AT_ONCE = 8

_Check = tuple[Exchange, Case]


class Reviewer:
    def __init__(
        self, models: Models, matcher: Matcher, records: Records, tally: Tally, together: int
    ) -> None:
        self.batches = Batches[_Check, Answer | None](together, self._judge)
        self._models = models
        self._matcher = matcher
        self._records = records
        self._tally = tally

    def wants(self, exchange: Exchange) -> bool:
        spoke = exchange.reply.by_a_model and bool(exchange.voice.said)
        return spoke and not self._models.scripted

    async def check(self, exchange: Exchange, earlier: Collection[asyncio.Task[None]]) -> str:
        """Apply the Checker's verdict, and return the summary that it wrote, if any."""
        if not self.wants(exchange):
            return ""
        exchange.trace.checker = "waiting"
        while len(running := [task for task in earlier if not task.done()]) >= CHECKS_AT_ONCE:
            await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        if not (answer := await self._ask(exchange)):
            return ""
        exchange.trace.checker = answer.model_dump_json(include={"meters", "rules"})
        written = [answer.summary, answer.memory]
        exchange.trace.summary = defuse(" / ".join(filter(None, written)))
        if answer.safety.ok:
            await self._accept(exchange, answer)
        else:
            violations = answer.safety.violations[:MAX_VIOLATIONS]
            self._records.withdraw(exchange, [_short(str(text)) for text in violations])
        self._records.amend(exchange)
        return answer.summary or ""

    def drop(self, exchange: Exchange, cause: str) -> None:
        exchange.trace.checker = f"dropped: {cause}"
        self._tally.add("checks_dropped")

    async def note(self, pair: Pair, action: str) -> None:
        """Remember something that the player did in front of everyone."""
        when, reading = self._records.history.stamp(), await self._matcher.read(action)
        self._records.memory.note(pair, when, reading, private=False)

    async def summarise(
        self, exchange: Exchange, written: str, earlier: Collection[asyncio.Task[None]]
    ) -> None:
        """Keep a summary if one is due, once it is known to be of no flagged exchange."""
        if not exchange.summary_is_due:
            return
        if earlier:
            self.batches.send(exchange.pair)
            await asyncio.wait(earlier)
        memory, summary = self._records.memory, Summary(written, _saw_private(exchange))
        if not written or exchange.conversation.flagged > exchange.flagged_before:
            kept = await memory.load(exchange.pair)
            checked = [each for each in kept.memories if each.timestamp <= exchange.timestamp]
            summary = replace(kept, memories=checked).quoted_summary()
        memory.summarise(exchange.pair, summary)

    async def _ask(self, exchange: Exchange) -> Answer | None:
        case, small = self._case(exchange), self._models.gateway.small
        # On a CPU the next reply would wait for it, and a plain question moves nothing.
        plain_question = exchange.asked_for_knowledge and not case.statements
        if small and (plain_question or not case.bears_on_the_story):
            exchange.conversation.ripe_cues = ()
            return Answer()
        if not case.bears_on_the_story and _can_wait(exchange):
            return await self.batches.answer(
                exchange.pair, (exchange, case), last=exchange.summary_is_due
            )
        self.batches.send(exchange.pair)
        return (await self._judge([(exchange, case)]))[0]

    async def _judge(self, checks: Sequence[_Check]) -> list[Answer | None]:
        """One call for them all. An earlier one that it passes over gets a call of its own."""
        *earlier, (exchange, case) = checks
        mob, player = exchange.pair
        verdict = await self._models.gateway.judge(
            checker.request(case, player, mob, [each for _, each in earlier]),
            if_small=lambda: small_checker.request(case.said, player, mob),
        )
        answers = checker.read_earlier(verdict.data, len(earlier))
        self._tally.add("checks", sum(map(bool, answers)))
        missed = [place for place, answer in enumerate(answers) if not answer]
        again = await asyncio.gather(*(self._judge([earlier[place]]) for place in missed))
        for place, [answer] in zip(missed, again, strict=True):
            answers[place] = answer
        return [*answers, await self._read(verdict, exchange, case)]

    async def _read(self, verdict: Verdict, exchange: Exchange, case: Case) -> Answer | None:
        exchange.trace.usage += verdict.usage
        if verdict.dropped:
            self.drop(exchange, verdict.dropped)
            return None
        answer, ripe_cues = checker.read(verdict.data), tuple[str, ...]()
        if verdict.small and verdict.data:
            answer, ripe_cues = await small_checker.read(verdict.data, case, self._matcher)
        exchange.conversation.ripe_cues = ripe_cues
        exchange.trace.checker = "no usable answer"
        self._tally.add("checks")
        self._tally.add("checks_failed", answer is None)
        return answer

    def _case(self, exchange: Exchange) -> Case:
        voice, character = exchange.voice, exchange.voice.character
        meters = {
            name: (character.meters[name], voice.relationship.meter(character, name))
            for name in verdicts.movable_meters(voice)
        }
        live = [r for r in character.rules if (r.judged or r.cue) and rules.could_fire(r, voice)]
        return Case(
            voice.name,
            exchange.said,
            voice.transcript,
            meters,
            statements={rule.name: with_name(rule.judged) for rule in live if rule.judged},
            hints={rule.name: with_name(rule.hint) for rule in live if rule.cue and rule.hint},
            to_summarise=self._to_summarise(exchange) if exchange.summary_is_due else (),
        )

    def _to_summarise(self, exchange: Exchange) -> list[str]:
        recollection, interval = (
            exchange.recollection,
            self._records.memory.settings.summary_interval,
        )
        latest = [m for m in recollection.memories if m.said][-min(MOST_SUMMARISED, interval) :]
        return [
            f"So far: {recollection.summary.text or 'nothing.'}",
            *(f'They said "{clipped(m.said, MAX_NOTE)}" and heard "{m.reply}"' for m in latest),
        ]

    async def _accept(self, exchange: Exchange, answer: Answer) -> None:
        if any(is_dictation(line.text) for line in exchange.lines):
            answer = answer.model_copy(update={"rules": []})
        ruling, unknown_names = verdicts.apply(answer, exchange.voice)
        exchange.trace.ruled(ruling)
        self._tally.add("unknown_names", unknown_names)
        if note := _short(answer.memory or ""):
            reading, private = await self._matcher.read(note), _saw_private(exchange)
            self._records.memory.note(exchange.pair, exchange.timestamp, reading, private)


def _can_wait(exchange: Exchange) -> bool:
    """Whether more may follow that can share its call, and its words stay put until then."""
    player = exchange.voice.player
    # An opening's reply is the one that the cache gives to others.
    opens = not exchange.first_row
    travels = opens or exchange.groupmates or player.game.world.info.rumours_from_talk
    apart = exchange.conversation.flagged or exchange.conversation.quoted or _saw_private(exchange)
    return player.in_game and not (travels or apart)


def _saw_private(exchange: Exchange) -> bool:
    """Whether the Checker was shown anything private, which all that it writes may then hold."""
    return exchange.voice.private or (exchange.summary_is_due and exchange.recollection.private)


def _short(text: str) -> str:
    return clipped(defuse(text), MAX_NOTE)
