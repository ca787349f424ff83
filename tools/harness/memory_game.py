"""The game alone, in memory, with a clock that moves when told and dice that repeat."""

import tempfile
import textwrap
from pathlib import Path
from random import Random

from mud.content.loader import load_world
from mud.content.markup import plain
from mud.game.clock import Clock
from mud.game.events import Action, Spoken
from mud.game.game import Game
from mud.game.messages import Speech, Text
from mud.game.settings import GameSettings
from mud.game.state.entities import Role
from mud.game.state.saved_world import restore_world
from mud.rules.language import BUILT_IN

HOUR_S = GameSettings().hour_s
MORNING = (24 * 1000 + 8) * HOUR_S


def world_from(source):
    """A world from YAML text, a folder or a list of folders. A world is returned as it is."""
    if isinstance(source, str):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "world.yaml").write_text(textwrap.dedent(source), encoding="utf-8")
            return world_from(Path(folder))
    if isinstance(source, Path | list):
        loaded = load_world(source if isinstance(source, list) else [source], BUILT_IN)
        assert loaded.world, loaded
        return loaded.world
    return source


class MemoryClient:
    """One player, and the link that collects what they are sent."""

    address = "127.0.0.1"

    def __init__(self):
        self.player = None
        self.messages = []
        self.closed = False

    def send(self, message):
        self.messages.append(message)

    def close(self):
        self.closed = True

    @property
    def screen(self):
        """All that was shown since the last `clear`."""
        return _shown(self.messages)

    def clear(self):
        self.messages.clear()

    def types(self, *lines):
        """Type the lines, and return what they showed."""
        before = len(self.messages)
        for line in lines:
            if self.player.in_game:
                commands = self.player.game.read(self.player, line)
                while not commands.finished:
                    commands.run_next()
        return _shown(self.messages[before:])


def _shown(messages):
    return "\n".join(plain(m.text) for m in messages if isinstance(m, Text | Speech))


class MemoryGame:
    def __init__(self, source, seed=1, **settings):
        self.now = MORNING
        self.saves = {}
        self._saved_world = None
        self._ids = {}
        self._settings = GameSettings(**settings)
        self._seed = seed
        self._start(world_from(source))

    def _start(self, world):
        clock = Clock(lambda: self.now, self._settings.hour_s)
        self.game = Game(world, self._settings, clock, Random(self._seed))
        self.spoken, self.actions = self.record(Spoken), self.record(Action)

    def record(self, *kinds):
        """A list that fills with the events of these kinds."""
        events = []
        for kind in kinds:
            self.game.events.subscribe(kind, events.append)
        return events

    def join(self, name, role=Role.PLAYER):
        self.saves |= self.game.take_saves()
        client, id = MemoryClient(), self._ids.setdefault(name, len(self._ids) + 1)
        client.player = self.game.enter(id, name, role, self.saves.get(id), client)
        return client

    def restart(self, source=None):
        """Stop dead after the next saves are taken, and start again, perhaps on another world."""
        self.saves |= self.game.take_saves()
        self._saved_world = self.game.take_world_save() or self._saved_world
        self._start(world_from(source or self.game.world))
        self.game.saved = restore_world(self._saved_world)

    def wait(self, seconds, step=1.0):
        for _ in range(round(seconds / step)):
            self.now += step
            self.game.tick()

    def mob(self, vnum):
        return next(iter(self.game.instances.mobs[vnum]))
