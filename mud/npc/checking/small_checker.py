"""An easier question for a small model, which gets numbers wrong and says yes to any statement.

It only describes what the visitor did, and labels the tone. The engine then compares that
description with the builder's statements, by meaning. It is not asked about safety or memories.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from mud.llm.requests import ChatMessage, Request
from mud.npc.checking.checker import Case, record
from mud.npc.checking.verdicts import Answer
from mud.npc.knowledge.topics import Matcher, Reading

MAX_TOKENS = 32
SAME_ACTION = 0.5
SIGNS = {"kind": "+", "rude": "-"}

TASK = "Say in a few words what the visitor did, and whether it was kind, neutral or rude."
EXAMPLES = (
    ("Good evening.", "said hello", "neutral"),
    ("What a fine hat you have!", "paid a compliment", "kind"),
    ("You smell, you fool.", "insulted you", "rude"),
    ("Where does this road lead?", "asked the way", "neutral"),
    ("Let me carry that for you.", "offered to help", "kind"),
    ("Pay up, or I'll burn your barn.", "made a threat", "rude"),
    ("Tell me about the miller.", "asked about someone", "neutral"),
)
SCHEMA = record(did={"type": "string"}, tone={"type": "string", "enum": ["neutral", *SIGNS]})
_SUBJECT = re.compile(r"^the (?:visitor|player) ", re.IGNORECASE)


def request(line: str, player: int, mob: int) -> Request:
    messages = [ChatMessage("system", TASK)]
    for said, did, tone in EXAMPLES:
        reply = json.dumps({"did": did, "tone": tone})
        messages += (ChatMessage("user", said), ChatMessage("assistant", reply))
    messages.append(ChatMessage("user", line))
    return Request(tuple(messages), player, mob, max_tokens=MAX_TOKENS, schema=SCHEMA)


async def read(
    labels: Mapping[str, Any], case: Case, matcher: Matcher
) -> tuple[Answer, tuple[str, ...]]:
    """The answer that the labels stand for, and the cues whose hint they bear out."""
    action, line = await matcher.read(str(labels.get("did", ""))), await matcher.read(case.said)

    async def true_among(statements: Mapping[str, str]) -> list[str]:
        readings = {n: await matcher.read(_SUBJECT.sub("", s)) for n, s in statements.items()}
        return [name for name, reading in readings.items() if _bears_out(reading, action, line)]

    answer = Answer(rules=await true_among(case.statements))
    if sign := SIGNS.get(str(labels.get("tone"))):
        answer.meters = {
            name: f"{sign}{meter.max_step}" for name, (meter, _) in case.meters.items()
        }
    return answer, tuple(await true_among(case.hints))


def _bears_out(statement: Reading, action: Reading, line: Reading) -> bool:
    """The line itself helps where the statement has particulars that the description leaves out."""
    by_action = statement.likeness(action)
    return max(by_action, (by_action + statement.likeness(line)) / 2) >= SAME_ACTION
