"""The prompt that a small model gets, and the guards on what it writes."""

from types import SimpleNamespace

import pytest

from mud.llm.openai.dialect import arrange
from mud.npc.knowledge.close_reading import CloseReading
from mud.npc.knowledge.facts import unsaid
from mud.npc.words import in_first_person
from mud.npc.writing import small_prompt
from tests.support.fixtures import INN
from tools.harness.model_service import ModelService, Refusal

SKIFF = "Tobin took the skiff out on Tuesday, after dark."
FERRYMAN = "ask maren have you seen the ferryman?"


@pytest.fixture
async def inn(opening):
    async with opening(ai={"small_model": True}) as game:
        yield game


@pytest.fixture
def read_closely(opening, monkeypatch):
    """Asks Maren a line, with a reader that gives `score` to the passages that have `word`."""

    async def ask(line, word, score, likeness=0.3, told=(), layers=()):
        reader = SimpleNamespace(
            likeness=lambda _, passages: [likeness if word in each else 0.3 for each in passages],
            score=lambda _, passages: [score if word in each else -99 for each in passages],
        )
        monkeypatch.setattr(CloseReading, "_load", lambda _: reader)
        monkeypatch.setattr("mud.npc.models.Models.embedded", True)
        async with opening(*layers, ai={"small_model": True}) as inn:
            inn.app.close_reading.start().result(10)
            ann = await inn.join("Ann", room=INN)
            for each in told:
                await ann.types(f"say {each}")
            return said(await ann.types(f"say {line}"))

    return ask


def card_first(scores):
    return sorted(scores, key=lambda piece: "twenty" not in piece.text)


def said(screen):
    return " ".join(line[13:-1] for line in screen.splitlines() if line.startswith("Maren says"))


@pytest.mark.parametrize(
    "garbled",
    [
        "I don't know anything.",
        "Ah, yes. He sailed away to seek his fortune.",
        "Ask Mrs Pinch.",
        "I didn't witness anything involving a skiff.",
        "I'll take the skiff out on Tuesday after dark, Tobin.",
    ],
)
async def test_a_clue_is_neither_denied_nor_replaced(ann, model, garbled):
    model.will(garbled)

    assert said(await ann.types(FERRYMAN)).removeprefix("Ah, yes. ") == SKIFF


async def test_nothing_is_added_to_an_answer(ann, model):
    model.will("Tobin took the skiff on Tuesday after dark. He wore a green woollen cap.")

    assert said(await ann.types(FERRYMAN)) == "Tobin took the skiff on Tuesday after dark."


@pytest.mark.parametrize("made_up", ["It lies in Ashwood.", "It is nine miles.", "Go 4 miles."])
async def test_a_made_up_name_or_number_becomes_an_admission(ann, model, made_up):
    model.will(made_up)

    assert said(await ann.types("say where is the mill?")) == "That, I don't know."


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("what is your name?", "My name is Maren."),
        ("what are you wearing?", "I have my canvas apron on."),
        ("where are we?", "We are in the Drowned Bell."),
    ],
)
async def test_the_card_and_the_scene_are_knowledge(ann, model, line, written):
    model.will(written)

    assert said(await ann.types(f"say {line}")) == written


@pytest.mark.parametrize("opening_words", ["Ah, yes.", "*shrugs*"])
async def test_an_interjection_is_not_left_to_stand_for_an_answer(ann, model, opening_words):
    model.will(f"{opening_words} Some rich fellow bought it.")

    assert said(await ann.types("say who owns the mill?")) == "That, I don't know."


async def test_ignorance_is_never_admitted_twice_in_the_same_words(ann, model):
    model.writer = "I don't know that. Perhaps it was the miller."

    replies = [said(await ann.types(f"say who made thing {name}?")) for name in "bcdefgh"]

    assert len(set(replies)) == len(replies) and "miller" not in " ".join(replies)


