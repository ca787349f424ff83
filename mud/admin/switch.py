"""Turning the models on and off, and changing them, while the game runs."""

import asyncio
from collections.abc import Awaitable, Callable

from mud.llm.gateway import Gateway
from mud.npc.backstage import Backstage

Rebuild = Callable[[], Awaitable[Gateway | None]]
"""Reads the settings again and makes a gateway from them; None if they are as they were."""


class ModelSwitch:
    def __init__(self, stage: Backstage, rebuild: Rebuild) -> None:
        self._stage = stage
        self._rebuild = rebuild
        self._running: asyncio.Task[None] | None = None
        self._reloading = asyncio.Lock()

    def turn(self, on: bool) -> None:
        """A model that has been loaded stays so while it is off, to come back at once."""
        self._stage.enabled = on
        if on and not self._running:
            self._running = asyncio.create_task(self._stage.gateway.run())

    async def reload(self) -> bool:
        """Apply changed `ai` and `budget` settings, and say whether there were any."""
        async with self._reloading:
            gateway = await self._rebuild()
            self._stage.responses.clear()
            if gateway:
                self._stage.gateway = gateway
                await self.close()
                self.turn(self._stage.enabled)
            return gateway is not None

    async def close(self) -> None:
        running, self._running = self._running, None
        if running:
            running.cancel()
            await asyncio.wait([running], timeout=10)
