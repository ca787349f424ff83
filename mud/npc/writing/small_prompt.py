"""A small model's prompt. On a CPU, each token that it has not read before delays the reply.

So every turn is shown again exactly as it was first read, notes and all, and the scene is
repeated only when it changes. Notes are in square brackets, which a player's line never has.
"""

import re
from dataclasses import replace

from mud.llm.requests import ChatMessage
from mud.npc import questions
from mud.npc.knowledge.facts import unsaid
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.memory.history import Turn
from mud.npc.words import words_of
from mud.npc.writing.brief import Brief
from mud.npc.writing.scene import MIND

INSTRUCTIONS = """You are talking face to face with a visitor. Answer the visitor's last line \
directly, in one or two short, plain sentences of your own. Tell only what you know, and only the \
part that was asked for. If you have not been told the answer, say that you don't know. Never \
guess, and never make up a name, number or event."""

TELL = "Rephrase it in your own voice, keeping every detail."
ANSWER = "Answer briefly and exactly."
# Reminded here that it may not know, it denies half of what stands in its notes.
IF_KNOWN = "Answer from what you know."
# Left to answer yes or no, it says no to whatever its notes do not mention.
DETAIL = "Give the detail that answers this, if you know one."
REMIND = 'They ask about themselves. Briefly remind them what they told you, calling them "you".'
USE = "Use what you know, if it helps."
ADMIT = "You don't know this. Say so in a few words."
PAST_LORE_WORDS = 50
_EMOTE = re.compile(r"\*[^*]*\*")


def opening(setting: str, name: str = "", card: str = "") -> str:
    """What all of a world's characters share comes first, so that it is read only once."""
    return "\n\n".join(filter(None, (INSTRUCTIONS, setting, name and f"You are {name}.\n{card}")))


def messages(brief: Brief) -> tuple[ChatMessage, ...]:
    prompt = [ChatMessage("system", opening(brief.setting, brief.name, brief.card))]
    before = Turn("")
    for turn in _shown(brief):
        prompt += (ChatMessage("user", _put(turn, before)), ChatMessage("assistant", _speech(turn)))
        before = turn if turn.state else before
    return (*prompt, ChatMessage("user", _put(latest_turn(brief), before)))


def latest_turn(brief: Brief) -> Turn:
    """The turn that is being asked for, as history will need it to show it again."""
    shown = _shown(brief)
    in_view = {piece for turn in shown for piece in turn.knowledge}
    knowledge: list[Knowledge] = [*brief.to_tell, *brief.found]
    lasting = [piece for piece in brief.permanent if piece not in {*in_view, *knowledge}]
    is_first = all(turn.friend for turn in shown)
    # Later on it would only quote the talk that is in view.
    past = (f"Your past with them: {brief.summary}",) if brief.summary and is_first else ()
    return Turn(
        brief.said,
        knowledge=(*knowledge, *lasting),
        state=(*brief.small_state, *past),
        direction=_direction(brief),
        to_tell=tuple(brief.to_tell),
    )


def _direction(brief: Brief) -> str:
    """A small model obeys what it read last."""
    if brief.unanswerable:
        return ADMIT
    if brief.to_tell:
        return TELL
    remembers = any(piece.source == "memory" for piece in brief.found)
    if remembers and questions.asks_about_oneself(brief.said):
        return REMIND
    if brief.found and questions.asks_yes_or_no(brief.said):
        return DETAIL
    if brief.asked:
        return IF_KNOWN if brief.doubtful else ANSWER
    return USE if brief.found else ""


def _shown(brief: Brief) -> list[Turn]:
    """What is kept when history is cut has to be read again, so only the last turn is."""
    return _with_less_lore([turn for turn in brief.turns if turn.timestamp >= brief.pruned_at])


def _with_less_lore(turns: list[Turn]) -> list[Turn]:
    """Earlier lore goes all at once when there is too much, so that most prompts only grow."""
    first = words = 0
    for index, turn in enumerate(turns):
        added = sum(len(words_of(p.text)) for p in turn.knowledge if p.source == "lore")
        if added and (words := words + added) > PAST_LORE_WORDS:
            first, words = index, added
    bare = (
        replace(turn, knowledge=tuple(p for p in turn.knowledge if p.source != "lore"))
        for turn in turns[:first]
    )
    return [*bare, *turns[first:]]


def _speech(turn: Turn) -> str:
    """Shown one emote, it opens every reply with another, which the player has to wait for."""
    return " ".join(_EMOTE.sub("", turn.reply).split()) or turn.reply


def _put(turn: Turn, before: Turn) -> str:
    notes = [line for line in turn.state if line not in before.state]
    if turn.state and _mind(before) and not _mind(turn):
        notes.append(f"{MIND}: Nothing in particular, now.")
    if known := _worth_reading(turn, before):
        notes.append(f"You know: {' '.join(known)}")
    to_tell = [piece.text for piece in turn.knowledge if piece in turn.to_tell]
    # What was to be told may have gone out of reach since.
    directed = to_tell if turn.direction == TELL else turn.direction
    answer = f"Your answer: {' '.join(to_tell)} " if to_tell else ""
    after = [f"[{answer}{turn.direction}]"] if directed else []
    return "\n".join([*(f"[{note}]" for note in notes), turn.said, *after])


def _worth_reading(turn: Turn, before: Turn) -> list[str]:
    notes = []
    for piece in (piece for piece in turn.knowledge if piece not in turn.to_tell):
        if piece.excerpt and turn.direction in (ANSWER, IF_KNOWN, DETAIL):
            notes.append(piece.excerpt)
        elif piece in before.knowledge:
            notes += unsaid(piece.text, before.reply)
        else:
            notes.append(piece.excerpt or piece.text)
    return notes


def _mind(turn: Turn) -> bool:
    return any(line.startswith(MIND) for line in turn.state)
