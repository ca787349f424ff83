"""The record of why one exchange went as it did, for builders and for the log."""

from dataclasses import dataclass, field

from mud.llm.requests import ChatMessage, Usage


@dataclass(slots=True)
class Trace:
    timestamp: float
    lines: list[str] = field(default_factory=list)
    private: bool = False
    scores: dict[str, float] = field(default_factory=dict)
    topic: str | None = None
    facts_in: dict[str, str] = field(default_factory=dict)
    """Each with the reason."""
    facts_out: dict[str, str] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    """New clues, each with whose words carried it: `model` or `builder`."""
    fired: list[str] = field(default_factory=list)
    passed_over: dict[str, str] = field(default_factory=dict)
    meters: dict[str, int] = field(default_factory=dict)
    """How far each moved."""
    recalled: list[str] = field(default_factory=list)
    prompt: tuple[ChatMessage, ...] = ()
    reply: str = ""
    source: str = "rule"
    """`model`, `cache`, `mock`, `rule`, `fallback` or `busy`."""
    model: str = ""
    failure: str = ""
    usage: Usage = field(default_factory=Usage)
    checker: str = "not asked"
    summary: str = ""
    """The Checker's. Like the prompt, it draws on earlier exchanges, which may be private."""
    flagged: bool = False
    violations: list[str] = field(default_factory=list)

    def moved(self, meter: str, by: int) -> None:
        if by:
            self.meters[meter] = self.meters.get(meter, 0) + by

    def explain(self, with_prompt: bool = True) -> str:
        scores = ", ".join(f"{name} {score:.2f}" for name, score in [*self.scores.items()][:6])
        rules = dict.fromkeys(self.fired, "fired") | self.passed_over
        rows = {
            "Line": " / ".join(self.lines),
            "Topic": f"{self.topic or 'none'} (scores: {scores or 'none'})",
            "Facts in": _reasons(self.facts_in),
            "Facts out": _reasons(self.facts_out),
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
