"""Making sure that clues arrive, and noting which facts a player has been told."""

from mud.llm.requests import Utterance
from mud.npc.exchange import Exchange
from mud.npc.knowledge import facts
from mud.npc.knowledge.choosing import SearchResult
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.memory.history import Turn
from mud.npc.writing.brief import Brief
from mud.npc.writing.delivery import Delivery


def state_clues(exchange: Exchange, unlocked: list[Knowledge]) -> None:
    """A rule's words are the whole answer, so of its topic's facts only clues need saying."""
    voice = exchange.voice
    clues = [piece for piece in unlocked if piece.must_arrive(voice)]
    for piece in unlocked:
        piece.guard(voice)
    if clues:
        voice.say(" ".join(piece.text for piece in clues))
    for piece in unlocked:
        piece.mark_told(voice)
    exchange.trace.stated(unlocked, clues)


def as_written(exchange: Exchange, findings: SearchResult, delivery: Delivery) -> None:
    """Answer with what the line has asked for, word for word, and call no model."""
    voice, pieces = exchange.voice, findings.new(exchange.voice)
    exchange.turn = Turn(exchange.turn.said)
    delivery.add(Utterance(" ".join(piece.text for piece in pieces), dictated=True))
    delivery.flush()
    for piece in pieces if voice.face_to_face else ():
        piece.mark_told(voice)
        exchange.trace.told.append(piece.label)


def finish(exchange: Exchange, brief: Brief, findings: SearchResult, delivery: Delivery) -> None:
    """The builder's words make up for a clue that was missed, or a reply that never came."""
    voice, speech = exchange.voice, delivery.speech
    new = findings.new(voice)
    notes = [*brief.to_tell, *brief.found] if exchange.reply.by_a_model else []
    used = [piece for piece in facts.used_in(speech, notes, brief.said) if piece.tellable]
    for piece in dict.fromkeys([*new, *used]):
        must_arrive = piece.must_arrive(voice)
        if must_arrive or exchange.reply.failed or not speech:
            rest = piece.left_out(voice, speech, facts.unsaid(piece.text, speech, brief.said))
            for sentence in rest:
                delivery.add(Utterance(sentence, dictated=True))
            if must_arrive:
                by_model = exchange.reply.by_a_model and not rest
                exchange.trace.clues[piece.label] = "model" if by_model else "builder"
    delivery.flush()
    if voice.face_to_face:
        for piece in (*findings.asked_for, *used):
            piece.mark_told(voice)
            exchange.trace.told.append(piece.label)


def credit_clues(exchange: Exchange, brief: Brief, delivery: Delivery) -> None:
    """One who walks off in mid-reply keeps a clue that they heard, or is told of one missed."""
    voice = exchange.voice
    exchange.trace.dictated = [part.text for part in delivery.shown if part.dictated]
    clues = [piece for piece in brief.to_tell if piece.clue]
    heard = [piece for piece in clues if not facts.unsaid(piece.text, delivery.speech, brief.said)]
    for piece in heard:
        piece.mark_told(voice)
    if heard != clues and delivery.speech and voice.player.room is not voice.mob.room:
        voice.player.show(f"{voice.name} had more to tell you.")