async def test_nothing_is_said_twice_unless_asked_for(ann, model):
    model.writer = "The tide is turning tonight. Mind the steps."

    assert "Mind the steps." in await ann.types("say hello")
    assert "tide" not in await ann.types("say I like cats")
    assert "tide" in await ann.types("say say that again")


async def test_the_players_words_are_not_echoed(ann, model):
    model.will("Fine day today! It was a hard winter.", "Well, I have a dog.")

    assert said(await ann.types("say fine day today")) == "It was a hard winter."
    assert "dog" not in said(await ann.types("say I have a dog"))


async def test_a_memory_is_quoted_and_not_taken_for_its_own(ann, model):
    await ann.types("say My wife is called Rose.")
    model.will("My wife is called Rose.")

    assert said(await ann.types("say what is my wife called?")) == "Your wife is called Rose."
    assert 'told you: "My wife is called Rose."' in model.writer_calls[-1].text


@pytest.mark.parametrize(
    "line", ["which cart carried me?", "which is my cart?", "remember what hay cart I took?"]
)
async def test_asked_about_the_player_it_is_told_to_remind_them(ann, model, line):
    await ann.types("say A hay cart carried me.")
    await ann.types(f"say {line}")

    assert small_prompt.REMIND in model.writer_calls[-1].body["messages"][-1]["content"]


async def test_each_prompt_continues_the_last_so_that_nothing_is_read_twice(ann, model):
    for line in (FERRYMAN, "say when was that?", "say thank you"):
        await ann.types(line)

    first, second, third = (call.body["messages"] for call in model.writer_calls)
    assert second[: len(first)] == first and third[: len(second)] == second
    assert third[-1]["content"].endswith("thank you") and "Scene" not in third[-1]["content"]


async def test_the_guards_apply_when_failover_lands_on_a_small_model(opening, model, monkeypatch):
    monkeypatch.setattr(
        "mud.llm.gateway.Gateway._is_small", lambda _, backend: backend and not backend.primary
    )
    model.writer = model.checker = Refusal(401, "No.")
    async with (
        ModelService("Ask Mrs Pinch.", '{"did": "said hello", "tone": "kind"}') as spare,
        opening(ai={"fallbacks": [{"url": spare.url}]}) as inn,
    ):
        ann = await inn.join("Ann", room=INN)

        assert "Pinch" not in await ann.types("say who can help me?")
        assert small_prompt.INSTRUCTIONS not in model.writer_calls[0].text
        assert small_prompt.INSTRUCTIONS in spare.writer_calls[0].text
        assert "enough of your" in model.writer_calls[0].text
        assert "enough of your" not in spare.writer_calls[0].text
        assert ann.player.story.relationships[100].meters["trust"] == 15


@pytest.mark.parametrize(
    ("readers_score", "written", "heard"),
    [
        (9, "I have kept it for twenty years.", "I have kept it for twenty years."),
        (-30, "I have kept it for twenty years.", "That, I don't know."),
        (-4, "I have kept it for twenty years.", "I have kept it for twenty years."),
        (-4, "Oh, since the great flood came.", "That, I don't know."),
        (20, "Since the reign of Queen Maud.", "That, I don't know."),
        (-4, "I don't know how long.", "I don't know how long."),
    ],
)
async def test_the_more_the_reader_doubts_the_less_is_let_through(
    read_closely, model, readers_score, written, heard
):
    model.writer = written

    assert await read_closely("how long in this trade?", "twenty", readers_score) == heard


@pytest.mark.parametrize(
    "written",
    ["Maren of Ashwood.", "No, not likely.", "I don't know.", "That is beyond my knowledge."],
)
async def test_what_the_reader_is_sure_of_is_said_if_the_model_fails(read_closely, model, written):
    model.writer = written

    assert await read_closely("is there a way to call on you?", "name", 20) == "My name is Maren."


async def test_what_was_just_said_is_not_denied(read_closely, model):
    model.will("It was on Tuesday, after dark, that Tobin took the skiff out.", "I can't say.")

    assert await read_closely("when?", "Tuesday", 20, told=["Where is the ferryman?"]) == SKIFF


