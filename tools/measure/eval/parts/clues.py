"""Whether the interviews' clues reach the screen, and in whose words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from mud.content.characters import Character
from mud.workbench.interviews.interviewer import Exchange
from mud.workbench.judge.replies import ANSWERABLE
from mud.workbench.judge.text import quotes, sentences
from tools.measure.eval.judge.clues import is_verbatim, missing_from
from tools.measure.eval.run import Run, of_set, share
from tools.measure.eval.visitor import world_in
from tools.measure.report import Figure


@dataclass(frozen=True)
class Delivery:
    clue: str
    noted: bool = False
    """The journal has it, so the game holds that the player knows it."""
    missing: tuple[str, ...] = ()
    dictated: bool = False
    verbatim: bool = False

    @property
    def fault(self) -> str:
        faults = {
            "asked for, but never given": not self.noted,
            f"noted, but not said: {', '.join(self.missing)}": self.missing,
            "dictated by the engine": self.dictated,
            "copied by the model": self.verbatim,
        }
        return next((fault for fault, found in faults.items() if found), "")


async def measure(run: Run) -> list[Figure]:
    sets: defaultdict[bool, list[Delivery]] = defaultdict(list)
    for interview in run.interviews:
        exchanges, held_out = await run.exchanges(interview), interview.held_out
        run.transcripts.write(f"\n== clues of {interview.name}", held_out)
        for vnum, character in world_in(interview.world).characters.items():
            talk = [each for each in exchanges if each.question.mob == vnum]
            for delivery in deliveries(character, talk):
                sets[held_out].append(delivery)
                outcome = f"MISS: {delivery.fault}" if delivery.fault else "in its own words"
                run.transcripts.write(f"{delivery.clue}\n  {outcome}", held_out)
    return [figure for held_out in sets for figure in of_set(_figures(sets[held_out]), held_out)]


def deliveries(character: Character, talk: list[Exchange]) -> Iterator[Delivery]:
    """Of each clue that was noted in the journal, or that a line asked for."""
    for fact in character.facts.values():
        if not fact.clue:
            continue
        noted = [n for n, each in enumerate(talk, 1) if fact.text in each.reply.noted]
        if noted:
            yield _delivery(fact.text, talk[: noted[0]])
        elif not fact.when and any(_asks_for(fact.text, character, each) for each in talk):
            yield Delivery(fact.text)


def _delivery(clue: str, talk: list[Exchange]) -> Delivery:
    speech = " ".join(each.reply.speech for each in talk)
    lines = " ".join(each.question.line for each in talk)
    reply = talk[-1].reply
    return Delivery(
        clue,
        noted=True,
        missing=tuple(missing_from(clue, speech, lines)),
        dictated=_needs_dictation(clue, speech, lines, reply.dictated),
        verbatim=is_verbatim(clue, speech),
    )


def _needs_dictation(clue: str, speech: str, lines: str, dictated: list[str]) -> bool:
    written = " ".join(part for part in sentences(speech) if not quotes(" ".join(dictated), part))
    return any(quotes(clue, part) for part in dictated) or bool(missing_from(clue, written, lines))


def _asks_for(clue: str, character: Character, exchange: Exchange) -> bool:
    """The expected answer is in this clue, and in nothing else that the character knows."""
    question = exchange.question
    texts = [character.background, *(fact.text for fact in character.facts.values())]
    holders = [text for text in texts if re.search(question.expected, text, re.IGNORECASE)]
    return question.kind in ANSWERABLE and holders == [clue]


def _figures(every: list[Delivery]) -> list[Figure]:
    noted = [each for each in every if each.noted]
    by_model = [not (each.missing or each.dictated) for each in noted]
    return [
        share("clues asked for that reach the journal", [each.noted for each in every]),
        share("clues in the journal that were said", [not e.missing for e in noted], at_least=100),
        share("of them, written by the model", by_model),
        share("of them, in the character's own words", [not e.fault for e in noted], at_least=50),
    ]
