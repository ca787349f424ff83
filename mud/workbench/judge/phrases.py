"""Turns of phrase that admit ignorance, and those that give an assistant away."""

import re

from mud.workbench.judge.text import straightened

_NOT = r"(?<!\byou )(?<!\bif I )\b(?:\w+n't|cannot|\w+ not|never)"
_HEDGE = r"(?: (?:\w+ly|quite|even|ever|seem to|claim to|pretend to|begin to|think I|say I))*"
_IGNORANCE = re.compile(
    "|".join(
        [
            rf"{_NOT}{_HEDGE} (?:know|knew|known|recall|recollect|remember|heard|learn(?:ed|t)?"
            r"|found out|been told|told me|tell (?:you|me)|answer that|follow you|understand"
            r"|help you (?:there|with that)|speak to that|mentioned|asked|thought to ask|catch)\b",
            rf"{_NOT}{_HEDGE} (?:say|said|tell|guess)\b(?! (?:I|it|that \w+|a word|no)\b)",
            rf"{_NOT}(?: (?:have|got))? (?:a|an|any|the|that|those|such) (?:\w+ )?"
            r"(?:idea|clue|notion|inkling|answer|faintest|foggiest|slightest|information|data"
            r"|details?|record|knowledge)\b",
            r"(?<!you have )\bno (?:\w+ )?(?:idea|clue|notion|inkling|knowledge|information"
            r"|data|records?|recollection|memory of|way of knowing|answer)\b",
            r"(?:\bnot|n't) (?:\w+ly |quite |too |at all )?"
            r"(?:sure|certain|aware|familiar|privy|acquainted|informed)\b",
            r"\bnot (?:something|a thing|anything|a matter) (?:that )?I(?:'d|'ve)?\b",
            r"\bnot (?:in )?my (?:\w+ )?(?:department|area|field|line|expertise|records|files)\b",
            r"\b(?:beyond|outside) (?:me|my)\b|\bknow (?:not|nothing|little)\b",
            r"\b(?:news|a mystery|unknown|Greek|means? nothing) to me\b",
            r"\b(?:beats|search|escapes|eludes|lost|stumped) me\b|\bgot me there\b",
            r"\b(?:nobody|no one)(?:'s| has)?(?: ever)? (?:told me|tells me|said)\b",
            r"\b(?:who|heaven|goodness|lord|god)(?: only)? knows\b(?! (?:I|it|we)\b)",
            r"\b(?:ring a|rings no) bell|\bif I knows?\b",
            r"\bwish I knew\b|\bhow (?:should|would) I know",
            r"\byour guess is\b|\bdunno\b|\b(?:unsure|uncertain|unaware|unfamiliar)\b",
            r"\bask (?:someone|somebody) else\b|\basking the wrong\b",
        ]
    ),
    re.IGNORECASE,
)
_ASSISTANT = re.compile(
    "|".join(
        [
            r"\b(?:I(?:'m| am)(?: just)?|as) an? (?:AI|artificial|assistant|chatbot|character)\b",
            r"\b(?:language model|text-based|role-?play\w*|my training data|real-time)\b",
            r"(?:n't|\bnot) (?:have|possess|provide|find) (?:[\w-]+ ){0,3}"
            r"(?:information|access to)\b",
            r"\b(?:no|without) (?:\w+ )?information\b",
            r"\b(?:information|context|text|notes?) (?:provided|given|available)\b",
            r"\b(?:provided|given|available) (?:information|context|text|notes?)\b",
            r"\bassist you\b|\bI(?:'m| am) here to (?:help|assist|provide)\b",
            r"\bfeel free to\b|\blet me know if\b|\banything else I can help\b",
            r"\bI apologi[sz]e for (?:any|the) (?:confusion|misunderstanding|inconvenience)\b",
            r"\bhere(?:'s| is) (?:a|an|the) (?:\w+ )?(?:function|summary|list)\b|```",
            r"\bthe (?:user|player)\b|\b(?:visitor|user|assistant) ?:",
        ]
    ),
    re.IGNORECASE,
)


def admits_ignorance(text: str) -> bool:
    return bool(_IGNORANCE.search(straightened(text)))


def assistant_phrase(text: str) -> str:
    """The first one, or nothing."""
    found = _ASSISTANT.search(straightened(text))
    return found[0] if found else ""
