"""The mystery, played from the first room to each ending. This file spoils it."""

from random import Random

import pytest

from mud.npc.words import words_of

TRUTH, SECRET = "THE LAMP GOES OUT", "A QUIET LIFE"
CHOICES = {
    TRUTH: ("Lamp Cottage", "give compass connie"),
    SECRET: ("The Village Hall", "give form tibbs"),
}

# Where to stand, what to type, and what must come of it.
TO_THE_KITE = [
    ("The Village Hall", "say Who is it that has gone missing?", "ninety-nine"),
    ("The Parish Office", "say Do you know where Oddy went?", "visit his aunt"),
    ("The Bus Halt", "say Was the bus running last Monday?", "axle broke"),
    ("The Parish Office", "show waybill pask", "records room"),
    ("The Records Room", "get blotter", "inky blotter"),
    ("The Parish Office", "show blotter pask", "I made him up"),
    ("Puddle Lane", "unlock door", "unlock"),
    ("Puddle Lane", "open door", "open"),
    ("The Workshop", "get kite", "mended kite"),
    ("The Tree House", "give kite midge", "first mate"),
]
ASK_MIDGE = ("The Tree House", "say So where is Mr Oddy hiding?", "lime kiln")
TO_THE_SILK = [
    ("Dunnock's Stores", "say Have you picked up any gossip lately?", "body in his wheelbarrow"),
    ("The Allotments", "say I hear there was a body in that wheelbarrow", "gap in the beans"),
    ("Behind the Beans", "get overcoat", "brown overcoat"),
    ("The Allotments", "show overcoat spratt", "iron tower key"),
    ("St Osyth's Church", "unlock hatch", "unlock"),
    ("St Osyth's Church", "open hatch", "open"),
    ("The Clock Room", "get silk", "orange silk"),
    ("The Thrupp Museum", "show silk cosmo", "never touched salt water"),
]
TO_THE_CHOICE = [
    ("The Lime Kiln", "say Captain Thrupp, I presume", "I am Georgie Thrupp"),
    ("The Lime Kiln", "say Please come home with me", "what Connie thinks"),
    ("Lamp Cottage", "say Tell me a little about your sister Georgie", "never wanted a heroine"),
    ("The Lime Kiln", "say Are you ready to come back home?", "You choose"),
]
SOLUTION = [*TO_THE_KITE, ASK_MIDGE, *TO_THE_SILK, *TO_THE_CHOICE]


async def play(sleuth, steps):
    for place, line, expected in steps:
        assert expected in await sleuth.at(place, line), line


async def follow_hints(sleuth):
    seen = []
    while not sleuth.endings:
        hint = await sleuth.hint()
        assert hint not in seen
        seen.append(hint)
        await sleuth.obey(hint)


@pytest.mark.parametrize(
    "topics",
    [pytest.param({"model": "words"}, id="words"), pytest.param({}, marks=pytest.mark.real)],
)
@pytest.mark.parametrize(("chosen", "other"), [(TRUTH, SECRET), (SECRET, TRUTH)])
async def test_each_ending_can_be_won_and_shuts_out_the_other(arrive, chosen, other):
    ann = await arrive("Ann")
    await play(ann, SOLUTION)
    assert chosen in await ann.at(*CHOICES[chosen])
    assert "back to you" in await ann.at(*CHOICES[other])
    assert ann.endings == [chosen]


def test_the_solution_is_not_worded_like_any_example(world):
    topics = [topic for who in world.characters.values() for topic in who.topics.values()]
    examples = [words_of(example) for topic in topics for example in topic.examples]
    said = [words_of(line)[1:] for _, line, _ in SOLUTION if line.startswith("say ")]
    assert said
    assert [words for words in said if words in examples] == []


async def test_the_liar_holds_out_until_he_has_seen_both_papers(arrive):
    ann = await arrive("Ann")
    await ann.at("The Records Room", "get blotter")
    shown = await ann.at(
        "The Parish Office",
        "say You are lying",
        "show blotter pask",
        "give blotter pask",
        "ask pask about the key",
    )
    assert "made him up" not in shown
    assert "cannot lend keys" in shown
    await play(ann, TO_THE_KITE[1:4])
    assert "I made him up" in await ann.types("give blotter pask")


async def test_finding_the_missing_man_is_not_enough_without_proof(arrive):
    ann = await arrive("Ann")
    await play(ann, [*TO_THE_KITE, ASK_MIDGE])
    assert "jumble sale" in await ann.at("The Lime Kiln", "say You are Captain Thrupp!")
    assert "I am Georgie" not in await ann.types("say Who are you?")


async def test_mislaid_tokens_are_handed_over_again(arrive):
    ann = await arrive("Ann")
    await play(ann, SOLUTION)
    await ann.at("The Green", "drop all")
    await follow_hints(ann)
    assert ann.endings == [TRUTH]


async def test_a_rival_who_goes_first_and_does_his_worst_spoils_nothing(arrive):
    ann, bob = await arrive("Ann"), await arrive("Bob")
    await play(bob, SOLUTION)
    await bob.at(*CHOICES[SECRET])
    earned = {"The Workshop", "The Clock Room", "Behind the Beans", "The Lime Kiln"}
    assert earned.isdisjoint(ann.routes())

    async def play_with_bob_ahead(steps):
        for step in steps:
            await bob.at(step[0], "get all")
            for mob in bob.player.room.mobs:
                await bob.types(f"kill {mob.keywords[0]}")
            await play(ann, [step])

    await play_with_bob_ahead(TO_THE_KITE)
    assert "Not with people listening" in await ann.at(*ASK_MIDGE[:2])
    assert "The Lime Kiln" not in ann.routes()
    await ann.at("The School Yard", "get telephone")
    await bob.at("Puddle Lane", "close door", "lock door")
    assert "The Workshop" in ann.routes()
    await play_with_bob_ahead([("The Tree House", "show telephone midge", "journal")])
    assert "lime kiln" in await ann.types("journal")
    await play_with_bob_ahead(TO_THE_SILK + TO_THE_CHOICE)
    await ann.at(*CHOICES[TRUTH])
    assert (ann.endings, bob.endings) == ([TRUTH], [SECRET])


async def test_hints_alone_lead_to_an_ending(arrive):
    ann = await arrive("Ann")
    await follow_hints(ann)
    assert "The case is closed" in await ann.hint()


@pytest.mark.parametrize("seed", range(4))
async def test_hints_still_lead_to_an_ending_among_aimless_actions(arrive, world, seed):
    ann, dice = await arrive("Ann"), Random(seed)
    homes = {room.name: vnum for room in world.rooms.values() for vnum in room.mobs}
    next_door = {room.name for room in world.rooms.values() if room.zone == 4}
    for _ in range(30):
        place = dice.choice([name for name in ann.routes() if name not in next_door])
        await ann.at(place, "get all")
        if character := world.characters.get(homes.get(place)):
            who = world.mobs[character.mob].keywords[0]
            for topic in dice.sample(list(character.topics.values()), 3):
                await ann.types(f"say {topic.examples[0]}")
            await ann.types(f"give all {who}")
        if not ann.endings and dice.random() < 0.4:
            await ann.obey(await ann.hint())
    await follow_hints(ann)
    assert len(ann.endings) == 1
