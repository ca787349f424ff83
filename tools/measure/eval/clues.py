"""Whether each of the shipped world's clues reaches the player, and in whose words."""

import json

from mud.content.characters import Character
from mud.content.loader import load_world, shipped_world
from tools.measure.eval.trial import Trial, beside, card_of, share
from tools.measure.report import Figure


async def measure(trial: Trial) -> list[Figure]:
    world = load_world([shipped_world()]).world
    assert world
    characters = [_with_open_clues(character) for character in world.characters.values()]
    asks = [
        (character["mob"], name, topic["examples"][0], character["facts"][name]["text"])
        for character in characters
        for name, topic in character["topics"].items()
    ]
    reached, own_words = [], []
    async with trial.game(shipped_world(), json.dumps({"characters": characters})) as stage:
        for number, (held_out, (mob, name, line, text)) in enumerate(trial.chosen(asks)):
            seat = await beside(stage, mob, f"Sleuth{number}")
            trace = await trial.say(stage, seat, mob, line)
            noted = any(entry.text == text for entry in seat.player.story.journal)
            reached.append((held_out, noted))
            own_words.append((held_out, trace.clues.get(name) == "model"))
            await seat.types("quit")
    return [
        share("unlocked clues that reach the player", reached, at_least=100),
        share("of them, in the model's own words", own_words),
    ]


def _with_open_clues(character: Character) -> dict:
    """The same card, with each clue unlocked alone by one of the lines that ask for it."""
    topics, used = {}, set()
    for topic in character.topics.values():
        lines = sorted({*topic.examples} - used, key=lambda line: (-len(line), line))
        clues = [name for name in topic.facts if character.facts[name].clue and name not in topics]
        for name, line in zip(clues, lines, strict=False):
            topics[name] = {"examples": [line], "facts": [name]}
            used.add(line)
    facts = {name: {"text": character.facts[name].text, "clue": True} for name in topics}
    return card_of(character) | {"topics": topics, "facts": facts}
