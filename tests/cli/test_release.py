"""A world, playtests, settings and a database of the first release open whole."""

import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from mud.game.state.entities import Role
from mud.settings.loading import load_settings
from mud.store.credentials import verify_password
from mud.store.settings import LogSettings
from mud.store.store import Store
from tests.support.fixtures import mud  # noqa: F401
from tools.harness.local_game import local_game
from tools.harness.telnet import PASSWORD

RELEASE = Path(__file__).parents[1] / "fixtures" / "release"
WORLD = RELEASE / "world"


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASE / "mud.db", tmp_path / "data")
    return tmp_path / "data"


def tables(data):
    with closing(sqlite3.connect(data / "mud.db")) as database:
        database.row_factory = sqlite3.Row
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: [*map(dict, database.execute(f"SELECT * FROM {name}"))] for (name,) in names}


def holds(new, old):
    """All that the old value had is in the new one, which may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(any(holds(n, o) for n in new) for o in old)
    return new == old


def test_the_world_loads_and_its_playtests_pass(mud):  # noqa: F811
    checked = json.loads(mud("check", "--world", WORLD, "--json").stdout)
    assert (checked["errors"], checked["characters"]) == ([], 9)
    assert "3 passed\n" in mud("playtest", WORLD / "playtests").stdout


def test_every_setting_is_read(mud, monkeypatch):  # noqa: F811
    monkeypatch.delenv("MUD_TOPICS__MODEL")
    written = tomllib.loads((RELEASE / "mud.toml").read_text())
    read = load_settings(RELEASE / "mud.toml").model_dump(mode="json")

    written["web"]["public_url"] += "/"
    del written["ai"]["api_key"], written["ai"]["openrouter_api_key"]  # A dump hides keys.
    for section, values in written.items():
        assert holds(read[section], values), section


async def test_every_command_and_abbreviation_means_what_it_did(tmp_path):
    _, *rows = map(str.split, (RELEASE / "commands.tsv").read_text().splitlines())
    meant = {
        (word, role): name
        for word, *names in rows
        for role, name in zip(Role, names, strict=True)
        if name != "-"
    }

    async with local_game(tmp_path, WORLD) as village:
        means = {typed: village.game.commands.find(*typed).name for typed in meant}

    assert means == meant, "pass `recent=True` to a new `command`"


async def test_every_row_of_the_database_survives_migration(data):
    before = tables(data)

    await (await Store.open(data, LogSettings(), print)).close()

    after = tables(data)
    # Bans and mutes have moved to a table of their own, which has its own counter.
    for account in after["accounts"]:
        kinds = [row["kind"] for row in after["bans"] if row["player_id"] == account["id"]]
        account |= {"banned": "ban" in kinds, "muted": "mute" in kinds}
    after["sqlite_sequence"].remove({"name": "bans", "seq": 1})
    assert len(before["ai_conversation_history"]) == 20
    assert holds(after, before)


async def test_its_players_carry_on_where_they_stopped(data, tmp_path):
    def saves():
        return [json.loads(row["document"]) for row in tables(data)["saves"]]

    before = saves()
    async with local_game(tmp_path, WORLD) as village:
        account = await village.app.store.accounts.find("Ann")
        assert await verify_password(account.password_hash, PASSWORD)
        village.clock.time = tables(data)["audit"][-1]["timestamp"]
        ann, bob = await village.join("Ann", "admin"), await village.join("Bob")

        assert "iron tower key" in await ann.types("i2")
        assert "where is Mr Oddy hiding?" in await ann.types("recall midge")
        [logged] = await village.app.store.log.latest(304, account.id, 9)
        assert logged.lines == ["Have you picked up any gossip lately?"]
        assert bob.player.muted

    assert holds(saves(), before)
