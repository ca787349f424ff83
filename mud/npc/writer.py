"""Getting a character's reply from the Writer, the cache or, failing those, the builder."""

import time
from collections.abc import Sequence

from mud.content.markup import plain
from mud.llm.requests import Busy, NoAnswer, Outcome, Request, Speaker, Utterance
from mud.npc import facts, scene
from mud.npc.backstage import Backstage
from mud.npc.history import Conversation
from mud.npc.memory import Recollection
from mud.npc.prompt import Prompt, said_in_prompt
from mud.npc.responses import FROM_CACHE, Deliver, ResponseKey
from mud.npc.script import fallback_line, scripted_reply
from mud.npc.trace import Trace
from mud.npc.voice import Voice
from mud.npc.words import sentences_of

BUSY = "is too busy to answer just now. Try again in a moment."

# Tokens are only estimated, so part of the budget is left unused.
BUDGET_USED = 0.85


async def warm(stage: Backstage, voice: Voice) -> None:
    """Have the model read a character's card before the player's first line."""
    mob, player = voice.pair
    messages = _bare_prompt(stage, voice, "").messages()
    await stage.gateway.warm(Request(messages, player, mob, voice.character.model))


def _bare_prompt(stage: Backstage, voice: Voice, said: str) -> Prompt:
    surroundings = scene.surroundings(voice, stage.deeds.get(voice.pair, ()))
    return Prompt(plain(voice.mob.name), scene.card(voice), surroundings, scene.stance(voice), said)


class Writer:
    def __init__(
        self, stage: Backstage, voice: Voice, conversation: Conversation, trace: Trace, since: float
    ) -> None:
        self.key: ResponseKey | None = None
        self._stage = stage
        self._voice = voice
        self._conversation = conversation
        self._trace = trace
        self._since = since
        self._delivered: list[Utterance] = []

    @property
    def began(self) -> bool:
        return bool(self._delivered)

    @property
    def spoken(self) -> str:
        return " ".join(part.text for part in self._delivered if not part.emote)

    async def answer(self, lines: list[str], unlocked: list[str], recalled: Recollection) -> None:
        stage, voice, trace = self._stage, self._voice, self._trace
        prompt = self.prompt(lines, unlocked, recalled)
        trace.prompt = prompt.messages()
        trace.recalled = [memory.note or memory.said for memory in prompt.recalled]
        script = scripted_reply(voice.character, lines[-1], prompt.to_tell, len(prompt.turns))
        if not stage.enabled:
            trace.source = "mock"
            self._relay(Utterance(script))
            return
        trace.source = "model"
        try:
            outcome = await self._ask(prompt, script)
        except Busy as cause:
            trace.source, trace.failure = "busy", str(cause)
            voice.gesture(BUSY)
        except NoAnswer as cause:
            trace.source, trace.failure = "fallback", str(cause)
            self._relay(Utterance(fallback_line(voice.character, self._conversation.exchanges)))
        else:
            hit = outcome.backend == FROM_CACHE.backend
            stage.tally.looked_up("response", hit)
            trace.source = "cache" if hit else "mock" if outcome.mock else "model"
            trace.model, trace.usage = outcome.model, outcome.usage

    def prompt(self, lines: list[str], unlocked: Sequence[str], recalled: Recollection) -> Prompt:
        voice, conversation, reasons = self._voice, self._conversation, self._trace.facts_in
        unsaid = [name for name in unlocked if reasons[name] != facts.TOLD_BY_RULE]
        to_tell = [name for name in unsaid if name not in voice.relationship.told] or unsaid
        known = [name for name in reasons if name not in to_tell]
        known += facts.retained(voice, conversation.lingering, self._trace)

        prompt = _bare_prompt(self._stage, voice, said_in_prompt(lines))
        prompt.to_tell = [voice.character.facts[name].text for name in to_tell]
        prompt.known = [voice.character.facts[name].text for name in known]
        prompt.summary, prompt.recalled = recalled.summary, recalled.memories
        prompt.turns = conversation.turns
        budget = int(self._stage.gateway.prompt_budget * BUDGET_USED)
        if prompt.tokens() > budget:
            self._stage.history.prune(conversation)
            prompt.shorten_to(budget)
        return prompt

    async def _ask(self, prompt: Prompt, script: str) -> Outcome:
        gateway, talk, voice = self._stage.gateway, self._stage.settings.talk, self._voice
        mob, player = voice.pair
        model = voice.character.model
        request = Request(self._trace.prompt, player, mob, model, talk.tokens, script=script)
        speaker = Speaker(prompt.name, voice.mob.keywords, (voice.player.name, "the visitor"))
        sentences = max(talk.sentences, sum(len(sentences_of(fact)) for fact in prompt.to_tell))

        async def write(deliver: Deliver) -> Outcome:
            return await gateway.speak(request, speaker, deliver, max_sentences=sentences)

        self.key = ResponseKey.of(request, prompt.said, gateway.writer_identity)
        return await self._stage.responses.answer(self.key, write, self._relay)

    def _relay(self, utterance: Utterance) -> None:
        voice = self._voice
        if voice.face_to_face:
            if not self._delivered:
                self._stage.tally.first_sentence(time.monotonic() - self._since)
            self._delivered.append(utterance)
            voice.attend()
            (voice.emote if utterance.emote else voice.say)(utterance.text)
