"""Turns what a player says aloud into a rumour, in a world that wants that."""

import re
import unicodedata

from mud.game.events import Spoken
from mud.game.mechanics.rumours import start_quotation
from mud.llm.text import defuse
from mud.npc import questions
from mud.npc.routing.dictation import is_dictation
from mud.npc.words import clipped, words_of

FEWEST_WORDS = 4
MAX_QUOTATION = 140
_PUNCTUATION = " .,!?'-"


def overhear(spoken: Spoken) -> None:
    game, line = spoken.speaker.game, spoken.text
    if not (game.world.info.rumours_from_talk and spoken.manner == "say"):
        return
    words = quotable(line)
    is_remark = len(words_of(words)) >= FEWEST_WORDS and not questions.asks(line)
    if is_remark and not is_dictation(line) and game.censor(words, ()) == words:
        start_quotation(spoken.speaker, words)


def quotable(line: str) -> str:
    """Words with no mark that could end a quotation, or pass for a label, a note or an emote."""
    text = defuse(line).replace("\u2019", "'")
    kept = "".join(char if _is_plain(char) else " " for char in text)
    return clipped(" ".join(re.sub("'{2,}", " ", kept).split()), MAX_QUOTATION)


def _is_plain(char: str) -> bool:
    category = unicodedata.category(char)
    # Some of the "modifier letters" look just like quotation marks.
    return char in _PUNCTUATION or (category[0] in "LMN" and category != "Lm")
