"""Fixtures for tests that write or edit a world."""

import shutil
from dataclasses import fields
from pathlib import Path

import pytest

from mud.content.loader import load_world
from mud.rules.language import BUILT_IN

HARBOUR = Path(__file__).parent.parent / "worlds" / "harbour"


def contents(world):
    """What to compare, since a world equals only itself."""
    return {each.name: getattr(world, each.name) for each in fields(world) if each.compare}


class Draft:
    """A copy of a world for a test to edit."""

    def __init__(self, folder):
        self.folder = folder

    def edit(self, old, new):
        [path] = [path for path in self.folder.glob("*.yaml") if old in path.read_text()]
        path.write_text(path.read_text().replace(old, new, 1))
        return self

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def load(self):
        return load_world([self.folder], BUILT_IN)


@pytest.fixture
def harbour(tmp_path):
    return Draft(shutil.copytree(HARBOUR, tmp_path / "harbour"))


@pytest.fixture
def blank(tmp_path):
    return Draft(tmp_path / "blank")


@pytest.fixture(scope="session")
def clean():
    return load_world([HARBOUR], BUILT_IN).world


@pytest.fixture
def line_of():
    """The text of the line that a problem points at."""
    return lambda problem: Path(problem.file).read_text().splitlines()[problem.line - 1]
