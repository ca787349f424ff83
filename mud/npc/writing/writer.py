"""Getting a character's reply from the Writer, the cache or, failing those, the builder."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice

from mud.content.markup import plain
from mud.llm.openai.dialect import prompt_tokens
from mud.llm.requests import (
    Busy,
    ChatMessage,
    Deliver,
    NoAnswer,
    Outcome,
    Request,
    Speaker,
    Usage,
    Utterance,
)
from mud.npc.checking.speech import Blocked, SpeechFilter
from mud.npc.models import Models
from mud.npc.settings import TalkSettings
from mud.npc.voice import Voice
from mud.npc.words import sentences_of
from mud.npc.writing import prompt, small_prompt
from mud.npc.writing.brief import Brief
from mud.npc.writing.grounding import Grounding
from mud.npc.writing.responses import FROM_CACHE, ResponseKey, Responses
from mud.npc.writing.script import admission, own_admission

# Tokens are only estimated, so part of the budget is left unused.
BUDGET_USED = 0.85
# A capable model ends by itself, often after a few very short sentences. This is for a runaway.
MOST_SENTENCES = 10
NAMES_OF_OTHERS = 20


@dataclass(slots=True)
class Reply:
    """How a reply came about."""

    source: str = "rule"
    """`model`, `cache`, `mock`, `rule`, `fallback` or `busy`."""
    prompt: tuple[ChatMessage, ...] = ()
    key: ResponseKey | None = None
    model: str = ""
    usage: Usage = field(default_factory=Usage)
    failure: str = ""
    blocked: bool = False
    """The speech filter stopped it."""

    @property
    def by_a_model(self) -> bool:
        return self.source in ("model", "cache")

    @property
    def failed(self) -> bool:
        return self.source in ("fallback", "busy")


class Writer:
    def __init__(
        self, settings: TalkSettings, models: Models, responses: Responses, speech: SpeechFilter
    ) -> None:
        self._settings = settings
        self._models = models
        self._responses = responses
        self._speech = speech

    async def answer(
        self,
        voice: Voice,
        brief: Brief,
        script: str,
        said_before: Collection[str],
        deliver: Deliver,
        reply: Reply,
    ) -> None:
        """Deliver the model's words, or `script` if there is no model, and fill in `reply`."""
        gateway = self._models.gateway
        if brief.unanswerable and (own := own_admission(voice.character, said_before)):
            # A small model would take seconds to say the same, and less like the character.
            deliver(Utterance(own, dictated=True))
            return
        request = self.request(voice, brief, gateway.small, script)
        reply.source, reply.prompt = "model", request.messages
        if not self._models.enabled or voice.mob.is_scripted:
            reply.source = "mock"
            deliver(Utterance(script, dictated=True))
            return
        reply.key = ResponseKey.of(request, brief.said, gateway.writer_identity)
        write = partial(self._write, voice, brief, request, said_before, reply)
        # The mock speaks the builder's lines, which the voice censors.
        guarded = partial(self._speech.guard, write, brief.said, voice.context)
        try:
            outcome = await self._responses.answer(
                reply.key, write if gateway.mocked else guarded, deliver
            )
        except NoAnswer as cause:
            reply.source = "busy" if isinstance(cause, Busy) else "fallback"
            reply.failure, reply.blocked = str(cause), isinstance(cause, Blocked)
        else:
            hit = outcome.backend == FROM_CACHE.backend
            reply.source = "cache" if hit else "mock" if outcome.mock else "model"
            reply.model, reply.usage = outcome.model, outcome.usage

    def request(self, voice: Voice, brief: Brief, small: bool, script: str = "") -> Request:
        render = small_prompt.messages if small else prompt.messages
        budget = self._models.gateway.prompt_budget * BUDGET_USED
        while prompt_tokens(messages := render(brief)) > budget and brief.shorten():
            pass
        (mob, player), model = voice.pair, voice.character.model
        return Request(messages, player, mob, model, self._settings.tokens, script=script)

    async def _write(
        self,
        voice: Voice,
        brief: Brief,
        request: Request,
        said_before: Collection[str],
        reply: Reply,
        deliver: Deliver,
    ) -> Outcome:
        gateway, speaker = self._models.gateway, _speaker(voice)
        if gateway.mocked:
            return await gateway.speak(request, speaker, deliver)
        unknown = admission(voice.character, brief.said, said_before)
        grounding = Grounding(brief, said_before, unknown, deliver)

        def for_small_model() -> Request:
            """Asked for only when a small model's turn comes, which may be after a failover."""
            small = self.request(voice, brief, small=True)
            needed = sum(len(sentences_of(fact.text)) for fact in brief.to_tell)
            known = " ".join(message.content for message in small.messages)
            grounding.for_small_model(known, max(self._settings.sentences, needed + 1))
            reply.prompt = small.messages
            return small

        outcome = await gateway.speak(
            request, speaker, grounding, max_sentences=MOST_SENTENCES, if_small=for_small_model
        )
        grounding.finish()
        if not (grounding.passed or brief.to_tell):
            answer = grounding.spare_answer or unknown
            deliver(Utterance(answer if brief.asked else request.script, dictated=True))
        return outcome


def _speaker(voice: Voice) -> Speaker:
    """With all those for whom the model might write a line."""
    player, mob = voice.player, voice.mob
    present = islice(chain(player.room.mobs, player.room.players), NAMES_OF_OTHERS)
    others = (plain(other.name) for other in present if other is not mob)
    return Speaker(plain(mob.name), mob.keywords, (player.name, "the visitor", "Visitor", *others))
