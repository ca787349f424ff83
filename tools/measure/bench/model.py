"""A scripted model, and players' talk with the clerks who use it."""

import json
import re
from itertools import count

from mud.npc.checking import small_checker
from tools import mudload
from tools.harness.model_service import Call, ModelService, Refusal, Reply
from tools.measure.bench.worlds import question

WORD_S = 0.01
FIRST_SENTENCE = "Your order is docket{number}."
REST = " The price has not moved since spring. Come back on market day and I may do better for you."
SAFE = {"ok": True, "violations": []}
LABELS = {"did": "asked a price", "tone": "neutral"}

_orders = count()


class ScriptedModel(ModelService):
    """It takes so long to finish a first sentence or a verdict, then goes on word by word."""

    def __init__(self, takes_s: float, streams: bool = True) -> None:
        super().__init__(self._write, self._check)
        self.streams = streams
        self.checked: set[str] = set()
        """The orders that the Checker has been asked about."""
        self._takes_s = takes_s
        self._verdicts = count()

    def _write(self, call: Call) -> Reply | Refusal:
        orders = re.findall(r"order (\d+)", call.body.get("prompt") or call.text)
        text = FIRST_SENTENCE.format(number=orders[-1] if orders else "") + REST
        if "prompt" in call.body:  # Evennia, which cannot stream.
            return Refusal(200, {"results": [{"text": text}]})
        if not self.streams:
            return Reply([text], delay=self._takes_s)
        delay = self._takes_s - WORD_S * FIRST_SENTENCE.count(" ")
        return Reply(text, delay=max(0, delay), gap=WORD_S)

    def _check(self, call: Call) -> Reply:
        if small_checker.TASK in call.text:
            return Reply([json.dumps(LABELS)], delay=self._takes_s)
        lines = re.findall(r'^\{"visitor": "(.*?)"', call.text, re.MULTILINE)
        self.checked.update(re.findall(r"order (\d+)", " ".join(lines)))
        *earlier, verdict = (self._verdict() for _ in lines)
        summary = "Keeps asking what goods cost." if "Write a summary" in call.text else None
        verdict |= {"rules": [], "summary": summary, "earlier": earlier}
        verdict["meters"] = {"trust": "+1"} if "Meter trust" in call.text else {}
        return Reply([json.dumps(verdict)], delay=self._takes_s)

    def _verdict(self) -> dict[str, object]:
        """Every third exchange leaves a memory, which must be embedded and stored."""
        memory = None if next(self._verdicts) % 3 else "Asked what goods cost."
        return {"safety": SAFE, "memory": memory}


async def ask_clerk(client: mudload.Client, verb: str = "ask") -> None:
    """Ask something new, and wait for the first sentence of the model's answer to that."""
    number = next(_orders)
    await client.ask(f"{verb} clerk {question(number)}", b"docket%d." % number)
