import json
import re
from pathlib import Path

import pytest

from mud.game.mechanics import combat
from mud.game.reload import swap_world
from mud.game.state.entities import Role
from mud.npc.pair import Pair
from tools.harness.local_game import HARBOUR, folder_of, local_game

PLUGIN = "mud.plugins.classes"
ACADEMY = Path(__file__).parent / "academy"
MANUAL = (Path(__file__).parents[2] / "docs" / "classes.md").read_text()
DUMMY, HOUND = 2, 4


@pytest.fixture
def academy(start):
    return start()


def with_things(memory, *vnums, name="Ann"):
    client = memory.join(name)
    for vnum in vnums:
        memory.game.create_item(vnum, client.player)
    return client


def master_of(memory, class_name, spell, level=1):
    client = memory.join("Ann")
    client.player.level = level
    assert "100%" in client.types(f"class {class_name}", *[f"practice {spell}"] * 3)
    return client


def test_a_player_from_before_the_plugin_is_asked_to_choose_and_keeps_all_else(start):
    memory = start(plugins=())
    ann = with_things(memory, 3)
    assert "Huh?" in ann.types("cast armor") and "Mana" not in ann.types("score")
    ann = start(after=memory).join("Ann")
    assert "no class yet" in ann.screen and "no class yet" in ann.types("cast armor")
    assert "Choose from mage, cleric, thief, warrior" in ann.types("class bard")
    assert "Mana: 60 of 60" in ann.types("class thief", "class mage", "score")
    assert "stays mage" in ann.types("practice magic", "class thief")
    assert ann.player.items[0].charge == 2


def test_practice_needs_a_guildmaster_a_level_and_practices(academy):
    ann = academy.join("Ann")
    ann.types("class mage")
    assert "not learned magic missile" in ann.types("cast magic missile dummy")
    assert "at level 15" in ann.types("practice fireball")
    assert "does not learn" in ann.types("practice heal")
    assert "only practise with a guildmaster" in ann.types("east", "practice magic missile")
    assert "mastered" in ann.types("west", *["practice magic missile"] * 4)
    assert "no practices left" in ann.types(*["practise detect magic"] * 3)
    assert re.search(r"detect magic +90% +5 mana", ann.types("spells"))


def test_with_no_guildmaster_in_the_world_players_teach_themselves(start):
    ann = start("mobs: [{vnum: 1, name: a cat, keywords: [cat]}]").join("Ann")
    assert "You practise armor" in ann.types("class cleric", "practice armor")


@pytest.mark.parametrize("words", ["'magic missile' dummy", "magic missile at dummy", "mag dum"])
def test_a_spell_costs_mana_and_a_round_and_starts_a_fight(academy, words):
    ann = master_of(academy, "mage", "magic missile")
    assert "strikes the dummy" in ann.types(f"cast {words}")
    assert ann.player.foe.hp < 500 and ann.player.foe.foe is ann.player
    assert "need a moment" in ann.types("cast magic missile")
    assert "Mana: 50 of 60" in ann.types("score")


def test_mana_runs_out_and_comes_back_with_rest(academy):
    ann = master_of(academy, "cleric", "armor")
    assert "takes 15 mana, and you have 0" in ann.types(*["cast armor"] * 5)
    assert combat.armour(ann.player) == 1 + 20
    ann.types("sleep")
    academy.wait(80)
    assert "Mana: 60 of 60" in ann.types("score")


def test_a_refused_spell_costs_nothing(academy):
    ann = master_of(academy, "mage", "magic missile")
    academy.join("Bob")
    assert "cannot be harmed" in ann.types("cast magic guildmaster")
    assert "cannot fight each other" in ann.types("cast magic bob")
    assert "At whom?" in ann.types("cast magic")
    assert "No spell can be cast here" in ann.types("north", "cast magic dummy")
    assert "Mana: 60 of 60" in ann.types("score")


def test_a_kill_by_spell_earns_experience(academy):
    ann = master_of(academy, "mage", "magic missile")
    assert "You gain 7 experience" in ann.types("cast magic missile rat")


def test_a_skill_has_a_command_and_a_wait(academy):
    ann = master_of(academy, "warrior", "bash")
    assert "You slam into the dummy" in ann.types("bash dummy")
    assert combat.hit_bonus(ann.player.foe) == 1 - 10
    academy.wait(6)
    assert combat.hit_bonus(ann.player.foe) == 1
    assert "again in 6 s" in ann.types("perform bash")


def test_a_backstab_only_opens_a_fight(academy):
    ann = master_of(academy, "thief", "backstab")
    assert "by surprise" in ann.types("kill dummy", "backstab dummy")


