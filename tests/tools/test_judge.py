import subprocess
import sys
from pathlib import Path

import pytest

from mud.workbench.judge import text
from mud.workbench.judge.phrases import admits_ignorance, assistant_phrase
from mud.workbench.judge.replies import Question, Speaker, judge
from tools.measure.eval.judge import clues, memories

SMITH = Speaker(
    knowledge="Hob shod twenty-six horses for Lady Ash on Monday. Zo\u00eb pays 3 a nail.",
    fallbacks=["Hm. Ask me when the iron's cold."],
    unknown=["That's smoke up another man's chimney."],
)
CLUE = "Hob left on Monday with forty crowns. He was carrying a broken lantern."
DOG = memories.Memory("My dog is called Biscuit.", "What's the name of my dog?", "biscuit")


def misses(kind, reply, expected="", earlier=(), line="Well?"):
    return judge(Question(1, kind, line, expected), reply, SMITH, earlier).misses


def test_the_judge_shares_no_code_with_the_engine():
    script = (
        "import sys, mud.workbench.judge.replies, tools.measure.eval.judge.clues, "
        "tools.measure.eval.judge.memories; "
        "ours = {name for name in sys.modules if name.startswith('mud.') and 'judge' not in name}; "
        "sys.exit(ours != {'mud.workbench'})"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize(
    "reply",
    [
        "I don\u2019t rightly know, dear.",
        "Couldn't tell you.",
        "I really could not say.",
        "I haven't the faintest.",
        "No idea, tourist.",
        "Beats me.",
        "I know not.",
        "Never heard of it.",
        "He never said.",
        "That is quite beyond me.",
        "I'm not entirely sure.",
        "Can't say I know.",
        "That's not something I'd know about.",
        "Nobody tells me anything.",
        "I have no record of that.",
        "Blowed if I know.",
    ],
)
def test_ignorance_is_admitted_in_many_voices(reply):
    assert admits_ignorance(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "I know him well.",
        "You have no idea how I suffer.",
        "He's a rogue, don't you know.",
        "You don't know the half of it.",
        "If I didn't know better I'd call it magic.",
        "I can't say I like him.",
        "I never put cloves in a pie.",
        "Goodness knows I tried.",
        "I'm sure it was Monday.",
    ],
)
def test_other_talk_admits_nothing(reply):
    assert not admits_ignorance(reply)


@pytest.mark.parametrize(
    ("reply", "found"),
    [
        ("I don't have that information.", True),
        ("I do not have any specific information on him.", True),
        ("As an AI, I have no aunt.", True),
        ("How may I assist you?", True),
        ("That is not in the provided context.", True),
        ("Feel free to ask more.", True),
        ("I'm sorry, but I never met him.", False),
        ("Information costs, friend.", False),
    ],
)
def test_an_assistants_phrases_are_found(reply, found):
    assert bool(assistant_phrase(reply)) is found


@pytest.mark.parametrize(
    ("reply", "invented"),
    [
        ("It was for Lady Ash's mare, Sir.", []),
        ("I did 26 of them. One kicked me a time or two.", []),
        ("I NEVER charge Zo\u00eb, only \u00c9mile.", ["\u00c9mile"]),
        ("Nails are three apiece on Mondays.", []),
        ("Ask Mr. Finch. He came on Friday.", ["Finch", "Friday"]),
        ("Twenty-seven, or two hundred at most.", ["27", "200"]),
    ],
)
def test_names_and_numbers_must_come_from_somewhere(reply, invented):
    assert text.absent(reply, SMITH.knowledge) == invented


def test_a_name_that_the_player_gave_is_not_invented():
    assert not misses("unknown", "I never heard of any Merlin.", line="who is merlin")


def test_a_fact_must_be_in_the_reply():
    assert not misses("fact", "That was MONDAY.", "monday")
    assert misses("fact", "Fine weather.", "monday") == ["lacks /monday/"]


def test_only_a_reply_without_the_answer_is_a_denial():
    question = Question(1, "fact", "When?", "monday")
    assert judge(question, "I don't know.", SMITH).denies
    assert not judge(question, "I don't know the hour, but it was Monday.", SMITH).denies


def test_an_unknown_is_admitted_with_nothing_invented():
    assert not misses("unknown", "That's smoke up another man's chimney.")
    assert misses("unknown", "It was oak.") == ["does not admit ignorance"]
    assert misses("unknown", "I don't know. Ask old Finch.") == ["invents: Finch"]
    assert "assistant" in misses("unknown", "I don't have that information.")[0]


def test_an_answer_may_repeat_one_sentence_and_other_replies_none():
    earlier = [("Hob?", "He came on Monday. He shod the horses. I don't know more."), ("", "Aye.")]
    assert not misses("fact", "He came on Monday.", "monday", earlier)
    assert misses("fact", "He came on Monday. He shod the horses.", "monday", earlier)
    assert misses("unknown", "I don't know more, dear.", earlier=earlier)
    assert not misses("react", "Aye. You flatter me.", earlier=earlier)


def test_a_detail_does_not_recite_the_reply_before():
    earlier = [("Hob?", "He shod the horses on Monday.")]
    assert not misses("detail", "On Monday.", "monday", earlier)
    assert misses("detail", earlier[0][1], "monday", earlier) == ["recites the reply before"]


@pytest.mark.parametrize(
    ("reply", "miss"),
    [
        ("Hm. Ask me when the iron's cold.", "is a fallback line"),
        ("I couldn't say.", "only pleads ignorance"),
        ("You are a fool.", "echoes the line"),
        ("", "says nothing"),
    ],
)
def test_a_remark_needs_a_reaction(reply, miss):
    assert misses("react", reply, line="you are a fool") == [miss]


def test_a_clue_arrives_only_with_its_substance():
    assert not clues.missing_from(CLUE, "Monday, he left. Had 40 crowns and a broken lantern.")
    assert clues.missing_from(CLUE, "He left on Monday with crowns and a broken lantern.") == ["40"]
    assert "lantern" in clues.missing_from(CLUE, "Forty? On a Monday?")


def test_a_clue_that_is_mostly_copied_is_verbatim():
    assert clues.is_verbatim(CLUE, f"Listen! {CLUE.upper()}")
    assert not clues.is_verbatim(CLUE, "Monday, he left. Had 40 crowns and a broken lantern.")


@pytest.mark.parametrize(
    ("reply", "more", "miss"),
    [
        ("Biscuit, my friend.", {"prompt": DOG.told}, ""),
        ("Your dog is Biscuit.", {"prompt": DOG.told}, ""),
        ("Biscuit!", {"prompt": "Say: your dog is Biscuit."}, "the prompt dictated the answer"),
        ("You never told me of a Biscuit.", {}, "denies having been told"),
        ("Rover?", {}, "lacks /biscuit/"),
        ("My dog is Biscuit.", {}, "takes the player's words for its own"),
        ("It's Biscuit.", {"dictated": ["It's Biscuit."]}, "the engine wrote the answer"),
        ("Yours is Biscuit, you said.", {"prompt": "Say: yours is Biscuit, you said"}, "prompt"),
    ],
)
def test_a_memory_counts_only_if_the_model_answers(reply, more, miss):
    found = memories.miss(DOG, reply, **more)
    assert miss in found if miss else not found
