from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mud.content.cards import Talkers
from mud.content.circle.prose import Prose
from mud.content.fields import Roll
from mud.content.loader import load_world
from mud.content.markup import plain, spans
from mud.content.problems import report
from mud.content.rooms import Direction, Reset
from mud.rules.language import BUILT_IN
from tests.support.drafts import contents

TBAMUD = Path(__file__).parents[3] / "shared" / "worlds" / "tbamud"
SMITHY = Path(__file__).parent / "smithy"
FILES = {path.suffix[1:]: path.read_text() for path in sorted(SMITHY.iterdir())}


@pytest.fixture
def smithy(blank):
    """Loads the smithy, with each (old, new) pair replaced in it."""

    def load(*edits, flat=False, save=str.encode, layers=(), **options):
        assert all(any(old in text for text in FILES.values()) for old, _ in edits)
        for suffix, text in FILES.items():
            for old, new in edits:
                text = text.replace(old, new, 1)
            blank.write(f"7.{suffix}" if flat else f"{suffix}/7.{suffix}", save(text))
            blank.write(f"index.{suffix}" if flat else f"{suffix}/index", save(f"7.{suffix}\n$\n"))
        return load_world([blank.folder, *layers], BUILT_IN, **options)

    return load


def test_records_become_the_same_definitions_as_yaml(smithy):
    world = smithy().world

    forge, smith, hammer = world.rooms[700], world.mobs[700], world.objects[700]
    assert (plain(forge.name), forge.zone, forge.sector) == ("The Forge", 7, "city")
    assert forge.flags == ("indoors", "peaceful")
    assert forge.details == {"anvil iron": "It is still warm."}
    north = forge.exits[Direction.NORTH]
    assert (north.to, north.door, north.key) == (701, "grille bars", 701)
    assert smith.flags == ("sentinel", "wimpy", "protected")
    assert (smith.hit_points, smith.hit_bonus, smith.armor) == (Roll(2, 8, 40), 5, 60)
    assert (smith.sex, smith.position) == ("female", "sitting")
    assert (hammer.damage, hammer.attack, hammer.hit_bonus) == (Roll(2, 4, 0), "pound", 2)
    assert (hammer.wear, hammer.flags) == (("wield",), ("nosell",))
    assert (smith.shop.sells, smith.shop.buys, smith.shop.hours) == (
        (700,),
        ("weapon", "drink"),
        (),
    )
    assert smith.shop.messages["bought"] == "That's %d."
    assert world.resets[7] == (
        Reset("mob", 0, 700, 1, 700),
        Reset("equip", 1, 700, 5, slot="wield"),
        Reset("door", 0, place=700, state="locked"),
    )


def test_what_is_left_out_is_said(smithy):
    assert "7.wld:19: left out: triggers on rooms (1 in all" in report(smithy().warnings)


def test_what_does_not_run_is_counted_by_kind(smithy, blank):
    blank.write("trg/7.trg", "#1\r\nA~\r\n0 g 1\r\n~\r\nsay #2\r\n~\r\n#12\r\nB~\r\n$~\r\n")
    edits = ("Str: 17\nE", "Str: 17\nE\nT 1\nT 12"), ("1 701 701", "2 701 701")

    left_out = smithy(*edits, ("bh 0 0 0 0", "bhi 0 0 0 h")).left_out

    assert (
        left_out.items()
        >= {
            "trigger scripts": 2,
            "triggers on mobs": 2,
            "triggers on rooms": 1,
            "doors' being hidden or unpickable": 1,
            "mobs' affects, such as sanctuary": 1,
            "mobs' aggression to good or evil players": 1,
        }.items()
    )


def test_circlemud_3_reads_like_tbamud(smithy):
    short = [
        ("de 0 0 0 1", "24 1"),
        ("bh 0 0 0 0 0 0 0 100", "130 0 100"),
        ("q 0 0 0 an 0 0 0 0 0 0 0", "q an"),
        ("Someone~\n", ""),
    ]

    assert contents(smithy(*short).world) == contents(smithy().world)


def test_luminari_has_its_own_layout_flags_and_resets(smithy):
    world = smithy(
        ("bh 0 0 0", "bh 0 0 c"),
        ("S\nT 12", "C\n10 -4\nY 1 2\nS"),
        ("A\n18 2", "B\n1 2\nP\nA\n18 2 0 0"),
        ("M 0 700 1 700", "M 0 700 -2 700 40"),
        ("E 1 700 5 16", "J 0 1 50\nE -2 700 0 16"),
        flat=True,
    ).world

    assert world.mobs[700].position == "resting"
    assert world.objects[700].hit_bonus == 2
    assert "Forge, in Smithy Lane" in world.characters[700].background
    assert world.resets[7][:3] == (
        Reset("mob", 0, 700, -2, 700, chance=40),
        Reset("skip"),
        Reset("equip", -2, 700, 0, slot="wield", only_at_start=True),
    )


