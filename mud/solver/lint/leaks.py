"""Finds secrets that also stand in text which the model is sent before anything is unlocked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mud.content.characters import Character
from mud.content.problems import Problem, quoted
from mud.solver.layout import Layout
from mud.solver.play import Play
from mud.solver.variables import Path

_CARD = ("personality", "appearance", "outfit", "dialogue_style", "background")
_SHARED = 0.75
"""The share of a secret sentence's telling words that one public sentence must have."""
_FEWEST_WORDS = 4
_COMMON = frozenset(
    re.findall(
        r"\w+",
        """a about all am an and any are as at be been but by can did do for from had has have he
        her him his i if in is it its me my no not of on one or our s she so t that the their them
        there they this to us was we were what when who will with would you your""",
    )
)


class _Text(NamedTuple):
    text: str
    what: str
    path: Path


def leaks(layout: Layout, at_first: Play) -> Iterator[Problem]:
    sentences = [
        (w, public) for public in _public(layout, at_first) for w in _wordings(public.text)
    ]
    index = defaultdict(list)
    for number, (words, _) in enumerate(sentences):
        for word in words:
            index[word].append(number)
    for text, title, path in _secrets(layout):
        wordings = _wordings(text)
        telling = [words for words in wordings if len(words) >= _FEWEST_WORDS]
        for words in telling or [set().union(*wordings)]:
            shared = Counter(number for word in words for number in index[word])
            for number in sorted(n for n in shared if shared[n] >= max(2, _SHARED * len(words))):
                public = sentences[number][1]
                yield Problem(
                    *layout.place(public.path),
                    f"{title} ({layout.place(path)}) also stands in {public.what}, which the "
                    "model is sent from the start; take it out here",
                )


def _secrets(layout: Layout) -> Iterator[_Text]:
    for mob, character in layout.world.characters.items():
        for name, fact in character.facts.items():
            if fact.when or fact.clue:
                title = f"{layout.name(mob)}'s secret {quoted(name)}"
                yield _Text(fact.text, title, ("characters", mob, "facts", name))
    for name, entry in layout.world.lore.items():
        if entry.when or entry.clue:
            yield _Text(entry.text, f"the secret lore {quoted(name)}", ("lore", name))


def _wordings(text: str) -> list[set[str]]:
    sentences = re.split(r"(?<=[^\W]{4})[.!?]\s+", text.casefold())
    return [set(re.findall(r"\w+", sentence)) - _COMMON for sentence in sentences]


def _public(layout: Layout, at_first: Play) -> Iterator[_Text]:
    world = layout.world
    if world.info.setting:
        yield _Text(world.info.setting, "the world's `setting`", ("world", "setting"))
    for zone in world.zones.values():
        if zone.setting:
            yield _Text(zone.setting, "a zone's `setting`", ("zones", zone.vnum, "setting"))
    for mob, character in world.characters.items():
        yield _Text(world.mobs[mob].name, "a mob's name", ("mobs", mob, "name"))
        for room in layout.homes.get(mob, ()):
            yield _Text(world.rooms[room].name, "a room's name", ("rooms", room, "name"))
        for number, stop in enumerate(world.mobs[mob].schedule):
            yield _Text(stop.doing, "a schedule", ("mobs", mob, "schedule", number, "doing"))
        for text, path in _always_told(character, at_first):
            what = f"{layout.name(mob)}'s `{path[0]}`"
            yield _Text(text or "", what, ("characters", mob, *path))


def _always_told(character: Character, at_first: Play) -> Iterator[tuple[str | None, Path]]:
    for key in _CARD:
        yield getattr(character, key), (key,)
    for name in character.start_modes:
        for key in ("text", "outfit", "dialogue_style"):
            yield getattr(character.modes[name], key), ("modes", name, key)
    for number, beat in enumerate(character.beats):
        if at_first.holds(beat.when, character.mob):
            yield beat.text, ("beats", number, "text")
    yield from _overheard(character, at_first)
    for name, gate in character.gates.items():
        yield gate.about, ("gates", name, "about")
        yield gate.refusal, ("gates", name, "refusal")
    for number, rule in enumerate(character.rules):
        gate_when = character.gates[rule.gate].when if rule.gate else None
        if all(at_first.holds(when, character.mob) for when in (rule.when, gate_when)):
            for key in ("cue", "hint", "judged"):
                yield getattr(rule, key), ("rules", number, key)


def _overheard(character: Character, at_first: Play) -> Iterator[tuple[str, Path]]:
    for number, remark in enumerate(character.remarks):
        if at_first.holds(remark.when, character.mob):
            yield f"{remark.emote or ''} {remark.say or ''}", ("remarks", number)
    for number, chat in enumerate(character.chats):
        if at_first.holds(chat.when, character.mob):
            yield " ".join(chat.lines), ("chats", number, "lines")
