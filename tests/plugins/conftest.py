from pathlib import Path

import pytest

from mud.content.loader import load_world
from mud.content.problems import report
from mud.plugin_host.loading import load_plugins
from tests.support.fixtures import mud  # noqa: F401
from tools.harness.local_game import folder_of
from tools.harness.memory_game import MemoryGame

ACADEMY = Path(__file__).parent / "academy"


@pytest.fixture
def start(tmp_path):
    """Starts a game in memory. One that comes `after` another has its saves and its clock."""

    def start(*layers, plugins=("mud.plugins.classes",), after=None):
        loaded_plugins = load_plugins(plugins)
        folders = [folder_of(tmp_path, layer) for layer in (ACADEMY, *layers)]
        loaded = load_world(folders, loaded_plugins.language)
        assert loaded.world, report(loaded.errors)
        if after:
            after.restart(loaded.world)
        memory = after or MemoryGame(loaded.world)
        loaded_plugins.start(memory.game)
        return memory

    return start
