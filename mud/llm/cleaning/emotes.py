"""Parts a sentence into what a character says and what it does."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from mud.llm.cleaning.labels import SPEECH_VERBS
from mud.llm.requests import Speaker, Utterance

_SPAN = re.compile(
    r"(?<![\w*])(?:\*\*([^\s*][^*]*)\*\*|\*([^\s*][^*]*| [a-z][^*]*(?= \*) )(?:\*|$)"
    r"|_([^\s_][^_]*)_(?!\w)|\(([^()]+)\)|\[([^\[\]]+)\](?!\())"
)
_LEFT_OPEN = re.compile(r"[(\[][^()\[\]]*")
_GESTURE = re.compile(
    r"(?:sigh|nod|laugh|chuckle|smile|grin|shrug|wink|frown|cough|pause|snort|gasp|yawn|wave|bow"
    r"|blush|giggle|groan|grunt|scoff|smirk|sniff|shiver|hum|glare|blink|beam|wince|sob)(?:e?s)?"
)
# Unmarked, "Maren wipes a mug" is narration, but "Maren runs this inn" is something to say.
_MOVEMENT = re.compile(
    rf"(?:[a-z]+ly )?(?:{_GESTURE.pattern}|(?:wipe|lean|look|turn|raise|lower|shake|cross|fold|rub"
    r"|glance|narrow|tilt|scratch|tap|point|pour|polish|set|step|stare|squint|eye|roll|reach|lift"
    r"|gesture|clear|straighten|hesitate|pick|put|slide|peer|sip|spit|stand|sit)e?s)\b"
)
_THIRD_PERSON = re.compile(r"(?:[a-z]+ly )?([a-z]+[^\Wsui]s)(?![\w'\u2019])")
_NO_VERB = re.compile(
    r"yes|was|as|its|hers|ours|yours|theirs|always|perhaps|thanks|sometimes|besides"
    r"|news|gods|heavens|greetings|cheers|alas|lots|others|things|times|years|days|apologies"
)
_NO_ACTION = re.compile(
    r"\S+ (?:are|were|have|can|will|don't|do)\b|(?!thinks|dreams|speaks|smells)\S+ of\b"
    r"|(?:has|does)(?! an? )\b"
)
# An emote may be a gesture, but no transfer: players would take that for something that happened.
# Whatever its verb, a transfer has someone on the receiving end, a thing on the move, or an amount.
_A_THING = r"(?:an?|the|some|this|that|two|three)\b"
_TRANSFER = re.compile(
    rf"""\b(?:you|your|yours|him|them)\b | \b[A-Z]\w
      | \b(?:to|for)\ {_A_THING}(?!\ (?:moment|while))
      | \b{_A_THING}\ \w+\ {_A_THING}(?!\ (?:little|bit|moment))
      | \b(?:{_A_THING}|her|his|their)\ .{{1,40}}\b(?:across|over|onto|into|in|out|from|back)\b
      | ^(?:\w+ly\ )?(?!look|lean|peer|let|glance|stare)\w+\ (?:over|out|up|down)\ {_A_THING}
      | \d | \b(?:gold|coins?|money|north|south|east|west)\b | [":“] | \s['\u2018]""",
    re.VERBOSE,
)
# These are aimed at someone, and change nothing.
_REGARD = re.compile(
    r"(?:\b(?:at|towards?)|\b(?:nod|wave|bow|turn|listen)s(?: \w+ly)? to"
    r"|\b(?:eye|watche|studie|regard|look)s) (?:you|him|them|the \w+|[A-Z]\w+)\b"
    r"|\b(?:you|[A-Z]\w+) an? (?:\w+,? ){0,2}(?:look|glance|stare|nod|smile|grin|wink)\b"
)
# What the game reports of a creature by itself, in the game's own words.
_REPORT = re.compile(
    r"(?:^|\b(?:and|then) |, )(?:\w+ly )?(?:arrives|leaves|flees|dies|attacks|kills|gets|drops"
    r"|gives|hands|pays|offers|buys|sells|wields|wears|(?:un)?locks|opens|closes|takes the)\b"
    r"(?! (?:(?:her|his|their) (?:eyes|mouth|voice|gaze)|an? (?:\w+ )?(?:nod|smile|shrug|sigh))"
    r"|\W*@)"
)
_IDEOGRAPHS = re.compile(r"[\u3040-\u9fff]")
# Too short to hold a transfer, and without the signs for "you" and "give".
_GESTURE_IN_IDEOGRAPHS = re.compile(r"(?:(?![你您君给給递遞渡])[\u3040-\u9fff]){1,4}。?")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])(?<!\b[MDS][rst]\.)(?<!Mrs\.)\s")
_NARRATION = re.compile(r"(?:the|an?|his|her|their|you|ooc|note)\b|\w+ly\W*$", re.IGNORECASE)
_MARKDOWN = re.compile(
    r"^(?:[-+•>]+\s+|#+(?!\d)\s*)+|(?!(?<=\d)\*\d|(?<=\d )\* \d)\*+|`+|~~|(?<!\w)_+|_+(?!\w)"
)
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_WRAPPED = re.compile(r"""["“«„「]([^"“”»」]*)(?:["”“»」]([.!?]?))?""")
_WRAPPED_SINGLY = re.compile(
    r"['\u2018](?!(?i:tis|twas|twere|twill|em|ere|ello|cause|bout|course|round|till?|ave|appen"
    r"|e|ow|alf|fraid|scuse|neath|tween|nough)\b)((?:[^'\u2019]|['\u2019](?=\w))*)['\u2019]?()"
)
_STRAY_CLOSER = re.compile(r"""^([^"“«「]*)["”»」]$|^((?:(?<!\s)'|[^'\u2018])*[.!?])['\u2019]$""")


