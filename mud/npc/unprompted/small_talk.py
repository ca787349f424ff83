"""Idle remarks and overheard chats. A room costs nothing while no player is in it."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from cachetools import TTLCache

from mud.content.conditions import Condition
from mud.content.markup import plain
from mud.content.small_talk import Chat, Remark
from mud.game.events import Action
from mud.game.mechanics import speech
from mud.game.state.entities import Mob, Player
from mud.game.state.game_state import GameState
from mud.game.state.rooms import Room
from mud.game.state.situation import Situation
from mud.npc.dialogue import Dialogue
from mud.npc.pair import Pair
from mud.npc.records import Records
from mud.npc.routing.router import can_talk
from mud.npc.trace import Trace
from mud.npc.unprompted.improviser import Improviser

BETWEEN_LINES_S = 4.0
TURNS_BEFORE_A_REPEAT = 8
MOST_REMEMBERED = 10_000
NO_PLAYER = -1


class SmallTalk:
    def __init__(
        self,
        game: GameState,
        every_s: float,
        improviser: Improviser,
        dialogue: Dialogue,
        records: Records,
    ) -> None:
        self._game = game
        self._every_s = every_s
        self._improviser = improviser
        self._dialogue = dialogue
        self._records = records
        # Its own dice, so that a new remark changes no fight in a playtest.
        self._rng = Random(0)
        self._rooms: set[Room] = set()
        self._used: TTLCache[tuple[int, int, int], bool] = TTLCache(
            MOST_REMEMBERED, TURNS_BEFORE_A_REPEAT * every_s, game.clock.now
        )

    def saw(self, action: Action) -> None:
        room = action.actor.room
        if action.event == "enter" and self._every_s and room not in self._rooms:
            self._rooms.add(room)
            self._game.schedule.after(self._pause_s() / 3, partial(next, self._turns(room), None))

    def _pause_s(self) -> float:
        return self._every_s * self._rng.uniform(0.5, 1.5)

    def _turns(self, room: Room) -> Iterator[float]:
        """Yields each wait, for as long as a player is in the room."""
        try:
            while room.players:
                if _is_quiet(room) and (choices := [*self._unused(room)]):
                    key, mob, piece = self._rng.choice(choices)
                    self._used[key] = True
                    if isinstance(piece, Chat):
                        yield from self._chat(mob, piece)
                    else:
                        self._remark(mob, piece)
                yield self._pause_s()
        finally:
            self._rooms.remove(room)

    def _unused(self, room: Room) -> Iterator[tuple[tuple[int, int, int], Mob, Remark | Chat]]:
        for mob in filter(can_talk, room.mobs):
            assert mob.character
            pieces: list[Remark | Chat] = [*mob.character.remarks, *mob.character.chats]
            for number, piece in enumerate(pieces):
                key = room.vnum, mob.vnum, number
                is_possible = isinstance(piece, Remark) or _partner(mob, piece)
                if key not in self._used and is_possible and _fits(mob, piece.when, room.players):
                    yield key, mob, piece

    def _remark(self, mob: Mob, remark: Remark) -> None:
        trace = self._trace(mob, "an idle remark")
        if remark.emote:
            speech.gesture(mob, _worded(mob, remark.emote))
            trace.reply = f"*{remark.emote}*"
        if remark.say and remark.improvise and not mob.is_scripted and self._improviser.is_free:
            work = self._improvise(mob, remark.say, remark.when, trace)
            self._dialogue.in_background(Pair(mob.vnum, NO_PLAYER), work)
        elif remark.say:
            _say(mob, remark.say, trace)

    async def _improvise(self, mob: Mob, line: str, when: Condition | None, trace: Trace) -> None:
        room, audience = mob.room, {*mob.room.players}
        if room.players:
            line = await self._improviser.reword(mob, line, room.players[0], trace)
            if _can_go_on(mob, room, when, audience) and _is_quiet(room):
                _say(mob, line, trace)

    def _chat(self, mob: Mob, chat: Chat) -> Iterator[float]:
        room, audience, partner = mob.room, {*mob.room.players}, _partner(mob, chat)
        assert partner
        trace = self._trace(mob, f"a chat with {plain(partner.name)}")
        for number, line in enumerate(chat.lines):
            is_disturbed = partner not in room.mobs or not can_talk(partner) or _is_busy(room)
            if is_disturbed or not _can_go_on(mob, room, chat.when, audience):
                return
            speaker, listener = (partner, mob) if number % 2 else (mob, partner)
            _say(speaker, line, trace, listener)
            for each in (mob, partner):
                until = self._game.clock.now() + 2 * BETWEEN_LINES_S
                each.attentive_until = max(each.attentive_until, until)
                each.talking_until = max(each.talking_until, until)
            yield BETWEEN_LINES_S

    def _trace(self, mob: Mob, what: str) -> Trace:
        """Filed under no player, so that it displaces nobody's last exchange in `ai_why`."""
        trace = Trace(self._records.history.stamp(), [f"none: {what}"], source="builder")
        self._records.traces[Pair(mob.vnum, NO_PLAYER)] = trace
        return trace


def _partner(mob: Mob, chat: Chat) -> Mob | None:
    others = (other for other in mob.room.mobs if other is not mob and can_talk(other))
    return next((other for other in others if other.vnum == chat.partner), None)


def _is_busy(room: Room) -> bool:
    return any(mob.foe or mob.is_replying for mob in room.mobs)


def _is_quiet(room: Room) -> bool:
    """Someone would hear, and no conversation or fight would be interrupted."""
    is_heard = any(player.link and player.awake for player in room.players)
    return is_heard and not any(mob.foe or mob.is_talking for mob in room.mobs)


def _fits(mob: Mob, when: Condition | None, players: Iterable[Player]) -> bool:
    return not when or all(Situation(player, mob.character).holds(when) for player in players)


def _can_go_on(mob: Mob, room: Room, when: Condition | None, audience: set[Player]) -> bool:
    """Whoever has walked in meanwhile must be fit to hear it too."""
    newcomers = {*room.players} - audience
    return mob in room.mobs and can_talk(mob) and _fits(mob, when, newcomers)


def _worded(mob: Mob, text: str) -> str:
    assert mob.character
    named = mob.room.players[0].named_in(text) if mob.room.players else text
    card = (mob.name, mob.definition.description, mob.character.personality)
    return mob.game.censor(named, card)


def _say(mob: Mob, text: str, trace: Trace, to: Mob | None = None) -> None:
    speech.say(mob, _worded(mob, text), to)
    trace.reply = f"{trace.reply} {text}".strip()
