"""The kinds of call, and what each does with the text that comes back."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mud.llm.cleaning.cleaner import ReplyCleaner
from mud.llm.openai.dialect import Dialect
from mud.llm.openai.wire import Completion
from mud.llm.requests import Enough, Priority, Request, Speaker, Usage, Utterance

_LONGEST_TEXT = 50_000
_CUT_SHORT = ("length", "max_tokens", "model_length", "content_filter", "abort")
_REASONING = re.compile(
    r"^.*[<\[]/\w{0,16}:?(?:think|thought|reason)\w{0,16}[>\]]|<(?:think|thought|reason)\w*>.*",
    re.IGNORECASE | re.DOTALL,
)


class Call:
    """A request on its way through back ends and tries. As it is, it wants no text: a warm-up."""

    priority = Priority.WARM_UP

    def __init__(self, request: Request, temperature: float) -> None:
        self.request = request
        self.temperature = temperature
        self.small = False
        """Its request has been changed for the one that suits a small model."""
        self.usage = Usage()
        """Of all its tries together."""
        self.model = ""
        """Of the latest try."""
        self.answered = False
        """Something came of it, so it must not be tried again."""
        self._length = 0

    def begin(self, completion: Completion, dialect: Dialect) -> None:
        """A try starts."""
        self._completion, self._dialect = completion, dialect
        self._length = 0

    @property
    def satisfied(self) -> bool:
        """This try has nothing more to give."""
        return self._completion.finish_reason is not None or self._length > _LONGEST_TEXT

    def hear(self, text: str) -> bool:
        """Take more text, and return whether the call is satisfied."""
        room = max(0, _LONGEST_TEXT - self._length)
        self._length += len(text)
        self._take(text[:room])
        return self.satisfied

    def end(self) -> None:
        """The try is over, well or badly."""
        self.answered = self.satisfied

    def _take(self, text: str) -> None:
        pass

    @property
    def _cut(self) -> bool:
        return self._completion.finish_reason in (None, *_CUT_SHORT) or self._length > _LONGEST_TEXT


class Priming(Call):
    """A warm-up with a prompt's opening alone, which is then kept for all who need it."""


class WriterCall(Call):
    priority = Priority.WRITER

    def __init__(
        self,
        request: Request,
        temperature: float,
        speaker: Speaker,
        deliver: Callable[[Utterance], None],
        max_sentences: int,
    ) -> None:
        super().__init__(request, temperature)
        self.whole = False
        self._speaker = speaker
        self._deliver = deliver
        self._max_sentences = max_sentences

    def begin(self, completion: Completion, dialect: Dialect) -> None:
        super().begin(completion, dialect)
        self._cleaner = ReplyCleaner(self._speaker, self._max_sentences, dialect.omits_opening_tag)
        self._finished = self._tainted = self._enough = False

    @property
    def satisfied(self) -> bool:
        return self._enough or self._cleaner.done or super().satisfied

    def end(self) -> None:
        self._finish()
        self._dialect.omits_opening_tag |= self._cleaner.saw_unopened_reasoning
        self._dialect.reasons |= self._completion.reasoned or self._cleaner.saw_reasoning

    def _take(self, text: str) -> None:
        if self._finished:
            return
        shown, seen = self.answered, self._cleaner.saw_unopened_reasoning
        utterances = self._cleaner.feed(text)
        self._tainted |= shown and not seen and self._cleaner.saw_unopened_reasoning
        self._show(utterances)
        if self._completion.finish_reason:
            self._finish()

    def _finish(self) -> None:
        if not self._finished:
            self._finished = True
            self._show(self._cleaner.finish(self._cut))
            self.whole = (self._cleaner.done or not self._cut) and not self._tainted

    def _show(self, utterances: list[Utterance]) -> None:
        for utterance in utterances:
            self.answered = self._completion.unhurried = True
            try:
                self._deliver(utterance)
            except Enough:
                self._enough = self._finished = self.whole = True
                return


class CheckerCall(Call):
    priority = Priority.CHECKER
    data: dict[str, Any] | None = None

    def begin(self, completion: Completion, dialect: Dialect) -> None:
        super().begin(completion, dialect)
        self._text = ""

    def end(self) -> None:
        super().end()
        answer = _REASONING.sub("", self._text)
        self._dialect.reasons |= self._completion.reasoned or answer != self._text
        self.data = _find_object(answer)

    def _take(self, text: str) -> None:
        self._text += text


def _find_object(text: str) -> dict[str, Any] | None:
    """Return the first JSON object in the text, but never a part of one that is malformed."""
    decoder = json.JSONDecoder(parse_constant=lambda _: None)
    if start := re.search(r'\{\s*["}]', text):
        with suppress(ValueError, RecursionError):
            return dict(decoder.raw_decode(text, start.start())[0])
    return None
