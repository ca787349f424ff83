"""A throw-away game for one builder. Its dice are fixed and its clock stands still."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mud.app import App, running
from mud.content.characters import Character
from mud.content.world import World
from mud.game.mechanics import roaming
from mud.game.state.entities import Mob, Player, Position
from mud.game.state.rooms import Room
from mud.game.state.situation import Situation
from mud.llm.gateway import Gateway
from mud.npc.trace import Trace
from mud.plugin_host.loading import NO_PLUGINS, Plugins
from mud.settings.sections import Settings
from mud.store.credentials import checked_name
from mud.store.errors import AccountError
from mud.workbench.local_client import LocalClient

FIRST_PLAYER = "Tester"
FIRST_HOUR = 12
MODEL_WAIT_S = 3600
MOST_TICKS = 1000
NO_THINKING_S = 86_400


class Mistake(Exception):
    """Something that the builder asked for cannot be done. The message says why."""


@dataclass
class _StillClock:
    time: float

    def __call__(self) -> float:
        return self.time


@asynccontextmanager
async def open_sandbox(
    settings: Settings, world: World, data: Path | None = None, plugins: Plugins = NO_PLUGINS
) -> AsyncIterator["Sandbox"]:
    """It leaves nothing behind, unless it is given a folder for its `data`."""
    clock = _StillClock(FIRST_HOUR * settings.game.hour_s)
    with TemporaryDirectory(prefix="parley-") as scratch:
        changes = {
            "paths": settings.paths.model_copy(update={"data": data or Path(scratch)}),
            "limits": settings.limits.model_copy(update={"throttle": False}),
            # Whether a character is seen to think depends on the machine's speed.
            "talk": settings.talk.model_copy(update={"thinking_s": NO_THINKING_S}),
        }
        own = settings.model_copy(update=changes)
        async with running(own, world, now=clock, rng=Random(0), plugins=plugins) as app:
            app.switch.turn(on=settings.ai.enabled)
            yield Sandbox(app, clock, await LocalClient.join(app, FIRST_PLAYER))


async def until_ready(gateway: Gateway) -> None:
    """Raises Mistake if every back end has failed."""
    for _ in range(MODEL_WAIT_S * 10):
        real = [backend for backend in gateway.status().backends if backend.name != "mock"]
        states = {backend.state for backend in real}
        if not real or "ready" in states:
            return
        if "starting" not in states:
            causes = "; ".join(f"{backend.name}: {backend.last_error}" for backend in real)
            raise Mistake(f"The model cannot be had ({causes}).")
        await asyncio.sleep(0.1)
    raise Mistake("The model cannot be had: it took too long to start.")


class Sandbox:
    def __init__(self, app: App, clock: _StillClock, client: LocalClient) -> None:
        self.app = app
        self.game = app.game
        self.client = client
        """Who is typing, and whose screen and state are looked at."""
        self.trace: Trace | None = None
        """Of the latest exchange."""
        self._clock = clock
        self._clients = {FIRST_PLAYER.lower(): client}
        self._partner: int | None = None

    @property
    def player(self) -> Player:
        return self.client.player

    @property
    def character(self) -> Character | None:
        """The one last spoken with or met, unless the player has walked on to another."""
        here = [mob.vnum for mob in self.player.room.mobs if mob.character]
        vnum = here[0] if here and self._partner not in here else self._partner
        return None if vnum is None else self.game.world.characters.get(vnum)

    @property
    def situation(self) -> Situation:
        return Situation(self.player, self.character)

    async def wait_for_model(self) -> None:
        """Raises Mistake if every back end has failed, so that the mock never passes for one."""
        if not self.app.models.enabled:
            raise Mistake("The model cannot be had: ai.enabled is false.")
        await until_ready(self.app.models.gateway)
        if self.app.models.embedded:
            reading = asyncio.wrap_future(self.app.close_reading.start())
            await asyncio.wait([reading], timeout=MODEL_WAIT_S)

    async def types(self, line: str) -> Trace | None:
        """Clear every screen, type a line, and return the trace of the exchange that it began."""
        if not self.player.in_game:
            raise Mistake(f"{self.player.name} has left the game")
        for client in self._clients.values():
            client.messages.clear()
        traces = self.app.records.traces
        traces.clear()
        self.player.rule_log.clear()
        await self.client.types(line)
        for pair, trace in traces.items():
            if pair.player == self.player.id:
                self._partner, self.trace = pair.mob, trace
        return self.trace if traces else None

    def go(self, room: Room) -> None:
        if room is not self.player.room:
            self.game.move(self.player, room)

    def meet(self, vnum: int) -> Mob:
        """Go to a character, or bring them here if the world puts them in no room."""
        if vnum not in self.game.world.characters:
            known = ", ".join(map(str, sorted(self.game.world.characters)[:20])) or "none"
            raise Mistake(f"no character has the vnum {vnum}; this world's are: {known}")
        copies = self.game.instances.mobs.get(vnum)
        mob = next(iter(copies)) if copies else self.game.create_mob(vnum, self.player.room)
        self.go(mob.room)
        # A rule may have turned the player out at the door.
        if mob.room is not self.player.room:
            roaming.relocate(mob, self.player.room)
        if not mob.awake:
            mob.position = Position.STANDING
        self._partner = vnum
        return mob

    async def client_of(self, name: str) -> LocalClient:
        """A player who is not in the game yet enters it, and comes here."""
        client = self._clients.get(name.lower())
        if not (client and client.player.in_game):
            try:
                client = await LocalClient.join(self.app, checked_name(name))
            except AccountError as error:
                raise Mistake(str(error)) from None
            self._clients[name.lower()] = client
            if client.player.room is not self.player.room:
                self.game.move(client.player, self.player.room)
        return client

    def wait(self, seconds: float) -> None:
        ticks = min(MOST_TICKS, max(1, round(seconds)))
        start = self._clock.time
        for tick in range(1, ticks + 1):
            self._clock.time = start + seconds * tick / ticks
            self.game.tick()