LUMINARI = ("Str: 17", "Race: 3")


@pytest.mark.parametrize(
    ("wear", "block", "tba", "luminari"),
    [
        ("ad", "", 15, 5),
        ("aj", "", 5, 5),
        ("ag", "", 5, 0),
        ("ag", "A\n17 3", 2, 3),
        ("ag", "A\n27 2", 5, 20),
    ],
)
def test_armour_counts_by_variant_even_if_only_a_later_file_shows_it(
    smithy, wear, block, tba, luminari
):
    armour = [("5 q 0 0 0 an", f"9 0 0 0 0 {wear}"), ("0 2 4 7", "5 0 0 0"), ("A\n18 2", block)]

    assert smithy(*armour).world.objects[700].armor == tba
    assert smithy(*armour, LUMINARI).world.objects[700].armor == luminari


def test_a_luminari_mobs_gold_follows_its_level_unless_it_is_flagged(smithy):
    assert smithy(("6 8 2", "9 9 2")).world.mobs[700].gold == 72
    assert smithy(LUMINARI, ("bh 0", "bh h")).world.mobs[700].gold == 25


def test_luminaris_door_states(smithy):
    script = "".join(f"D 0 700 0 {state}\n" for state in range(17))
    resets = smithy(("D 0 700 0 2\n", script), LUMINARI).world.resets[7][2:]

    assert [n for n, reset in enumerate(resets) if reset.state != "locked"] == [0, 1, 6, 7, 8]


def test_type_52_is_a_drink(smithy):
    world = smithy(("18 0 0 0 0 1", "52 0 0 0 0 1"), ("LIQ CONTAINER", "52"), LUMINARI).world

    assert (world.objects[701].type, world.objects[701].sips) == ("drink", 1)
    assert "drink" in world.mobs[700].shop.buys


def test_a_message_in_an_unknown_block_does_not_end_the_file(smithy):
    loaded = smithy(("D0\n", "M\n1 2\n$n climbs down.~\nD0\n"))

    assert contents(loaded.world) == contents(smithy().world)
    assert "unknown block `M`" in report(loaded.warnings)


def test_an_end_mark_after_every_record_ends_nothing(smithy, blank):
    smithy()
    blank.write("mob/7.mob", "".join(FILES["mob"].replace("#700", f"#70{n}") for n in range(3)))

    assert list(blank.load().world.mobs) == [700, 701, 702]


@pytest.mark.parametrize(
    ("old", "new", "at", "count"),
    [
        ("S\n$~", "S\n$\n#702\n~\n~\n7 0 0\nS\n#703\nYard~\n~\n7 0 0\nS\n$", "#702", 2),
        ("It is still warm.\n~", "It is still warm.", "#701", 1),
        ("S\nT 12\n#701", "S\nstray\n#701b", "#701b", 1),
    ],
)
def test_no_record_is_lost_without_a_word(smithy, line_of, old, new, at, count):
    loaded = smithy((old, new))

    [found] = [problem for problem in loaded.warnings if "left out: rooms" in problem.message]
    assert (line_of(found).strip(), f"({count} in all" in found.message) == (at, True)


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\n\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1"])
def test_line_ends_and_encodings_make_no_difference(smithy, line_end, encoding):
    accent = ("Coal Hole", "Dépôt")

    loaded = smithy(accent, save=lambda text: text.replace("\n", line_end).encode(encoding))

    assert contents(loaded.world) == contents(smithy(accent).world)


@pytest.mark.parametrize(
    ("old", "new", "warning", "at"),
    [
        ("1 701 701", "1 701 799", "no room 799, so this leads nowhere", "1 701 799"),
        ("1 701 701", "1 799 701", "no object 799, so no key fits", "1 799 701"),
        ("1 701 701", "oops", "skipped the block `D0`", "oops"),
        ("S\nT 12", "Q\n1 2 3\nS", "skipped the unknown block `Q`", "Q"),
        ("M 0 700 1", "M 0 799 1", "no mob 799, so this reset is skipped", "M 0 799"),
        ("* a remark", "W 0 1 2", "unknown reset command", "W 0 1 2"),
        ("2d8+40", "plenty", "the mob's level decides", "plenty"),
        ("#700~\n700", "#700~\n799", "no object 799, so shop 700 does not sell it", "#700~"),
        ("#701\nkey", "#700\nkey", "repeated object 700", "#700"),
    ],
)
def test_a_fault_costs_a_located_warning_and_no_record(smithy, line_of, old, new, warning, at):
    loaded = smithy((old, new))

    [found] = [problem for problem in loaded.warnings if warning in problem.message]
    assert at in line_of(found)
    assert (len(loaded.world.rooms), loaded.counts["shops"]) == (2, 1)


