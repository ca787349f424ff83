import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mud.game.state.entities import Role
from mud.game.state.saved_world import restore_world
from mud.store.credentials import verify_password
from mud.store.errors import StoreError
from mud.store.files import claim
from mud.store.schema import MIGRATIONS
from mud.store.settings import LogSettings
from mud.store.store import Store
from tools.harness.memory_game import MemoryClient, MemoryGame

TESTS = Path(__file__).parents[1]
MAREN = 100


async def opened(folder, version):
    shutil.copy(TESTS / "fixtures" / f"version-{version}.db", folder / "mud.db")
    return await Store.open(folder, LogSettings(), print)


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_database_of_each_version_still_plays(tmp_path, version):
    store = await opened(tmp_path, version)
    account = await store.accounts.find("ann")
    save = await store.saves.load(account.id)
    _, memories = await store.memories.load(MAREN, account.id)
    logged = await store.log.latest(MAREN, account.id, 10)
    await store.close()

    ann = MemoryClient()
    game = MemoryGame(TESTS / "worlds" / "harbour").game
    ann.player = game.enter(account.id, account.name, Role.ADMIN, save, ann)

    assert account.role == "admin" and await verify_password(account.password_hash, "plum-and-tar")
    assert "The Drowned Bell" in ann.screen and ann.player.gold == 97
    assert "chowder" in ann.types("inventory") and "Tuesday" in ann.types("journal")
    assert "I sell eels." in [memory.said for memory in memories]
    assert logged[0].topic == "ferryman"


async def test_a_database_is_not_migrated_under_an_older_server(tmp_path):
    shutil.copy(TESTS / "fixtures" / "version-1.db", tmp_path / "mud.db")

    with closing(claim(tmp_path)), pytest.raises(StoreError, match="server is already running"):
        await Store.open(tmp_path, LogSettings(), print, exclusive=False)

    with closing(sqlite3.connect(tmp_path / "mud.db")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)


async def test_version_1_has_no_saved_world_and_only_private_memories(tmp_path):
    store = await opened(tmp_path, 1)
    ann = await store.accounts.find("ann")
    _, memories = await store.memories.load(MAREN, ann.id)
    world = await store.saves.load_world()
    await store.close()

    assert world is None
    assert {memory.private for memory in memories} == {True}


async def test_version_2_has_a_plugins_data_and_says_which_memories_are_private(tmp_path):
    store = await opened(tmp_path, 2)
    account = await store.accounts.find("ann")
    _, memories = await store.memories.load(MAREN, account.id)
    save, world = await store.saves.load(account.id), await store.saves.load_world()
    await store.close()
    game = MemoryGame(TESTS / "worlds" / "harbour").game
    ann = game.enter(account.id, account.name, Role.ADMIN, save, MemoryClient())

    assert ann.plugin_data == {"tally": {"count": 1}}
    assert restore_world(world).plugin_data == {"tally": {"by": ["Ann"]}}
    assert [memory.said for memory in memories if memory.private] == ["I cannot swim."]


async def test_version_3_has_mail_and_posts(tmp_path):
    store = await opened(tmp_path, 3)
    [letter] = await store.mail.to((await store.accounts.find("bob")).id)
    [post] = await store.posts.on(900)
    await store.close()

    assert (letter.sender, letter.message, letter.is_read) == ("Ann", "Meet me at the Bell.", False)
    assert (post.author, post.message) == ("Ann", "Eels\nFresh daily.")


async def test_version_3_has_a_rumour_with_its_chains(tmp_path):
    store = await opened(tmp_path, 3)
    [rumour] = await store.rumours.load()
    await store.close()

    assert (rumour.row.text, rumour.player_name) == ("{player} found the coat.", "Ann")
    assert rumour.chains == {100: (), 101: (100,)}
