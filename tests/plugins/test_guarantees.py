"""The API holds these for any plugin, so they are tried with one that checks nothing itself."""

import pytest

RECKLESS = """
from mud.api import *

def register(api):
    @api.command("jump")
    def jump(actor, args):
        actor.show(str(actor.teleport(api.room(int(args.rest)))))

    @api.command("scry")
    def scry(actor, args):
        rooms = [*actor.rooms_in_reach()]
        holders = [actor, *rooms, *(mob for room in rooms for mob in room.mobs)]
        actor.show(f"{[room.vnum for room in rooms]} {[i.vnum for h in holders for i in h.items]}")

    @api.command("smite")
    def smite(actor, args):
        for mob in api.mobs:
            for by in (None, actor):
                mob.sleep(60, by) if args.rest else mob.in_game and mob.hurt(1000, by)
        for player in api.players:
            player.hurt(1000, actor)

    @api.command("burn")
    def burn(actor, args):
        actor.find_item(args.rest).spend()

    @api.on(Started)
    def hide_all(event):
        for mob in api.mobs:
            mob.stealth = 100
"""
WAYS = """
rooms:
  - vnum: 3
    name: The Kennel
    description: Straw.
    objects: [20, 10]
    exits:
      west: 1
      north: {to: 10, door: gate, state: locked, key: 10}
      east: {to: 11, when: flag("told")}
      south: 12
      down: 14
      up: {to: 15, door: hatch, state: closed}
  - {vnum: 10, name: Vault, description: Cold., exits: {south: 3}}
  - {vnum: 11, name: Priest hole, description: Small.}
  - {vnum: 12, name: Lodge, description: Watched., mobs: [20], exits: {south: 13, north: 3}}
  - {vnum: 13, name: Garden, description: Green.}
  - vnum: 2
    name: The Chapel
    description: Hush.
    flags: [peaceful]
    mobs: [2]
    exits: {south: 1, down: 16}
    rules: [{name: ward, event: leave, when: flag("unclean"), effects: [{move: 1}]}]
  - {vnum: 16, name: Crypt, description: Damp.}
  - {vnum: 14, name: Pit, description: Deep., flags: [death]}
  - {vnum: 15, name: Loft, description: No way down.}
mobs: [{vnum: 20, name: the porter, keywords: [porter], flags: [sentinel], carries: [20]}]
objects: [{vnum: 20, name: a phial, keywords: [phial], type: potion, spells: heal, personal: true}]
characters:
  - mob: 20
    personality: Stern.
    rules: [{name: bar, event: enter, when: not flag("pass"), effects: [{move: 3}]}]
"""


@pytest.fixture
def memory(start, tmp_path):
    (tmp_path / "reckless.py").write_text(RECKLESS)
    return start(WAYS, plugins=[str(tmp_path / "reckless.py"), "mud.plugins.classes"])


@pytest.mark.parametrize(
    "room", [10, 11, 13, 16, 14], ids=["locked", "hidden", "guarded", "warded", "deadly"]
)
def test_nobody_is_teleported_where_they_could_not_walk(memory, room):
    ann = memory.join("Ann")
    assert ann.types(f"jump {room}") == "False" and ann.player.room.vnum == 1


def test_recall_is_no_way_out_of_a_room_that_has_none(memory):
    ann = memory.join("Ann")
    memory.game.create_item(2, ann.player)
    assert "finds no way" in ann.types("jump 15", "recite recall")
    assert ann.player.room.vnum == 15 and ann.player.has(2)


def test_a_hidden_exit_is_found_only_once_the_story_shows_it(memory):
    ann = memory.join("Ann")
    assert ann.types("scry").startswith("[1, 2, 3, 12, 15]")
    ann.player.story.flags.add("told")
    assert ann.types("scry").startswith("[1, 2, 3, 11, 12, 15]")


def test_nothing_harms_a_protected_mob_and_no_player_harms_another(memory):
    ann, bob, master = memory.join("Ann"), memory.join("Bob"), memory.mob(1)
    assert "The rat is dead" in ann.types("smite")
    assert (master.hp, master.foe, bob.player.hp) == (master.max_hp, None, bob.player.max_hp)


def test_nothing_is_killed_from_afar_or_in_a_peaceful_room(memory):
    shown = memory.join("Ann").types("north", "smite")
    assert "dead" not in shown and not memory.game.fighters


def test_no_character_or_protected_mob_is_put_to_sleep_or_hidden(memory):
    ann = memory.join("Ann")
    ann.types("smite gently")
    assert [memory.mob(vnum).awake for vnum in (1, 20, 3)] == [True, True, False]
    assert "guildmaster" in (yard := ann.types("look")) and "rat" not in yard


def test_a_personal_object_is_neither_found_nor_used_up(memory):
    ann = memory.join("Ann")
    assert ann.types("scry").endswith(" [10]")
    ann.types("east", "get phial")
    for line in ("burn phial", "quaff phial"):
        assert "hold on to a phial" in ann.types(line)
    assert ann.player.has(20)
