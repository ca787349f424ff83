"""What `mud.api` promises. Add to these tables; never change or remove an entry."""

import dataclasses
import inspect
import re
from pathlib import Path

import pytest

from mud import api

CREATURE = """name level hp max_hp room in_game heal(amount) position foe items stealth perception
    hurt(amount,by=None) sleep(seconds,by=None)"""
PROMISED = {
    "Api": """command(name,*aliases,role='player',position='resting',free_text=False) on(kind)
        effect(function) condition(function) modifier(stat) every(seconds) after(seconds,function)
        saved(player) saved_world() players room(vnum) now random gauge(function) score(function)
        use(function) table(name,entry,file=None) check(table) mobs start_room""",
    "Args": "rest split(usage)",
    "Refusal": "",
    "Creature": CREATURE,
    "Mob": f"{CREATURE} vnum keywords",
    "Player": f"""{CREATURE} id gold show(text) find(words) has_flag(name) has(vnum) give(vnum)
        take(vnum) move_to(vnum) group find_item(words,type='') can_attack(target) rooms_in_reach()
        teleport(room) seen_doing(deed,target=None)""",
    "Room": "vnum name players mobs show(text,*,but=None) items flags",
    "Item": "vnum name info charges spend()",
    "ObjectInfo": """vnum name keywords type flags personal cost weight damage armor hit_bonus
        damage_bonus spells spell_level""",
    "Dice": "",
    "Started": "",
    "Entered": "player",
    "Left": "player",
    "Restored": "player",
    "Moved": "player origin destination",
    "Spoken": "speaker text manner target",
    "Action": "event actor target item social",
    "Died": "victim killer room",
    "ObjectVnum": "",
    "RoomVnum": "",
}
MANUAL = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text()


def members(kind):
    if not inspect.isclass(kind):
        return
    if dataclasses.is_dataclass(kind):
        yield from (field.name for field in dataclasses.fields(kind))
    for owner in (each for each in kind.__mro__ if each.__module__.startswith("mud.")):
        for name, member in vars(owner).items():
            if not name.startswith("_"):
                yield name + parameters(member) if inspect.isfunction(member) else name


def parameters(method):
    _, *others = inspect.signature(method).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in others])
    return str(bare).replace(" ", "")


def test_the_module_has_the_promised_names_and_no_others():
    assert {name for name in vars(api) if name[0] != "_"} == set(api.__all__) == set(PROMISED)


@pytest.mark.parametrize("name", PROMISED)
def test_each_has_the_promised_members_and_the_manual_names_them(name):
    assert set(members(getattr(api, name))) == set(PROMISED[name].split())
    for word in (name, *(each.partition("(")[0] for each in PROMISED[name].split())):
        assert re.search(rf"\b{word}\b", MANUAL), word
