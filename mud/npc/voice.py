"""How a character's side of one exchange is delivered, and to whom."""

import re

from mud.content.characters import Character
from mud.content.markup import capitalised, plain
from mud.game.display.rumours import NOBODY
from mud.game.events import Manner
from mud.game.mechanics import speech
from mud.game.state.entities import Mob, Player
from mud.game.state.rumours import Rumour
from mud.game.state.situation import Situation
from mud.game.state.story import Relationship
from mud.llm.requests import Utterance
from mud.npc.pair import Pair
from mud.npc.routing.router import can_talk

ATTENTION_S = 90
QUOTED = "I have told you what someone was heard to say."


class Voice:
    """Everything that an exchange produces goes through here, so that all of it is as private."""

    def __init__(self, mob: Mob, player: Player, manner: Manner = "say") -> None:
        assert mob.character
        self.character: Character = mob.character
        self.mob = mob
        self.player = player
        self.said: list[Utterance] = []
        self.heard: list[str] = []
        """The player's lines in this conversation."""
        self.private = manner != "say"
        """The exchange holds something that is for this player alone."""
        self.ruled = False
        """A rule has put words into the reply."""
        self.gossip: list[Rumour] = []
        """The rumours about players that the reply may draw on."""
        self._manner = manner

    @property
    def setting(self) -> str:
        return self.mob.game.world.setting_of(self.mob.room.definition)

    @property
    def name(self) -> str:
        """The character's name as it begins a sentence."""
        return capitalised(plain(self.mob.name))

    @property
    def pair(self) -> Pair:
        return Pair(self.mob.vnum, self.player.id)

    @property
    def situation(self) -> Situation:
        return Situation(self.player, self.character)

    @property
    def relationship(self) -> Relationship:
        return self.player.story.relationship(self.character, self.player.game.clock.now())

    @property
    def outdated(self) -> bool:
        """What was decided for this voice may be wrong: after a reload, or an erasure."""
        return self.mob.character is not self.character or self.has_erased_gossip

    @property
    def has_erased_gossip(self) -> bool:
        return any(not rumour.knowers for rumour in self.gossip)

    @property
    def quotes_a_player(self) -> bool:
        return any(rumour.kind == "quotation" for rumour in self.gossip)

    @property
    def face_to_face(self) -> bool:
        room = self.player.room
        present = self.player in room.players and self.mob in room.mobs
        return present and can_talk(self.mob) and not self.outdated

    @property
    def overheard(self) -> bool:
        """Another player would hear what is said now."""
        return self._manner_now() == "say" and len(self.mob.room.players) > 1

    @property
    def transcript(self) -> str:
        """What is kept, and what the Checker reads. It has no other player's name or words."""
        if self.said and self.quotes_a_player:
            return QUOTED
        text = " ".join(f"*{part.text}*" if part.emote else part.text for part in self.said)
        for name in (rumour.about.name for rumour in self.gossip if rumour.about):
            text = re.sub(rf"\b{re.escape(name)}\b", NOBODY, text, flags=re.IGNORECASE)
        return text

    @property
    def context(self) -> list[str]:
        """All that may tell the speech filter who is speaking, to whom and of whom."""
        card, mob = self.character, self.mob.definition
        looks = (mob.name, *mob.keywords, mob.description, card.appearance, card.outfit)
        nature = (card.personality, card.background, card.dialogue_style)
        return [*looks, *nature, *self.heard, *(part.text for part in self.said)]

    def attend(self) -> None:
        self.mob.attentive_until = self.player.game.clock.now() + ATTENTION_S

    def say(self, text: str) -> None:
        text = self.mob.game.censor(self.player.named_in(text), self.context)
        self.said.append(Utterance(text))
        manner = self._manner_now()
        if manner == "say":
            speech.say(self.mob, text)
        else:
            self.private = True
            speech.confide(self.mob, text, self.player, manner)

    def emote(self, text: str) -> None:
        text = self.mob.game.censor(self.player.named_in(text), self.context)
        self.said.append(Utterance(text, emote=True))
        self.gesture(text)

    def gesture(self, text: str) -> None:
        """Show something that is no part of the reply, such as thinking."""
        if self.player.room is self.mob.room:
            private = self._manner_now() != "say"
            speech.gesture(self.mob, text, only_to=self.player if private else None)
        elif not (self.private or self.relationship.confided):
            speech.gesture(self.mob, text)

    def gesture_to_player(self, text: str) -> None:
        speech.gesture(self.mob, text, only_to=self.player)

    def _manner_now(self) -> Manner:
        """Decided afresh for each sentence, because someone may walk in during a reply."""
        if self._manner != "say":
            return self._manner
        room = self.mob.room
        discreet = (self.private or self.relationship.confided) and len(room.players) > 1
        return "whisper" if discreet or self.player.room is not room else "say"
