"""Finds the rules of a world, wherever they are written."""

from collections.abc import Iterator

from mud.content.world import World
from mud.rules import quests
from mud.rules.delays import with_delayed
from mud.rules.steps import Scope, Site

SECTIONS = ("characters", "rooms", "objects", "mobs", "quests")


def sites(world: World) -> Iterator[Site]:
    for section in SECTIONS:
        for key, definition in getattr(world, section).items():
            if section == "quests" or definition.rules:
                yield Site(section, key)


def rules_at(world: World, site: Site) -> list[Scope]:
    """In the order written, without what they put off. Empty if there is no such entry."""
    definition = getattr(world, site.section).get(site.key)
    if definition is None:
        return []
    if site.section == "characters":
        return [Scope(world, definition, rule) for rule in definition.rules]
    if site.section == "quests":
        rules = [trigger.rules[0] for trigger in quests.triggers_of(world)[definition.name]]
    else:
        rules = definition.rules
    return [Scope(world, None, rule, site=site) for rule in rules]


def every_rule(world: World) -> Iterator[Scope]:
    for site in sites(world):
        for scope in rules_at(world, site):
            yield from with_delayed(scope)


def find(world: World, site: Site, name: str) -> Scope | None:
    scopes = (each for scope in rules_at(world, site) for each in with_delayed(scope))
    return next((scope for scope in scopes if scope.rule.name == name), None)
