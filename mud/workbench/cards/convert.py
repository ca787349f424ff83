"""Turns a character card into a mob, its character and its lore."""

import re
from typing import Any, NamedTuple

from mud.content.problems import quoted
from mud.workbench.cards.lore import Lore
from mud.workbench.cards.prose import CardText
from mud.workbench.cards.reading import Card, UnreadableCard
from mud.workbench.cards.speech import SpokenLines
from mud.workbench.yaml_text import as_yaml

# Together these leave about half of the default prompt budget for the conversation.
MAX_PERSONALITY = 700
MAX_DESCRIPTION = 2000
MAX_SCENARIO = 400
MAX_CONSTANT_LORE = 600
MAX_EXAMPLES = 500

MAX_NAME = 60
MAX_GREETING = 400
MAX_NOTES = 200
_ARTICLES = {"a", "an", "the", "of"}


class Imported(NamedTuple):
    yaml: str
    notes: list[str]
    """What has no place in a world file, or was cut."""


def convert(card: Card, vnum: int) -> Imported:
    naming = CardText("")
    name = naming.fitted("name", card.name, MAX_NAME)
    if not name:
        raise UnreadableCard("the card's `name` is empty")
    nickname = naming.fitted("nickname", card.nickname, MAX_NAME)
    prose = CardText(nickname or name)
    words = dict.fromkeys(re.findall(r"\w+", f"{name} {nickname}".lower()))
    keywords = [word for word in words if word not in _ARTICLES] or ["stranger"]
    mob = {"vnum": vnum, "name": name, "keywords": keywords, "flags": ["sentinel", "protected"]}
    lore = Lore(prose, SpokenLines(prose, name, nickname), vnum)
    lore.read(card.character_book.entries)
    document = {"mobs": [mob], "characters": [{"mob": vnum, **_character(card, name, lore)}]}
    if lore.entries:
        document["lore"] = [*lore.entries.values()]
    for field, value in (card.model_extra or {}).items():
        if value:
            prose.leave_out(f"{quoted(field)}, which has no place in a world file")
    notes = [*dict.fromkeys(naming.notes + prose.notes)]
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = [f"... and {len(notes) - MAX_NOTES:,} more."]
    return Imported(as_yaml(document), notes)


def _character(card: Card, name: str, lore: Lore) -> dict[str, Any]:
    prose, speech = lore.prose, lore.speech
    personality = prose.fitted("personality", card.personality, MAX_PERSONALITY)
    description = prose.fitted("description", card.description, MAX_DESCRIPTION)
    if not personality:
        personality, description = description or f"Talks and thinks as {name} would.", ""
    background = (
        description,
        prose.fitted("scenario", card.scenario, MAX_SCENARIO),
        prose.fitted("the constant lorebook entries", " ".join(lore.constant), MAX_CONSTANT_LORE),
    )
    examples = prose.fitted("mes_example", speech.examples(card.mes_example), MAX_EXAMPLES)
    parts = {
        "personality": personality,
        "background": " ".join(filter(None, background)),
        "dialogue_style": examples and f"Like this: {examples}",
        "greeting": prose.fitted("first_mes", speech.greeting(card.first_mes), MAX_GREETING),
    }
    return {key: value for key, value in parts.items() if value}
