"""Ways of speaking that a reply is watched for."""

import re

_ADMISSION = re.compile(
    r"\b(?:don't|do not|wouldn't|didn't|never)(?: \w+)? (?:know|knew|recall|remember)\b"
    r"|\b(?:can't|cannot|couldn't|could not)(?: \w+)? (?:say|tell|answer|recall|remember)\b"
    r"|\b(?:no|any|faintest|foggiest) (?:idea|clue|notion|knowledge)\b|\bnot (?:sure|certain)\b"
    r"|\b(?:haven't|have not|never) (?:heard|been told)\b|\bdunno|\bbeats me\b",
    re.IGNORECASE,
)
_NO_DATA = re.compile(
    r"(?:\bnot|n't|\bno)\b.{0,40}\b(?:information|info|data|specifics|specific details)\b"
    r"|(?:\bnot|n't) (?:been )?(?:specified|provided|privy|mentioned|programmed)\b"
    r"|(?:\bnot|n't) have (?:the|an) (?:exact|precise|specific)\b|\bbeyond my knowledge\b",
    re.IGNORECASE,
)
_AT_YOUR_SERVICE = re.compile(
    r"\b(?:provided|given|available) (?:information|context|text|notes|details)\b"
    r"|\b(?:assist you|to assist\W*$|i'm here to (?:help|assist)|feel free to ask|let me know if"
    r"|(?:as|am|i'm)(?: just| only)? a (?:fictional )?character)\b",
    re.IGNORECASE,
)
_OPENING_NO = re.compile(r"^\W*(?:\w+, )?no[,.!]", re.IGNORECASE)
_PROMISE = re.compile(r"\bI(?:'ll| will| shall|'m going to)\b")


def promises(sentence: str) -> bool:
    return bool(_PROMISE.search(_straight(sentence)))


def without_opening_no(sentence: str) -> str:
    return _OPENING_NO.sub("", sentence)


def admits_ignorance(sentence: str) -> bool:
    sentence = _straight(sentence)
    return bool(_ADMISSION.search(sentence) or _NO_DATA.search(sentence))


def sounds_like_an_assistant(sentence: str) -> bool:
    sentence = _straight(sentence)
    return bool(_NO_DATA.search(sentence) or _AT_YOUR_SERVICE.search(sentence))


def _straight(text: str) -> str:
    return text.replace("\u2019", "'")
