"""Whether a line asks for rumours, or for where one came from, by its English wording."""

import re

from mud.npc import questions
from mud.npc.words import COMMON, words_of

LONGEST_REQUEST = 4

_NEWS = re.compile(
    r"\b(?:news|gossip|rumou?rs?|tidings|hearsay"
    r"|what(?:['\u2019]?s| is) (?:new|the (?:latest|word|talk))"
    r"|what(?:['\u2019]?s| is| has) (?:been )?(?:happening|going on)|anything (?:new|happen\w*)"
    r"|heard? (?:anything|much)|what(?: else)? (?:have|do|did) you heard?"
    r"|what (?:are|do) (?:people|folks?|they) (?:saying|say|talking))\b",
    re.IGNORECASE,
)
_NARROWED = re.compile(r"\b(?:about|of|on|concerning|regarding) (.+)", re.IGNORECASE)
_UNSPECIFIC = frozenset(words_of("late lately note interest town village place day today parts"))
_WORDS_OF = re.compile(
    r"\bwhat (?:did|has|was) (\w+) (?:been )?(?:say|said|saying)\b", re.IGNORECASE
)
_SOURCE = re.compile(
    r"\bwho(?:['\u2019]s| has| was it (?:that|who))?"
    r" (?:said|says|told you|tells you|(?:started|saw) (?:it|that|this|the rumou?r))\b"
    r"|\bsays who\b|\b(?:from|according to) whom?\b|\byour source\b"
    r"|\b(?:who|whom|where|how)(?: did| do|['\u2019]?d) you (?:hear|learn|find (?:that )?out"
    r"|(?:get|have) (?:it|that|this))\b"
    r"|\bhow do you know(?:\W*$| (?:that|this|it|all|about)\b)|\bdid you see (?:it|that)\b",
    re.IGNORECASE,
)
_OF_THE_ASKING = frozenset(
    words_of("rumour rumor story tale news gossip yourself then exactly repeat pardon")
)
_WHO_WAS_IT = re.compile(r"\W*(?:\w+\W+)?who(?: (?:was|did)(?: it| that)?)?\W*$", re.IGNORECASE)
_MORE = re.compile(
    r"\W*(?:(?:and|is there) )?(?:(?:anything|what) else|any ?more|go on)\W*$", re.IGNORECASE
)


def news_wanted(line: str) -> str | None:
    """What the news should be about, "" if any will do, and None if none is asked for."""
    if (found := _WORDS_OF.search(line)) and found[1].lower() not in COMMON:
        return found[1]
    is_request = questions.asks(line) or len(words_of(line)) <= LONGEST_REQUEST
    if not (is_request and (found := _NEWS.search(line))):
        return None
    narrowed = _NARROWED.search(line, found.end())
    words = words_of(narrowed[1]) if narrowed else []
    if words[:1] in (["me"], ["us"]):
        return "me"
    return " ".join(word for word in words if word not in COMMON | _UNSPECIFIC)


def asks_for_more(line: str) -> bool:
    return bool(_MORE.match(line))


def asks_for_the_source(line: str) -> bool:
    return bool(_SOURCE.search(line))


def substance(line: str) -> str:
    """The words of a question about a source that say which rumour is meant."""
    words = words_of(_SOURCE.sub(" ", line))
    return " ".join(word for word in words if word not in COMMON | _OF_THE_ASKING)


def asks_back(line: str) -> bool:
    """True of "Who did?" and "Say that again"."""
    return bool(_WHO_WAS_IT.match(line)) or (questions.asks_again(line) and not substance(line))
