import asyncio

import pytest

from mud.admin import gaps
from mud.store.clues import ToldCounts
from tests.web.site import INN, action_of, link, on_the_web, submit, words
from tools.harness.local_game import HARBOUR
from tools.harness.model_service import Reply

QUESTIONS = "/admin/questions"
SUBJECTS = [f"{word}{n}" for word in ("plums", "wolves", "comets", "taxes") for n in range(6)]
MORE_CLUES = """
rooms:
  - {vnum: 900, name: Loft, description: Bare., exits: {down: {to: 101, when: 'told("rope", 900)'}}}
mobs: [{vnum: 900, name: Nan, keywords: nan}]
characters:
  - mob: 900
    personality: Brisk.
    facts:
      knot: {text: A knot holds., clue: true}
      rope: {text: A rope hangs., clue: true, when: told("knot")}
      gull: {text: A gull nests., clue: true, when: told("knot")}
lore: [{name: flood, text: The river took the bridge., clue: true, keywords: [flood]}]
"""


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(gaps, "WAIT_S", 60)


async def test_lines_that_found_nothing_are_grouped_with_questions_first(site, admin):
    ann = await site.talk("Ann", "Is there a lighthouse?", "Have you seen the ferryman?", "Cheers")
    await site.talk("Bob", "who keeps the lighthouse", "any plums?", "Cheers")
    await ann.types("smile maren")

    page = words(await admin.get(QUESTIONS))

    assert "who keeps the lighthouse Is there a lighthouse? 2 2 any plums? 1 1 Cheers 2 2" in page
    assert "ferryman" not in page and "gesture" not in page


@pytest.mark.real
async def test_questions_with_no_word_in_common_are_grouped_by_meaning(opening):
    async with opening(topics={}) as local, on_the_web(local) as site:
        await site.talk("Ann", "Are you married?", "What is the weather like?")
        await site.talk("Bob", "Do you have a husband?")
        page = words(await (await site.admin()).get("/admin/questions"))
    assert "Do you have a husband? Are you married? 2 2 What is the weather like? 1 1" in page


async def test_no_question_is_lost_among_many_or_when_answered_with_another(site, admin, model):
    ann = await site.talk("Ann", *(f"Any {subject}?" for subject in SUBJECTS))
    pause, calls = asyncio.Event(), len(model.calls)
    model.will(Reply([pause, "Aye."]))
    await ann.begins("sayto maren Any turnips?")
    await model.until_calls(calls + 1)
    for line in ("Any lanterns?", "Have you seen the ferryman?", "Any pigeons?"):
        await ann.begins(f"sayto maren {line}")
    pause.set()
    await site.local.app.settle()
    [merged] = await site.store.log.latest(100, ann.player.id, 1)
    assert len(merged.lines) == 3

    page = words(await admin.get(QUESTIONS))

    assert all(f"{subject}?" in page for subject in SUBJECTS)
    assert (
        "more groups" in page
        and "lanterns" in page
        and "pigeons" in page
        and "ferryman" not in page
    )
    listed = await (await site.local.join("Bea", "builder")).types("ai_gaps 100")
    assert "pigeons" in listed and "ferryman" not in listed


async def test_a_builder_sees_no_name_and_no_private_line(site, admin):
    ann = await site.talk("Ann", "Does bob's cat bite?")
    await ann.types("whisper maren Any poison?")
    await site.talk("Bob")
    builder = await site.admin("Bea", "builder")

    page = await builder.get("/admin", follow_redirects=True)

    assert "Does [a player]'s cat bite?" in words(page)
    assert not any(each in page.text for each in ("poison", "Ann", "bob", "/admin/conversations"))
    assert "bob" not in (await builder.get(f"{QUESTIONS}/1")).text
    assert (await builder.get(f"{QUESTIONS}/3")).status_code == 404
    assert "Any poison?" in words(await admin.get(f"{QUESTIONS}/3"))


async def test_a_builder_teaches_the_answer_to_a_missed_question(opening, tmp_path, model):
    built, fact = tmp_path / "built", "The lighthouse is kept by <b>Old Sal</b>."
    built.mkdir()
    paths = {"data": tmp_path / "data", "worlds": [HARBOUR, built], "build": built}
    async with opening(built, paths=paths) as local, on_the_web(local) as site:
        ann = await site.talk("Ann", "Who keeps the lighthouse?")
        builder = await site.admin("Bea", "builder")
        lesson = await builder.get(link(await builder.get(QUESTIONS), "Teach"))
        teach = action_of(lesson, "teach")

        refusal = await submit(builder, teach, fact="tar " * 200)
        assert refusal.status_code == 400 and "1 to 500" in words(refusal)
        assert "tar tar" in words(refusal) and not [*built.iterdir()]

        page = words(await submit(builder, teach, fact=f"{fact}\x1b[31m\r\n"))
        assert "You taught Maren" in page and "Who keeps the lighthouse? 1 1 taught" in page
        assert "Old Sal" in (built / "built.yaml").read_text()
        assert (await site.store.audit.latest(2))[1][1:] == (
            "Bea",
            "taught Maren (100) the fact `the_lighthouse_is_kept_by`",
        )

        await ann.types("sayto maren who keeps the lighthouse")
        assert fact in model.writer_calls[-1].text
        assert "No line in the log is waiting" in words(await builder.get(QUESTIONS))


async def test_optional_clues_are_set_apart_from_those_that_lead_on(opening):
    async with opening(MORE_CLUES) as local, on_the_web(local) as site:
        await site.talk("Ann", "Have you seen the ferryman?", "Tell me about the flood")
        await site.talk("Bob")
        page = words(await (await site.admin()).get("/admin/clues"))

    leading, _, optional = page.partition("Optional")
    assert "of 2 players" in page and "A knot holds. 0" in leading and "A rope hangs" in leading
    assert "A gull nests" in optional and "after dark. 1" in leading
    assert "took the bridge. 1" in optional


async def test_clues_are_counted_anew_only_from_saves_that_have_changed(site, admin, monkeypatch):
    read, reading = [], ToldCounts._read
    monkeypatch.setattr(ToldCounts, "_read", lambda c, ids: read.extend(ids) or reading(c, ids))
    ann = await site.talk("Ann", "Have you seen the ferryman?")
    bob = await site.local.join("Bob", room=INN)
    await ann.types("quit")
    assert "after dark. 1" in words(await admin.get("/admin/clues"))

    read.clear()
    await bob.types("sayto maren Have you seen the ferryman?")
    assert "after dark. 2" in words(await admin.get("/admin/clues"))
    assert read == [bob.player.id]

    await site.store.accounts.delete(2)
    page = words(await admin.get("/admin/clues"))
    assert "of 1 player " in page and "after dark. 1" in page
