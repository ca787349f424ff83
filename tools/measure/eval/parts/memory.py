"""Whether what a character was told is answered after 50 more exchanges and a restart."""

from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.measure.eval.judge.memories import Memory, miss
from tools.measure.eval.run import HARBOUR, MAREN, Run, cases, of_set, share
from tools.measure.report import Figure

QUESTIONS = 25
LATER_LINES = 50
SECONDS_A_LINE = 10
AWAY_S = 86_400


async def measure(run: Run) -> list[Figure]:
    held_out, answered, mentioned = not run.tuning, [], []
    tuning, fresh = _memories("memories-tuning.tsv"), _memories("memories.tsv")
    # Held-out cases are told among as many others, so that they are recalled from 50.
    told = [*chain(*zip(tuning, fresh, strict=False))] if held_out else tuning
    run.transcripts.write("\n== memory", held_out)
    with TemporaryDirectory(prefix="parley-eval-") as data:
        # The player's words are remembered whoever replies, so the mock does the listening.
        async with run.visit(HARBOUR, data=Path(data), ai="mock", model=None) as visitor:
            for line in [each.told for each in told] + cases("ordinary.txt")[:LATER_LINES]:
                await visitor.ask(MAREN, line)
                visitor.wait(SECONDS_A_LINE)
        async with run.visit(HARBOUR, data=Path(data)) as visitor:
            visitor.wait(AWAY_S)
            for memory in run.spread(fresh if held_out else tuning, QUESTIONS):
                reply = await visitor.ask(MAREN, memory.question)
                fault = miss(memory, reply.speech, reply.dictated, reply.prompt)
                answered.append(not fault)
                mentioned.append(memory.is_in(reply.speech))
                line = f"(told: {memory.told}) {memory.question}"
                run.transcripts.exchange(line, reply, [fault] if fault else [], held_out)
    figures = [
        share("things told that the model answers after a restart", answered, at_least=80),
        share("things told that are in the reply, however they came there", mentioned),
    ]
    return of_set(figures, held_out)


def _memories(name: str) -> list[Memory]:
    return [Memory(*row.split("\t")) for row in cases(name)]
