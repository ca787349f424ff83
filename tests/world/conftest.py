import re
import shutil
from collections import deque
from pathlib import Path

import pytest

from mud.content.loader import load_world
from mud.game.state.exits import door_state, known_exits
from mud.rules.language import BUILT_IN
from tools.harness.local_game import local_game

WORLD = Path(__file__).parents[2] / "world"


class Sleuth:
    """A player who can find the way to any room that is open to them."""

    def __init__(self, client):
        self.player = client.player
        self.types = client.types

    @property
    def endings(self):
        return [e.text.split(".")[0] for e in self.player.story.journal if e.kind == "ending"]

    def routes(self):
        rooms, here = self.player.game.rooms, self.player.room
        routes, frontier = {here.definition.name: []}, deque([here])
        while frontier:
            room = frontier.popleft()
            for way, exit in known_exits(self.player, room).items():
                name = rooms[exit.to].definition.name
                if name not in routes and door_state(room, way, self.player) == "open":
                    routes[name] = [*routes[room.definition.name], way.value]
                    frontier.append(rooms[exit.to])
        return routes

    async def at(self, place, *lines):
        """Walk to a room, type the lines there, and return what they showed."""
        for way in self.routes()[place]:
            await self.types(way)
        assert self.player.room.definition.name == place
        return "\n".join([await self.types(line) for line in lines])

    async def hint(self):
        return " ".join((await self.types("hint")).split())

    async def obey(self, hint):
        """Type the first commands that a hint offers, in the room that it names for them."""
        sentence = next(part for part in hint.split(". ") if "`" in part)
        places = {name.removeprefix("The "): name for name in self.routes()}
        place = places[re.search("|".join(places), sentence)[0]]
        await self.at(place, *re.findall(r"`(.+?)`", sentence))


@pytest.fixture(scope="session")
def world():
    loaded = load_world([WORLD], BUILT_IN)
    assert (loaded.errors, loaded.warnings) == ([], [])
    return loaded.world


@pytest.fixture
def topics():
    return {"model": "words"}


@pytest.fixture
def database():
    return None


@pytest.fixture
async def village(tmp_path, topics, database):
    if database:
        (tmp_path / "data").mkdir()
        shutil.copy(database, tmp_path / "data")
    async with local_game(tmp_path, WORLD, topics=topics) as local:
        yield local


@pytest.fixture
def arrive(village):
    async def join(name):
        return Sleuth(await village.join(name))

    return join
