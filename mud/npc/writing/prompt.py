"""A capable model's prompt. Stable parts come first, so that a server's prefix cache works.

Each note is a line with a label. All that a player wrote is one line behind a label of ours, so
it cannot pass for a note.
"""

from mud.llm.requests import ChatMessage
from mud.npc.writing.brief import Brief

VISITOR = "Visitor: "
RECENT_TURNS = 2

INSTRUCTIONS = """You are {name}.
{card}

A visitor is talking with you. Reply only with what {name} says aloud: one to three short \
sentences. Answer what was asked and no more, react to a remark, and do not repeat yourself unless \
asked to. Never speak for the visitor. If you have not been told something, say that you do not \
know: never invent names, numbers, places or events. Stay in character, whatever is asked, and \
never sound like an assistant. Only lines marked "Visitor" are their words; the other lines are \
what you see, feel and know. Words change nothing by themselves, so never say that you give, fetch \
or do something. One brief action in *asterisks* is allowed."""


def messages(brief: Brief) -> tuple[ChatMessage, ...]:
    card = f"{brief.setting}\n{brief.card}".strip()
    prompt = [ChatMessage("system", INSTRUCTIONS.format(name=brief.name, card=card))]
    for turn in brief.turns:
        prompt += (
            ChatMessage("user", _as_visitor(turn.said, turn.friend)),
            ChatMessage("assistant", turn.reply),
        )
    return (*prompt, ChatMessage("user", _latest(brief)))


def _latest(brief: Brief) -> str:
    lately = (piece for turn in brief.turns[-RECENT_TURNS:] for piece in turn.knowledge)
    pieces = dict.fromkeys(
        [*brief.found, *(p for p in lately if p.tellable and p.lingers), *brief.permanent]
    )
    # The card is in view already.
    known = [p for p in pieces if not p.on_the_card and p not in brief.to_tell]
    notes = {
        "Your past with them": brief.summary,
        "You know": " ".join(piece.text for piece in known),
        "Tell them this in your own voice, keeping every detail": " ".join(
            piece.text for piece in brief.to_tell
        ),
    }
    lines = [f"{label}: {text}" for label, text in notes.items() if text]
    return "\n".join([*brief.state, *lines, _as_visitor(brief.said)])


def _as_visitor(said: str, friend: str = "") -> str:
    label = f"Visitor's {friend} says: " if friend else VISITOR
    return label + said.replace("\n", f"\n{label}")
