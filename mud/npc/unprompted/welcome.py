"""A character opens a talk with a returning player, about what they last discussed.

That is read from long memory, so whatever has been forgotten is never brought up.
"""

from mud.game.events import Action
from mud.llm.text import defuse
from mud.npc.dialogue import Dialogue
from mud.npc.exchange import Exchange
from mud.npc.knowledge.topics import Matcher
from mud.npc.lines import Line
from mud.npc.records import Records
from mud.npc.routing.router import can_talk
from mud.npc.rules import Ruling
from mud.npc.voice import Voice
from mud.npc.words import clipped
from mud.store.memories import Memory

AWAY_S = 600
LINES_LOOKED_AT = 3
FEWEST_WORDS = 3
LONGEST_QUOTE = 100
STOCK_LINE = 'Back again? Last time you said, "{said}"'
_CAME = "*came back, having last said"


class Welcomer:
    def __init__(self, matcher: Matcher, dialogue: Dialogue, records: Records) -> None:
        self._matcher = matcher
        self._dialogue = dialogue
        self._records = records

    def saw(self, action: Action) -> None:
        """It must come after the `enter` rules, whose words take the place of a welcome."""
        if action.event != "enter":
            return
        player = action.actor
        for mob in player.room.mobs:
            known = player.story.relationships.get(mob.vnum)
            if known and known.exchanges and can_talk(mob) and mob.companion is not player:
                voice = Voice(mob, player)
                if _template(voice) and self._has_been_away(voice):
                    self._dialogue.in_background(voice.pair, self._welcome(voice))
                    return

    def _has_been_away(self, voice: Voice) -> bool:
        """History ends at a logout. A welcome that drew no answer is not given again."""
        conversation = self._records.history.find(voice.pair)
        if not conversation:
            return True
        was_welcomed = bool(conversation.turns) and conversation.turns[-1].said.startswith(_CAME)
        return voice.situation.now - conversation.last_active >= AWAY_S and not was_welcomed

    async def _welcome(self, voice: Voice) -> None:
        subject = await self._last_subject(voice)
        if not (subject and voice.face_to_face and self._has_been_away(voice)) or voice.mob.foe:
            return
        memory, topic = subject
        said = clipped(defuse(memory.said), LONGEST_QUOTE)
        # Those here now may not be those who were here then.
        voice.private = memory.private or len(voice.mob.room.players) > 1
        history, line = self._records.history, Line(f'{_CAME} "{said}"*', ruling=Ruling())
        exchange = Exchange(voice, [line], history.open(voice.pair), history.stamp())
        exchange.trace.topic = topic or None
        words = _template(voice).replace("{topic}", topic.replace("_", " "))
        voice.say(words.replace("{said}", said))
        self._records.keep(exchange)
        self._dialogue.engage(voice)

    async def _last_subject(self, voice: Voice) -> tuple[Memory, str] | None:
        """The latest line that was more than a hello or a goodbye, with its topic."""
        recollection = await self._records.memory.load(voice.pair)
        lines = [memory for memory in recollection.memories if memory.said][-LINES_LOOKED_AT:]
        for memory in reversed(lines):
            match = await self._matcher.match(voice.character, voice.mob.keywords, memory.said)
            is_quotable = len(memory.said.split()) >= FEWEST_WORDS
            if match.topic or (is_quotable and "{topic}" not in _template(voice)):
                return memory, match.topic or ""
        return None


def _template(voice: Voice) -> str:
    written = voice.character.welcome_back
    return {"true": STOCK_LINE, "false": ""}.get(written.lower(), written)