class Emotes:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._others = tuple(f"{name} " for name in speaker.others)
        self._subject, self._narrated, self._attribution = _patterns(speaker.name, speaker.aliases)
        self._quote_closed = False
        self._listed = 0

    def split(self, sentence: str) -> Iterator[Utterance]:
        sentence = self._drop_attribution(self._drop_number(_closed(sentence)))
        told = self._narrated.match(sentence)
        if told and _MOVEMENT.match(told[1]) and _as_emote(told[1]):
            sentence = f"*{told[1]}* {told[2] or ''}"
        said = ""
        position = 0
        for span in _SPAN.finditer(sentence):
            said += sentence[position : span.start()]
            position = span.end()
            emote = self._read_span(span, before=said.rstrip(), after=sentence[position:].lstrip())
            if emote is None:
                said += span[0]
            elif emote:
                yield from _speech(said)
                said = ""
                if not self._is_a_transfer(emote):
                    yield Utterance(emote, emote=True)
        yield from _speech(said + sentence[position:])

    def _is_a_transfer(self, emote: str) -> bool:
        someone = rf"\b(?i:{_any_of(['you', *self._speaker.others])})\b"
        rest = _REGARD.sub("@", re.sub(someone, "you", emote))
        return bool(_TRANSFER.search(rest) or _REPORT.search(rest))

    def _drop_number(self, sentence: str) -> str:
        """A list counts from one. Any other number is an answer: "10. That is my price."."""
        if not sentence.startswith((f"{self._listed + 1}. ", f"{self._listed + 1}) ")):
            return sentence
        self._listed += 1
        return sentence.partition(" ")[2]

    def _drop_attribution(self, sentence: str) -> str:
        """Turn `"Fair winds," she says.` into `"Fair winds."`."""
        follows_quote, self._quote_closed = self._quote_closed, sentence.endswith(('"', "”"))
        found = self._attribution.search(sentence)
        if not found or not (found.start() or follows_quote):
            return sentence
        before, after = sentence[: found.start()], sentence[found.end() :]
        if before and after:
            return f"{before[:-1]} {after[1:]}"
        return re.sub(r"(?:,|(?<=\w))(?=[\"”'\u2019]$)", ".", before) + after

    def _read_span(self, span: re.Match[str], before: str, after: str) -> str | None:
        """Return the emote that marked text stands for, "" to drop it, or None if it is speech."""
        bold, starred, underlined, bracketed, squared = span.groups()
        text = (bold or starred or underlined or bracketed or squared).strip()
        if not (bold or before) and _IDEOGRAPHS.match(text):
            return text if _GESTURE_IN_IDEOGRAPHS.fullmatch(text) else ""
        action = text[found.end() :] if (found := self._subject.match(text)) else text
        if bracketed and found and not _MOVEMENT.match(action):
            return None  # "Ask Finch. (He knows.)"
        emote = _as_emote(action)
        if emote and _GESTURE.fullmatch(emote.split()[0].rstrip(".,!")):
            return emote
        runs_on = after[:1].islower() or after.startswith((",", ".", "!", "?", ":"))
        if bold or (before[-1:].isalnum() and (runs_on or bracketed)):
            return emote if text[0].islower() and not before and not runs_on else None
        if emote and (" " in action or not runs_on):
            return emote
        if runs_on:
            return None
        stage_direction = text[0].islower() or _NARRATION.match(text) or found or squared
        return "" if stage_direction or text.startswith((*self._others, "I ")) else None


