"""Where the game meets its characters: it hears lines and actions, and starts exchanges."""

import asyncio
import logging
import math
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any

from mud.game.events import Action, Deed, RulesDue, Spoken
from mud.game.mechanics.rules import update_quests
from mud.game.state.entities import Mob, Player
from mud.npc import rules
from mud.npc.exchange import Exchange
from mud.npc.lines import Line, describe, describe_deed
from mud.npc.pair import Pair
from mud.npc.records import Records
from mud.npc.responder import BUSY, Responder
from mud.npc.review import Reviewer
from mud.npc.routing.router import Router, can_talk
from mud.npc.settings import TalkSettings
from mud.npc.tasks import PairTasks, call_off
from mud.npc.voice import Voice
from mud.npc.writing.script import fallback_line
from mud.rules.triggers import ADDRESSED_EVENTS, MAX_CHAINED_ARRIVALS

log = logging.getLogger(__name__)

NO_MOB = -1
INTERRUPTED = "loses the thread. Please say that again."
ALERTS_A_CONVERSATION = 3
TURN_S = 15
"""The longest that a line waits for groupmates to be answered, since it may refer to them."""
PAUSE_S = 30
"""A conversation is over, and a character free to leave, after this long a silence."""


@dataclass(slots=True)
class _Lane:
    """One pair's lines that wait for the exchange in flight."""

    mob: Mob
    player: Player
    waiting: list[Line] = field(default_factory=list)
    after: list[asyncio.Task[None]] = field(default_factory=list)
    """The lanes of groupmates who spoke first."""
    task: asyncio.Task[None] = field(init=False)
    erased: bool = False


