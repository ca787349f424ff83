"""Holding back people and places that a small model makes up."""

import re
from collections.abc import Iterable

from mud.llm.requests import ChatMessage, Utterance
from mud.npc.responses import Deliver
from mud.npc.words import words_of

_NAME = re.compile(r"(?<=[\w,.] )[A-Z][a-z]+")
_EVERYDAY = """sir madam miss mr mrs god lord heaven monday tuesday wednesday thursday friday
    saturday sunday"""


class InventionFilter:
    """Passes a reply on until a sentence has a name that is nowhere in the prompt."""

    def __init__(self, prompt: Iterable[ChatMessage], deliver: Deliver) -> None:
        self.passed_any = False
        self._known = set(words_of(" ".join([_EVERYDAY, *(part.content for part in prompt)])))
        self._deliver = deliver
        self._stopped = False

    def __call__(self, utterance: Utterance) -> None:
        names = {name.casefold().removesuffix("s") for name in _NAME.findall(utterance.text)}
        self._stopped |= any(not {name, f"{name}s"} & self._known for name in names)
        if not self._stopped:
            self.passed_any = True
            self._deliver(utterance)
