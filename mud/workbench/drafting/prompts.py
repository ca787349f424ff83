"""What a model is asked. Each step is one small task, with a few texts for its answer."""

from collections.abc import Mapping
from typing import NamedTuple

from mud.content.cards import brief
from mud.content.mobs import MobDef
from mud.content.rooms import RoomDef
from mud.content.world import World
from mud.llm.requests import ChatMessage, Request
from mud.llm.text import defuse
from mud.npc.checking.checker import record

LONGEST_TEXT = 300
_TOKENS_FOR_A_TEXT = 110
_MOST_GOODS = 8
_BUILDER = 0
_SYSTEM = (
    "You write characters for a text adventure game. Keep to the notes, and to their world and "
    "period. Be concrete and brief. Write plain sentences, with no stage directions. Give no "
    "prices or directions, and offer no quests or gifts. Answer in JSON."
)


class Step(NamedTuple):
    name: str
    task: str
    wanted: Mapping[str, str]
    """Each key of the answer, with what it holds."""
    examples: tuple[str, ...] = ()
    """For a fact, how players ask for it. They become its topic, and the model never sees them."""

    def request(self, mob: MobDef, notes: str) -> Request:
        # The notes come first, so that a model reads them only once for all the steps.
        keys = (f'"{key}": {what}' for key, what in self.wanted.items())
        task = "\n".join([self.task, *keys]).replace("NAME", defuse(brief(mob.name)))
        text = {"type": "string", "maxLength": LONGEST_TEXT}
        schema = record(**dict.fromkeys(self.wanted, text))
        messages = ChatMessage("system", _SYSTEM), ChatMessage("user", f"{notes}\n\n{task}")
        room = _TOKENS_FOR_A_TEXT * len(self.wanted)
        return Request(messages, _BUILDER, mob.vnum, max_tokens=room, schema=schema)


CARD = Step(
    "card",
    "Describe NAME for the actor who will play the part.",
    {
        "personality": "one sentence, with two traits and one small habit",
        "dialogue_style": "one short sentence on how NAME talks",
        "background": "one sentence on NAME's past",
    },
)
LINES = Step(
    "lines",
    "Write the exact words that NAME says to a stranger, in one short sentence each.",
    {
        "greeting": "NAME says hello",
        "small_talk": "NAME remarks on the day",
        "does_not_know": 'NAME cannot answer a question, and begins "I don\'t know"',
    },
)


def _fact(name: str, subject: str, *examples: str) -> Step:
    return Step(
        name,
        f"A stranger asks NAME about {subject}.",
        {
            "question": "the stranger's exact words, a short question",
            "answer": "NAME's exact words, in one or two whole sentences that use the words of the "
            "question and add one concrete detail",
        },
        examples,
    )


_FACTS = (
    _fact("work", "what NAME does all day", "What do you do all day?", "What is your job?"),
    _fact("place", "one thing that can be seen in the place"),
    _fact("past", "where NAME grew up", "Where did you grow up?", "Where are you from?"),
    _fact("worry", "what worries NAME", "What worries you?", "Is something troubling you?"),
)
_SPECIALITY = _fact(
    "speciality",
    "which of the goods NAME is proudest of",
    "What is your speciality?",
    "What do you recommend?",
)


def fact_steps(mob: MobDef) -> tuple[Step, ...]:
    return (*_FACTS, _SPECIALITY) if mob.shop and mob.shop.sells else _FACTS


def notes_on(world: World, mob: MobDef, home: RoomDef | None) -> str:
    """Only what any player can see, so that a draft gives away no secret."""
    zone = world.zone_of(home) if home else None
    goods = mob.shop.sells[:_MOST_GOODS] if mob.shop else ()
    return as_notes(
        {
            "World": world.setting_of(home) if home else world.info.setting,
            "Area": zone.name if zone else "",
            "Place": f"{home.name}. {home.description}" if home else "",
            "Character": mob.name + f" ({mob.sex})" * (mob.sex != "neutral"),
            "Looks": f"{mob.room_line} {mob.description}",
            "Temper": "attacks strangers" * ("aggressive" in mob.flags),
            "Goods": ", ".join(world.objects[vnum].name for vnum in goods),
        }
    )


def as_notes(parts: Mapping[str, str]) -> str:
    texts = {label.capitalize(): defuse(brief(text)) for label, text in parts.items()}
    return "\n".join(f"{label}: {text}" for label, text in texts.items() if text)