@pytest.mark.parametrize(
    ("written", "heard"),
    [
        ("I can't say.", "I can't say."),
        ("Oh yes, with a crew of smugglers and their dog.", "That, I don't know."),
        ("No, not on foot.", SKIFF),
        ("I am 100% sure.", "I am 100% sure."),
    ],
)
async def test_asked_yes_or_no_of_the_last_fact_it_repeats_that_only_to_explain_a_no(
    read_closely, model, written, heard
):
    model.will(SKIFF, written)

    assert await read_closely("did he go?", "Tuesday", 20, told=["Where is the ferryman?"]) == heard
    assert small_prompt.DETAIL in model.writer_calls[-1].body["messages"][-1]["content"]


async def test_a_no_may_give_its_reason_from_another_sentence_of_the_fact(read_closely, model):
    fact = "The bell cracked in winter. It hangs in the porch."
    layer = f"characters: [{{mob: 100, personality: Dry., facts: {{bell: {{text: '{fact}'}}}}}}]"
    model.will("The bell cracked in winter.", reply := "No, in winter, not at harvest.")

    told = ["what about the bell?"]
    assert await read_closely("did it break?", "porch", 20, 0.8, told, [layer]) == reply


async def test_a_remark_near_a_topic_does_not_bring_back_its_facts(read_closely, model):
    model.will(SKIFF, "Tobin never took the skiff.")
    told = ["Where is the ferryman?"]

    heard = await read_closely("That ferryman sounds a rogue, thanks.", "nothing", 0, told=told)

    assert heard
    assert SKIFF not in heard


async def test_a_topics_clue_is_told_when_the_reader_sees_only_the_card(
    read_closely, model, monkeypatch
):
    monkeypatch.setattr("mud.npc.knowledge.close_reading.SHORTLIST", 1)
    monkeypatch.setattr("mud.npc.knowledge.close_reading.best_first", card_first)
    model.writer = "Hm."

    assert SKIFF in await read_closely("where did Tobin the ferryman go to?", "twenty", 20)


@pytest.mark.parametrize(("likeness", "told"), [(0.8, True), (0.2, False)])
async def test_a_remark_that_points_at_one_fact_is_answered_with_it(
    read_closely, model, likeness, told
):
    layer = f"characters: [{{mob: 100, personality: Dry., facts: {{boat: {{text: '{SKIFF}'}}}}}}]"
    model.writer = "What utter rubbish, dear."

    heard = await read_closely("Somebody went boating.", "skiff", 0, likeness, layers=[layer])

    assert (SKIFF in heard) is told


async def test_only_the_memory_that_answers_is_shown(read_closely, model):
    told = ["My horse is grey.", "My horse is called Flint.", "My horse is lame."]

    await read_closely("what is my horse called?", "Flint", 5, told=told)

    notes = model.writer_calls[-1].body["messages"][-1]["content"]
    assert "Flint" in notes
    assert "grey" not in notes
    assert "lame" not in notes


async def test_a_memory_that_does_not_answer_displaces_no_knowledge(read_closely, model):
    model.writer = "I have kept it for twenty years."
    told = ["I worked in this trade once."]

    heard = await read_closely("how long in this trade, do I hear?", "twenty", 9, told=told)

    assert heard == "I have kept it for twenty years."
    assert "once told you" not in model.writer_calls[-1].body["messages"][-1]["content"]


@pytest.mark.parametrize(
    "rest",
    ["What a rascal! He took the skiff on Tuesday.", "He rowed away on Tuesday, in the dark."],
)
async def test_a_clue_that_is_half_told_is_not_then_said_again(ann, model, rest):
    model.will(f"Tobin took the skiff out after dark. {rest}")

    assert said(await ann.types(FERRYMAN)) == SKIFF


