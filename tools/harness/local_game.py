"""A whole game in this process, on real SQLite, with no port open.

async with local_game(tmp_path, HARBOUR) as local:        # the mock, and topics by shared words
    ann = await local.join("Ann")
    assert "weather" in await ann.types("say hello")   # waits for the reply and the Checker

Keywords are sections of the settings: `ai={"backend": service.url}`, `topics={}` for the real
embedding model. `local.clock.advance(300)` moves time on.
"""

from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from mud.app import running
from mud.content.loader import load_world
from mud.content.problems import report
from mud.plugin_host.loading import load_plugins
from mud.settings.sections import Settings
from mud.workbench.local_client import LocalClient

HARBOUR = Path(__file__).parents[2] / "tests" / "worlds" / "harbour"
NOON = 1_800_000_900.0


class FakeClock:
    def __init__(self):
        self.time = NOON

    def __call__(self):
        return self.time

    def advance(self, seconds):
        self.time += seconds


class LocalGame:
    def __init__(self, app, clock):
        self.app = app
        self.game = app.game
        self.clock = clock

    async def join(self, name, role="player", room=None):
        client = await LocalClient.join(self.app, name, role)
        if room is not None and client.player.room.vnum != room:
            self.game.move(client.player, self.game.rooms[room])
        await self.app.settle()
        return client

    def wait_until(self, hour):
        """Skip to an hour of the game's day, and give mobs time to walk to their places."""
        self.clock.advance(self.game.clock.until(hour))
        for _ in range(30):
            self.clock.advance(1)
            self.game.tick()


def folder_of(scratch, world):
    """A world is given as a folder, or as the text of one file."""
    if isinstance(world, Path):
        return world
    folder = scratch / f"layer{len([*scratch.glob('layer*')])}"
    folder.mkdir(parents=True)
    (folder / "world.yaml").write_text(world)
    return folder


@asynccontextmanager
async def local_game(scratch, *worlds, reread=None, language=None, **sections):
    folders = [folder_of(scratch, world) for world in worlds]
    usual = {
        "paths": {"data": scratch / "data", "worlds": folders},
        "ai": {"backend": "mock"},
        "topics": {"model": "words"},
        "limits": {"throttle": False},
        "talk": {"thinking_s": 60},
    }
    settings = Settings.model_validate(usual | sections)
    plugins = load_plugins(settings.server.plugins)
    loaded = load_world(folders, language or plugins.language, talkers=settings.game.talkers)
    assert loaded.world, report(loaded.errors)
    clock = FakeClock()
    async with running(settings, loaded.world, reread, clock, Random(1), plugins) as app:
        app.start_models()
        yield LocalGame(app, clock)
