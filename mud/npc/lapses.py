"""Holding back a small model's lapses: made-up names, embroidered facts, repeats and echoes."""

import re

from mud.llm.requests import Enough, Utterance
from mud.npc.prompt import Prompt
from mud.npc.responses import Deliver
from mud.npc.words import (
    conveys,
    denials_in,
    is_about_oneself,
    is_question,
    sentences_of,
    stems_of,
    turned_round,
    words_of,
)

LONG_SENTENCE = 4
LONGEST_GREETING = 2
WORDS_OF_ITS_OWN = 2
_NAME = re.compile(r"(?<=[\w,.] )[A-Z][a-z]+")
_EVERYDAY = """sir madam miss mr mrs god lord heaven monday tuesday wednesday thursday friday
    saturday sunday"""


class LapseFilter:
    """Passes a reply on. It leaves out what is stale, and ends before what is untrue."""

    def __init__(self, prompt: Prompt, deliver: Deliver) -> None:
        self.passed: list[str] = []
        self._prompt = prompt
        self._known = {*words_of(" ".join([_EVERYDAY, *(m.content for m in prompt.messages())]))}
        self._deliver = deliver

    def __call__(self, utterance: Utterance) -> None:
        text = utterance.text
        if self._claims_a_memory(text):
            text = turned_round(text).replace("your", "Your", 1)
        if self._invents(text) or self._embroiders(text) or self._apes(text):
            raise Enough
        if not (self._repeats(text) or self._echoes(text)):
            self.passed.append(text)
            self._deliver(Utterance(text, utterance.emote))

    def _claims_a_memory(self, sentence: str) -> bool:
        """Asked about the player's wife, it answers "My wife is called Rose"."""
        told = (stems_of(memory.said) for memory in self._prompt.recalled)
        return sentence.startswith("My ") and any(stems_of(sentence) <= each for each in told)

    def _invents(self, sentence: str) -> bool:
        """Players would go looking for a person or place that a character names."""
        names = {name.casefold().removesuffix("s") for name in _NAME.findall(sentence)}
        return any(not {name, f"{name}s"} & self._known for name in names)

    def _embroiders(self, sentence: str) -> bool:
        """Whatever it adds to a fact, or makes of half of one, sounds as true as the fact."""
        facts = self._prompt.to_tell
        if not facts or any(sentence in sentences_of(fact) for fact in facts):
            return False
        stems, in_facts = stems_of(sentence), stems_of(" ".join(facts))
        leads_in = not (self.passed or stems & in_facts or denials_in(sentence))
        faithful = leads_in or any(conveys(sentence, fact) for fact in facts)
        return not faithful or len(stems - in_facts) > WORDS_OF_ITS_OWN

    def _apes(self, sentence: str) -> bool:
        """It takes what the player said of themselves for its own."""
        return any(
            _spaced(said) in _spaced(sentence) and is_about_oneself(said) and not is_question(said)
            for said in sentences_of(self._prompt.said)
        )

    def _repeats(self, sentence: str) -> bool:
        prompt = self._prompt
        if sentence in self.passed:
            return True
        if prompt.to_tell or stems_of(sentence) & stems_of(prompt.said):
            return False
        said_before = any(sentence in turn.reply for turn in prompt.turns)
        return said_before and len(words_of(sentence)) > LONG_SENTENCE

    def _echoes(self, sentence: str) -> bool:
        prompt, words = self._prompt, words_of(sentence)
        if prompt.to_tell or len(words) <= LONGEST_GREETING:
            return False
        return words in map(words_of, [prompt.said, *(turn.said for turn in prompt.turns)])


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "
