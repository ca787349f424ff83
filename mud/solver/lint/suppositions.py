"""Lists what the solver takes for granted: luck, levels, and that the player is in time."""

from collections.abc import Iterator

from mud.content.problems import Problem, quoted
from mud.rules.conditions import chance, level
from mud.solver.layout import Layout
from mud.solver.placed_rules import PlacedRule
from mud.solver.variables import written_by

_SUPPOSED = ((chance, "it can come out either way"), (level, "any level can be reached"))


def suppositions(layout: Layout) -> Iterator[Problem]:
    idle = {placed.path for placed in layout.all_rules() if not _changes(placed)}
    for written in layout.conditions:
        if written.is_a_lock and written.path[:-1] not in idle:
            for term in written.condition.terms:
                for supposed in (supposed for kind, supposed in _SUPPOSED if term.kind is kind):
                    yield _remark(
                        layout, written.path, f"{quoted(term)} in {written.subject}", supposed
                    )
    in_time = "the player is in time"
    for name, quest in layout.world.quests.items():
        if quest.lasts_s:
            path = "quests", name, "lasts_s"
            yield _remark(layout, path, f"the deadline of quest {quoted(name)}", in_time)
    for placed in layout.all_rules():
        if (placed.put_off or placed.scope.rule.every_s) and _can_hinder(layout, placed):
            yield _remark(layout, placed.path, f"the timing of {placed.subject}", in_time)


def _remark(layout: Layout, path: tuple[str | int, ...], what: str, supposed: str) -> Problem:
    return Problem(*layout.place(path), f"{what} is not judged: it is supposed that {supposed}")


def _changes(placed: PlacedRule) -> bool:
    return any(var.kind != "spent" for var, _ in written_by(placed.steps))


def _can_hinder(layout: Layout, placed: PlacedRule) -> bool:
    """Whether it moves the player, takes something, or makes a condition false."""
    return any(
        var.kind == "room"
        or (var in layout.needed_off if raised else var in layout.read)
        or (not raised and var.kind in ("door", "has", "gold"))
        for var, raised in written_by(placed.steps)
    )
