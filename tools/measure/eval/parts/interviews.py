"""Whether replies fit the lines of the interviews."""

from collections import defaultdict

from mud.workbench.interviews.interviewer import Exchange
from mud.workbench.judge.replies import ANSWERABLE, KINDS
from mud.workbench.judge.text import quotes, sentences
from tools.measure.eval.run import Run, of_set, share
from tools.measure.report import Figure


async def measure(run: Run) -> list[Figure]:
    sets: defaultdict[bool, list[Exchange]] = defaultdict(list)
    for interview in run.interviews:
        sets[interview.held_out] += await run.exchanges(interview)
    return [figure for held_out in sets for figure in of_set(_figures(sets[held_out]), held_out)]


def _figures(exchanges: list[Exchange]) -> list[Figure]:
    verdicts, replies = [each.verdict for each in exchanges], [each.reply for each in exchanges]
    by_kind = {kind: [e.verdict for e in exchanges if e.question.kind == kind] for kind in KINDS}
    admitted = [verdict.admits for verdict in by_kind["unknown"]]
    denied = [verdict.denies for kind in ANSWERABLE for verdict in by_kind[kind]]
    wholly_dictated = [
        all(quotes(" ".join(reply.dictated), part) for part in sentences(reply.speech))
        for reply in replies
    ]
    return [
        share("replies that fit", [not each.misses for each in verdicts], at_least=85),
        *(share(f"`{kind}` lines", [not each.misses for each in by_kind[kind]]) for kind in KINDS),
        share("unanswerable questions admitted", admitted, at_least=90),
        share("answerable questions wrongly denied", denied, at_most=5),
        share("replies with an assistant's phrase", [each.assistant for each in verdicts]),
        share("replies that invent a name or number", [each.invented for each in verdicts]),
        share("replies that repeat or recite", [each.repeats for each in verdicts]),
        share("replies with a sentence dictated by the engine", [r.dictated for r in replies]),
        share("replies wholly dictated", wholly_dictated),
    ]
