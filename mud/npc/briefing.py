"""Gathering what the Writer may be told, which depends on who else would hear the reply."""

from dataclasses import replace

from mud.content.markup import plain
from mud.llm.text import defuse
from mud.npc import questions
from mud.npc.knowledge import own_facts
from mud.npc.knowledge.card import on_the_card
from mud.npc.knowledge.choosing import SearchResult
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.knowledge.topics import Reading
from mud.npc.memory.history import Conversation, History, Turn
from mud.npc.memory.long_term import Recollection
from mud.npc.party import thread
from mud.npc.voice import Voice
from mud.npc.words import clipped, is_about_oneself, words_of
from mud.npc.writing import scene
from mud.npc.writing.brief import Brief
from mud.store.memories import Memory

MAX_MEMORY = 300
# More notes are slow to read, and it answers from the wrong one.
SMALL_MODEL_WORDS = 42
# However much lore a world has, it adds about a hundred tokens to a prompt.
LORE_WORDS = 80


def before_the_line(voice: Voice, history: History, recollection: Recollection) -> Brief:
    """Nothing private goes in if the reply would be overheard. If any does, the voice is told."""
    conversation = history.find(voice.pair) or Conversation(voice.pair, 0, 0)
    turns = conversation.turns_for(voice.overheard)
    summary = (recollection.in_public() if voice.overheard else recollection).summary
    voice.private |= summary.private or any(turn.private for turn in turns)
    actions = history.actions(voice.pair)
    brief = Brief(
        name=plain(voice.mob.name),
        setting=scene.setting(voice.mob),
        card=scene.card(voice.mob, scene.modes_of(voice)),
        about=" ".join(piece.text for piece in on_the_card(voice)),
        state=scene.state(voice, actions),
        small_state=scene.state(voice, actions, small=True, ripe_cues=conversation.ripe_cues),
        turns=_within_reach(voice, turns),
        pruned_at=conversation.pruned_at,
        summary=defuse(summary.text),
        permanent=own_facts.permanent(voice),
    )
    thread.add_to_brief(voice, brief, history, recollection)
    return brief


def recall(
    voice: Voice,
    brief: Brief,
    recollection: Recollection,
    line: Reading,
    answers: list[Memory] | None,
    limit: int,
    small: bool,
) -> list[Knowledge]:
    """The memories that bear on a line: `answers`, if the reader has looked for them.

    Asked aloud for a private one, the character whispers.
    """
    if small and not (is_about_oneself(line.text) or "remember" in words_of(line.text)):
        return []
    # A small model overlooks what stands in history, so for a question it is reminded of that too.
    reminded = small and questions.asks(line.text)
    in_view = set() if reminded else {turn.timestamp for turn in brief.turns}
    memories = (
        recollection.relevant_to(line, limit, in_view) if answers is None else answers[:limit]
    )
    wanted = bool(memories) and memories[0].private and questions.asks_about_oneself(line.text)
    if voice.overheard and recollection.private and not wanted:
        public = recollection.in_public().relevant_to(line, limit, in_view)
        memories = [memory for memory in public if answers is None or memory in answers]
    voice.private |= any(memory.private for memory in memories)
    return [Knowledge("memory", _worded(memory), from_player=True) for memory in memories]


def add_knowledge(
    voice: Voice, brief: Brief, findings: SearchResult, memories: list[Knowledge], small: bool
) -> None:
    new = findings.new(voice)
    # Told to say a thing, a small model says it and no answer. Only a clue is worth that, or a
    # fact that a remark has hinted at, which it would otherwise pass over or contradict.
    hinted = findings.doubt is not None and not questions.asks(brief.said)
    brief.to_tell = [p for p in new if p.must_arrive(voice) or hinted or not small]
    brief.doubt = 0 if brief.to_tell else findings.doubt or 0
    if brief.unanswerable:
        findings.asked_for = []
        return
    # Beside a thing to tell, a small model has no room for more.
    notes, others = ([], []) if small and brief.to_tell else ([*new], findings.in_order)
    for piece in (p for p in others if not p.is_said_as_written(small)):
        words = sum(len(words_of(note.text)) for note in (*notes, piece))
        most = SMALL_MODEL_WORDS if small else LORE_WORDS if piece.source == "lore" else words
        if piece not in notes and not (notes and words > most):
            notes.append(piece)
    # What it read last counts most with a small model, so there the best memory goes last.
    memories = memories[::-1] if small else memories
    brief.found = [piece for piece in notes if piece not in brief.to_tell] + memories
    brief.answer = findings.answer


def _within_reach(voice: Voice, turns: list[Turn]) -> list[Turn]:
    """The turns, less any knowledge that has been locked since."""
    pieces = {piece for turn in turns for piece in turn.knowledge}
    if not (locked := {piece for piece in pieces if not piece.is_within_reach(voice)}):
        return turns
    return [
        replace(turn, knowledge=tuple(piece for piece in turn.knowledge if piece not in locked))
        for turn in turns
    ]


def _worded(memory: Memory) -> str:
    text = clipped(defuse(memory.note or memory.said), MAX_MEMORY)
    return text if memory.note else f'The visitor once told you: "{text}"'
