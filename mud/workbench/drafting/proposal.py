"""Puts a character together from a model's answers. They fill in texts, and decide nothing else."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from mud.content.cards import brief, card_from
from mud.content.characters import Character
from mud.content.mobs import MobDef
from mud.content.world import World
from mud.llm.requests import Request
from mud.llm.text import one_line
from mud.npc.words import likeness, stems_of
from mud.workbench.drafting.prompts import (
    CARD,
    LINES,
    LONGEST_TEXT,
    Step,
    as_notes,
    fact_steps,
    notes_on,
)

_UNKNOWN = ("I couldn't say.", "That I have never heard.")
_SAME_FACT = 0.7
_STAGE_DIRECTION = re.compile(r"\*[^*]*\*")
_QUOTED = re.compile('["\'\u201c\u2018]([^"\u201c\u201d]*)["\'\u201d\u2019]')
_WHOLE_SENTENCES = re.compile(r".*[.!?]")

Ask = Callable[[str, Request], Awaitable[Mapping[str, object]]]
"""Given a step's name and request, returns whatever JSON object the model gave."""


class ProposedFact(NamedTuple):
    text: str
    question: str
    """What a player might ask to hear it, if the model said."""
    examples: tuple[str, ...] = ()


@dataclass
class Proposal:
    mob: MobDef
    card: dict[str, str | list[str]]
    facts: dict[str, ProposedFact] = field(default_factory=dict)
    unanswered: list[str] = field(default_factory=list)
    """The steps of which nothing usable came."""


async def propose(world: World, mob: MobDef, written: Character | None, ask: Ask) -> Proposal:
    """What the model leaves out comes from the mob's own text. A `written` card is kept to."""
    home = next(iter(world.homes_of(mob.vnum)), None)
    zone = world.zone_of(home) if home else None
    usual = card_from(mob, home, zone).model_dump(mode="json", exclude_defaults=True)
    proposal = Proposal(mob, {key: text for key, text in usual.items() if key != "mob"})
    notes = notes_on(world, mob, home)

    async def answer_to(step: Step) -> dict[str, str]:
        data = await ask(step.name, step.request(mob, notes))
        texts = {key: text for key in step.wanted if (text := _cleaned(data.get(key)))}
        if not texts:
            proposal.unanswered.append(step.name)
        return texts

    card = {key: getattr(written, key) for key in CARD.wanted} if written else await answer_to(CARD)
    proposal.card |= {key: text for key, text in card.items() if text}
    notes = f"{notes}\n{as_notes(card)}".rstrip()
    lines = await answer_to(LINES)
    if greeting := lines.get("greeting"):
        proposal.card["greeting"] = greeting
    if small_talk := lines.get("small_talk"):
        proposal.card["fallbacks"] = [small_talk, *usual["fallbacks"]]
    proposal.card["unknown"] = [*filter(None, [lines.get("does_not_know")]), *_UNKNOWN]
    for step in fact_steps(mob):
        texts = await answer_to(step)
        if (text := texts.get("answer")) and _is_new(text, proposal):
            proposal.facts[step.name] = ProposedFact(text, texts.get("question", ""), step.examples)
    if home and not proposal.facts:
        text = brief(f"This place is {home.name}.")
        proposal.facts["place"] = ProposedFact(text, "What is this place?")
    return proposal


def _cleaned(value: object) -> str:
    if not isinstance(value, str):
        return ""
    text = one_line(_STAGE_DIRECTION.sub(" ", value[:LONGEST_TEXT]))
    if inner := _QUOTED.fullmatch(text):
        text = inner[1].strip()
    if len(value) >= LONGEST_TEXT:
        whole = _WHOLE_SENTENCES.match(text)
        text = whole[0] if whole else ""
    return text if re.search(r"[^\W\d_]{2}", text) else ""


def _is_new(text: str, proposal: Proposal) -> bool:
    others = (stems_of(fact.text) for fact in proposal.facts.values())
    return all(likeness(stems_of(text), other) < _SAME_FACT for other in others)
