"""The life of a server process: open the ports, run until told to stop, and save."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from mud import garbage
from mud.app import App, every, running
from mud.content.markup import plain
from mud.content.world import World
from mud.net.telnet.server import listen
from mud.plugin_host.loading import Plugins
from mud.settings.sections import Settings
from mud.steady_clock import SteadyClock
from mud.web.port import WebPort

log = logging.getLogger(__name__)

# With the store's patience, it is within the ten seconds that Docker allows a stop.
LAST_VERDICTS_S = 2.5


def run_server(
    settings: Settings,
    plugins: Plugins,
    world: World,
    warnings: int,
    reread: Callable[[], Settings],
    watch: bool,
) -> bool:
    """Returns whether the server stopped because it was asked to."""
    if plugins.loaded:
        log.info("Plugins: %s", ", ".join(plugin.name for plugin in plugins.loaded))
    if warnings:
        log.warning("The world has %d warning(s); `mud check` lists them.", warnings)
    if settings.game.every_mob_talks:
        log.warning(
            "game.every_mob_talks has a model voice old descriptions that you may never have read. "
            "Leave out unfit ones with game.silent_mobs and game.silent_zones."
        )
    return asyncio.run(_serve(settings, plugins, world, reread, watch))


async def _serve(
    settings: Settings, plugins: Plugins, world: World, reread: Callable[[], Settings], watch: bool
) -> bool:
    clock = SteadyClock()
    async with (
        running(settings, world, reread, clock, plugins=plugins) as app,
        AsyncExitStack() as ports,
    ):
        loop = asyncio.get_running_loop()
        _stop_on_signals(loop, app.stopping)
        _collect_garbage(app)
        telnet = await listen(app.lobby, settings.server)
        ports.push_async_callback(telnet.close)
        web = None
        if settings.server.web_port:
            web = WebPort(settings.web.host or settings.server.host, settings.server.web_port)
            ports.callback(web.close)
        log.info(
            "%s is open: telnet %s %d", plain(world.info.name), settings.server.host, telnet.port
        )
        log.info("Its data is in %s", app.store.path)
        app.keep_running(app.lobby.run())
        app.keep_running(clock.watch(app.alerts))
        app.start_models()
        if watch:
            app.keep_running(app.reloader.watch())
        await (_serve_web(app, web) if web else app.stopping.wait())
        with suppress(TimeoutError):
            await app.dialogue.settle(LAST_VERDICTS_S)
    log.info("Everyone is saved. Goodbye.")
    return app.failure is None


def _stop_on_signals(loop: asyncio.AbstractEventLoop, stopping: asyncio.Event) -> None:
    def stop(*_: object) -> None:
        with suppress(RuntimeError):  # A second signal may come after the loop has closed.
            loop.call_soon_threadsafe(stopping.set)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    # `nohup` starts a program with SIGHUP ignored, so that it outlives its terminal.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, stop)


def _collect_garbage(app: App) -> None:
    sessions, bodies = app.lobby.sessions, app.game.players
    collector = garbage.GarbageCollector(lambda: max(len(sessions), len(bodies)))
    app.after_tick = collector.step
    app.keep_running(every(garbage.CHECK_EVERY_S, collector.check_growth))


async def _serve_web(app: App, web: WebPort) -> None:
    address = app.settings.web.public_origin or web.url
    log.info("Play in a browser at %s/ (admins: %s/admin)", address, address)
    if not web.is_loopback and not app.settings.web.public_url:
        log.warning("The web port is open to the network, and its passwords are not encrypted.")
    await web.serve(app.lobby, app.staff_tools, app.settings.web, app.stopping)
