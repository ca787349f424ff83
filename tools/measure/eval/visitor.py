"""A player in a game in this process. No other part of the evaluation looks inside the engine."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from mud.content.loader import load_world
from mud.content.problems import report
from mud.content.world import World
from mud.rules.language import BUILT_IN
from mud.settings.loading import load_settings
from mud.workbench.interviews.interviewer import Interviewer
from mud.workbench.sandbox import Mistake, open_sandbox
from tools.measure.rig import RigError

# A busy machine should cost time, not answers. The `wait` part measures speed.
PATIENCE_S = 120


def world_in(*folders: Path) -> World:
    loaded = load_world(folders, BUILT_IN)
    if not loaded.world:
        raise RigError(report(loaded.errors))
    return loaded.world


@asynccontextmanager
async def visiting(
    *folders: Path,
    ai: str,
    model: str | None = None,
    data: Path | None = None,
    read_ahead: bool = True,
) -> AsyncIterator["Visitor"]:
    """Other settings are found as `mud serve` finds them."""
    settings = load_settings(world=folders, ai=ai, model=model)
    changes = {
        "ai": settings.ai.model_copy(update={"timeout_s": PATIENCE_S}),
        "talk": settings.talk.model_copy(update={} if read_ahead else {"read_ahead": False}),
    }
    settings = settings.model_copy(update=changes)
    try:
        async with open_sandbox(settings, world_in(*folders), data) as sandbox:
            await sandbox.wait_for_model()
            yield Visitor(sandbox)
    except Mistake as mistake:
        raise RigError(str(mistake)) from None


class Visitor(Interviewer):
    async def types(self, *commands: str) -> None:
        for command in commands:
            await self._sandbox.types(command)

    async def become(self, name: str) -> None:
        """Leave the game, and come back as another player."""
        await self.types("quit")
        self._sandbox.client = await self._sandbox.client_of(name)

    def wait(self, seconds: float) -> None:
        self._sandbox.wait(seconds)

    def has(self, vnum: int) -> bool:
        return self._sandbox.player.has(vnum)

    def count(self, name: str) -> int:
        """One of the counts behind `ai status`."""
        return self._sandbox.app.status().count(name)
