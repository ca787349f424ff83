"""What groupmates who stood by get from an exchange."""

from dataclasses import replace

from mud.npc import rules
from mud.npc.exchange import Exchange
from mud.npc.knowledge import facts, own_facts
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.party.thread import given_name
from mud.npc.voice import Voice


def include(exchange: Exchange) -> None:
    """Mark the turn with who heard it, and tell each what they could have asked for themself."""
    voice = exchange.voice
    if any(line.manner != "say" for line in exchange.lines):
        return
    listeners = [
        Voice(voice.mob, mate)
        for mate in exchange.groupmates
        if mate in voice.player.group and mate.awake and voice.player.name not in mate.ignoring
    ]
    listeners = [listener for listener in listeners if listener.face_to_face]
    exchange.turn = replace(
        exchange.turn,
        heard_by=tuple(listener.player.id for listener in listeners),
        given_name=given_name(exchange.recollection, (line.text for line in exchange.lines)),
    )
    if voice.private or voice.outdated:
        return
    topics = {match.topic for match in exchange.matches if match.topic}
    for piece in _told_aloud(exchange):
        for listener in listeners:
            _pass_on(piece, topics, listener)


def _told_aloud(exchange: Exchange) -> list[Knowledge]:
    """What the reply drew on, and what a rule stated."""
    voice, speech = exchange.voice, exchange.voice.transcript
    notes = [piece for piece in exchange.turn.knowledge if piece.tellable]
    used = facts.used_in(speech, notes, exchange.said)
    used += [piece for piece in notes if not facts.unsaid(piece.text, speech, exchange.said)]
    own = (own_facts.named(voice, name) for name in voice.character.facts)
    stated = (piece for piece in own if piece.text in speech)
    return [piece for piece in dict.fromkeys([*used, *stated]) if piece.is_told(voice)]


def _pass_on(piece: Knowledge, topics: set[str], listener: Voice) -> None:
    """A fact behind a topic is unlocked if the same question would have drawn it out for them.

    No rule fires for a listener. If one still might, the fact is only noted and is not yet told,
    since the rule may need it untold.
    """
    if not piece.is_open(listener):
        return
    if piece.is_within_reach(listener):
        piece.mark_told(listener)
        return
    ruled = [rule for rule in listener.character.rules if rule.topic in topics]
    if any(rules.is_refused(rule, listener) for rule in ruled):
        return
    live = [rule for rule in ruled if rules.could_fire(rule, listener)]
    is_listed = not topics.isdisjoint(piece.topics)
    if is_listed and not any(rule.when for rule in live):
        piece.mark_told(listener)
    elif is_listed or any(rules.would_tell(rule, piece.name, listener) for rule in live):
        piece.note(listener)
