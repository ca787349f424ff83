import pytest

from tools.harness.local_game import local_game

SQUARE = """
rooms:
  - {vnum: 1, name: The Square, description: Wide and windy., exits: {north: 2}, objects: [10]}
  - {vnum: 2, name: The Lane, description: Narrow and still., exits: {south: 1}}
  - {vnum: 3, name: The Hall, description: Lofty., objects: [10, 11]}
objects:
  - {vnum: 10, name: a cork board, keywords: [cork, board], type: board}
  - {vnum: 11, name: a slate, keywords: [slate], type: board}
"""


@pytest.fixture
def opening(tmp_path):
    return lambda **sections: local_game(tmp_path, SQUARE, **sections)


@pytest.fixture
async def square(opening):
    async with opening() as local:
        yield local


@pytest.fixture
async def ann(square):
    return await square.join("Ann")


@pytest.fixture
async def bob(square):
    return await square.join("Bob")
