"""What must stay true of the shipped world as it is edited."""

import re

STEPS = {
    "north": (0, 1, 0), "south": (0, -1, 0), "east": (1, 0, 0), "west": (-1, 0, 0),
    "up": (0, 0, 1), "down": (0, 0, -1),
}  # fmt: skip


def rules_of(world):
    return [rule for character in world.characters.values() for rule in character.rules]


def card_of(character):
    parts = ("personality", "appearance", "outfit", "dialogue_style", "background")
    return " ".join(getattr(character, part) for part in parts)


def test_there_is_enough_of_it(world):
    facts = [fact for character in world.characters.values() for fact in character.facts.values()]
    endings = [text for rule in rules_of(world) for text in rule.values_of("ending")]
    assert len(world.rooms) >= 25
    assert len(world.characters) >= 8
    assert sum(fact.clue for fact in facts) >= 20
    assert len(endings) == 4


def test_the_map_fits_a_grid_and_every_exit_leads_back(world):
    places, unvisited = {world.start: (0, 0, 0)}, [world.start]
    while unvisited:
        vnum = unvisited.pop()
        for way, exit in world.rooms[vnum].exits.items():
            back = world.rooms[exit.to].exits[way.opposite]
            assert (back.to, back.door, back.key) == (vnum, exit.door, exit.key)
            place = tuple(a + b for a, b in zip(places[vnum], STEPS[way], strict=True))
            if exit.to not in places:
                unvisited.append(exit.to)
            assert places.setdefault(exit.to, place) == place
    assert len(set(places.values())) == len(world.rooms)


def test_nothing_that_the_plot_needs_is_shared(world):
    doors = [exit for room in world.rooms.values() for exit in room.exits.values() if exit.door]
    for_sale = {vnum for mob in world.mobs.values() if mob.shop for vnum in mob.shop.sells}
    handled = {door.key for door in doors}
    for rule in rules_of(world):
        handled |= {rule.object, *rule.values_of("give")}
    assert all(door.personal for door in doors)
    assert all(world.objects[vnum].personal for vnum in handled - for_sale - {None})
    assert all({"protected", "sentinel"} <= set(world.mobs[v].flags) for v in world.characters)


def test_cards_are_short_enough_for_a_small_model(world):
    assert len(world.info.setting.split()) <= 60
    assert max(len(card_of(character).split()) for character in world.characters.values()) <= 90


def test_no_card_gives_the_game_away(world):
    assert not re.search("Thrupp|Georgie|Captain|balloon", card_of(world.characters[309]))
    assert "Oddy" not in card_of(world.characters[302]) + card_of(world.characters[308])
