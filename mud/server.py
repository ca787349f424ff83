"""The life of a server process: open the ports, run until told to stop, and save."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable
from contextlib import AsyncExitStack

from mud.app import running
from mud.content.markup import plain
from mud.content.world import World
from mud.net.listener import listen
from mud.settings.sections import Settings

log = logging.getLogger(__name__)


def run_server(
    settings: Settings, world: World, warnings: int, reread: Callable[[], Settings], watch: bool
) -> bool:
    """Returns whether the server stopped because it was asked to."""
    if warnings:
        log.warning("The world has %d warning(s); `mud check` lists them.", warnings)
    return asyncio.run(_serve(settings, world, reread, watch))


async def _serve(
    settings: Settings, world: World, reread: Callable[[], Settings], watch: bool
) -> bool:
    async with running(settings, world, reread) as app, AsyncExitStack() as ports:
        loop = asyncio.get_running_loop()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: loop.call_soon_threadsafe(app.stopping.set))
        # The world lives as long as the server, so the collector need never walk it.
        gc.freeze()
        gc.enable()
        telnet = await listen(app.lobby, settings.server)
        ports.push_async_callback(telnet.close)
        log.info(
            "%s is open: telnet %s %d", plain(world.info.name), settings.server.host, telnet.port
        )
        log.info("Its data is in %s", app.store.path)
        app.keep_running(app.lobby.run())
        app.start_models()
        if watch:
            app.keep_running(app.reloader.watch())
        await app.stopping.wait()
    log.info("Everyone is saved. Goodbye.")
    return app.failure is None
