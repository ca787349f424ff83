"""Tells whose line a model is writing, from the label in front of it."""

import re
from enum import Enum, auto

from mud.llm.requests import Speaker


class Author(Enum):
    OWN = auto()
    OTHER = auto()
    ASIDE = auto()
    """A note that the model makes to itself or to the reader."""


SPEECH_VERBS = (
    "says?|said|repl(?:y|ies|ied)|answer(?:s|ed)?|respond(?:s|ed)|ask(?:s|ed)?|add(?:s|ed)"
    "|whisper(?:s|ed)?|mutter(?:s|ed)|murmur(?:s|ed)|exclaim(?:s|ed)|shout(?:s|ed)|tells? you"
)
_ROLES = {
    Author.OWN: "assistant,ai,model,bot,npc,char,character,response,reply,answer,final answer,me",
    Author.OTHER: "user,human,player,you,system,server,admin,narrator,instruction,input,"
    "traveller,traveler,stranger,visitor,customer,guest,adventurer",
    Author.ASIDE: "thinking,thought,thoughts,reasoning,analysis,ooc",
}
_BY_ROLE = {role: voice for voice, roles in _ROLES.items() for role in roles.split(",")}
_BARE_ROLES = ("assistant", "model", "user", "human", "system")
# As in "Stranger: that is what they call you", these are labels only before a capital.
_EVERYDAY = re.compile("(?i)answer|reply|me|you|travell?er|stranger|customer|guest|adventurer")
_NO_NAMES = re.compile(
    r"warning|remember|listen|look|note|mind|first|second|third|also|now|then|well|yes|no|tip"
    r"|prices?|advice|beware|rules?|one|two|three|\w+day|tonight|tomorrow|careful|\w+ly"
)
_NAME = r"(?P<name>[^\W\d_][\w'\u2019.-]{0,30}?(?:,? [^\W\d_][\w'\u2019.-]{0,30}?){0,4}?)"
_OPEN = r"""(?:[-+•] |\d[.)] )?[\s*_~`#@>\[({<"【]*"""
_SHUT = r"""[*_~`\])}>"】]{0,6}"""
_MANNER = r"(?:\s*[*_]?[(\[][^)\]]{0,60}[)\]]|, \w+(?:ing|ly))?"
_AFTER = r"(?:[*_`\]]+(?=\s|$|[\"“])|\*\*)?\s*"
_LABELS = (
    re.compile(rf"{_OPEN}{_NAME}{_SHUT}{_MANNER}{_SHUT}\s*[:\uff1a]{_AFTER}"),
    re.compile(rf"{_OPEN}{_NAME}{_SHUT} (?:{SPEECH_VERBS})(?: \w+ly| to \w+)?,? (?=[\"'“\u2018])"),
    re.compile(rf"{_OPEN}{_NAME}{_SHUT}(?:>|\s[-\u2013—])\s+(?=[A-Z\"“*])"),
    re.compile(rf"[*_]*[(\[【]{_NAME}[)\]】][*_]*\s*"),
    re.compile(rf"\s*[*_#]+\s*{_NAME}[*_]*\s*$"),
    re.compile(rf"\*\*{_NAME}\*\*\s+(?=[A-Z\"“*])"),
    re.compile(rf"{_OPEN}(?P<name>player|user) ?\d+{_SHUT}:{_AFTER}", re.IGNORECASE),
    re.compile(rf"(?P<name>{'|'.join(_BARE_ROLES)})$", re.IGNORECASE),
)
_SAYS = re.compile(rf" (?:{SPEECH_VERBS})(?: \w+ly)?$|['\u2019]s (?i:response|reply|answer)$")
_GAME_MESSAGE = re.compile(
    rf"[A-Z]\w+ (?:(?:{SPEECH_VERBS}), ['\"]|has (?:arrived\.|(?:left|entered) the game))"
    r"|(?:[A-Z]\w+ (?:gives|hands|pays) you|You (?:receive|gain|are given)) (?:\d|(?:an?|the)\b)"
    r"|You have been (?:banned|kicked|killed|muted|disconnected|promoted)|\[?Exits:"
)


class Labels:
    def __init__(self, speaker: Speaker) -> None:
        proper = [word.casefold() for word in speaker.name.split() if word.istitle()]
        self._last_name = proper[-1:]
        self._own = {name.casefold() for name in (speaker.name, *speaker.aliases)}
        self._own |= set(proper) - {"the"}
        self._voices = _BY_ROLE | {name.casefold(): Author.OTHER for name in speaker.others}
        self._voices |= dict.fromkeys(self._own, Author.OWN)

    def read(self, sentence: str, later_line: bool) -> tuple[Author | None, str]:
        """Return whom the sentence is labelled for, if anyone, and the sentence without the label.

        `later_line` is true for the start of a line after the character has spoken. There a
        name that nobody told us of is taken for a label too.
        """
        for pattern in _LABELS:
            if label := pattern.match(sentence):
                name, rest = _SAYS.sub("", label["name"]), sentence[label.end() :]
                if not later_line and rest[:1].islower() and _EVERYDAY.fullmatch(name):
                    break
                if voice := self._voice_of(name):
                    # "Ann says, 'no'" and "Ann - Finch's girl" are fair things to say of Ann.
                    if voice is Author.OWN or later_line or pattern not in _LABELS[1:3]:
                        return voice, rest
                elif later_line and pattern is _LABELS[0] and _looks_like_a_turn(name, rest):
                    return Author.OTHER, rest
        if later_line and _GAME_MESSAGE.match(sentence):
            return Author.OTHER, sentence
        return None, sentence

    def _voice_of(self, written: str) -> Author | None:
        name = written.casefold()
        if voice := self._voices.get(name) or self._voices.get(name.removeprefix("the ")):
            return voice
        titled = re.split(r",? the ", name)[0] in self._own
        words = set(name.split())
        full_name = written.istitle() and (words <= self._own or words & {*self._last_name})
        return Author.OWN if titled or (full_name and "," not in name) else None


def _looks_like_a_turn(name: str, rest: str) -> bool:
    words = name.lower().split()
    return (
        name.istitle()
        and len(words) <= 2
        and not _NO_NAMES.fullmatch(words[0])
        and (rest[:1].isupper() or rest.startswith(('"', "“", "*")))
    )
