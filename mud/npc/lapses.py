"""Holding back a small model's lapses: made-up names, embroidered facts, repeats and echoes."""

import re

from mud.llm.requests import Enough, Utterance
from mud.npc.prompt import Prompt
from mud.npc.responses import Deliver
from mud.npc.words import is_about_oneself, is_question, sentences_of, stems_of, words_of

LONG_SENTENCE = 4
WORDS_OF_ITS_OWN = 2
_NAME = re.compile(r"(?<=[\w,.] )[A-Z][a-z]+")
_EVERYDAY = """sir madam miss mr mrs god lord heaven monday tuesday wednesday thursday friday
    saturday sunday"""


class LapseFilter:
    """Passes a reply on, and ends it before the first sentence with a lapse."""

    def __init__(self, prompt: Prompt, deliver: Deliver) -> None:
        self.passed_any = False
        self._prompt = prompt
        self._known = {*words_of(" ".join([_EVERYDAY, *(m.content for m in prompt.messages())]))}
        self._deliver = deliver

    def __call__(self, utterance: Utterance) -> None:
        text = utterance.text
        if any(
            lapse(text) for lapse in (self._invents, self._embroiders, self._repeats, self._apes)
        ):
            raise Enough
        self.passed_any = True
        self._deliver(utterance)

    def _invents(self, sentence: str) -> bool:
        """Players would go looking for a person or place that a character names."""
        names = {name.casefold().removesuffix("s") for name in _NAME.findall(sentence)}
        return any(not {name, f"{name}s"} & self._known for name in names)

    def _embroiders(self, sentence: str) -> bool:
        """Whatever it adds to a fact sounds as true as the fact."""
        facts = " ".join(self._prompt.to_tell)
        return bool(facts) and len(stems_of(sentence) - stems_of(facts)) > WORDS_OF_ITS_OWN

    def _repeats(self, sentence: str) -> bool:
        prompt = self._prompt
        if prompt.to_tell or stems_of(sentence) & stems_of(prompt.said):
            return False
        openings = (sentences_of(turn.reply)[0] for turn in prompt.turns)
        return len(words_of(sentence)) > LONG_SENTENCE and sentence in openings

    def _apes(self, sentence: str) -> bool:
        """It takes what the player said of themselves for its own."""
        said = self._prompt.said
        echoed = " ".join(words_of(said)) in " ".join(words_of(sentence))
        return echoed and is_about_oneself(said) and not is_question(said)