class Dialogue:
    def __init__(
        self, settings: TalkSettings, responder: Responder, reviewer: Reviewer, records: Records
    ) -> None:
        self.on_flagged: Callable[[Voice], None] = lambda voice: None
        self._settings = settings
        self._responder = responder
        self._reviewer = reviewer
        self._records = records
        self._router = Router()
        self._lanes: dict[Pair, _Lane] = {}
        self._background = PairTasks()
        self._arrivals = 0

    @property
    def in_flight(self) -> int:
        return len(self._lanes)

    def heard(self, spoken: Spoken) -> None:
        mobs, player = self._router.candidates(spoken), spoken.speaker
        if len(mobs) == 1:
            self._queue(mobs[0], player, Line(spoken.text, spoken.manner))
        elif mobs:
            choosing = self._queue_for_best(mobs, player, Line(spoken.text))
            if not self._background.start(Pair(NO_MOB, player.id), choosing):
                Voice(mobs[0], player).gesture_to_player(BUSY)

    def saw(self, action: Action) -> None:
        player, room = action.actor, action.actor.room
        if action.event == "enter":
            self._router.release(player)
            self.drop_unheard(player)
        # To one who came in with them, a player has not arrived.
        beside = player if action.event == "enter" else None
        present = (mob for mob in room.mobs if not (beside and mob.companion is beside))
        witnesses = {mob.vnum: mob for mob in present if can_talk(mob)}
        if isinstance(action.target, Mob) and can_talk(action.target):
            witnesses[action.target.vnum] = action.target
        self._arrivals += action.event == "enter"
        try:
            for mob in witnesses.values():
                if player.room is room and self._arrivals <= MAX_CHAINED_ARRIVALS:
                    self._witness(Voice(mob, player), action)
        finally:
            self._arrivals -= action.event == "enter"

    def noticed(self, deed: Deed) -> None:
        """Every character in the room remembers it, and one that it was done to answers."""
        for mob in filter(can_talk, deed.actor.room.mobs):
            seen = describe_deed(deed, mob)
            self._remember(Voice(mob, deed.actor).pair, seen)
            if mob is deed.target and not mob.foe:
                self._queue(mob, deed.actor, Line(f"*{seen}*", ruling=rules.Ruling()))

    def engage(self, voice: Voice) -> None:
        """A character has spoken first, so the player's next line is for them."""
        voice.attend()
        self._pause(voice.mob)
        self._router.engage(voice.player, voice.mob)

    def in_background(self, pair: Pair, work: Coroutine[Any, Any, None]) -> None:
        """Run work that `settle` waits for, and that `forget` and `close` call off."""
        self._background.start(pair, work)

    def reminded(self, due: RulesDue) -> None:
        """It is no exchange, so no model hears of it."""
        mob, player = due.mob, due.player
        voice = Voice(mob, player, "say" if mob.room is player.room else "tell")
        voice.private |= due.private
        if due.is_delayed or voice.face_to_face:
            ruling = rules.on_time(voice, due)
            if voice.character.offers.intersection(ruling.fired):
                self._router.engage(player, mob)

    def lost(self, player: Player) -> None:
        self._router.release(player)
        self.drop_unheard(player)
        # The Checker runs on, or quitting would keep an unsafe exchange from being flagged.
        self._reviewer.batches.send_all(player.id)
        self._records.clear(player=player.id)

    def drop_unheard(self, player: Player | None = None) -> None:
        """Cancel the replies, to one player or to any, that nobody is there to give or hear."""
        for pair, lane in [*self._lanes.items()]:
            if player in (None, lane.player) and not (
                can_talk(lane.mob) and Voice(lane.mob, lane.player).face_to_face
            ):
                call_off(self._lanes.pop(pair).task)

    def interrupt(self, mob: int) -> None:
        """Drop the replies, on their way or cached, of a character who has been rewritten."""
        for pair in [pair for pair in self._lanes if pair.mob == mob]:
            self._cut_short(pair)
        self._records.responses.clear(mob)

    def _cut_short(self, pair: Pair) -> None:
        lane = self._lanes.pop(pair)
        call_off(lane.task)
        if can_talk(lane.mob):
            Voice(lane.mob, lane.player).gesture_to_player(INTERRUPTED)

    def forget(self, player: int, mob: int | None = None) -> None:
        """Erase a player's words wherever they are, even in a reply that is on its way."""
        for pair in [pair for pair in self._lanes if pair.is_of(mob, player)]:
            lane = self._lanes.pop(pair)
            lane.erased = True
            call_off(lane.task)
        for pair in self._records.history.quoting(player, mob):
            self._records.clear(*pair)
            self._background.cancel(*pair)
            if pair in self._lanes:
                self._lanes[pair].erased = True
                self._cut_short(pair)
        self._background.cancel(mob, player)
        self._records.forget(player, mob)

    async def settle(self, timeout_s: float = 600) -> None:
        """Wait until every reply has been given and checked."""
        with self._reviewer.batches.hurried():
            async with asyncio.timeout(timeout_s):
                while tasks := self._tasks():
                    await asyncio.wait(tasks)

    async def close(self) -> None:
        # A reply that is cancelled starts its own review, which is cancelled in turn.
        while tasks := self._tasks():
            self._lanes.clear()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _tasks(self) -> set[asyncio.Task[None]]:
        return self._background.running() | {lane.task for lane in self._lanes.values()}

    async def _queue_for_best(self, mobs: list[Mob], player: Player, line: Line) -> None:
        voices = {mob.vnum: Voice(mob, player) for mob in reversed(mobs) if can_talk(mob)}
        scores = {}
        for voice in reversed(voices.values()):
            match = await self._responder.match(voice, line)
            scores[voice] = match.score if match.topic else 0
        present = [voice for voice in scores if voice.face_to_face]
        if present:
            self._queue(max(present, key=scores.__getitem__).mob, player, line)

    def _queue(self, mob: Mob, player: Player, line: Line) -> None:
        voice = Voice(mob, player)
        voice.attend()
        self._router.engage(player, mob)
        lane = self._lanes.get(voice.pair)
        if lane is None:
            mates = (self._lanes.get(Pair(mob.vnum, mate.id)) for mate in player.groupmates_here)
            lane = _Lane(mob, player, after=[other.task for other in mates if other])
            self._lanes[voice.pair] = lane
            lane.task = asyncio.create_task(self._answer_all(voice.pair, lane))
            mob.talking_until = math.inf
            lane.task.add_done_callback(lambda _: self._pause(mob))
        if len(lane.waiting) < self._settings.waiting_lines:
            lane.mob = mob
            lane.waiting.append(line)
        else:
            voice.gesture_to_player(BUSY)

    def _pause(self, mob: Mob) -> None:
        if not any(lane.mob is mob and not lane.task.done() for lane in self._lanes.values()):
            mob.talking_until = mob.game.clock.now() + PAUSE_S

    async def _answer_all(self, pair: Pair, lane: _Lane) -> None:
        try:
            if lane.after:
                await asyncio.wait(lane.after, timeout=TURN_S)
            while lane.waiting and can_talk(lane.mob):
                lines, lane.waiting = lane.waiting, []
                manner = max((line.manner for line in lines), key=lambda manner: manner != "say")
                await self._answer(Voice(lane.mob, lane.player, manner), lines, lane)
        finally:
            if self._lanes.get(pair) is lane:
                del self._lanes[pair]

    async def _answer(self, voice: Voice, lines: list[Line], lane: _Lane) -> None:
        exchange = self._begin(voice, lines)
        try:
            await self._responder.respond(exchange)
        except Exception:
            log.exception("An exchange with mob %d failed", voice.mob.vnum)
            exchange.reply.source = "fallback"
            voice.say(fallback_line(voice.character, 0))
        finally:
            if not lane.erased:
                self._conclude(exchange)

    def _begin(self, voice: Voice, lines: list[Line]) -> Exchange:
        history = self._records.history
        return Exchange(voice, lines, history.open(voice.pair), history.stamp())

    def _conclude(self, exchange: Exchange) -> None:
        self._records.keep(exchange)
        update_quests(exchange.voice.player)
        reviewer, earlier = self._reviewer, self._background.of(exchange.pair)

        async def review() -> None:
            summary = await reviewer.check(exchange, earlier)
            if exchange.flagged and exchange.flagged_before < ALERTS_A_CONVERSATION:
                self.on_flagged(exchange.voice)
            await reviewer.summarise(exchange, summary, earlier)
            await self._responder.read_ahead(exchange.voice)

        if not self._background.start(exchange.pair, review()) and reviewer.wants(exchange):
            reviewer.drop(exchange, "too many are waiting")

    def _remember(self, pair: Pair, seen: str) -> None:
        if self._records.history.witness(pair, seen):
            self._background.start(pair, self._reviewer.note(pair, f"The visitor {seen}."))

    def _witness(self, voice: Voice, action: Action) -> None:
        pair, records = voice.pair, self._records
        if action.event == "enter":
            if self._responder.reads_ahead:
                self._background.start(pair, self._responder.read_ahead(voice))
        else:
            self._remember(pair, describe(action, voice.mob))
            if action.target is not voice.mob:
                return
        ruling = rules.on_action(voice, action)
        line = Line.of(action, voice.mob, ruling)
        if voice.character.offers.intersection(ruling.fired):
            self._router.engage(voice.player, voice.mob)
        if voice.said:
            self._pause(voice.mob)
            self._conclude(self._begin(voice, [line]))
        elif action.event in ADDRESSED_EVENTS and voice.face_to_face:
            self._queue(voice.mob, voice.player, line)
        elif ruling.fired or ruling.passed_over:
            records.trace_silent(pair, line)
