from pathlib import Path

import pytest

from mud.content.loader import load_world
from mud.game.mechanics import combat
from mud.plugin_host.loading import load_plugins
from tools.harness.memory_game import MemoryGame

TBAMUD = Path(__file__).parents[3] / "shared" / "worlds" / "tbamud"
ARENA = Path(__file__).parent / "arena"
MARKET, DUMMY, AFFLICTIONS = 3014, 99_001, 99_001
COMMANDS = {"potion": "quaff", "scroll": "recite", "wand": "use", "staff": "use"}

pytestmark = pytest.mark.real


def figures(creature):
    """What the game itself goes by. A message changes none of it, and nor does a fight's start."""
    return (
        (creature.hp, creature.room, creature.awake),
        (combat.hit_bonus(creature), combat.armour(creature), combat.damage(creature)),
        (
            creature.game.modified("damage_taken", creature, 100),
            creature.stealth,
            creature.perception,
        ),
    )


def changes_something(memory, thing, target, is_ill):
    game, name = memory.game, f"{thing.vnum}{target}{is_ill}"
    ann, bob = clients = [memory.join(f"{each}{name}") for each in ("Ann", "Bob")]
    for client in clients:
        game.move(client.player, game.rooms[MARKET])
        if is_ill:
            game.create_item(AFFLICTIONS, client.player)
            client.types("quaff potion")
        client.player.hp = 10
    bob.types(f"follow {ann.player.name}")
    ann.types(f"group {bob.player.name}")
    memory.now += 2
    for mob in [*ann.player.room.mobs]:
        game.instances.remove_mob(mob)
    present = [ann.player, bob.player, game.create_mob(DUMMY, ann.player.room)]
    game.create_item(thing.vnum, ann.player)
    before = [*map(figures, present)]
    ann.types(f"{COMMANDS[thing.type]} {thing.keywords[0]} {target}")
    after = [*map(figures, present)]
    for client in clients:
        game.leave(client.player)
    return after != before


def test_most_of_tbamuds_magic_works_and_check_lists_what_does_not():
    plugins = load_plugins(["mud.plugins.classes"])
    loaded = load_world([TBAMUD, ARENA], plugins.language)
    memory = MemoryGame(loaded.world)
    plugins.start(memory.game)
    things = [each for each in loaded.world.objects.values() if each.spells]
    things = [each for each in things if each.vnum != AFFLICTIONS]
    trials = [("", False), ("dummy", False), ("", True)]
    idle = [t for t in things if not any(changes_something(memory, t, *each) for each in trials)]
    listed = {int(w.message.split()[1]) for w in loaded.warnings if "has no effect" in w.message}
    only_tell = [thing for thing in idle if thing.vnum not in listed]
    print(f"{len(things) - len(idle)} act, {len(only_tell)} only tell, {len(listed)} are listed")

    assert len(things) == 294 and len(idle) <= 0.15 * len(things)
    assert listed <= {thing.vnum for thing in idle}
    telling = {"identify", "locate object", "detect magic", "detect poison"}
    assert [thing for thing in only_tell if telling.isdisjoint(thing.spells)] == []