@lru_cache(maxsize=1024)
def _patterns(name: str, aliases: tuple[str, ...]) -> tuple[re.Pattern[str], ...]:
    """The character as an action's subject, as narrated, and as the one who spoke a quotation."""
    names = {name, *(last for last in name.split()[-1:] if last.istitle())}
    named = _any_of({*names, *(f"the {alias}" for alias in aliases)})
    own = f"{named}|{_any_of(aliases or names)}"
    anyone = f"(?i:{own}|s?he|they|I)"
    return (
        re.compile(rf"(?i:{own}|s?he|they) "),
        re.compile(rf"(?i:{named}) ([^\"“]+?)[,:]?(?: ([\"“].*))?$"),
        re.compile(
            r"(?:^|(?<=[\"”]),? |(?<=[,!?]['\u2019]) )"
            rf"(?:{anyone} (?:{SPEECH_VERBS})|(?:{SPEECH_VERBS}) {anyone}"
            rf"|(?<=,. )(?i:{own}|s?he) [a-z]+)\b[^\"“\u2018]*"
        ),
    )


def _closed(sentence: str) -> str:
    """A stage direction is no speech, even if the model forgets to close its bracket."""
    if not _LEFT_OPEN.fullmatch(sentence):
        return sentence
    return sentence + (")" if sentence.startswith("(") else "]")


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


def _as_emote(action: str) -> str | None:
    """Return the action worded to follow the character's name, if it can be."""
    # A second sentence would stand on its own, as if the game had written it.
    action = _SENTENCE_BREAK.split(action.strip("*_ "))[0].rstrip(",;:")
    action = action[:1].lower() + action[1:]
    if _GESTURE.fullmatch(bare := action.rstrip(".!")) and not bare.endswith("s"):
        action = bare + ("es" if bare.endswith("sh") else "s")
    verb = _THIRD_PERSON.match(action)
    if not verb or _NO_VERB.fullmatch(verb[1]) or _NO_ACTION.match(action):
        return None
    return action if action.endswith((".", "!", "?", "…")) else f"{action}."


def _speech(text: str) -> Iterator[Utterance]:
    text = " ".join(_MARKDOWN.sub("", _LINK.sub(r"\1", text.strip())).split())
    if wrapped := _WRAPPED.fullmatch(text) or _WRAPPED_SINGLY.fullmatch(text):
        text = wrapped[1] + (wrapped[2] or "")
    elif stray := _STRAY_CLOSER.match(text):
        text = stray[1] or stray[2] or ""
    if any(map(str.isalnum, text)):
        yield Utterance(text.lstrip(",; ").rstrip())
