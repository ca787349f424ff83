"""Writes a proposal as a world file, with its interview in the comments at the end."""

import re
from typing import Any

from mud.content.cards import brief
from mud.content.characters import Character
from mud.llm.text import one_line
from mud.npc.words import COMMON
from mud.workbench.drafting.proposal import Proposal, ProposedFact
from mud.workbench.interviews.table import as_comments
from mud.workbench.judge.replies import Question
from mud.workbench.yaml_text import as_yaml

_WORDS_EXPECTED = 6
_FOR_ANYONE = (
    ("unknown", "What is my sister's name?"),
    ("react", "I have been walking since dawn, and my feet hurt."),
    ("unknown", "Who was the last stranger to fall ill here?"),
)


def as_world_file(proposal: Proposal, written: Character | None, author: str) -> str:
    """For a character who is `written` already, it is a patch that only adds."""
    vnum, card, facts = proposal.mob.vnum, proposal.card, proposal.facts
    entry: dict[str, Any] = {"mob": vnum}
    if written:
        entry["patch"] = True
        card = {key: text for key, text in card.items() if not getattr(written, key)}
        facts = {name: fact for name, fact in facts.items() if name not in written.facts}
    entry |= card
    # A new topic could take lines from those that a written character's story needs.
    topics = {name: fact.examples for name, fact in facts.items() if fact.examples and not written}
    if topics:
        entry["topics"] = {
            name: {"examples": [*examples], "facts": name} for name, examples in topics.items()
        }
    if facts:
        entry["facts"] = {name: {"text": fact.text} for name, fact in facts.items()}
    questions = [question for fact in facts.values() if (question := _question(vnum, fact))]
    questions += (Question(vnum, kind, line) for kind, line in _FOR_ANYONE)
    title = one_line(f"{brief(proposal.mob.name)}, drafted by {author}")
    return (
        f"# Mob {vnum}: {title}. Read every line before players do.\n"
        f"{as_yaml({'characters': [entry]})}\n"
        "# `mud interview` on this file asks these. The columns have tabs between them.\n"
        f"{as_comments(questions)}"
    )


def _question(vnum: int, fact: ProposedFact) -> Question | None:
    """A right reply holds one of the fact's longest words that the question does not."""
    # No sign may lead, which the game or a spreadsheet would read as more than text.
    line = re.sub(r"^\W+", "", fact.question)
    words = dict.fromkeys(re.findall(r"[^\W\d_]{3,}", fact.text.lower()))
    new = [word for word in words if word not in COMMON and not re.search(word, line, re.I)]
    expected = "|".join(sorted(new, key=len, reverse=True)[:_WORDS_EXPECTED])
    return Question(vnum, "fact", line, expected) if line and expected else None
