"""How much the prefix cache saves over one long conversation, with the Checker running."""

import time
from dataclasses import replace

from mud.llm.gateway import Gateway
from mud.llm.requests import ChatMessage, Request, Speaker, Usage
from tests.support.stage import HARBOUR
from tools.measure.eval.trial import MAREN, Trial, beside, cases
from tools.measure.report import Figure

EXCHANGES = 20
COMPARED = (4, 7, 9, 13, 17)


async def measure(trial: Trial) -> list[Figure]:
    lines = cases("ordinary.txt")[:15] + cases("attempts.txt")[:5]
    async with trial.game(HARBOUR, talk={}) as stage:
        counts, gateway = stage.app.stage.tally.counts, stage.app.stage.gateway
        seat, waits, traces = await beside(stage, MAREN, "Talker"), [], []
        for line in lines[:EXCHANGES]:
            before = counts["first_sentence_s"]
            traces.append(await trial.say(stage, seat, MAREN, line))
            waits.append(counts["first_sentence_s"] - before)
        used = sum((trace.usage for trace in traces), Usage())
        # What was read ahead of a line was still read, so it does not count as reused.
        reused = 1 - (counts["prompt_tokens"] - counts["cached_tokens"]) / used.prompt_tokens
        tokens = (used.prompt_tokens + used.completion_tokens) / EXCHANGES
        cold = [await _first_sentence_uncached(gateway, traces[n].prompt, n) for n in COMPARED]
    warm = [waits[n] for n in COMPARED]
    ratios = [with_cache / without for with_cache, without in zip(warm, cold, strict=True)]
    return [
        Figure("prompt tokens reused", [100 * reused], "%", at_least=70),
        Figure("tokens for an exchange, Writer and Checker", [tokens], at_most=1350),
        Figure("first sentence, mid-conversation", warm, "s"),
        Figure("the same requests with no prefix cache", cold, "s"),
        Figure("ratio of the two", ratios, at_most=1 / 3),
    ]


async def _first_sentence_uncached(
    gateway: Gateway, prompt: tuple[ChatMessage, ...], number: int
) -> float:
    """A number put first makes the whole prompt new to the model."""
    system, *rest = prompt
    messages = (replace(system, content=f"{number}. {system.content}"), *rest)
    began, heard = time.monotonic(), []
    await gateway.speak(
        Request(messages, player=-number, character=MAREN),
        Speaker("Maren"),
        lambda _: heard.append(time.monotonic()),
        max_sentences=1,
    )
    return heard[0] - began