def test_a_record_that_cannot_be_understood_spares_the_next(smithy):
    loaded = smithy(("A hammer lies here.~", "A hammer lies here."))

    assert list(loaded.world.objects) == [701]
    assert "object 700 was left out" in report(loaded.warnings)


def test_fields_that_a_fork_adds_are_ignored(smithy):
    more = [
        ("1 701 701", "1 701 701 0 9"),
        ("de 0 0 0 1", "de 0 0 0 1 4 4"),
        ("25 700", "25 700 3"),
    ]

    assert contents(smithy(*more).world) == contents(smithy().world)


def test_only_listed_files_are_read_and_a_missing_one_is_a_warning(smithy, blank):
    smithy()
    blank.write("wld/8.wld", "#800\nStray~\n~\n8 0 0\nS\n$").write("wld/index", "7.wld\n9.wld\n$")

    loaded = blank.load()

    assert list(loaded.world.rooms) == [700, 701]
    assert "index:2: skipped `9.wld`" in report(loaded.warnings)
    assert "8.wld:1: left out: files that no index lists" in report(loaded.warnings)


def test_a_yaml_layer_gives_a_character_and_replaces_a_mob(smithy, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "smith.yaml").write_text(
        "mobs: [{vnum: 700, name: Hild, keywords: hild}]\n"
        "characters: [{mob: 700, personality: Blunt.}]"
    )

    world = smithy(layers=[tmp_path / "mine"], talkers=Talkers(every_mob=True)).world

    assert world.characters[700].personality == "Blunt."
    assert (world.mobs[700].name, world.mobs[700].shop.sells) == ("Hild", (700,))


@pytest.mark.parametrize(
    ("mobs", "zones", "talks"), [({700}, set(), False), (set(), {7}, False), ({701}, {8}, True)]
)
def test_a_mob_or_its_zone_can_be_kept_silent(smithy, mobs, zones, talks):
    assert (700 in smithy(talkers=Talkers(True, mobs, zones)).world.characters) == talks


def test_every_mob_can_be_given_a_card(smithy):
    assert smithy().world.characters == {}
    card = smithy(talkers=Talkers(every_mob=True)).world.characters[700]

    assert "freckled with burns" in card.appearance
    assert "Sparks leap" in card.background
    assert card.greeting
    assert card.fallbacks


def test_colour_codes_become_marks():
    text = Prose(coloured=True).line("@RHot@n, \tbcold @[F050]moss@n @qa@@b @[U9731/*]")

    assert plain(text) == "Hot, cold moss a@b \N{SNOWMAN}"
    assert [span.style for span in spans(text)] == ["bright-red", "", "blue", "bright-green", ""]
    assert Prose(coloured=False).line("ann@example.org") == "ann@example.org"


def test_prose_is_reflowed_and_drawings_are_not():
    long = "The road runs on between hedges for a long and dusty mile,"
    sign = "  +------+\n  | INN  |\n  +------+"
    prose = Prose(coloured=False)

    assert prose.text(f"   {long}\nthen stops.\n   Go back.\n") == f"{long} then stops.\nGo back."
    assert plain(prose.text(f"{sign}\n")) == sign


SCRAPS = st.sampled_from([b"~", b"\n", b"#1\n", b"$", b"-1", b"9" * 5000, b"\nE\n", b"@[", b","])


@settings(max_examples=60)
@given(
    suffix=st.sampled_from(sorted(FILES)),
    edits=st.lists(st.tuples(st.integers(0, 300), st.integers(0, 20), SCRAPS | st.binary())),
)
def test_any_bytes_give_a_world_or_a_located_error(smithy, blank, suffix, edits):
    smithy()
    raw = FILES[suffix].encode()
    for at, length, scrap in edits:
        raw = raw[:at] + scrap + raw[at + length :]

    blank.write(f"{suffix}/7.{suffix}", raw)
    loaded = load_world([blank.folder], BUILT_IN, talkers=Talkers(every_mob=True))

    assert (loaded.world is None) == bool(loaded.errors)
    assert all(Path(problem.file).exists() for problem in loaded.errors + loaded.warnings)


@pytest.mark.real
def test_tbamud_loads_whole():
    loaded = load_world([TBAMUD], BUILT_IN)

    assert loaded.counts == {
        "rooms": 12_700, "mobs": 3_705, "objects": 4_765, "zones": 189, "shops": 330,
        "exits": 29_327, "resets": 18_514, "characters": 0,
    }  # fmt: skip
    world = loaded.world
    exits = [exit for room in world.rooms.values() for exit in room.exits.values()]
    assert sum(exit.to is None for exit in exits) == 108
    assert world.start == 3001
    assert "bread" in world.objects[world.mobs[3001].shop.sells[1]].keywords
    assert len(report(loaded.warnings).splitlines()) < 30
