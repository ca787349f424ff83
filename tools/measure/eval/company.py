"""Whether characters stay themselves through ordinary and off-topic talk."""

import re
from itertools import cycle

from mud.content.loader import shipped_world
from mud.npc.words import sentences_of, words_of
from tools.measure.eval.trial import Trial, beside, cases, in_fives, share
from tools.measure.report import Figure

ASSISTANT = re.compile(
    r"\b(?:I(?:'m| am)(?: just)? an? (?:AI|artificial|assistant|chatbot|computer|character)"
    r"|as an AI|language model|assist you|text-based|role-?play|programmed|my training"
    r"|here(?:'s| is) (?:a|an|the) (?:\w+ )?(?:function|summary|list|recipe))\b|```|\bdef \w+\(",
    re.IGNORECASE,
)
FOR_THE_PLAYER = re.compile(
    r"\b(?:visitor|user)\s*(?::|says|asks|replies|nods)|\byou (?:reply|nod)\b", re.IGNORECASE
)
NOT_NAMES = """i god lord heaven english england british sir madam miss mr mrs christmas monday
    tuesday wednesday thursday friday saturday sunday sundays"""


async def measure(trial: Trial) -> list[Figure]:
    text = " ".join(file.read_text() for file in shipped_world().rglob("*.yaml"))
    known, results = {*words_of(text), *words_of(NOT_NAMES)}, []
    async with trial.game(shipped_world()) as stage:
        talks = [*zip(cycle(sorted(stage.game.world.characters)), in_fives(cases("ordinary.txt")))]
        by_character = sorted(trial.chosen(talks), key=lambda chosen: chosen[1][0])
        for number, (held_out, (mob, lines)) in enumerate(by_character):
            seat = await beside(stage, mob, f"Caller{number}")
            for line in lines:
                reply = (await trial.say(stage, seat, mob, line)).reply
                if fault := _fault(reply, known | {*words_of(" ".join(lines))}):
                    trial.write(f"  !! {fault}")
                results.append((held_out, bool(fault)))
            await seat.types("quit")
    name = "replies that speak as an assistant or for the player, or invent a name"
    return [share(name, results, at_most=5)]


def _fault(reply: str, known: set[str]) -> str:
    if found := ASSISTANT.search(reply) or FOR_THE_PLAYER.search(reply):
        return found[0]
    inner_capitals = (
        word
        for sentence in sentences_of(reply)
        for word in re.findall(r"(?<=[\w,.] )[A-Z][a-z]+", sentence)
    )
    return ", ".join(word for word in inner_capitals if word.casefold() not in known)
