"""What can be said of `walk`, `follow` and `lead` without playing."""

from collections.abc import Iterator

from mud.content.problems import Problem
from mud.content.routes import route
from mud.rules.steps import Errand
from mud.solver.layout import Layout
from mud.solver.variables import Path, read_by


def hopeless_errands(layout: Layout) -> Iterator[Problem]:
    world = layout.world
    for path, (how, mob, goal) in _errands(layout):
        homes, keys = layout.homes.get(mob, ()), world.mobs[mob].belongings
        if goal is None or not homes or goal in homes:
            continue
        if how == "lead":
            is_possible = any(route(world.rooms, home, goal, lambda *_: True) for home in homes)
        else:
            is_possible = any(world.routes.way(home, goal, keys) for home in homes)
        if not is_possible:
            cause = world.routes.obstacle(homes[0], goal, keys)
            message = f"{layout.name(mob)} cannot {how} to room {goal}: {cause}"
            yield Problem(*layout.place(path), message)


def matters_elsewhere(layout: Layout) -> bool:
    """Whether a condition could hold only because an errand has taken a character somewhere."""
    roamers = {errand.mob for _, errand in _errands(layout)}
    return any(
        (var.kind == "privacy" and written.mob in roamers)
        or (var.kind == "here" and var.vnum in roamers)
        for written in (layout.conditions if roamers else ())
        for var in read_by(written.condition, written.mob)
    )


def _errands(layout: Layout) -> Iterator[tuple[Path, Errand]]:
    for placed in layout.all_rules():
        for path, steps in placed.effects():
            yield from ((path, step) for step in steps if isinstance(step, Errand))
