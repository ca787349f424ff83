"""The facts of a character's own file."""

from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.voice import Voice


class OwnFact(Knowledge):
    __slots__ = ()

    @property
    def label(self) -> str:
        return self.name

    def is_open(self, voice: Voice) -> bool:
        fact = voice.character.facts.get(self.name)
        if fact is None or voice.player.named_in(fact.text) != self.text:
            return False
        return voice.situation.holds(fact.when)

    def is_told(self, voice: Voice) -> bool:
        return self.name in voice.relationship.told

    def record(self, voice: Voice) -> None:
        if not self.is_told(voice):
            voice.relationship.told.append(self.name)


async def offer(inquiry: Inquiry) -> list[Knowledge]:
    voice = inquiry.voice
    pieces = (named(voice, name) for name in voice.character.facts)
    return [p for p in pieces if inquiry.topic in p.topics or p.by_text or p.is_told(voice)]


def named(voice: Voice, name: str) -> Knowledge:
    character = voice.character
    fact = character.facts[name]
    text = voice.player.named_in(fact.text)
    return OwnFact(
        "fact",
        text,
        name,
        from_player=text != fact.text,
        clue=fact.clue,
        private=bool(fact.when and fact.when.needs_alone),
        by_text=character.is_found_by_text(name),
        topics=character.topics_by_fact.get(name, ()),
    )


def of_topic(voice: Voice, topic: str | None) -> list[Knowledge]:
    """Those that are open, in the topic's order."""
    listed = voice.character.topics[topic].facts if topic else ()
    return [piece for name in listed if (piece := named(voice, name)).is_open(voice)]


def permanent(voice: Voice) -> list[Knowledge]:
    """Those that are told and still open, the latest first."""
    facts = voice.character.facts
    told = (n for n in reversed(voice.relationship.told) if n in facts and facts[n].permanent)
    return [piece for name in told if (piece := named(voice, name)).is_open(voice)]
