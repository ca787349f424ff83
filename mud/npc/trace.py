"""Why one exchange went as it did, for builders and for the log. Nothing is decided by it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from mud.content.characters import Character
from mud.llm.requests import ChatMessage, Usage
from mud.npc.knowledge.choosing import SearchResult
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.knowledge.topics import Match
from mud.npc.lines import Line
from mud.npc.rules import Ruling
from mud.npc.writing.brief import Brief
from mud.npc.writing.writer import Reply


@dataclass(slots=True)
class Trace:
    timestamp: float
    lines: list[str] = field(default_factory=list)
    private: bool = False
    scores: dict[str, float] = field(default_factory=dict)
    topic: str | None = None
    missed: list[int] = field(default_factory=list)
    """Which of the lines found no topic or fact."""
    facts_in: dict[str, str] = field(default_factory=dict)
    """Each with the reason."""
    facts_out: dict[str, str] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    """New clues, each with whose words carried it: `model` or `builder`."""
    fired: list[str] = field(default_factory=list)
    passed_over: dict[str, str] = field(default_factory=dict)
    meters: Counter[str] = field(default_factory=Counter)
    """How far each moved."""
    told: list[str] = field(default_factory=list)
    doubt: str = ""
    """The chance that the character does not know the answer, if that was judged."""
    dictated: list[str] = field(default_factory=list)
    """The parts of a model's reply that are the builder's words or the engine's."""
    prompt: tuple[ChatMessage, ...] = ()
    reply: str = ""
    source: str = "rule"
    model: str = ""
    failure: str = ""
    usage: Usage = field(default_factory=Usage)
    checker: str = "not asked"
    summary: str = ""
    """The Checker's, with its note. Like the prompt, it may draw on private exchanges."""
    names_a_player: bool = False
    """Its prompt has a rumour about one."""
    flagged: bool = False
    violations: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, timestamp: float, lines: Sequence[Line]) -> "Trace":
        trace = cls(timestamp, [line.text for line in lines])
        for ruling in filter(None, (line.ruling for line in lines)):
            trace.ruled(ruling)
        return trace

    def matched(self, match: Match) -> None:
        if match.topic or not self.topic:
            self.topic, self.scores = match.topic, match.scores

    def ruled(self, ruling: Ruling) -> None:
        self.fired += ruling.fired
        self.passed_over |= ruling.passed_over
        self.meters.update({name: by for name, by in ruling.meters.items() if by})
        self.facts_in |= dict.fromkeys(ruling.told, "told by a rule")
        self.told += ruling.told

    def withheld(
        self, character: Character, topic: str | None, unlocked: Sequence[Knowledge]
    ) -> None:
        opened = {piece.name for piece in unlocked}
        for name in character.topics[topic].facts if topic else ():
            if name not in opened and (when := character.facts[name].when):
                self.facts_out[name] = f"`{when.source}` is false"

    def stated(self, pieces: Sequence[Knowledge], clues: Sequence[Knowledge]) -> None:
        names = [piece.label for piece in pieces]
        self.facts_in = dict.fromkeys(names, f"topic {self.topic}") | self.facts_in
        self.clues |= {piece.label: "builder" for piece in clues}
        self.told += names

    def found(self, findings: SearchResult, brief: Brief) -> None:
        self.doubt = "" if findings.doubt is None else f"{findings.doubt:.2f}"
        for piece in (*brief.to_tell, *brief.found, *brief.permanent):
            reason = "related" if piece in findings.related else "permanent"
            if piece in findings.asked_for:
                reason = f"topic {self.topic}" if piece in findings.of_topic else "asked about"
            if piece.tellable:
                self.facts_in.setdefault(piece.label, reason)

    def replied(self, reply: Reply) -> None:
        self.source, self.model, self.failure = reply.source, reply.model, reply.failure
        self.prompt, self.usage = reply.prompt, reply.usage

    def explain(self, with_prompt: bool = True) -> str:
        scores = ", ".join(f"{name} {score:.2f}" for name, score in [*self.scores.items()][:6])
        rules = dict.fromkeys(self.fired, "fired") | self.passed_over
        rows = {
            "Line": " / ".join(self.lines),
            "Topic": f"{self.topic or 'none'} (scores: {scores or 'none'})",
            "Facts in": _reasons(self.facts_in),
            "Facts out": _reasons(self.facts_out),
            "Doubt": self.doubt,
            "Clues": _reasons({name: f"the {by}'s words" for name, by in self.clues.items()}),
            "Rules": _reasons(rules),
            "Meters": ", ".join(f"{name} {by:+}" for name, by in self.meters.items()),
            "Reply": self.reply,
            "Source": " ".join(filter(None, (self.source, self.model, self.failure))),
            "Checker": self.checker,
        }
        shown = [f"{label + ':':<11}{value or 'none'}" for label, value in rows.items()]
        if with_prompt and self.summary:
            shown.append(f"{'Summary:':<11}{self.summary}")
        if with_prompt and self.prompt:
            shown += ["Prompt:", *(f"[{part.role}] {part.content}" for part in self.prompt)]
        return "\n".join(shown)


def _reasons(named: dict[str, str]) -> str:
    return ("\n" + " " * 11).join(f"{name} ({why})" for name, why in named.items())
