"""One conversation out of several: a player's own turns, and those that they heard groupmates take.

A groupmate's turn is looked up in that groupmate's history each time and never copied, so it is
gone from every prompt once it is erased, flagged or expired.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from mud.npc.knowledge import facts, own_facts
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.knowledge.search import SearchQuery
from mud.npc.memory.history import Conversation, History, Turn
from mud.npc.memory.long_term import Recollection
from mud.npc.voice import Voice
from mud.npc.words import COMMON
from mud.npc.writing.brief import Brief

IN_A_ROW = 2
"""The most of other people's turns that are shown between two of the player's own."""
SPEAKING = "Speaking now"
NO_ANSWER = "Hm."
_INTRODUCTION = re.compile(
    r"(?:\b(?i:my name(?: is|['\u2019]s)|call me|i(?: am|['\u2019]m) called) "
    r"|\b[Ii](?: am|['\u2019]m) (?=[A-Z]))([^\W\d_]{2,20})\b(?!['\u2019])"
)
_ASKS_IF_TRUE = re.compile(
    r"\b(?:is|was)(?:n['\u2019]?t)? (?:\w+ ){1,3}"
    r"(?:right|wrong|true|correct|mistaken|lying|so)\W*$",
    re.IGNORECASE,
)


def given_name(recollection: Recollection, lines: Iterable[str] = ()) -> str:
    """What a player last called themself aloud to this character, if anything."""
    said = [*(memory.said for memory in recollection.memories if not memory.private), *lines]
    names = (name for line in said for name in _INTRODUCTION.findall(line))
    return next((n.capitalize() for n in reversed([*names]) if n.lower() not in COMMON), "")


def turns_for(voice: Voice, history: History) -> list[Turn]:
    """Those that a line of this player's may follow up."""
    own = history.find(voice.pair)
    return _with_groupmates(voice, own.turns_for(voice.overheard) if own else [], history)


def claim_in_doubt(voice: Voice, query: SearchQuery, history: History) -> str:
    """The friend's line that "Is she right?" asks about. It is what there is to look up."""
    if not (voice.player.group and _ASKS_IF_TRUE.search(query.match.reading.text)):
        return ""
    turns = turns_for(voice, history)
    return turns[-1].said if turns and turns[-1].friend else ""


def _with_groupmates(voice: Voice, own: list[Turn], history: History) -> list[Turn]:
    """All the turns in order. A groupmate's has nothing in it that is locked for this player."""
    if not voice.player.group:
        return own
    heard = [turn for mate, talk in _talks(voice, history) for turn in _heard(voice, mate, talk)]
    turns: list[Turn] = []
    in_order = sorted([*own, *heard], key=lambda turn: turn.timestamp)
    for is_own, run in groupby(in_order, lambda turn: not turn.friend):
        turns += [*run][0 if is_own else -IN_A_ROW :]
    return turns


def add_to_brief(voice: Voice, brief: Brief, history: History, recollection: Recollection) -> None:
    turns = _with_groupmates(voice, [*brief.turns], history)
    if len(turns) == len(brief.turns):
        return
    # A friend can plant a cue as well as the player can.
    voice.heard += [turn.said for turn in turns if turn.friend]
    if own := history.find(voice.pair):
        for _, talk in _talks(voice, history):
            own.quoted |= {talk.pair.player, *talk.quoted} - {voice.player.id}
        history.quoted |= own.quoted
    speaking = f"{SPEAKING}: the visitor {given_name(recollection)}".strip()
    brief.turns = [*_with_speakers(turns, speaking)]
    brief.state += (speaking,)
    brief.small_state += (speaking,)


def _talks(voice: Voice, history: History) -> Iterator[tuple[Voice, Conversation]]:
    """Each groupmate's conversation with this character, if the player has heard some of it."""
    for mate in voice.player.group:
        theirs = Voice(voice.mob, mate)
        talk = history.find(theirs.pair)
        if talk and any(voice.player.id in turn.heard_by for turn in talk.turns):
            yield theirs, talk


def _heard(voice: Voice, mate: Voice, talk: Conversation) -> Iterator[Turn]:
    """A reply may hold anything that its prompt did. If some of that is locked for this player,
    the builder's text of what is open stands in for it."""
    others = [member for member in voice.player.group if member is not voice.player]
    number = str(others.index(mate.player) + 1) if len(others) > 1 else ""
    told = (name for name in mate.relationship.told if name in voice.character.facts)
    is_open = _all_open(voice, [own_facts.named(mate, name) for name in told])
    for turn in talk.turns:
        is_open &= turn.private or (not turn.exclusive and _all_open(voice, turn.knowledge))
        if voice.player.id not in turn.heard_by:
            continue
        knowledge = () if turn.private else _shared(voice, turn.knowledge)
        reply = turn.reply
        if turn.private or not is_open:
            used = facts.used_in(reply, [p for p in knowledge if p.tellable], turn.said)
            reply = " ".join(piece.text for piece in used) or NO_ANSWER
        friend = f"friend {turn.given_name or number}".strip()
        yield Turn(turn.said, reply, turn.timestamp, knowledge=knowledge, friend=friend)


def _shared(voice: Voice, pieces: Sequence[Knowledge]) -> tuple[Knowledge, ...]:
    return tuple(p for p in pieces if not p.from_player and p.is_within_reach(voice))


def _all_open(voice: Voice, pieces: Sequence[Knowledge]) -> bool:
    return all(piece.is_within_reach(voice) for piece in pieces)


def _with_speakers(turns: list[Turn], speaking: str) -> Iterator[Turn]:
    """A small model is shown a line of state when it changes, so only the speaker is to change."""
    scene: tuple[str, ...] = ()
    is_after_friend = False
    for turn in turns:
        scene = tuple(line for line in turn.state if not line.startswith(SPEAKING)) or scene
        if turn.friend:
            is_after_friend = True
            theirs = f"{SPEAKING}: the visitor's {turn.friend}"
            yield replace(turn, knowledge=(), state=(*scene, theirs))
        elif is_after_friend and not any(line.startswith(SPEAKING) for line in turn.state):
            yield replace(turn, state=(*scene, speaking))
        else:
            yield turn
