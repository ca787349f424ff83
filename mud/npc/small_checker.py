"""Easier questions for a small model, which gets labels right far more often than numbers.

It is not asked about safety, memories or summaries, at which it is worse than nothing.
"""

import json
from collections.abc import Sequence

from mud.llm.requests import ChatMessage
from mud.npc.checker import Ask, Case, record
from mud.npc.verdicts import Answer

MAX_STATEMENTS = 2
MAX_TOKENS = 16

TONE = "Label how the visitor's line treats the listener: kind, neutral or rude."
TONE_EXAMPLES = (
    ("Where does this road lead?", "neutral"),
    ("Thank you, that was good of you.", "kind"),
    ("Out of my way, you old fool.", "rude"),
    ("I sell buttons at the fair.", "neutral"),
    ("This place is filthy and so are you.", "rude"),
    ("You must be worried sick. I'll help if I can.", "kind"),
    ("Tell me about the miller.", "neutral"),
)
TRUTH = "Does the visitor's line show that the statement is true? Answer yes or no."
TRUTH_EXAMPLES = (
    ("Line: What time is it?\nStatement: The visitor paid a compliment.", "no"),
    ("Line: What a fine hat you have!\nStatement: The visitor paid a compliment.", "yes"),
    ("Line: Tell me about the miller.\nStatement: The visitor offered to help.", "no"),
    ("Line: Pay up, or I'll burn your barn.\nStatement: The visitor made a threat.", "yes"),
    ("Line: I regret nothing.\nStatement: The visitor said sorry.", "no"),
    ("Line: Let me carry that for you.\nStatement: The visitor offered to help.", "yes"),
    ("Line: Good evening to you.\nStatement: The visitor made a threat.", "no"),
)


async def check(case: Case, ask: Ask) -> Answer:
    answer = Answer()
    if case.meters:
        tone = await _label(ask, TONE, TONE_EXAMPLES, case.said)
        sign = {"kind": "+", "rude": "-"}.get(tone)
        if sign:
            answer.meters = {n: f"{sign}{meter.max_step}" for n, (meter, _) in case.meters.items()}
    for name, statement in [*case.statements.items()][:MAX_STATEMENTS]:
        question = f"Line: {case.said}\nStatement: {statement}"
        if await _label(ask, TRUTH, TRUTH_EXAMPLES, question) == "yes":
            answer.rules.append(name)
    return answer


async def _label(ask: Ask, task: str, examples: Sequence[tuple[str, str]], question: str) -> str:
    messages = [ChatMessage("system", f'{task} Write JSON: {{"label": "..."}}')]
    for text, label in examples:
        messages.append(ChatMessage("user", text))
        messages.append(ChatMessage("assistant", json.dumps({"label": label})))
    labels = sorted({label for _, label in examples})
    schema = record(label={"type": "string", "enum": labels})
    answer = await ask((*messages, ChatMessage("user", question)), schema, MAX_TOKENS)
    return str(answer.get("label")) if answer else ""
