"""One try at one server: the key, the model's name, the request's form, and the bill."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from mud.llm.backends.alerts import AlertFilter
from mud.llm.backends.ledger import Ledger
from mud.llm.calls import Call, Priming
from mud.llm.embedded.process import EmbeddedModel
from mud.llm.openai.dialect import Dialect, Negotiation, arrange, prompt_tokens
from mud.llm.openai.faults import Cause, Fault
from mud.llm.openai.providers import LLAMA_CPP, Provider
from mud.llm.openai.wire import Completion, Listing
from mud.llm.requests import ChatMessage, Priority, Usage

if TYPE_CHECKING:
    from mud.llm.openai.client import Client

_LISTING_S = 3
# A small model's notes are in square brackets, and it may write more of them in place of a reply.
_NO_NOTES = {"logit_bias": [["[", False]]}


@dataclass(eq=False)
class Service:
    """What the replicas of a back end have in common."""

    provider: Provider
    key: str | None = field(repr=False)
    writer_model: str | None
    checker_model: str | None
    extra: Mapping[str, Any]
    prompt_budget: int
    enforces_schema: bool
    embedded: EmbeddedModel | None
    ledger: Ledger
    alerts: AlertFilter
    client: Callable[[], Awaitable["Client"]]
    listed: tuple[str, ...] | None = None
    """The models that it offers; None until it has been asked."""
    _dialects: dict[str, Dialect] = field(default_factory=lambda: defaultdict(Dialect))

    def model_for(self, priority: Priority) -> str:
        chosen = self.checker_model if priority is Priority.CHECKER else None
        offered = next((name for name in self.listed or () if "embed" not in name), "default")
        return chosen or self.writer_model or self.provider.default_model or offered

    async def probe(self, url: str) -> Listing:
        """Learn what the server is and offers. Raises Fault if it is not there."""
        client = await self.client()
        try:
            listing = await client.probe(url, self.provider.probe_path, self._headers)
        except Fault as fault:
            raise self._without_key(fault) from None
        self.listed = tuple(listing.models)
        if listing.software == "llama.cpp":
            self.provider = LLAMA_CPP
        return listing

    async def find_default_model(self, url: str) -> None:
        if self.listed is None and not (self.writer_model or self.provider.default_model):
            try:
                async with asyncio.timeout(_LISTING_S):
                    await self.probe(url)
            except TimeoutError:
                self.listed = ()
            except Fault:
                return  # The call itself will meet the same fault, and report it.

    async def ask(self, url: str, call: Call, model: str) -> None:
        """Make the call, changing the request's form until it is accepted. Raises Fault."""
        wanted = self._wanted(call, model)
        if self.embedded:
            await self._ask_in_a_slot(self.embedded, url, call, wanted)
        else:
            await self._negotiate(url, call, wanted)

    async def _ask_in_a_slot(
        self, embedded: EmbeddedModel, url: str, call: Call, wanted: dict[str, Any]
    ) -> None:
        post = partial((await self.client()).post, url, self._headers)
        has_begun = embedded.slots.holds_opening(call)
        with embedded.slots.lease(call) as slot:
            if not has_begun:
                await embedded.openings.restore(post, slot, call)
            await self._negotiate(url, call, {**wanted, "id_slot": slot})
            if isinstance(call, Priming):
                await embedded.openings.save(post, slot, call)

    async def _negotiate(self, url: str, call: Call, wanted: dict[str, Any]) -> None:
        dialect = self._dialects[wanted["model"]]
        messages = arrange(call.request, self.prompt_budget, state_schema=not self.enforces_schema)
        terms = Negotiation(dialect, wanted, self.extra, messages)
        wants_text = call.priority is not Priority.WARM_UP
        if wants_text:
            terms.make_room()
        while True:
            body = terms.body()
            try:
                completion = await self._send(url, call, body, messages)
            except Fault as fault:
                adaptable = fault.cause is Cause.REJECTED and not call.answered
                if adaptable and terms.give_way(body, fault.detail):
                    continue
                raise self._without_key(fault) from None
            heard = call.answered and call.priority is Priority.WRITER
            starved = wants_text and dialect.reasons and completion.ran_out and not heard
            if not (starved and terms.make_room()):
                break
        dialect.accepted(terms.named, terms.guessed)
        for name in terms.named & self.extra.keys():
            message = f"{call.model} at {url} does not take the extra field `{name}`"
            self.alerts.once("extra", message, f"{message}, so it is left out.")
        if starved:
            raise Fault(Cause.EMPTY, "it spent its tokens on reasoning; ask for less in ai.extra")
        if completion.finish_reason == "content_filter" and not call.answered:
            raise Fault(Cause.FILTERED)

    async def _send(
        self, url: str, call: Call, body: dict[str, Any], messages: list[ChatMessage]
    ) -> Completion:
        client = await self.client()
        completion = Completion()
        call.model = body["model"]
        call.begin(completion, self._dialects[call.model])
        try:
            await client.complete(url, self._headers, body, completion, call.hear)
        except Fault:
            # Once the reply is over, only its count of tokens is lost.
            if not call.satisfied:
                call.end()
                raise
        finally:
            if completion.begun:
                tokens = completion.tokens(prompt_tokens(messages))
                if call.priority is Priority.WARM_UP:
                    # Counting its reuse as well as the Writer's would flatter the hit ratio.
                    tokens = Usage(tokens.prompt_tokens - tokens.cached_tokens)
                call.usage += self.ledger.book(call.request, call.model, tokens, completion.cost)
        call.end()
        return completion

    def _wanted(self, call: Call, model: str) -> dict[str, Any]:
        request = call.request
        body = {"model": model, "max_tokens": request.max_tokens, "temperature": call.temperature}
        if call.priority is not Priority.CHECKER or self.provider.streams_checks:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        if request.schema:
            schema = {"name": "answer", "schema": dict(request.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if self.embedded and call.small and call.priority is Priority.WRITER:
            body |= _NO_NOTES
        if model == self.provider.default_model:
            body |= self.provider.default_model_options
        return {**body, **self.provider.options}

    @property
    def _headers(self) -> dict[str, str]:
        key = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        return {**self.provider.headers, **key}

    def _without_key(self, fault: Fault) -> Fault:
        """Some services quote the key in their errors, and errors reach the log."""
        detail = fault.detail.replace(self.key, "[key]") if self.key else fault.detail
        return Fault(fault.cause, detail, fault.retry_after)
