"""Every rule of a world with its steps, and where it was written."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mud.content.problems import quoted
from mud.content.rules import Path, placed_effects
from mud.content.world import World
from mud.rules import catalog
from mud.rules.steps import Later, Scope, Site, Step


class PlacedRule(NamedTuple):
    scope: Scope
    path: Path
    steps: list[Step]
    effect_paths: list[Path]
    put_off: Later | None = None
    """The step that it waits on, if it is what an `after` puts off."""

    @property
    def subject(self) -> str:
        site, name = self.scope.home, self.scope.rule.name
        if site.section == "quests":
            return f"quest {quoted(site.key)} ({name})"
        return f"rule {quoted(name)}" + (f" of {site}" if self.scope.site else "")

    def effects(self) -> Iterator[tuple[Path, list[Step]]]:
        """The steps of each effect, with where it is written."""
        for path, effect in zip(self.effect_paths, self.scope.rule.effects, strict=True):
            yield path, [*self.scope.steps_of(effect)]


def placed_at(world: World, site: Site) -> Iterator[PlacedRule]:
    entry = getattr(world, site.section)[site.key]
    written = {id(effect): (*site, *path) for path, effect in placed_effects(entry)}
    for number, scope in enumerate(catalog.rules_at(world, site)):
        path: Path = (*site, "rules", number)
        if site.section == "quests":
            path = (*site, "steps", number) if number < len(entry.steps) else site
        yield from _with_delayed(scope, path, written, None)


def _with_delayed(
    scope: Scope, path: Path, written: dict[int, Path], put_off: Later | None
) -> Iterator[PlacedRule]:
    paths = [written.get(id(effect), path) for effect in scope.rule.effects]
    placed = PlacedRule(scope, path, scope.steps(), paths, put_off)
    yield placed
    for at, steps in placed.effects():
        for later in (step for step in steps if isinstance(step, Later)):
            yield from _with_delayed(replace(scope, rule=later.rule), at, written, later)