async def test_guesswork_is_not_shown_after_an_answer_that_was_dropped(ann, model):
    model.will("Some rich fellow bought it. The Drowned Bell is where I work.")

    assert said(await ann.types("say who owns the mill?")) == "That, I don't know."


async def test_a_name_from_the_card_is_not_brought_into_a_clue(ann, model):
    model.will("Tobin took the skiff out from the Drowned Bell on Tuesday, after dark.")

    assert said(await ann.types(FERRYMAN)) == SKIFF


async def test_a_fact_is_not_denied(ann, model):
    await ann.types(FERRYMAN)
    model.will("Tobin never took the skiff.")

    assert "never" not in await ann.types("say who took the skiff out?")


async def test_an_answer_is_not_buried_in_embroidery(ann, model):
    model.will("My apron, a faded crimson garment trimmed with delicate foreign lace and pearls.")

    assert "crimson" not in await ann.types("say what are you wearing?")


async def test_a_question_about_its_own_life_is_declined_and_not_called_unknown(ann, model):
    model.will("I like Milton best.")

    assert said(await ann.types("say who is your favourite poet?")) == "I can't tell you that."


@pytest.mark.parametrize(
    ("fact", "reply", "left_out"),
    [
        ("The key is with Señor Fermín.", "Señor Fermín has the key, dear.", False),
        ("A key opened it. That key usually hangs by the stove.", "A key opened it.", True),
        (
            "A spare key opened it. That key usually hangs by the stove.",
            "It was opened with the spare key, kept near the stove.",
            False,
        ),
    ],
)
def test_a_fact_may_be_put_in_other_words(fact, reply, left_out):
    assert bool(unsaid(fact, reply)) == left_out


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("You own the mill, which your aunt left you.", "I own the mill, which my aunt left me."),
        ("You sing, and were once famous.", "I sing, and was once famous."),
        ("You're old but are spry.", "I'm old but am spry."),
        ("You like eels that are fat and are cheap.", "I like eels that are fat and are cheap."),
        ("Before that you were a sailor.", "Before that I was a sailor."),
        ("Your name is Maren, and you're tired.", "My name is Maren, and I'm tired."),
    ],
)
def test_a_card_can_be_spoken_by_its_character(written, spoken):
    assert in_first_person(written) == spoken


@pytest.mark.parametrize(
    ("reply", "left_out"),
    [("The old mare is lame, so the old cart stays.", False), ("The old mare can pull.", True)],
)
def test_a_denial_may_be_reworded_but_not_reversed(reply, left_out):
    assert bool(unsaid("The old mare cannot pull the cart.", reply)) == left_out


async def test_reading_ahead_ends_in_a_turn_of_the_player(opening, model, monkeypatch):
    """After the character's own turn, a chat template would set the prompt out differently."""
    warmed = []

    async def warm(_, request):
        warmed.append(arrange(request, 2000, state_schema=False))

    monkeypatch.setattr("mud.llm.gateway.Gateway.warm", warm)
    monkeypatch.setattr("mud.npc.models.Models.embedded", True)
    async with opening(ai={"small_model": True}) as inn:
        ann = await inn.join("Ann", room=INN)
        await ann.types("say hello")
        await ann.types("say fine weather")

    read = [{"role": each.role, "content": each.content} for each in warmed[-2]]
    assert read[-1]["role"] == "user"
    assert model.writer_calls[-1].body["messages"][:-1] == read[:-1]


async def test_only_the_builders_words_are_primed(opening, monkeypatch):
    primed = []

    async def prime(_, request):
        primed.extend(request.messages)

    monkeypatch.setattr("mud.llm.gateway.Gateway.prime", prime)
    monkeypatch.setattr("mud.npc.models.Models.embedded", True)
    async with opening(ai={"small_model": True}) as inn:
        ann = await inn.join("Ann", room=INN)
        await ann.types("say I keep a ferret")
        await ann.types("say it bites")

    assert any("You are Maren" in message.content for message in primed)
    assert all(message.role == "system" and "ferret" not in message.content for message in primed)
