"""What characters know with no writing: the way, the room and their wares."""

import re
from pathlib import Path

import pytest

from tools.harness.local_game import local_game

TBAMUD = Path(__file__).parents[3] / "shared" / "worlds" / "tbamud"
TOWN = """
zones: [{vnum: 1, name: Town}, {vnum: 2, name: Moor}]
lore: [{name: oven, text: The bakery has the oldest oven in town.}]
objects:
  - {vnum: 1, name: a loaf of bread, keywords: [loaf, bread], cost: 3}
  - {vnum: 2, name: a lamp, keywords: [lamp], cost: 12}
  - {vnum: 3, name: a locket, keywords: [locket], personal: true}
mobs:
  - {vnum: 1, name: Gil, keywords: [gil], flags: [sentinel], shop: {sells: [2]}}
  - {vnum: 2, name: the baker, keywords: [baker], flags: [sentinel], shop: {sells: [1]}}
  - {vnum: 3, name: Fox, keywords: [fox], flags: [sentinel, secret]}
  - {vnum: 4, name: Piet, keywords: [piet], flags: [sentinel]}
  - {vnum: 5, name: a cat, keywords: [cat], flags: [sentinel]}
characters:
  - mob: 1
    personality: Helpful.
    topics: {piet: {examples: ["Where is Piet?"], facts: [gone]}}
    facts: {gone: {text: He has gone to sea.}}
rooms:
  - vnum: 1
    zone: 1
    name: The Square
    description: Wide.
    mobs: [1, 3, 5]
    objects: [2, 3]
    exits:
      n: 2
      s: 10
      e: {to: 5, when: flag("knows")}
      w: {to: 6, door: bookcase, state: closed}
      u: {to: 7, door: door, state: locked}
      d: 8
  - {vnum: 2, zone: 1, name: Bakery Lane, description: Long., mobs: [4], exits: {n: 3}}
  - {vnum: 3, zone: 1, name: The West Gate, description: Old., exits: {e: {to: 4, door: door}}}
  - {vnum: 4, zone: 1, name: The Bakery, description: Warm., mobs: [2, 3]}
  - {vnum: 5, zone: 1, name: The Grotto, description: Damp.}
  - {vnum: 6, zone: 1, name: The Study, description: Dusty.}
  - {vnum: 7, zone: 1, name: The Loft, description: Low.}
  - {vnum: 8, zone: 1, name: The Den, description: Dim., flags: [secret], exits: {d: 9}}
  - {vnum: 9, zone: 1, name: The Crypt, description: Cold.}
  - {vnum: 10, zone: 2, name: The Moor, description: Bleak.}
"""
BAKERY = "The Bakery is two north, then east."
NO_IDEA = "Hm. I couldn't say."


def said(screen):
    return " ".join(re.findall(r"(?m)^(?!You)[\w ]+ (?:says|whispers)[^,]*, '(.*)'$", screen))


@pytest.fixture
async def town(tmp_path):
    async with local_game(tmp_path, TOWN) as local:
        yield local


async def test_questions_are_answered_from_the_game(town):
    ann = await town.join("Ann")
    answers = {
        "Where is the bakery?": BAKERY,
        "excuse me, how do I get to the nearest bakery from here": BAKERY,
        "Do you know where the bakery is?": BAKERY,
        "Is there a bakery around here?": BAKERY,
        "which way to bakery lane, please?": "Bakery Lane is just north from here.",
        "I'm looking for the baker.": "The baker is two north, then east.",
        "Where can I buy some bread?": "The baker sells a loaf of bread, two north, then east.",
        "where's the cat": "A cat is here.",
        "How much is the lamp?": "I sell a lamp for 12 gold.",
        "What do you sell?": "I sell a lamp.",
        "Who else is here?": "Besides us, I see a cat here.",
        "What's in this room?": "I see a locket and a lamp here.",
        "Where is Piet?": "He has gone to sea.",
        "Where is the baker's hat?": NO_IDEA,
        "Where is the baker from?": NO_IDEA,
        "I like the bakery.": "The bakery has the oldest oven in town.",
        "How do I get there?": BAKERY,
    }

    assert {line: said(await ann.types(f"ask gil {line}")) for line in answers} == answers
    assert not ann.player.story.journal


async def test_a_route_is_not_said_twice_for_a_denial_beside_it(tmp_path, model):
    async with local_game(tmp_path, TOWN, ai={"backend": model.url}) as local:
        ann = await local.join("Ann")
        model.will("Go somewhere.")
        route = said(await ann.types("ask gil where is the baker?")).removeprefix("Go somewhere. ")
        model.will(f"{route} He never shuts.")
        assert said(await ann.types("ask gil and where is the baker?")).count(route) == 1


async def test_nothing_hidden_is_given_away(town):
    ann, _ = await town.join("Ann"), await town.join("Bob")

    for subject in ("grotto", "study", "loft", "den", "crypt", "moor", "Fox", "Bob"):
        assert said(await ann.types(f"ask gil how do I find the {subject}?")) == NO_IDEA
    assert said(await ann.types("ask gil who is here?")) == (
        "Besides us, I see another visitor and a cat here."
    )


async def test_a_way_that_one_player_has_found_is_whispered_to_them(town):
    ann, bob = await town.join("Ann"), await town.join("Bob")
    ann.player.story.flags.add("knows")

    assert "The Grotto is just east" in await ann.types("ask gil which way to the grotto?")
    assert "east from here" not in bob.screen
    await ann.types("ask gil which way to the bakery?")
    assert BAKERY in bob.screen


async def test_a_character_may_give_no_directions(tmp_path):
    layer = "characters: [{mob: 1, personality: Lost., gives_directions: false}]"
    async with local_game(tmp_path, TOWN, layer) as local:
        ann = await local.join("Ann")

        assert said(await ann.types("ask gil which way to the west gate?")) == NO_IDEA


@pytest.mark.parametrize("small", [False, True])
async def test_a_garbled_route_or_price_is_replaced_and_a_right_one_kept(tmp_path, model, small):
    ai = {"backend": model.url, "writer_model": "writer", "small_model": small}
    cases = [
        ("where is the bakery?", "The bakery is two east, then north.", BAKERY),
        ("where's the bakery?", "The bakery is north, then east.", BAKERY),
        ("which way is the bakery?", "The bakery is not two north, then east.", BAKERY),
        ("how do I find the bakery?", "Go two north, then one east, to the bakery.", None),
        ("where is the west gate?", "The West Gate is two north, friend.", None),
        ("how much is the lamp?", "A lamp is two gold.", "I sell a lamp for 12 gold."),
        ("what does a lamp cost?", "I sell the lamp for 12 gold, friend.", None),
    ]
    async with local_game(tmp_path, TOWN, ai=ai) as local:
        ann = await local.join("Ann")
        for line, written, instead in cases:
            model.will(written)

            assert said(await ann.types(f"ask gil {line}")) == (instead or written)


@pytest.mark.real
async def test_a_midgaard_guard_directs_you_to_the_bakery(tmp_path):
    async with local_game(tmp_path, TBAMUD, game={"every_mob_talks": True}) as local:
        guards = [*local.game.instances.mobs[3060]]
        ann = await local.join("Ann", room=guards[0].room.vnum)
        reply = said(await ann.types("ask cityguard where is the bakery?"))

        legs = re.findall(r"(two |three |four |five )?\b(north|east|south|west|up|down)\b", reply)
        for count, way in legs:
            for _ in range(["", "two ", "three ", "four ", "five "].index(count) + 1):
                await ann.types(way)
        assert ann.player.room.name == "The Bakery", reply
