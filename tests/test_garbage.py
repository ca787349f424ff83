import gc
import weakref
from itertools import count

import pytest

from mud import garbage
from mud.garbage import GarbageCollector
from mud.net.settings import ServerSettings
from mud.net.telnet.server import listen
from tests.net.conftest import quick_hashes
from tests.support.fixtures import model, opening
from tests.support.waiting import until
from tools.harness.model_service import Reply
from tools.harness.telnet import GMCP, MCCP2, Client

__all__ = ["model", "opening", "quick_hashes"]

KIT = """
world: {start: 101, start_objects: [111, 900]}
objects: [{vnum: 900, name: a sack, keywords: [sack], contains: [110]}]
"""


class Cycle:
    def __init__(self):
        self.me = self


@pytest.fixture(autouse=True)
def usual_collector_afterwards():
    yield
    gc.set_debug(0)
    gc.garbage.clear()
    gc.unfreeze()
    gc.enable()


def collector_whose_walks_take(seconds, players=0):
    return GarbageCollector(lambda: players, count(step=seconds).__next__)


def cycle_that_outlives(collector, steps):
    cycle = Cycle()
    for _ in range(steps):
        collector.step()
    return weakref.ref(cycle)


def test_a_new_cycle_is_freed_at_the_next_step():
    collector = collector_whose_walks_take(1)
    cycle = weakref.ref(Cycle())

    collector.step()

    assert cycle() is None


def test_while_walks_are_short_an_old_cycle_is_freed_too():
    collector = collector_whose_walks_take(garbage.WALK_S / 10)
    cycle = cycle_that_outlives(collector, steps=50)

    for _ in range(11):
        collector.step()

    assert cycle() is None


@pytest.mark.parametrize(("share", "steps"), [(0.6, 2), (1.1, 1)])
def test_what_takes_long_to_walk_is_not_walked_again(share, steps):
    collector = collector_whose_walks_take(share * garbage.WALK_S)
    survivor = Cycle()

    for _ in range(steps):
        collector.step()

    assert not any(each is survivor for each in gc.get_objects())


@pytest.mark.parametrize(("players", "is_swept"), [(0, True), (1000, False)])
def test_frozen_cycles_are_swept_once_players_cannot_explain_the_growth(
    monkeypatch, players, is_swept
):
    monkeypatch.setattr(garbage, "SPARE_BLOCKS", 20_000)
    collector = collector_whose_walks_take(1, players)
    cycles = [Cycle() for _ in range(100_000)]
    collector.step()
    one = weakref.ref(cycles[0])
    del cycles

    collector.check_growth()
    assert one() is not None
    collector.check_growth()

    assert (one() is None) == is_swept


@pytest.mark.parametrize("plugins", [[], ["mud.plugins.classes"]])
async def test_a_visit_with_talk_leaves_no_cycle(opening, model, plugins):
    async with opening(KIT, server={"plugins": plugins}) as inn:
        lobby = inn.app.lobby
        listener = await listen(lobby, ServerSettings(port=0))

        async def visit(name):
            client = await Client.join(listener.port, name, accept=[GMCP, MCCP2])
            await client.asks("whisper maren when is the tide?", "Fair winds")
            await inn.app.settle()
            await client.asks("look sack", "key")
            await client.asks("drop locket", "You drop")
            model.will(Reply("Too late.", delay=60))
            await client.asks("whisper maren are you there?", "You whisper")
            await until(lambda: "are you there" in model.calls[-1].text)
            await client.asks("quit", "Goodbye")
            client.close()
            await until(lambda: not lobby.sessions)
            await inn.app.settle()
            inn.clock.advance(3600)
            inn.game.tick()

        await visit("Ann")  # Loading libraries leaves cycles, once.
        gc.collect()
        gc.disable()
        await visit("Bob")
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        await listener.close()

    watched = ("mud.", "telnetlib3", "httpx", "h11")
    assert not {kind for kind in map(type, gc.garbage) if kind.__module__.startswith(watched)}
