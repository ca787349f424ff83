"""A model's own wording of a remark. It is told nothing of any player, since all will hear it."""

import asyncio
from functools import partial

from mud.content.markup import plain, with_name
from mud.game.state.entities import Mob, Player
from mud.llm.requests import ChatMessage, NoAnswer, Request, Speaker, Utterance
from mud.npc.checking.speech import SpeechFilter
from mud.npc.models import Models
from mud.npc.trace import Trace

INSTRUCTIONS = """You are thinking aloud, to nobody in particular. Say the line that you are given \
in your own words, in one short sentence. Keep its meaning, and add no name, number or event."""
MOST_TOKENS = 60
PATIENCE_S = 10


class Improviser:
    def __init__(self, models: Models, speech: SpeechFilter) -> None:
        self._models = models
        self._speech = speech

    @property
    def is_free(self) -> bool:
        """A small model's version is worse than the builder's, and a player's reply comes first."""
        gateway = self._models.gateway
        return not (self._models.scripted or gateway.small) and gateway.idle

    async def reword(self, mob: Mob, line: str, listener: Player, trace: Trace) -> str:
        """The line as written, if the model fails. The call is booked to the listener."""
        messages, said = _prompt(mob, line), list[Utterance]()
        model = mob.character.model if mob.character else None
        request = Request(messages, listener.id, mob.vnum, model, MOST_TOKENS, script=line)
        speaker = Speaker(plain(mob.name), mob.keywords)
        write = partial(self._models.gateway.speak, request, speaker, max_sentences=1)
        trace.prompt = messages
        try:
            async with asyncio.timeout(PATIENCE_S):
                outcome = await self._speech.guard(write, line, [messages[0].content], said.append)
        except (NoAnswer, TimeoutError) as cause:
            trace.source, trace.failure = "fallback", str(cause) or "too slow"
            return line
        trace.source, trace.model, trace.usage = "model", outcome.model, outcome.usage
        return " ".join(part.text for part in said if not part.emote) or line


def _prompt(mob: Mob, line: str) -> tuple[ChatMessage, ...]:
    assert mob.character
    card = [f"You are {mob.name}.", mob.character.personality, mob.character.dialogue_style]
    system = plain(with_name("\n".join(filter(None, (INSTRUCTIONS, *card)))))
    return ChatMessage("system", system), ChatMessage("user", plain(line))
