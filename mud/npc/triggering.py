"""Running the rules that an exchange sets off: by the player's lines, and by the reply."""

from mud.npc import rules, telling
from mud.npc.checking import cues
from mud.npc.exchange import Exchange
from mud.npc.knowledge import facts, own_facts
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.knowledge.search import SearchQuery
from mud.npc.lines import Line
from mud.npc.memory.history import Turn
from mud.npc.routing.dictation import is_dictation
from mud.npc.writing.brief import Brief
from mud.npc.writing.delivery import Delivery

FOLLOWED_TURNS = 2


def by_lines(exchange: Exchange, turns: list[Turn]) -> dict[Line, SearchQuery]:
    """Run each line's rules, with no await between them. Returns what is left for the Writer."""
    voice, queries = exchange.voice, {}
    for line, match in zip(exchange.lines, exchange.matches, strict=True):
        exchange.trace.matched(match)
        ruling = rules.Ruling()
        if voice.face_to_face and not line.ruling:
            ruling = rules.on_line(voice, line.text, match.topic)
        exchange.trace.ruled(ruling)
        unlocked = own_facts.of_topic(voice, ruling.topic)
        exchange.trace.withheld(voice.character, ruling.topic, unlocked)
        # With nothing to tell, a model would only act out the sale that has just failed.
        settled = ruling.answered or ruling.refused or (ruling.unpaid and not unlocked)
        if settled:
            telling.state_clues(exchange, unlocked)
        else:
            stated = [own_facts.named(voice, name) for name in ruling.told]
            queries[line] = SearchQuery(match, ruling.topic, stated, *_thread(turns))
    if not voice.face_to_face:  # A later line's rule has moved the player.
        for query in queries.values():
            telling.state_clues(exchange, own_facts.of_topic(voice, query.topic))
    return queries


def by_cues(exchange: Exchange, brief: Brief, delivery: Delivery) -> None:
    voice = exchange.voice
    if voice.quotes_a_player or any(is_dictation(line.text) for line in exchange.lines):
        return
    recalled = (piece.text for piece in brief.found if piece.from_player)
    players_words = " ".join([*voice.heard, *recalled, exchange.recollection.summary.text])
    cued = []
    for rule in voice.character.rules:
        if rule.cue and cues.was_said(voice.player.named_in(rule.cue), delivery.speech):
            if cues.is_planted(rule.cue, players_words):
                exchange.trace.passed_over[rule.name] = "the player supplied the words"
            else:
                cued.append(rule)
    exchange.trace.ruled(rules.run(cued, voice))


def _thread(turns: list[Turn]) -> tuple[str, list[Knowledge]]:
    """The line and the knowledge that a follow-up refers to. "I don't know" changes no subject."""
    for turn in reversed(turns[-FOLLOWED_TURNS:]):
        if used := facts.used_in(turn.reply, turn.knowledge, turn.said):
            return turn.said, used
    return (turns[-1].said, [*turns[-1].knowledge[:1]]) if turns else ("", [])
