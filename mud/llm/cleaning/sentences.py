"""Finds where sentences end, in text that arrives a character at a time."""

import re

_LONGEST = 600
_CLOSING = "\"'”\u2019»」』)]*_"
_WIDE_STOPS = "。\uff01\uff1f"
_STOPS = (".", "!", "?", "।", "؟", *_WIDE_STOPS)
# A small number may be an ordinal, as in "am 3. Mai". To miss an ending does little harm.
_NO_ENDING = re.compile(
    r"""(?: \b(?i: mrs?|ms|mx|dr|st|mt|ft|capt|cpt|cmdr|col|gen|lt|sgt|adm|maj|prof|rev|fr|hon
                 | gov|sr|jr|mme|mlle|messrs|vs|approx|cf|lbs?|oz|e\.g|i\.e|[ap]\.m )
         | \b[A-HJ-Z] | \. | (?:^\W*|\s)\d{1,2} | (?:^|\s)\. )\.$""",
    re.VERBOSE,
)
_OPEN_SPAN = re.compile(
    r"""(?<![\w*.!?,:])\*[^\s*][^*]*$ | \([^()]*$ | \[[^\[\]]*$ | (?<!\S)_[^\s_][^_]*$
      | [\w,]\s["“]\w[^"”]*$""",
    re.VERBOSE,
)
_CUT_NUMBER = re.compile(r"\d\.$")
_LOOP = re.compile(r"(?<![a-z])(\w.{0,39}?)\1{4,}", re.IGNORECASE)
_SHORTEST_LOOP = 40
_LOOP_WINDOW = 240
_LOOP_CHECK_EVERY = 16


class SentenceSplitter:
    def __init__(self) -> None:
        self.looping = False
        """The last sentence given out ran into endless repeats, which were cut off."""
        self._text = ""

    def feed(self, char: str) -> str | None:
        """Return the sentence that this character shows to have ended, if any."""
        text = self._text
        if len(text) % _LOOP_CHECK_EVERY == 0 and (once := _up_to_a_loop(text)):
            self._text, self.looping = "", True
            return once
        if char == " ":
            ended = len(text) > _LONGEST or (_is_complete(text) and not _quotes_someone(text))
        elif text.endswith(('" ', "” ")):
            ended = _is_complete(text.rstrip()) and not char.islower()
        elif text.isascii():
            ended = len(text) > 2 * _LONGEST
        else:
            stopped = text.rstrip(_CLOSING).endswith(tuple(_WIDE_STOPS))
            closes = char in _CLOSING + _WIDE_STOPS and (char != "*" or text.count("*") % 2)
            ended = len(text) > 2 * _LONGEST or (stopped and not closes)
        self._text = (char if ended else text + char).lstrip()
        return text.rstrip() if ended else None

    def flush(self, cut: bool = False) -> str:
        """Return what is left. If the text was cut short, only a whole sentence counts."""
        text, self._text = self._text.strip(), ""
        return "" if cut and (not _is_complete(text) or _CUT_NUMBER.search(text)) else text


def _up_to_a_loop(text: str) -> str | None:
    if len(text) < _SHORTEST_LOOP:
        return None
    for loop in _LOOP.finditer(text, max(0, len(text) - _LOOP_WINDOW)):
        if len(loop[0]) >= _SHORTEST_LOOP:
            return text[: loop.end(1)].rstrip(" ,;")
    return None


def _quotes_someone(text: str) -> bool:
    """After `He said "Go."` only the next word shows whether the sentence goes on."""
    return text.endswith(('"', "”")) and (' "' in text or " “" in text)


def _is_complete(text: str) -> bool:
    return (
        text.rstrip(_CLOSING).endswith(_STOPS)
        and not _NO_ENDING.search(text)
        and not _OPEN_SPAN.search(text)
    )
