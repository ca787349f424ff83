"""The game's state, put into words for one character. None of it changes by the minute."""

from collections.abc import Collection, Sequence

from mud.content.characters import Mode
from mud.content.markup import plain, with_name
from mud.game.state.entities import Mob
from mud.npc import rules
from mud.npc.knowledge.card import wares
from mud.npc.voice import Voice

MIND = "Your mind"
MAX_CARRIED = 6
PRIVACY = {"low": "a public place", "medium": "a fairly private place", "high": "a private place"}


def setting(mob: Mob) -> str:
    text = mob.game.world.setting_of(mob.room.definition)
    return plain(with_name(f"World: {text}")) if text else ""


def card(mob: Mob, modes: Sequence[Mode] = ()) -> str:
    character = mob.character
    assert character
    outfit = next((mode.outfit for mode in reversed(modes) if mode.outfit), character.outfit)
    styles = (mode.dialogue_style for mode in reversed(modes) if mode.dialogue_style)
    parts = {
        "Personality": character.personality,
        "Background": character.background,
        "Appearance": character.appearance,
        "Wearing": outfit,
        "Way of speaking": next(styles, character.dialogue_style),
        "You sell only": "; ".join(wares(mob)),
    }
    lines = (f"{label}: {text}" for label, text in parts.items() if text)
    return plain(with_name("\n".join(lines)))


def state(
    voice: Voice, actions: Sequence[str], small: bool = False, ripe_cues: Collection[str] = ()
) -> tuple[str, ...]:
    """Lines that change at different paces."""
    parts = {
        "Scene": _surroundings(voice, actions, small),
        MIND: _stance(voice, small, ripe_cues),
        "You feel": " ".join(f"Your {meter}." for meter in _meters(voice, small)),
    }
    return tuple(f"{label}: {text}" for label, text in parts.items() if text)


def _surroundings(voice: Voice, actions: Sequence[str], small: bool) -> str:
    room, situation = voice.mob.room, voice.situation
    others = len(voice.player.bystanders)
    company = {0: "Nobody else is here.", 1: "1 other person is here."}
    mobs = [*dict.fromkeys(mob.name for mob in room.mobs if mob.vnum != voice.mob.vnum)][:3]
    carried = [*dict.fromkeys(item.name for item in voice.player.visible_items())][:MAX_CARRIED]
    parts = (
        f"It is {situation.time_of_day} in {room.name}, {PRIVACY[situation.privacy]}.",
        voice.mob.doing and with_name(f"You are {voice.mob.doing}."),
        (others or not mobs) and company.get(others, f"{others} other people are here."),
        mobs and f"Also here: {', '.join(mobs)}.",
        # A small model would talk of these as if it had been shown them.
        carried and not small and f"The visitor carries {', '.join(carried)}.",
        actions and f"Lately the visitor {'; '.join(actions)}.",
    )
    return plain(" ".join(part for part in parts if isinstance(part, str) and part))


def _stance(voice: Voice, small: bool, ripe_cues: Collection[str]) -> str:
    """Modes, beats, gates and cues: how the character stands towards this player.

    A small model says any line that it is shown, so it sees no refusal, and a cue only when ripe.
    """
    character, situation = voice.character, voice.situation
    parts = [mode.text for mode in modes_of(voice)]
    parts += [f"Your aim: {beat.text}" for beat in character.beats if situation.holds(beat.when)]
    for gate in character.gates.values():
        if situation.holds(gate.when):
            parts.append(f"You are allowed to {gate.about}.")
        elif small:
            parts.append(f"You will not {gate.about}.")
        else:
            parts.append(f'You will not {gate.about}; if asked, say "{gate.refusal}"')
    for rule in character.rules:
        offered = not small or rule.name in ripe_cues
        if rule.cue and offered and rules.could_fire(rule, voice):
            parts.append(f'Only if {rule.hint or "it truly fits"}, say "{rule.cue}"')
    return voice.player.named_in(" ".join(parts))


def _meters(voice: Voice, small: bool) -> list[str]:
    described = []
    for name, meter in voice.character.meters.items():
        value = voice.relationship.meter(voice.character, name)
        label = meter.label(value)
        amount = f"{value} of {meter.max}" + (f" ({label})" if label else "")
        # A small model would say the number aloud.
        described.append(f"{name} is {label if small and label else amount}")
    return described


def modes_of(voice: Voice) -> list[Mode]:
    situation = voice.situation
    return [mode for name, mode in voice.character.modes.items() if situation.in_mode(name)]
