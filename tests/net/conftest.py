from dataclasses import replace
from pathlib import Path

import pytest
from argon2 import PasswordHasher

from mud.net.lobby import Lobby
from mud.net.settings import LimitSettings, ServerSettings
from mud.net.telnet.server import listen
from mud.store import credentials
from mud.store.settings import LogSettings
from mud.store.store import Store
from tools.harness.memory_game import MemoryGame, world_from
from tools.harness.telnet import Client

HARBOUR = world_from(Path(__file__).parents[1] / "worlds" / "harbour")


class Server:
    """The harbour on a real port and a real database, with no characters speaking."""

    def __init__(self):
        self.now = 0.0
        self.console = []
        self.clients = []

    async def start(self, folder, banner="", settings=None, **limits):
        info = HARBOUR.info.model_copy(update={"banner": banner})
        self.game = MemoryGame(replace(HARBOUR, info=info)).game
        self.store = await Store.open(folder, LogSettings(), self.console.append)
        self.store.before_flush = self._save
        self.lobby = Lobby(
            self.game,
            self.store,
            LimitSettings(**limits),
            notice=lambda: "Your words are kept for 30 days.",
            console=self.console.append,
            clock=lambda: self.now,
        )
        self.listener = await listen(self.lobby, settings or ServerSettings(port=0))
        self.port = self.listener.port

    async def stop(self):
        for client in self.clients:
            client.close()
        await self.listener.close()
        await self.store.close()

    async def open(self, **options):
        self.clients.append(client := await Client.open(self.port, **options))
        return client

    async def visit(self, **options):
        await (client := await self.open(**options)).prompt()
        return client

    async def join(self, name, verb="create", **options):
        self.clients.append(client := await Client.join(self.port, name, verb, **options))
        return client

    async def after(self, seconds):
        self.now += seconds
        await self.lobby.review()

    def _save(self):
        for player_id, document in self.game.take_saves().items():
            self.store.saves.put(player_id, document)


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(credentials, "_HASHER", PasswordHasher(1, 8, 1))


@pytest.fixture
async def serve(tmp_path, caplog):
    servers = []

    async def start(**options):
        server = Server()
        await server.start(tmp_path / f"data{len(servers)}", **options)
        servers.append(server)
        return server

    yield start
    for server in servers:
        await server.stop()
    assert not [record for record in caplog.get_records("call") if record.name == "asyncio"]


@pytest.fixture
async def server(serve):
    return await serve()