def test_a_group_spell_leaves_strangers_out(academy):
    ann, bob, cal = (
        master_of(academy, "cleric", "group armor", 9),
        *map(academy.join, ("Bob", "Cal")),
    )
    bob.types("follow ann")
    ann.types("group bob", "cast group armor")
    assert [combat.armour(each.player) for each in (bob, cal)] == [10, 0]


def test_a_potion_heals_and_is_gone(academy):
    ann = with_things(academy, 1, 1)
    for verb in ("quaff", "drink"):
        ann.player.hp = 1
        assert "You quaff a red potion" in ann.types(f"{verb} potion")
        assert ann.player.hp > 10
    assert not ann.player.items


def test_a_foul_potion_never_kills(academy):
    ann = with_things(academy, 8)
    ann.types("quaff black")
    academy.wait(9)
    assert ann.player.hp == 1 and "Poison, for 81 s" in ann.types("affects")


def test_a_scroll_takes_a_target_and_is_kept_if_it_cannot_work(academy):
    ann, bob = with_things(academy, 9, 10, 2), academy.join("Bob")
    assert "Identify what?" in ann.types("recite identify")
    assert "is not a scroll" in ann.types("recite sword")
    assert "Damage: 2d4" in ann.types("recite scroll of identify sword")
    assert "only on you and your group" in ann.types("recite recall bob")
    assert "The Yard" in ann.types("east", "recite recall").partition("You recite")[2]
    assert [item.vnum for item in ann.player.items] == [10] and "Ann has arrived" in bob.screen


def test_a_wands_charges_are_saved(start):
    memory = start()
    assert "You wave an ash wand at the rat" in with_things(memory, 3).types("use wand rat")
    ann = start(after=memory).join("Ann")
    assert "is spent" in ann.types("use wand on dummy")
    memory.wait(2)
    assert "no charges left" in ann.types("use wand")


def test_a_staff_strikes_all_that_can_be_struck(academy):
    ann, bob = with_things(academy, 4), academy.join("Bob")
    assert "The rat is dead" in ann.types("use staff")
    assert academy.mob(DUMMY).hp < 500
    assert [each.hp == each.max_hp for each in (academy.mob(1), bob.player)] == [True, True]


def test_a_staff_passes_over_invisible_staff_who_still_see_it_work(start):
    memory = start(
        "objects: [{vnum: 90, name: a staff, keywords: [staff], type: staff, spells: armor}]"
    )
    ann, bob = with_things(memory, 90), memory.join("Bob")
    root = memory.join("Root", Role.ADMIN)
    root.types("invis")
    assert "Root" not in ann.types("use staff")
    assert [combat.armour(each.player) for each in (bob, root)] == [20, 0]
    assert "Ann" in root.screen and "Bob" in root.screen


def test_sleep_starts_no_fight_and_ends(academy):
    ann = with_things(academy, 11)
    assert "The dummy is sleeping" in ann.types("recite grey dummy", "look")
    assert not ann.player.foe
    academy.wait(91)
    assert academy.mob(DUMMY).awake


def test_the_invisible_are_overlooked_until_they_fight(academy):
    ann, bob = with_things(academy, 6), with_things(academy, 7, name="Bob")
    ann.types("quaff clear")
    assert "Ann" not in bob.types("look")
    assert "Ann is here" in bob.types("quaff yellow", "look")
    ann.types("east")
    hound = academy.game.create_mob(HOUND, ann.player.room)
    academy.wait(10)
    assert not hound.foe
    ann.types("kill hound")
    academy.wait(5)
    assert "invisibility wears off" in ann.screen


def test_sanctuary_halves_damage(academy):
    ann = with_things(academy, 5)
    ann.types("quaff white")
    combat.wound(ann.player, 10, academy.mob(DUMMY))
    assert ann.player.hp == ann.player.max_hp - 5


def test_turning_it_off_leaves_no_affect_and_loses_nothing(start):
    memory = start()
    ann = master_of(memory, "warrior", "bash")
    memory.game.create_item(5, ann.player)
    ann.types("quaff white")
    assert combat.armour(ann.player) == 2 + 20

    ann = start(plugins=(), after=memory).join("Ann")
    assert combat.armour(ann.player) == 0
    ann.types("east", "quit")

    ann = start(after=memory).join("Ann")
    assert combat.armour(ann.player) == 22 and re.search("bash +100%", ann.types("skills"))
    memory.wait(1205, step=5)
    assert combat.armour(ann.player) == 2 and "armor wears off" in ann.screen


