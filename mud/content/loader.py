"""Loads a world from its folders, and finds all that is wrong with it in one run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from mud.content.cards import FLAGGED_MOBS, Talkers, add_cards
from mud.content.circle.cache import read_cached
from mud.content.circle.links import Loose, link
from mud.content.circle.reader import is_circle, read_circle
from mud.content.collector import collector_paused
from mud.content.folders import is_empty, why_no_world
from mud.content.language import Language, Tables
from mud.content.layers import NUMBERED, SECTIONS, Layer, Places
from mud.content.problems import Findings, Place, Problem, in_order
from mud.content.routes import MobRoutes
from mud.content.rumours import NewRumour
from mud.content.world import World, WorldInfo
from mud.content.yaml.layer import read_layer, world_files
from mud.content.yaml.lint import lint
from mud.content.yaml.patches import apply_patches
from mud.content.yaml.references import check_references
from mud.content.yaml.rule_checks import check_rules
from mud.content.yaml.rumours import check_rumours, started_rumours
from mud.content.yaml.schedules import check_schedules
from mud.content.yaml.syntax import read_text
from mud.content.yaml.tables import read_tables

CIRCLE_START = 3001


@dataclass(frozen=True)
class Loaded:
    world: World | None
    """None if there are errors."""
    errors: list[Problem]
    warnings: list[Problem]
    counts: dict[str, int]
    places: Places
    left_out: dict[str, int]
    """What Circle layers have that does not run here, by kind, the commonest first."""


def shipped_world() -> Path:
    package = Path(__file__).parent.parent
    in_wheel = package / "world"
    return in_wheel if in_wheel.is_dir() else package.parent / "world"


# Loading makes many objects and no cycles: collecting meanwhile adds a third to its time.
@collector_paused()
def load_world(
    folders: Sequence[Path],
    language: Language,
    *,
    talkers: Talkers = FLAGGED_MOBS,
    unsaved: Mapping[Path, bytes] | None = None,
    cache: Path | None = None,
) -> Loaded:
    """Each folder is a layer over those before it.

    `unsaved` holds files of the last folder as they would be, to try an edit before it is written.
    `cache` is a folder in which to keep large Circle worlds.
    """
    findings = Findings()
    merged, loose = Layer(), Loose()
    for number, folder in enumerate(folders, 1):
        edits = unsaved if unsaved and number == len(folders) else {}
        if is_circle(folder):
            circle = read_cached(folder, cache) if cache else read_circle(folder)
            merged.cover_with(circle.layer)
            loose.cover_with(circle.loose)
            findings.errors += circle.findings.errors
            findings.warnings += circle.findings.warnings
            findings.left_out += circle.findings.left_out
        elif files := dict.fromkeys([*world_files(folder), *edits]):
            texts = {path: read_text(path, findings, edits.get(path)) for path in files}
            merged.cover_with(read_layer(texts, merged, language, findings))
        elif number == 1 or not is_empty(folder):
            findings.error(Place(str(folder), 0), why_no_world(folder))
            merged.unread.append(None)
    link(merged, loose, findings)
    apply_patches(merged, language, findings)
    check_references(merged, language, findings)
    check_rumours(merged, language, findings)
    lint(merged, findings)
    check_rules(merged, findings)
    tables = read_tables(merged, language, findings)
    routes = MobRoutes(merged.definitions("rooms"), merged.resets.values())
    check_schedules(merged, routes, findings)
    if not merged.entries["rooms"] and not findings.errors:
        findings.error(Place(str(folders[0]), 0), "the world has no rooms, and needs at least one")
    world = None
    if not findings.errors:
        add_cards(merged, talkers)
        world = _world(merged, language, tables, routes)
    errors, warnings = in_order(findings.errors), in_order(findings.warnings)
    left_out = dict(findings.left_out.most_common())
    return Loaded(world, errors, warnings, _counts(merged), Places(merged), left_out)


def _world(merged: Layer, language: Language, tables: Tables, routes: MobRoutes) -> World:
    written = {key: node.data() for key, node in merged.info.items()}
    info = WorldInfo.model_validate(written, context=language)
    sections = {section: merged.definitions(section) for section in SECTIONS}
    rooms = sections["rooms"]
    usual_start = CIRCLE_START if CIRCLE_START in rooms else min(rooms)
    start = usual_start if info.start is None else info.start
    started = {
        name: NewRumour.model_validate(node.data())
        for name, node in started_rumours(merged, language).items()
    }
    return World(
        info,
        start,
        language,
        routes=routes,
        tables=tables,
        started_rumours=started,
        resets=merged.resets,
        **sections,
    )


def _counts(merged: Layer) -> dict[str, int]:
    counts = {section: len(merged.entries[section]) for section in NUMBERED}
    keepers = {vnum for vnum, mob in merged.definitions("mobs").items() if mob and mob.shop}
    return counts | {
        "shops": len(merged.keepers) + len(keepers.difference(merged.keepers)),
        "exits": sum(len(room.exits) for room in merged.definitions("rooms").values() if room),
        "resets": sum(map(len, merged.resets.values())),
    }
