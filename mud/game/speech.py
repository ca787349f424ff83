"""How players' and mobs' words and gestures reach those meant to get them."""

from mud.content.markup import capitalised, paint
from mud.game.entities import Creature
from mud.game.events import Manner
from mud.game.messages import Speech, Text


def say(speaker: Creature, text: str, to: Creature | None = None) -> None:
    name, words = capitalised(speaker.name), paint(text, "speech")
    towards = f" to {to.name}" if to else ""
    speaker.send(Speech(f"You say{towards}, '{words}'", "say", name))
    if to:
        to.send(Speech(f"{name} says to you, '{words}'", "say", name))
    speaker.room.send(Speech(f"{name} says{towards}, '{words}'", "say", name), but=(speaker, to))


def confide(speaker: Creature, text: str, to: Creature, manner: Manner) -> None:
    """Whisper or tell: nobody else gets anything."""
    name, words = capitalised(speaker.name), paint(text, "private")
    link = " to" if manner == "whisper" else ""
    speaker.send(Speech(f"You {manner}{link} {to.name}, '{words}'", manner, name))
    to.send(Speech(f"{name} {manner}s{link} you, '{words}'", manner, name))


def gesture(actor: Creature, text: str, only_to: Creature | None = None) -> None:
    (only_to or actor.room).send(Text(f"{capitalised(actor.name)} {text}"))
