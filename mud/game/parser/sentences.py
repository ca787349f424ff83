"""Telling a sentence that lacks its `say` from a command, or from a slip in typing one."""

from difflib import get_close_matches

from mud.game.parser.table import Command
from mud.game.state.entities import Player, Role

LONGEST_COMMAND = 3
"""More words than this, after one that is no command, are a sentence."""

_REPLIES = frozenset({
    "hi", "hello", "hey", "hiya", "greetings", "bye", "goodbye", "farewell", "thanks", "cheers",
    "sorry", "please", "pardon", "y", "yes", "yeah", "yep", "aye", "ok", "okay", "sure", "no",
    "nope", "nah", "maybe", "why", "what", "where", "when", "how", "oh", "ah", "ha",
})  # fmt: skip
# No command has one of these for its first argument, but for `me`.
_SECOND_WORDS = frozenset({
    "i", "me", "we", "us", "you", "your", "he", "she", "they", "am", "is", "are", "was", "were",
    "do", "does", "did", "has", "have", "had", "can", "could", "would", "should", "not", "away",
})  # fmt: skip
_OPENERS = _REPLIES | _SECOND_WORDS | {
    "a", "an", "the", "my", "it", "this", "that", "there", "so", "and", "but", "as", "be", "in",
    "if", "any", "which", "whose", "will", "good", "nice", "well", "let", "who",
}  # fmt: skip
_LAST_WORDS = frozenset({"you", "then", "too"})
# `take care` and `hold on` are idioms, but `put it on` and `drink from well` are commands.
_IDIOMS = frozenset({"on", "well", "care", "back", "lost"})
_SUBJECTS = ("about", "of")
_SETTINGS = ("title", "prompt")
"""They take any words, and pass them on to nobody."""
_CONFIDING = ("tell", "whisper", "reply", "gtell", "mail", "password", "claim", "connect", "create")


def is_sentence(line: str, player: Player) -> bool:
    """For a line that starts with no command. In a conversation, nearly any is."""
    words = _words(line)
    if words[0] in _OPENERS:
        return True
    if _may_be_private(words, player):
        return False
    return (
        player.partner is not None
        or line.endswith(("?", "!", "."))
        or len(words) > LONGEST_COMMAND
        or not _SECOND_WORDS.isdisjoint(words[1:2])
        or any(words[0] in mob.keywords for mob in player.room.mobs)
    )


def abbreviates_by_chance(line: str, found: Command) -> bool:
    """`I am new here` is not `inventory`, though `i` is."""
    word, *others = _words(line)
    return bool(others) and word in _OPENERS and not found.is_called(word)


def rather_than(found: Command, line: str) -> bool:
    """Whether a line that starts like a command is speech, if that command cannot use it."""
    word, *others = _words(line)
    if not others:
        return word in _REPLIES and not found.is_called(word)
    if found.free_text:  # A `reply` that fails must not be said aloud.
        is_odd = others[0] in ("me", "us") or abbreviates_by_chance(line, found)
        is_odd |= others[0] in _SUBJECTS and found.name not in _CONFIDING
        return is_odd and "<who>" in found.usage
    return abbreviates_by_chance(line, found) or others[0] in _SECOND_WORDS or line.endswith("?")


def rather_than_in_conversation(found: Command, line: str) -> bool:
    """As `rather_than`, for the further lines that are speech when someone is being talked to."""
    _, *others = _words(line)
    if found.free_text or found.role > Role.PLAYER or not others:
        return False
    first, last, is_one = others[0], others[-1], len(others) == 1
    if last in _LAST_WORDS or (is_one and last in _IDIOMS):
        return True
    if found.stands_alone:
        return last == "it" or not (is_one or first in ("down", "up", "on"))
    # `get the axe` names a thing that `get` needs, but `list the suspects` does not.
    return not is_one and (first in _SUBJECTS or (first == "the" and found.needs_no_argument))


def is_question(found: Command, line: str) -> bool:
    """In a conversation, `kill him?` starts no fight. `tell bob why?` is still for Bob."""
    if not line.endswith("?") or found.role > Role.PLAYER or found.name in _CONFIDING:
        return False
    return not found.free_text or found.name in _SETTINGS


def asks_a_favour(line: str) -> bool:
    """`help me find him` is not the help on `me`."""
    words = _words(line)
    return words[:2] == ["help", "me"] and len(words) > 2


def _words(line: str) -> list[str]:
    """`What's` counts as `what`."""
    words = line.lower().replace("\u2019", "'").split()
    return [word.strip(",.!?:").partition("'")[0] for word in words] or [""]


def _may_be_private(words: list[str], player: Player) -> bool:
    """A mistyped `tell` or `password` is never said unasked."""
    names_a_player = any(
        (other := player.game.find_player(word)) and word in other.keywords for word in words[1:2]
    )
    return names_a_player or bool(get_close_matches(words[0], _CONFIDING, cutoff=0.8))