def test_the_manuals_world_adds_a_spell_and_asks_for_a_class(start):
    (example,) = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    memory = start(example)
    ann = master_of(memory, "druid", "barkskin")
    assert "Bark creeps over you" in ann.types("cast bark")
    assert combat.armour(ann.player) == 30

    swap_world(memory.game, start().game.world)
    assert combat.armour(ann.player) == 0 and "no class yet" in ann.types("cast bark")


def test_an_exit_can_ask_for_a_class_or_an_affect(start):
    door = """{vnum: 3, name: Porch, description: Dim., exits:
        {up: {to: 1, when: 'is_class("cleric") and affected_by("armor")'}}}"""
    ann = master_of(start(f"rooms: [{door}]"), "cleric", "armor")
    assert "can't go that way" in ann.types("east", "up")
    assert "The Yard" in ann.types("cast armor", "up")


MISTAKES = """\
tables:
  spells:
    - {name: zap, aim: foe, damge: 1d4}
    - {name: nap, special: sleep, aim: foe}
    - {name: pop, aim: foe, damage: lots}
"""
DOUBTS = """\
tables:
  spells: [{name: mend, heals: 5, learned: {bard: 1}}]
objects:
  - {vnum: 50, name: a rod, keywords: [rod], type: wand, spells: fly}
  - {vnum: 51, name: a vial, keywords: [vial], type: potion, spells: [fly, mend]}
"""


def test_check_gives_the_file_and_line_of_each_mistake(mud, tmp_path):
    def check(layer, kind, *options):
        worlds = "--world", ACADEMY, "--world", folder_of(tmp_path, layer)
        found = json.loads(mud("check", "--json", *worlds, *options).stdout)[kind]
        return {problem["line"]: problem["message"] for problem in found}

    assert check(MISTAKES, "errors", "--plugin", PLUGIN) == {
        3: "unknown key `damge` in a spell; did you mean `damage`?",
        4: "`nap`: `modifies`, `pulse_hp` and sleep need `lasts_s`",
        5: "`lots` is not a number or dice such as 2d6+1",
    }
    assert check(DOUBTS, "warnings", "--plugin", PLUGIN) == {
        2: "`mend` is learned by `bard`, and there is no such class",
        4: "object 50 has no effect: there is no spell `fly`",
        5: "object 51 has only part of its effect: there is no spell `fly`",
    }
    assert check(DOUBTS, "warnings") == {
        2: "no plugin has a table `spells`; give --plugin to use it"
    }


async def test_a_character_notices_magic_and_answers_what_is_cast_on_her(tmp_path):
    async with local_game(tmp_path, HARBOUR, server={"plugins": [PLUGIN]}) as local:
        ann = await local.join("Ann")
        (mob,) = local.game.instances.mobs[min(local.game.world.characters)]
        local.game.move(ann.player, mob.room)
        for line in ("class cleric", *["practice armor"] * 3, "cast armor"):
            await ann.types(line)
        pair = Pair(mob.vnum, ann.player.id)
        assert local.app.history.actions(pair) == ("cast the spell armor",)
        assert f"{mob.name} says" in await ann.types(f"cast armor {mob.keywords[0]}")


@pytest.mark.parametrize("is_away", [False, True])
async def test_restore_gives_back_mana(tmp_path, is_away):
    async with local_game(tmp_path, HARBOUR, server={"plugins": [PLUGIN]}) as local:
        ann, root = await local.join("Ann"), await local.join("Root", "admin")
        mana = local.game.gauges["mana"]
        for line in ("class cleric", *["practice armor"] * 3, "cast armor"):
            await ann.types(line)
        left, most = mana(ann.player)
        if is_away:
            await ann.types("quit")

        await root.types("restore ann")

        ann = await local.join("Ann") if is_away else ann
        assert left < most and mana(ann.player) == (most, most)


async def test_a_characters_rule_can_ask_for_a_class(tmp_path):
    porter = """
    rooms: [{vnum: 900, name: A lodge, description: Bare., mobs: [900]}]
    mobs: [{vnum: 900, name: the porter, keywords: [porter]}]
    characters:
      - mob: 900
        personality: Stiff.
        rules:
          - {name: in, event: social, social: bow, when: is_class("mage"), effects: [say: Enter.]}
    """
    async with local_game(tmp_path, HARBOUR, porter, server={"plugins": [PLUGIN]}) as local:
        ann = await local.join("Ann", room=900)
        for name in ("thief", "mage"):
            await ann.types(f"class {name}")
            assert ("Enter." in await ann.types("bow porter")) == (name == "mage")
