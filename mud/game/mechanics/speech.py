"""How players' and mobs' words and gestures reach those meant to get them."""

from mud.content.markup import capitalised, paint
from mud.game.events import Manner
from mud.game.messages import Speech, Text
from mud.game.parser.table import Refusal
from mud.game.state.entities import Creature, Mob, Player
from mud.game.state.game_state import GameState


def say(speaker: Creature, text: str, to: Creature | None = None) -> None:
    name, words = capitalised(speaker.name), paint(text, "speech")
    towards = f" to {to.name}" if to else ""
    by_mob = isinstance(speaker, Mob)
    speaker.send(Speech(f"You say{towards}, '{words}'", "say", name))
    if to:
        to.send(Speech(f"{name} says to you, '{words}'", "say", name, by_mob))
    overheard = Speech(f"{name} says{towards}, '{words}'", "say", name, by_mob)
    speaker.room.send(overheard, but=(speaker, to))


def ask(speaker: Creature, text: str, to: Creature) -> None:
    name, words = capitalised(speaker.name), paint(text, "speech")
    speaker.send(Speech(f"You ask {to.name}, '{words}'", "say", name))
    to.send(Speech(f"{name} asks you, '{words}'", "say", name))
    speaker.room.send(Speech(f"{name} asks {to.name}, '{words}'", "say", name), but=(speaker, to))


def confide(speaker: Creature, text: str, to: Creature, manner: Manner) -> None:
    """Whisper or tell: nobody else gets anything."""
    name, words = capitalised(speaker.name), paint(text, "private")
    link = " to" if manner == "whisper" else ""
    speaker.send(Speech(f"You {manner}{link} {to.name}, '{words}'", manner, name))
    to.send(
        Speech(f"{name} {manner}s{link} you, '{words}'", manner, name, isinstance(speaker, Mob))
    )


def tell_group(speaker: Player, text: str) -> list[Player]:
    """Returns those who heard."""
    check_voice(speaker)
    words = paint(text, "private")
    speaker.send(Speech(f"You tell the group, '{words}'", "group", speaker.name))
    message = Speech(f"{speaker.name} tells the group, '{words}'", "group", speaker.name)
    hearers = []
    for mate in speaker.group:
        if not carries(speaker, mate):
            speaker.show(f"Thick walls keep your words from {mate.name}.")
        elif mate is not speaker and speaker.name not in mate.ignoring:
            mate.send(message)
            hearers.append(mate)
    return hearers


def announce(game: GameState, text: str) -> None:
    """It reaches everyone, whether or not they sleep, have walls round them or hear channels."""
    message = Text(paint(f"[Announcement] {text}", "danger"))
    for player in game.players.values():
        player.send(message)


def carries(speaker: Player, to: Player) -> bool:
    """No soundproof wall lies between them."""
    ends = (speaker.room, to.room)
    return speaker.room is to.room or not any(room.flagged("soundproof") for room in ends)


def gesture(actor: Creature, text: str, only_to: Creature | None = None) -> None:
    name = capitalised(actor.name)
    (only_to or actor.room).send(Speech(f"{name} {text}", "emote", name))


def utterance(speaker: Player, text: str, usage: str) -> str:
    """What a player may say of a text. Runs of spaces go: they could push words onto a new line."""
    check_voice(speaker)
    if not text:
        raise Refusal(usage)
    return speaker.game.censor_player(" ".join(text.split()))


def check_voice(speaker: Player) -> None:
    if speaker.muted:
        raise Refusal("You have been muted, and cannot speak.")
