from pathlib import Path

import pytest

from mud.content.loader import load_world
from mud.content.problems import report
from mud.rules.language import BUILT_IN
from tests.support.drafts import HARBOUR, contents

SMITHY = Path(__file__).parent / "smithy"
TBAMUD = Path(__file__).parents[3] / "shared" / "worlds" / "tbamud"
INN, MAREN, FORGE = 101, 100, 700


@pytest.fixture
def over(tmp_path):
    """Loads a world under one layer for each text."""

    def load(base, *texts):
        layers = [tmp_path / f"layer{number}" for number in range(len(texts))]
        for layer, text in zip(layers, texts, strict=True):
            layer.mkdir(exist_ok=True)
            (layer / "patch.yaml").write_text(text)
        return load_world([base, *layers], BUILT_IN)

    return load


@pytest.fixture
def smithy(blank):
    for path in SMITHY.iterdir():
        blank.write(f"{path.suffix[1:]}/{path.name}", path.read_bytes())
    return blank.folder


def patching_everything(world):
    sections = {name: getattr(world, name) for name in ("zones", "rooms", "objects", "mobs")}
    return "\n".join(
        f"{name}:\n" + "".join(f"- {{vnum: {vnum}, patch: true}}\n" for vnum in entries)
        for name, entries in sections.items()
    )


def test_a_patch_of_a_circle_room_changes_what_it_names_and_keeps_all_else(over, smithy):
    before = over(smithy).world.rooms[FORGE]

    after = over(smithy, "rooms: [{vnum: 700, patch: true, description: Cold.}]").world.rooms[FORGE]

    assert after == before.model_copy(update={"description": "Cold."})


@pytest.mark.parametrize("name", ["smithy", pytest.param("tbamud", marks=pytest.mark.real)])
def test_a_patch_with_no_keys_loses_nothing_of_any_record(over, smithy, name):
    base = smithy if name == "smithy" else TBAMUD
    before = over(base)

    after = over(base, patching_everything(before.world))

    assert not after.errors, report(after.errors)
    assert contents(after.world) == contents(before.world)
    assert after.warnings == before.warnings


def test_mappings_merge_by_key_at_any_depth_and_null_removes_one(over, smithy):
    world = over(
        smithy,
        """
rooms:
  - {vnum: 700, patch: true, exits: {n: {door: gate}, up: 701}, details: {coal: Black.}}
  - {vnum: 701, patch: true, exits: {south: null}, flags: []}
mobs: [{vnum: 700, patch: true, shop: {sell_rate: 2}}]
""",
    ).world

    forge, hole, shop = world.rooms[700], world.rooms[701], world.mobs[700].shop
    north = forge.exits["north"]
    assert (north.to, north.door, north.key, forge.exits["up"].to) == (701, "gate", 701, 701)
    assert [*forge.details] == ["coal", "anvil iron"]
    assert (hole.exits, hole.flags) == ({}, ())
    assert (shop.sell_rate, shop.sells) == (2, (700,))


def test_patches_of_a_character_add_up_and_a_whole_entry_starts_afresh(over, clean):
    oven = "characters: [{mob: 100, patch: true, facts: {oven: {text: Hot., when: trust > 5}}}]"
    clue = "characters: [{mob: 100, patch: true, facts: {oven: {clue: true}}, greeting: null}]"

    maren = over(HARBOUR, oven, clue).world.characters[MAREN]

    assert (maren.facts["oven"].text, maren.facts["oven"].clue, maren.greeting) == (
        "Hot.",
        True,
        "",
    )
    assert maren.facts.keys() == {"oven", *clean.characters[MAREN].facts}
    assert maren.rules == clean.characters[MAREN].rules
    anew = over(HARBOUR, oven, "characters: [{mob: 100, personality: New.}]")
    assert anew.world.characters[MAREN].facts == {}


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{vnum: 999, patch: true, name: X}", "999"),
        ("{patch: true, name: X}", "a patch needs the `vnum`"),
        ("{vnum: 101, name: X}", "add `patch: true`"),
        ("{vnum: 101, pacth: true, name: X}", "did you mean `patch`?"),
        ("{vnum: 101, patch: maybe, name: X}", "`patch` must be `true` or `false`"),
        ("{vnum: 101, patch: true, nmae: X}", "did you mean `name`?"),
        ("{vnum: 101, patch: true, name: null}", "`name` has no value"),
        ("{vnum: 101, patch: true, exits: {nw: 999}}", "there is no room 999"),
    ],
)
def test_a_mistake_in_a_patch_is_one_error_on_its_line(over, entry, cause):
    [error] = over(HARBOUR, f"rooms:\n  - {entry}\n").errors

    assert (Path(error.file).name, error.line) == ("patch.yaml", 2)
    assert cause in error.message
