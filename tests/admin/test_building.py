import asyncio
from contextlib import asynccontextmanager

import pytest

from mud.admin.building import layer
from mud.content.loader import load_world
from mud.game.parser.table import Refusal
from mud.rules.language import BUILT_IN
from tools.harness.local_game import HARBOUR, local_game

INN, MAREN = 101, 100
OVEN = "My oven was built by my grandfather, out of ballast stones."
ZONES = """
zones: [{vnum: 7, name: Seven}, {vnum: 8, name: Eight}]
rooms:
  - {vnum: 700, name: Yard, description: Bare., zone: 7, mobs: [700]}
  - {vnum: 800, name: Field, description: Green., zone: 8}
mobs: [{vnum: 700, name: the groom, keywords: groom, flags: [ai, sentinel]}]
"""


@pytest.fixture
def built(tmp_path):
    (tmp_path / "built").mkdir()
    (tmp_path / "zones").mkdir()
    (tmp_path / "zones" / "zones.yaml").write_text(ZONES)
    return tmp_path / "built"


@asynccontextmanager
async def building(built):
    worlds = [HARBOUR, built.parent / "zones", built]
    paths = {"data": built.parent / "data", "worlds": worlds, "build": built}
    async with local_game(built.parent, *worlds, paths=paths) as local:
        yield local


@pytest.fixture
async def site(built):
    async with building(built) as local:
        yield local


@pytest.fixture
async def ann(site):
    return await site.join("Ann", "builder", room=INN)


@pytest.fixture
async def bob(site):
    return await site.join("Bob", "builder", room=INN)


def saved(built):
    return load_world([HARBOUR, built.parent / "zones", built], BUILT_IN).world


async def test_a_dug_room_can_be_entered_described_and_taken_back(ann, built):
    await ann.types("goto 700")
    assert "dug room 701" in await ann.types("dig n The Stable")
    await ann.types("north")
    for line in ("describe", "Straw,", "everywhere.", "", "It smells.", "@"):
        await ann.types(line)

    assert "Straw, everywhere.\n\nIt smells." in await ann.types("look")
    stable = saved(built).rooms[701]
    assert (stable.name, stable.zone, stable.exits["south"].to) == ("The Stable", 7, 700)
    assert "exit south already" in await ann.types("dig south Again")

    await ann.types("undo")
    assert "Undone: you dug room 701" in await ann.types("undo")
    assert ann.player.room.vnum != 701
    assert not [*built.iterdir()]
    assert "no edit to undo" in await ann.types("undo")


async def test_a_slow_edit_says_that_it_is_working(ann, monkeypatch):
    monkeypatch.setattr("mud.admin.commands.building.SLOW_EDIT_S", 0)
    for line in ("dig nw Loft", "describe Bare.", f"teach maren {OVEN}", "undo"):
        assert (await ann.types(line)).startswith("Checking the world")


async def test_an_edit_that_waits_too_long_for_its_turn_is_refused(site, ann, monkeypatch):
    async with site.app.reloader.turn():
        monkeypatch.setattr("mud.admin.reload.TURN_PATIENCE_S", 0)
        with pytest.raises(Refusal, match="Other edits"):
            await site.app.building.teach(ann.player.id, MAREN, OVEN)


async def test_what_is_typed_stays_text(ann):
    for text in ("null", "*a &b: [c] #d; e", '"}\\n- vnum: 1', "!!x 'é' {player}"):
        await ann.types(f"describe {text}")
        await ann.types(f"teach maren {text}")

        world = ann.player.game.world
        assert world.rooms[INN].description == text
        assert [*world.characters[MAREN].facts.values()][-1].text == text


async def test_a_missed_question_is_listed_taught_and_answered(site, ann):
    cat = await site.join("Cat", room=INN)
    await cat.types("ask maren Who built your oven?")
    await cat.types("ask maren I like soup.")
    await cat.types("whisper maren Can zebras swim?")

    listed = await ann.types("ai_gaps maren")
    assert "1x Who built your oven?" in listed
    assert not {"soup.", "zebras", "Cat"} & {*listed.split()}
    assert "zebras" in await (await site.join("Root", "admin")).types("ai_gaps 100")

    await ann.types(f"teach maren {OVEN}")
    assert OVEN in await cat.types("ask maren who built your oven")
    assert "No question" in await ann.types("ai_gaps maren")
    assert "has that fact already" in await ann.types(f"teach 100 {OVEN}")
    assert "Ann: taught Maren (100)" in await (await site.join("Boss", "admin")).types("audit")


async def test_only_an_admin_sees_a_players_name_in_a_missed_question(site, ann, bob):
    await bob.types("ask maren Does Bob's zebra swim?")
    assert "Does [a player]'s zebra swim?" in await ann.types("ai_gaps maren")
    assert "Bob's zebra" in await (await site.join("Root", "admin")).types("ai_gaps maren")


