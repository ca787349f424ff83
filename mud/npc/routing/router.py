"""Which character, if any, a spoken line is meant for."""

from itertools import count
from typing import NamedTuple

from mud.game.events import Spoken
from mud.game.state.entities import Creature, Mob, Player, Position
from mud.npc.routing.address import addressee, mentioned, only_greets
from mud.npc.routing.answers import answer_in

PARTNER_S = 300
PLAYERS_TALK_S = 45


class _Attention(NamedTuple):
    on: Creature
    until: float
    order: int


def can_talk(mob: Mob) -> bool:
    return mob.position > Position.SLEEPING and mob.character is not None


class Router:
    """Remembers whom each player is talking with."""

    def __init__(self) -> None:
        self._attention: dict[Player, _Attention] = {}
        self._order = count()

    def candidates(self, spoken: Spoken) -> list[Mob]:
        """Who may answer. If there are several, their topics decide."""
        speaker = spoken.speaker
        listeners = [mob for mob in speaker.room.mobs if can_talk(mob)]
        if not listeners or (spoken.manner != "say" and isinstance(spoken.target, Player)):
            return []
        others = speaker.bystanders
        partner = self._partner_of_group(speaker) if speaker.group else self._partner(speaker)
        # The partner goes first, to win a keyword that several share.
        present = [*filter(lambda mob: mob is partner, listeners), *listeners, *others]
        named = spoken.target or addressee(spoken.text, present)
        if isinstance(named, Player) and only_greets(spoken.text, named):
            return []
        addressed = named or partner
        if addressed is None:
            return _likely_meant(spoken, listeners, others)
        # Talk between players lasts while each answers the other. One of them cannot keep it up.
        if named or isinstance(addressed, Mob):
            self.engage(speaker, addressed)
        if isinstance(addressed, Player) and (named or self._partner(addressed) in (None, speaker)):
            self.engage(addressed, speaker)
        return [mob for mob in listeners if mob is addressed]

    def engage(self, player: Player, other: Creature) -> None:
        lasts_s = PLAYERS_TALK_S if isinstance(other, Player) else PARTNER_S
        until = player.game.clock.now() + lasts_s
        self._attention[player] = _Attention(other, until, next(self._order))

    def release(self, player: Player) -> None:
        self._attention.pop(player, None)

    def _partner_of_group(self, player: Player) -> Creature | None:
        """The character whom any of them spoke to last, unless this one owes somebody an answer."""
        own = self._partner(player)
        if isinstance(own, Player) or (isinstance(own, Mob) and _awaits_answer(own, player)):
            return own
        talking = [
            self._attention[member]
            for member in (player, *player.groupmates_here)
            if isinstance(self._partner(member), Mob)
        ]
        return max(talking, key=lambda attention: attention.order).on if talking else None

    def _partner(self, player: Player) -> Creature | None:
        attention = self._attention.get(player)
        if not attention or attention.until < player.game.clock.now():
            return None
        partner, room = attention.on, player.room
        if isinstance(partner, Mob):
            return partner if partner in room.mobs and can_talk(partner) else None
        return partner if partner in room.players else None


def _awaits_answer(mob: Mob, player: Player) -> bool:
    relationship = player.story.relationships.get(mob.vnum)
    return bool(relationship and relationship.offers)


def _likely_meant(spoken: Spoken, listeners: list[Mob], others: list[Player]) -> list[Mob]:
    """Those for whom a line may be that calls nobody, from a player who is talking with nobody."""
    if mentioned(spoken.text, others):
        return []
    waiting = [mob for mob in listeners if _awaits_answer(mob, spoken.speaker)]
    if waiting and answer_in(spoken.text):
        return waiting
    spoken_of = mentioned(spoken.text, listeners)
    return [mob for mob in listeners if mob not in spoken_of] or listeners
