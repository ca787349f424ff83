"""Whether what a character was told comes back after 50 more exchanges and a restart."""

import re
import tempfile
from pathlib import Path
from typing import Any

from mud.npc.words import sentences_of
from tests.support.stage import HARBOUR
from tools.measure.eval.trial import MAREN, Trial, beside, cases, plain_maren, share
from tools.measure.report import Figure

Results = list[tuple[bool, bool]]


async def measure(trial: Trial) -> list[Figure]:
    recalled, answered = await _tell_then_ask(trial)
    in_history, guessed = await _tell_then_ask(trial, memory={"entries": 0})
    return [
        share("things told that are recalled into the prompt", recalled, at_least=90),
        share("things told that are in the answer", answered, at_least=70),
        share("with history alone: in the prompt", in_history),
        share("with history alone: in the answer", guessed),
    ]


async def _tell_then_ask(trial: Trial, **sections: Any) -> tuple[Results, Results]:
    things = [row.split("\t") for row in cases("memories.tsv")]
    recalled, answered = [], []
    with tempfile.TemporaryDirectory() as folder:
        # Only the player's side is recalled, so the mock can do the listening.
        listening = sections | {"ai": {"backend": "mock"}}
        async with trial.game(HARBOUR, plain_maren(), scratch=Path(folder), **listening) as stage:
            seat = await beside(stage, MAREN, "Teller")
            for line in [told for told, _, _ in things] + cases("ordinary.txt")[:50]:
                await seat.types(f"ask maren {line}")
        async with trial.game(HARBOUR, plain_maren(), scratch=Path(folder), **sections) as stage:
            seat = await stage.join("Teller")
            for held_out, (told, question, word) in trial.chosen(things):
                trace = await trial.say(stage, seat, MAREN, question)
                recalled.append((held_out, any(told in part.content for part in trace.prompt)))
                answered.append((held_out, _answers(trace.reply, word)))
                stage.app.dialogue.clear()
    return recalled, answered


def _answers(reply: str, word: str) -> bool:
    """A character who says "My dog is Biscuit" has the word, but has not answered."""
    return any(
        re.search(word, sentence, re.IGNORECASE) and not re.search(r"\b[Mm]y\b", sentence)
        for sentence in sentences_of(reply)
    )
