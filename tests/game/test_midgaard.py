from pathlib import Path

import pytest

from mud.game.events import BoardRequest
from tools.harness.memory_game import MemoryGame

TBAMUD = Path(__file__).parents[3] / "shared" / "worlds" / "tbamud"


@pytest.mark.real
def test_a_newcomer_buys_bread_fights_dies_and_sees_the_zone_reset():
    midgaard = MemoryGame(TBAMUD)
    ann = midgaard.join("Ann")
    assert ann.player.room.vnum == 3001
    assert "You have 40 gold coins in the bank." in ann.types("deposit 40")
    requests = midgaard.record(BoardRequest)
    ann.types("withdraw all")
    midgaard.game.move(ann.player, midgaard.game.rooms[3003])
    assert "not working" not in ann.types("look board", "read 1")
    assert [(each.board.vnum, each.verb) for each in requests] == [(3096, "list"), (3096, "read")]
    midgaard.game.move(ann.player, midgaard.game.start_room)
    assert "The Bakery" in ann.types("south", "south", "west", "north")
    assert "You buy a bread for 14 gold coins." in ann.types("buy bread")
    ann.types("south", "east", "east", "east", "north", "buy small sword", "wield sword")

    fido = midgaard.mob(3062)
    midgaard.game.move(ann.player, fido.room)
    fidos = len(midgaard.game.instances.mobs[3062])
    ann.types("kill fido")
    midgaard.wait(60)
    assert "fido is dead!" in ann.screen
    assert len(midgaard.game.instances.mobs[3062]) == fidos - 1

    guard = midgaard.mob(3060)
    scene = guard.room
    midgaard.game.move(ann.player, scene)
    ann.types("kill cityguard")
    midgaard.wait(120)
    assert "You are dead!" in ann.screen
    assert ann.player.room.vnum == 3001
    midgaard.game.move(ann.player, scene)
    assert "You get a bread" in ann.types("get all corpse")

    ann.types("quit")
    midgaard.wait(60 * midgaard.game.world.zones[30].reset_minutes + 30)
    assert len(midgaard.game.instances.mobs[3062]) >= fidos
