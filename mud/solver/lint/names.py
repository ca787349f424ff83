"""Flags and socials are not declared anywhere, so a slip in one shows only in how it is used."""

from collections.abc import Collection, Iterator

from mud.content.problems import Place, Problem, advice, nearest, quoted
from mud.solver.layout import Layout
from mud.solver.variables import read_by, written_by

_MOST_PAIRS = 100_000


def stray_flags(layout: Layout) -> Iterator[Problem]:
    for kind in ("flag", "world_flag"):
        yield from _stray(layout, kind)


def _stray(layout: Layout, kind: str) -> Iterator[Problem]:
    noun = kind.replace("_", " ")
    read = [
        (var.name, layout.place(written.path, var.name))
        for written in layout.conditions
        for var in sorted(read_by(written.condition, written.mob))
        if var.kind == kind
    ]
    raised, cleared = list(_changed(layout, kind, True)), list(_changed(layout, kind, False))
    ever_set, ever_read = ({name for name, _ in uses} for uses in (raised, read))
    # Finding the nearest name takes time for each pair of names.
    few = len(ever_set) * len(ever_read ^ ever_set) <= _MOST_PAIRS
    set_names, unset_names = (sorted(names) * few for names in (ever_set, ever_read - ever_set))
    for verb, uses in (("read", read), ("cleared", cleared)):
        for name, place in uses:
            if name not in ever_set:
                likely = nearest(name, set_names)
                fix = f"did you mean {quoted(likely)}?" if likely else f"add a `set_{kind}` effect"
                yield Problem(*place, f"the {noun} {quoted(name)} is {verb} but never set; {fix}")
    # The slip may as well be where the flag is set.
    for name, place in raised:
        if name not in ever_read and (likely := nearest(name, unset_names)):
            fix = f"did you mean {quoted(likely)}?"
            yield Problem(*place, f"the {noun} {quoted(name)} is set but never read; {fix}")


def _changed(layout: Layout, kind: str, to: bool) -> Iterator[tuple[str, Place]]:
    for placed in layout.all_rules():
        for path, steps in placed.effects():
            for var, raised in written_by(steps):
                if var.kind == kind and raised == to:
                    yield var.name, layout.place(path)


def untold_lore(layout: Layout) -> Iterator[Problem]:
    world = layout.world
    for name, entry in world.lore.items():
        if not any(entry.is_known_by(mob, world.factions) for mob in world.characters):
            cause = f"no character knows the lore {quoted(name)}"
            place = layout.places.of("lore", name, "known_by")
            yield Problem(*place, f"{cause}; only a mob with a `characters` entry can tell it")


def unknown_socials(layout: Layout, socials: Collection[str]) -> Iterator[Problem]:
    for mob, character in layout.world.characters.items():
        for number, rule in enumerate(character.rules):
            if rule.social and rule.social not in socials:
                fix = advice(rule.social, socials) or "; the command `socials` lists them"
                place = layout.places.of("characters", mob, "rules", number, "social")
                yield Problem(*place, f"there is no social {quoted(rule.social)}{fix}")
