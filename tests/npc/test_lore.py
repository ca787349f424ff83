"""Knowledge that several characters share."""

import json

import pytest

from mud.content.loader import load_world
from mud.llm.openai.dialect import prompt_tokens
from mud.llm.requests import ChatMessage
from mud.rules.language import BUILT_IN
from tests.support.fixtures import INN
from tools.harness.local_game import HARBOUR, folder_of, local_game

FLOOD = "The flood took the old bridge nine years ago."
LANDING = "Brandy is landed under the mill."
LORE = f"""
mobs: [{{vnum: 900, name: Odo, keywords: [odo], flags: [sentinel]}}]
rooms: [{{vnum: 900, name: A shed, description: Bare., mobs: [900]}}]
characters: [{{mob: 900, personality: Sly.}}]
factions: [{{name: smugglers, members: [900]}}]
lore:
  - {{name: flood, text: {FLOOD}}}
  - {{name: landing, text: {LANDING}, known_by: smugglers, keywords: [contraband]}}
  - {{name: bell, text: The chapel bell is cracked., known_by: [100, 900], clue: true}}
  - {{name: vault, text: The vault lies below the well., when: flag("trusted") and alone}}
"""


@pytest.fixture
async def inn(opening):
    async with opening(LORE) as local:
        yield local


async def test_with_no_model_lore_is_said_as_written_and_explained(tmp_path):
    async with local_game(tmp_path, HARBOUR, LORE) as local:
        ann = await local.join("Ann", "admin", INN)

        assert FLOOD in await ann.types("ask maren what took the old bridge?")
        assert "lore:flood (asked about)" in await ann.types("ai_why maren")


@pytest.mark.parametrize("line", ["where is brandy landed?", "got any contraband for me, friend?"])
async def test_lore_is_in_the_prompt_of_those_who_know_it_only(inn, ann, model, line):
    await ann.types(f"ask maren {line}")
    assert LANDING not in model.writer_calls[-1].text

    bob = await inn.join("Bob", room=900)
    await bob.types(f"ask odo {line}")
    assert LANDING in model.writer_calls[-1].text


async def test_a_clue_arrives_and_is_noted_once_whoever_tells_it(inn, ann):
    assert "The chapel bell is cracked." in await ann.types("ask maren is the chapel bell cracked?")
    inn.game.move(ann.player, inn.game.rooms[900])
    await ann.types("ask odo is the chapel bell cracked?")

    assert [entry.source for entry in ann.player.story.journal] == ["Maren"]


async def test_lore_leaves_history_when_its_condition_stops_holding(opening, model):
    async with opening(LORE, ai={"small_model": True}) as inn:
        ann = await inn.join("Ann", room=INN)
        ann.player.story.flags.add("trusted")
        await ann.types("ask maren where does the vault lie?")
        await ann.types("ask maren lovely day")
        assert "below the well" in model.writer_calls[-1].text

        ann.player.story.flags.clear()
        await ann.types("ask maren and where was that?")
        assert "below the well" not in model.writer_calls[-1].text


@pytest.mark.parametrize("topics", [{"model": "words"}, pytest.param({}, marks=pytest.mark.real)])
async def test_much_lore_is_searched_and_adds_little_to_a_prompt(opening, model, topics):
    filler = "and a wet grey gull sat on top of its mast for a day and a night, or so they all say"
    lore = [{"name": f"l{n}", "text": f"Barge {n} sank at the weir, {filler}."} for n in range(60)]
    lore.append({"name": "flood", "text": FLOOD})
    lines = ["which barge sank at the weir?", "did barge 7 sink?", "what took the old bridge?"]
    sizes = []
    for layers in ((), (json.dumps({"lore": lore}),)):
        async with opening(*layers, topics=topics) as inn:
            ann = await inn.join(f"Ann{'e' * len(layers)}", room=INN)
            for line in lines:
                await ann.types(f"ask maren {line}")
                sizes.append(prompt_tokens([ChatMessage("user", model.writer_calls[-1].text)]))

    assert FLOOD in model.writer_calls[-1].text
    assert all(0 < more - less <= 150 for less, more in zip(sizes[:3], sizes[3:], strict=True))


async def test_lore_does_not_pile_up_in_a_small_models_prompt(opening, model):
    filler = "and a wet grey gull sat on top of its mast for a night"
    boats = ("barge", "ketch", "yawl", "sloop", "wherry", "punt", "coracle")
    lore = [{"name": boat, "text": f"The {boat} sank at the weir, {filler}."} for boat in boats]
    async with opening(json.dumps({"lore": lore}), ai={"small_model": True}) as inn:
        ann = await inn.join("Ann", room=INN)
        for boat in boats:
            await ann.types(f"ask maren where did the {boat} sink at the weir?")
            assert f"The {boat} sank" in model.writer_calls[-1].text

    assert max(call.text.count("grey gull") for call in model.writer_calls) <= 4


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("known_by: [smuglers]", "unknown faction `smuglers`; did you mean `smugglers`?"),
        ("known_by: [4242]", "there is no mob 4242"),
        ("when: trust > 3", "meters can be read only inside their character"),
        ("when: has(4242)", "there is no object 4242"),
        ("}\n  - {name: x, text: Again.", "repeated name: lore `x`"),
    ],
)
def test_a_slip_is_a_load_error_with_its_line(tmp_path, keys, cause):
    layer = folder_of(tmp_path, f"{LORE}  - {{name: x, text: So., {keys}}}\n")
    [error] = load_world([HARBOUR, layer], BUILT_IN).errors

    assert cause in error.message
    assert error.line == (layer / "world.yaml").read_text().count("\n")
