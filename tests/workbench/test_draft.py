import asyncio
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mud.content.loader import load_world
from mud.content.problems import Findings
from mud.rules.language import BUILT_IN
from mud.workbench.drafting.document import as_world_file
from mud.workbench.drafting.proposal import propose
from mud.workbench.interviews.table import read_interview
from tools.harness.local_game import HARBOUR
from tools.harness.model_service import Refusal

SHOP = """
rooms: [{vnum: 1, name: The Bakery, description: Flour lies on the oven., mobs: [5]}]
objects: [{vnum: 1, name: a rye loaf, keywords: loaf}]
mobs: [{vnum: 5, name: the baker, keywords: baker, description: He is scarred., shop: {sells: 1}}]
"""
ANSWER = {
    "personality": "Gruff and fair.",
    "greeting": '"*nods* Morning."',
    "question": "Where were you born?",
    "answer": "I was born among shepherds.",
}
AWKWARD = [
    "null",
    "a: b # c",
    "*x",
    "=1+1 ok",
    "one\n#| two\tx",
    "\x1b[2Jhi",
    "\ud800ok",
    "x" * 999,
]


@pytest.fixture
def shop(blank):
    return blank.write("shop.yaml", SHOP).folder


@pytest.fixture
def draft(mud, model, shop):
    def run(*options, vnum=5, world=shop):
        options = "--world", world, "--ai", model.url, "--model", "scribe", *options
        return asyncio.to_thread(mud, "draft", vnum, *options)

    return run


async def test_a_draft_is_a_layer_that_passes_the_check_and_holds_its_own_interview(
    draft, mud, model, shop, tmp_path
):
    model.checker = json.dumps(ANSWER)

    printed = (await draft()).stdout
    saved = await draft("--out", "mine/baker.yaml")

    assert (saved.exit_code, saved.stdout) == (0, "")
    assert (tmp_path / "mine/baker.yaml").read_text() == printed
    assert all(seen in model.calls[0].text for seen in ("scarred", "on the oven", "rye loaf"))
    baker = load_world([shop, Path("mine")], BUILT_IN).world.characters[5]
    assert (baker.personality, baker.greeting) == ("Gruff and fair.", "Morning.")
    assert [fact.text for fact in baker.facts.values()] == [ANSWER["answer"]]
    assert baker.topics["work"].facts == ("work",)
    layers = "--world", shop, "--world", "mine"
    assert "0 errors, 0 warnings" in mud("check", *layers).stdout
    asked = await asyncio.to_thread(mud, "interview", "mine/baker.yaml", *layers, "--ai", "mock")
    assert "fact 1/1" in asked.stdout


async def test_no_file_is_overwritten_and_no_model_asked_in_vain(draft, model, tmp_path):
    (tmp_path / "baker.yaml").write_text("# mine")

    assert "exists already" in (await draft("--out", "baker.yaml")).stderr
    assert "No mob has the vnum 6" in (await draft(vnum=6)).stderr
    in_place = await draft("--out", HARBOUR / "new.yaml", vnum=100, world=HARBOUR)
    assert "in a later layer" in in_place.stderr
    assert ((tmp_path / "baker.yaml").read_text(), [*model.calls]) == ("# mine", [])


async def test_a_written_character_is_only_added_to_and_keeps_her_secrets(draft, model):
    model.checker = json.dumps(ANSWER)
    before = load_world([HARBOUR], BUILT_IN).world.characters[100]

    await draft("--out", "mine/maren.yaml", vnum=100, world=HARBOUR)

    after = load_world([HARBOUR, Path("mine")], BUILT_IN).world.characters[100]
    assert (after.personality, after.greeting) == (before.personality, before.greeting)
    assert after.topics == before.topics
    assert after.facts.items() > before.facts.items()
    sent = " ".join(call.text for call in model.calls)
    assert not any(fact.text in sent for fact in before.facts.values())


async def test_a_model_that_refuses_gives_the_cause_and_one_that_babbles_an_outline(draft, model):
    model.checker = Refusal(401, "Bad key")
    refused = await draft()
    model.checker = "Sure! Here you go:"
    babbled = await draft()

    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "Bad key" in refused.stderr
    assert "nothing usable for: card, lines, work" in babbled.stderr
    assert "This place is The Bakery." in babbled.stdout


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_whatever_a_model_says_the_world_loads_and_the_interview_can_be_read(shop, tmp_path, data):
    said = st.sampled_from([*AWKWARD, None, 7, ["a"], {"text": "b"}]) | st.text()

    async def ask(_, request):
        return {key: data.draw(said) for key in request.schema["properties"]}

    world, file, findings = (
        load_world([shop], BUILT_IN).world,
        tmp_path / "d" / "d.yaml",
        Findings(),
    )
    proposal = asyncio.run(propose(world, world.mobs[5], None, ask))
    file.parent.mkdir(exist_ok=True)
    file.write_text(as_world_file(proposal, None, data.draw(st.text())))

    loaded = load_world([shop, file.parent], BUILT_IN)
    assert (loaded.errors, loaded.warnings) == ([], [])
    assert loaded.world.characters[5].personality == proposal.card["personality"]
    assert read_interview(file, findings)
    assert not findings.errors
