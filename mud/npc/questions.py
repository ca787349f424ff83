"""What kind of line a player has typed, by its English wording."""

import re

from mud.npc.words import sentences_of, words_of

LONGEST_FRAGMENT = 3

_FILLERS = (
    "and|but|so|then|also|ok|okay|well|oh|oh no|ah|um|uh|hm+|hey|wow|wait|yeah|sorry|please|anyway"
)
_ASKS = re.compile(
    rf"\W*(?:(?:{_FILLERS})\W+)*(?:(?:who|what|where|when|why|how)s?|which|whose|whereabouts"
    r"|tell me|explain|describe|about\b.{0,25}$|(?:\w+ )?any(?:thing|one|body)?|(?:you |u )?ever"
    r"|(?:is|are|was|were|does|did|has|can|could|would|should|am)(?:n?['\u2019]?t)?"
    r"|(?:do|have|will)(?:n['\u2019]?t)? (?:i|you|u|we|he|she|it|they|there|the))\b",
    re.IGNORECASE,
)
# With no mark at its end, a line may turn into a question part of the way through.
_TURNS_TO_ASKING = re.compile(
    r", (?:(?:who|what|where|how)['\u2019]?s|who (?:can|did)|any(?:one|thing|body)"
    r"|(?:is|are|do|does|did|can) (?:i|you|u|he|she|it|they|there))\b"
    r"|\b(?:what|where|when|why|how) (?:am|is|are|was|were|do|does|did|can) "
    r"|(?:^\w+|,) (?:who|what|where|when|why|how)$|^do \w+s ",
    re.IGNORECASE,
)
_EXCLAIMS = re.compile(r"\W*(?:what an?\b|how (?:very|\w+[.!]+$))", re.IGNORECASE)
_TAG = re.compile(
    r"^\W*you\b.*, (?:(?:do|are|did|have|will)(?:n['\u2019]?t)? you|eh|right)\?$", re.IGNORECASE
)
_PARTICULAR = re.compile(r"\b(?:(?:who|what|where|when)s?|which|whose|how \w+)\b", re.IGNORECASE)
_EXPLANATION = re.compile(r"\b(?:whys?|tell me|explain|describe)\b|^\W*about\b", re.IGNORECASE)
_ANY = re.compile(r"\bany(?:thing|one|body)\b", re.IGNORECASE)
_SMALL_TALK = re.compile(
    r"\bhow(?:['\u2019]?s| are| is| have| do) "
    r"(?:you(?: do\b| been| feel|r day|\W*$| (?!know)\w+\W*$)"
    r"|things|life|it going|business)|(?<!why )\b(?:do|don['\u2019]t|would) you "
    r"(?:think|like|love|enjoy|mind|feel|agree|want|hate)\b"
    r"|\bare you (?:\w+ )?(?:ok|okay|well|all right|alright)\b",
    re.IGNORECASE,
)
_AGAIN = re.compile(
    r"\b(?:again|repeat|remind me|pardon|one more time|did you (?:just )?say)\b", re.IGNORECASE
)
_OWN_AFFAIRS = re.compile(
    r"\b(?:my|of mine|remember(?: \w+){0,3} i(?! can| should)"
    r"|(?<!how )do i|(?:did|was|have) i|am i \w+|(?:what|who|where) i"
    r"|(?<!tell )(?<!show )(?<!give )(?<!help )(?<!sell )(?<!were )(?<!for )(?<!to )me)\b",
    re.IGNORECASE,
)
_HINTS = re.compile(
    r"\bi(?:['\u2019]ve| have|['\u2019]m| am| was)? (?:heard?|told|need|want|wonder|looking for)\b"
    r"|\b(?:they|people|folk) say\b|\bi['\u2019]d like\b"
    r"|^\W*you(?:['\u2019]ve| have| look| seem| sound| must)\b",
    re.IGNORECASE,
)
_PRONOUNS = frozenset(words_of("he she it they him her them his their that those"))


def is_question(sentence: str) -> bool:
    """False of "You like that, don't you?", which wants a reaction and no knowledge."""
    if _TAG.match(sentence) or _EXCLAIMS.match(sentence):
        return False
    if sentence.endswith("?") or _ASKS.match(sentence):
        return True
    return not sentence.endswith((".", "!")) and bool(_TURNS_TO_ASKING.search(sentence))


def asks(line: str) -> bool:
    """A line that ends in a remark has answered its own question, as a joke does."""
    *earlier, last = sentences_of(line)
    return is_question(last) or (any(map(is_question, earlier)) and last.endswith((".", "!")))


def asks_for_a_particular(line: str) -> bool:
    """Whether it wants a name, a place, a time or an amount, and not a yes, a no or a reason."""
    # In "anyone who saw it", the "who" asks nothing.
    return bool(_PARTICULAR.search(_ANY.split(sentences_of(line)[-1])[0]))


def asks_yes_or_no(line: str) -> bool:
    return wants_knowledge(line) and not (asks_for_a_particular(line) or _EXPLANATION.search(line))


def invites_anything(line: str) -> bool:
    """Whether it leaves the listener to bring up what they think matters."""
    return bool(_ANY.search(line))


def wants_knowledge(line: str) -> bool:
    """False of a question about feelings, which anyone can answer without knowing anything."""
    return asks(line) and not _SMALL_TALK.search(line)


def hints_at_a_question(line: str) -> bool:
    """True of hearsay, a need or a personal remark, which want an answer only if there is one."""
    return bool(_HINTS.search(line))


def asks_again(line: str) -> bool:
    return bool(_AGAIN.search(line))


def asks_about_oneself(line: str) -> bool:
    """True of "What do I sell?", but not of "How do I get there?" or "Where can I sleep?"."""
    return asks(line) and bool(_OWN_AFFAIRS.search(line))


def asks_about_the_listener(line: str) -> bool:
    return asks(line) and not {"you", "your", "yours", "yourself"}.isdisjoint(words_of(line))


def refers_back(line: str) -> bool:
    return not _PRONOUNS.isdisjoint(words_of(line))


def follows_up(line: str) -> bool:
    """Whether it makes sense only after the exchange before it."""
    words = words_of(line)
    short = len(words) <= LONGEST_FRAGMENT and "you" not in words
    continues = words[:1] == ["and"] or "there" in words or "else" in words
    return asks(line) and (short or continues or refers_back(line))
