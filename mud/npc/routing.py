"""Which character, if any, a spoken line is meant for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mud.game.entities import Creature, Mob, Player, Position
from mud.game.events import Spoken
from mud.npc.words import COMMON, words_of

PARTNER_S = 300
PLAYERS_TALK_S = 45
_OPENING_ADDRESS = re.compile(r"\W*\w+[,:]")
_CLOSING_ADDRESS = re.compile(r",\s*(\w+)\W*$")


class _Attention(NamedTuple):
    on: Creature
    until: float


def can_talk(mob: Mob) -> bool:
    return mob.position > Position.SLEEPING and mob.character is not None


class Router:
    """Remembers whom each player is talking with."""

    def __init__(self) -> None:
        self._attention: dict[Player, _Attention] = {}

    def candidates(self, spoken: Spoken) -> list[Mob]:
        """Who may answer. If there are several, their topics decide."""
        speaker = spoken.speaker
        listeners = [mob for mob in speaker.room.mobs if can_talk(mob)]
        if not listeners or (spoken.manner != "say" and isinstance(spoken.target, Player)):
            return []
        others = [player for player in speaker.room.players if player is not speaker]
        partner = self._partner(speaker)
        # The partner goes first, to win a keyword that several share.
        present = [*filter(lambda mob: mob is partner, listeners), *listeners, *others]
        named = spoken.target or _named(spoken.text, present)
        addressed = named or partner
        if addressed is None:
            return listeners
        # Talk between players lasts while each answers the other. One of them cannot keep it up.
        if named or isinstance(addressed, Mob):
            self.engage(speaker, addressed)
        if isinstance(addressed, Player) and (named or self._partner(addressed) in (None, speaker)):
            self.engage(addressed, speaker)
        return [mob for mob in listeners if mob is addressed]

    def engage(self, player: Player, other: Creature) -> None:
        lasts_s = PLAYERS_TALK_S if isinstance(other, Player) else PARTNER_S
        self._attention[player] = _Attention(other, player.game.clock.now() + lasts_s)

    def release(self, player: Player) -> None:
        self._attention.pop(player, None)

    def _partner(self, player: Player) -> Creature | None:
        attention = self._attention.get(player)
        if not attention or attention.until < player.game.clock.now():
            return None
        partner, room = attention.on, player.room
        if isinstance(partner, Mob):
            return partner if partner in room.mobs and can_talk(partner) else None
        return partner if partner in room.players else None


def _named(line: str, present: Sequence[Creature]) -> Creature | None:
    """The one addressed at the end of the line ("..., Maren?"), or else the first one named."""
    words = words_of(line)
    closing = words[-1:] if _CLOSING_ADDRESS.search(line) else []
    by_word = {word: creature for creature in reversed(present) for word in creature.keywords}
    # A name that is also a common word, such as Will, counts only where it is set apart.
    opening = words[:1] if _OPENING_ADDRESS.match(line) else []
    names = closing + opening + [word for word in words if word not in COMMON]
    return next((by_word[name] for name in names if name in by_word), None)
