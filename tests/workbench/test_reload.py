import asyncio
import logging
import shutil
from types import SimpleNamespace

import pytest

from mud.admin import watch
from tests.support.waiting import until
from tools.harness.local_game import HARBOUR, local_game
from tools.harness.model_service import Reply

INN = 101
SECRET = "under our feet"
FERRYMAN = "say Have you seen the ferryman?"


@pytest.fixture
def data():
    """Inside the world's folder, where its writes must not pass for a builder's."""
    return "world/data"


@pytest.fixture
async def live(tmp_path, data, model, caplog):
    folder = shutil.copytree(HARBOUR, tmp_path / "world")
    paths = {"data": tmp_path / data, "worlds": [folder]}
    ai = {"backend": model.url, "writer_model": "writer"}

    def edit(old, new, file="maren.yaml"):
        text = (folder / file).read_text()
        assert old in text
        (folder / file).write_text(text.replace(old, new))

    async with local_game(tmp_path, folder, ai=ai, paths=paths) as local:
        ann, builder = await local.join("Ann", room=INN), await local.join("Bea", "builder")
        yield SimpleNamespace(**vars(local), folder=folder, edit=edit, ann=ann, builder=builder)
    assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


async def befriend(ann):
    ann.player.game.create_item(111, ann.player)
    await ann.types("give locket maren")


async def test_place_things_trust_and_conversation_survive(live, model):
    await befriend(live.ann)
    await live.ann.types("say Can I borrow the boathouse key?")
    await live.ann.types("say I collect teapots.")
    live.edit("Dry, watchful", "Merry, loud")
    live.edit("A low taproom", "A lofty taproom", "map.yaml")

    assert "World reloaded" in await live.builder.types("reload")

    assert "A lofty taproom" in await live.ann.types("look")
    assert "brass key" in await live.ann.types("inventory")
    await live.ann.types("say Fine weather.")
    for part in ("Merry, loud", "trust is 35", "I collect teapots."):
        assert part in model.writer_calls[-1].text


async def test_only_a_changed_character_loses_its_cached_replies(live):
    await live.ann.types("say Fine weather.")
    live.edit("A low taproom", "A lofty taproom", "map.yaml")
    await live.builder.types("reload")
    assert len(live.app.responses) == 1

    live.edit("Dry, watchful", "Merry, loud")
    await live.builder.types("reload")
    assert len(live.app.responses) == 0


async def test_a_broken_edit_is_reported_and_the_old_world_stays(live):
    live.edit("A low taproom", "A lofty taproom", "map.yaml")
    live.edit("personality", "personalty")

    report = await live.builder.types("reload")

    assert "maren.yaml:3:" in report
    assert "the old one stays" in report
    assert "A low taproom" in await live.ann.types("look")


async def test_a_reply_on_its_way_outlasts_an_edit_of_something_else(live, model):
    go_on = asyncio.Event()
    model.will(Reply([go_on, "Fair winds."]))
    await live.ann.begins("say Fine weather.")
    await until(lambda: model.writer_calls)
    live.edit("A low taproom", "A lofty taproom", "map.yaml")
    await live.app.reloader.reload()
    go_on.set()
    await live.app.settle()
    assert "Fair winds." in live.ann.screen


async def test_a_fact_that_is_locked_while_it_is_on_its_way_never_arrives(live, model):
    await befriend(live.ann)
    go_on = asyncio.Event()
    model.will(Reply([go_on, f"Tobin is {SECRET}."]))
    await live.ann.begins(FERRYMAN)
    await until(lambda: model.writer_calls)
    assert SECRET in model.writer_calls[0].text

    live.edit("trust >= 30 and alone", "trust >= 90 and alone")
    await live.app.reloader.reload()
    go_on.set()
    await live.app.settle()

    assert "say that again" in live.ann.screen
    assert SECRET not in live.ann.screen + await live.ann.types(FERRYMAN)
    assert SECRET not in model.writer_calls[-1].text + await live.ann.types("journal")


@pytest.mark.parametrize("waiting_for", ["writer", "checker"])
@pytest.mark.parametrize(
    "name", ["trust", "annoyed", "hiding", "last_seen", "ferryman", "character", "mob"]
)
async def test_anything_may_be_renamed_or_removed_in_mid_exchange(live, model, name, waiting_for):
    await befriend(live.ann)
    relationship = live.ann.player.story.relationships[100]
    relationship.modes["annoyed"] = None
    go_on = asyncio.Event()
    model.checker = '{"meters": {"trust": "-5"}, "rules": ["softens"]}'
    held = Reply([go_on, model.checker if waiting_for == "checker" else "Aye."])
    setattr(model, waiting_for, lambda call: held)
    await live.ann.begins(FERRYMAN)
    await until(lambda: getattr(model, f"{waiting_for}_calls"))

    if name in ("character", "mob"):
        (live.folder / "maren.yaml").unlink()
    else:
        live.edit(name, "renamed")
    if name == "mob":
        live.edit("    mobs: [100]\n", "", "map.yaml")
        live.edit("vnum: 100\n    name: Maren", "vnum: 7\n    name: Maren", "map.yaml")
    assert "World reloaded" in await live.app.reloader.reload()
    go_on.set()
    await live.app.settle()

    assert "annoyed" in live.ann.player.story.relationships[100].modes
    answered = "Maren says" in await live.ann.types(FERRYMAN)
    assert answered == (name not in ("character", "mob"))


@pytest.fixture
async def watched(live, monkeypatch):
    looks = []
    versions = watch.versions_in
    monkeypatch.setattr(watch, "LOOK_EVERY_S", 0.1)
    monkeypatch.setattr(watch, "versions_in", lambda f: (versions(f), looks.append(f))[0])

    async def looked():
        enough = len(looks) + 3
        await until(lambda: len(looks) >= enough)

    live.app.keep_running(live.app.reloader.watch())
    await looked()
    return looked


async def test_watch_reloads_for_a_save_and_for_nothing_else(live, watched):
    for scratch in (".map.yaml.swp", "map.yaml~", "#map.yaml#", "4913", "notes.txt"):
        (live.folder / scratch).write_text("rooms: [")
    await live.ann.types("south")
    await live.app.store.flush()
    await watched()
    assert "World" not in live.builder.screen

    live.edit("Wet cobbles", "Dry cobbles", "map.yaml")
    await until(lambda: "World reloaded" in live.builder.screen)
    assert "reloaded" not in live.ann.screen
    assert "Dry cobbles" in await live.ann.types("look")


@pytest.mark.parametrize("data", ["data"])
async def test_watch_follows_a_folder_that_is_replaced(live, watched):
    live.folder.rename(live.folder.with_name("old"))
    await until(lambda: "the old one stays" in live.builder.screen)
    shutil.copytree(HARBOUR, live.folder)
    await until(lambda: "World reloaded" in live.builder.screen)

    live.edit("The Drowned Bell", "The Dry Bell", "map.yaml")
    await until(lambda: live.ann.player.room.name == "The Dry Bell")