async def test_a_card_made_from_a_mob_is_written_out_to_be_taught(site, ann, bob, built):
    card = site.game.world.characters[700]
    await ann.types("teach the groom Oats are dear.")
    await bob.types("teach groom Hay is cheap.")
    await ann.types("undo")

    groom = saved(built).characters[700]
    assert (groom.personality, [*groom.facts]) == (card.personality, ["hay_is_cheap"])


async def test_two_builders_at_once_each_keep_their_work_through_the_others_undo(ann, bob, built):
    await asyncio.gather(ann.types("dig nw Loft"), bob.types("dig se Shed"))
    await bob.types("describe Smoky.")
    assert {"Loft", "Shed"} <= {room.name for room in saved(built).rooms.values()}

    await ann.types("undo")

    world = saved(built)
    assert world.rooms[world.rooms[INN].exits["southeast"].to].name == "Shed"
    assert world.rooms[INN].description == "Smoky."
    assert "Loft" not in (built / "built.yaml").read_text()


async def test_undo_leaves_what_another_has_written_over(ann, bob, built):
    await ann.types("describe Hers.")
    await bob.types("describe His.")

    assert "changed since, so it stays" in await ann.types("undo")
    assert saved(built).rooms[INN].description == "His."


async def test_a_file_edited_by_hand_meanwhile_loses_nothing(ann, built):
    await ann.types("describe Smoky.")
    file = built / "built.yaml"
    file.write_text(file.read_text() + "    exits: {nw: 700}  # mine\n")

    assert "exit northwest already" in await ann.types("dig nw Loft")
    await ann.types("undo")
    assert (
        file.read_text() == "rooms:\n  - vnum: 101\n    patch: true\n    exits: {nw: 700}  # mine\n"
    )


async def test_a_file_saved_during_the_check_is_not_written_over(ann, built, monkeypatch):
    def revise_and_be_overtaken(*arguments):
        revision = layer.revised(*arguments)
        (built / "built.yaml").write_text("# mine\n")
        return revision

    monkeypatch.setattr("mud.admin.building.service.revised", revise_and_be_overtaken)

    assert "Try again" in await ann.types("describe Smoky.")
    assert (built / "built.yaml").read_text() == "# mine\n"
    assert "Smoky" not in await ann.types("look")


async def test_an_edit_that_fails_the_check_changes_nothing(site, ann, built):
    await ann.types("goto 700")
    await ann.types("dig up Loft")
    (built / "more.yaml").write_text("rooms: [{vnum: 800, patch: true, exits: {up: 701}}]")
    before = (built / "built.yaml").read_bytes()

    assert "there is no room 701" in await ann.types("undo")
    assert (built / "built.yaml").read_bytes() == before
    assert 701 in site.game.rooms

    (built / "more.yaml").write_text("rooms: [")
    assert "more.yaml:1" in await ann.types("describe Bare.")


async def test_a_builder_is_limited_to_zones_while_away_and_over_a_restart(built):
    async with building(built) as site:
        await (await site.join("Ann", "builder")).types("quit")
        root = await site.join("Root", "admin")
        assert "not the vnum of a zone" in await root.types("assign ann 8 9")
        assert "these zones: 8" in await root.types("assign ann 8")
    async with building(built) as site:
        ann = await site.join("Ann", "builder", room=700)
        for line in ("dig up Loft", "describe Mine.", "teach groom Hay.", "teach maren Hay."):
            assert "outside your zones: 8" in await ann.types(line)
        for line in ("zreset", "zreset 7", f"at {INN} zreset"):
            assert "outside your zones: 8" in await ann.types(line)
        assert "Zone 8 is reset" in await ann.types("zreset 8")
        await ann.types("goto 800")
        assert "You dug" in await ann.types("dig up Loft")
        await (await site.join("Root", "admin")).types("assign ann all")
        assert "You taught" in await ann.types("teach groom Hay.")


async def test_what_is_not_understood_is_refused(ann, built):
    for line, refusal in {
        "dig sideways Loft": "not a direction",
        "dig nw 700": "not a vnum",
        f"dig nw {'x' * 81}": "80 characters",
        "teach maren": "Usage",
        "teach 9999 Hay.": "No mob",
        "teach nobody Hay.": "no character",
        "undo 3": "Usage",
        "ai_gaps maren now": "Usage",
    }.items():
        assert refusal in await ann.types(line)
    assert not [*built.iterdir()]


async def test_building_is_off_until_the_owner_names_a_layer(admin):
    assert "--build DIR" in await admin.types("dig nw Loft")
