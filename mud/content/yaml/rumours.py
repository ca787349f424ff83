"""Finds the rumours that rules start, and checks that whoever is to tell one can know it."""

from collections.abc import Iterator

from mud.content.language import Language
from mud.content.layers import Layer
from mud.content.nodes import Node
from mud.content.problems import Findings, quoted


def started_rumours(world: Layer, language: Language) -> dict[str, Node]:
    """By name, the first effect that starts each."""
    entries = (entry.node for each in world.entries.values() for entry in each.values())
    effects = [each for node in entries if node for each in _effects(node, "rumour", language)]
    return {name.text: each for each in reversed(effects) for name in each.each("name")}


def check_rumours(world: Layer, language: Language, findings: Findings) -> None:
    standing, started = world.entries["rumours"], started_rumours(world, language)
    for name in started.keys() & standing.keys():
        cause = f"the rumour {quoted(name)} is also under `rumours`, at {standing[name].place}"
        findings.error(started[name].place, f"{cause}; rename one of them")
    for section, entry in world.written:
        teller = next((mob.number for mob in entry.each("mob") if section == "characters"), None)
        for told in _effects(entry, "tell_rumour", language):
            rumour = standing[told.text].definition if told.text in standing else None
            if told.text in started or (rumour and teller not in rumour.chain):
                cause = f"only a character in the `chain` of {quoted(told.text)} can tell it"
                findings.error(told.place, f"{cause}; list it under `rumours`, with this character")


def _effects(node: Node, name: str, language: Language) -> Iterator[Node]:
    """The value of each built-in effect of this name, however deep it lies."""
    if name not in language.effects or language.effects[name].opaque:
        return
    for holder in (node, *node.each("rules", "*"), *node.each("after")):
        for effect in (*holder.each("effects", "*"), *holder.each("rewards", "*")):
            yield from effect.each(name)
            yield from _effects(effect, name, language)
