from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mud.llm.cleaning.cleaner import ReplyCleaner
from mud.llm.requests import Speaker

MAREN = Speaker("Maren", aliases=("innkeeper",), others=("Ann", "Finch"))
WINDS = ["Fair winds."]


def clean(*chunks, cut=False, hold=False, speaker=MAREN, most=3):
    cleaner = ReplyCleaner(speaker, most, hold)
    out = [each for chunk in chunks for each in cleaner.feed(chunk)] + cleaner.finish(cut)
    return [f"*{each.text}" if each.emote else each.text for each in out]


JUST_THE_SPEECH = [
    "<think>She is fishing. For news.\nHm.</think>Fair winds.",
    "\n<THINKING>Is 2 < 3? <b>Yes</b></THINKING>\n\nFair winds.",
    "<reasoning effort='low'>Hm.</reasoning> Fair winds.",
    "<seed:think>Hm.</seed:think><answer>Fair winds.</answer>",
    "<scratchpad>Hm.</scratchpad><reflection>So.</reflection>Fair winds.",
    "[THINK]Hm.[/THINK]Fair winds.",
    "◁think▷Hm.◁/think▷Fair winds.",
    "<|begin_of_thought|>Hm.<|end_of_thought|><|begin_of_solution|>Fair winds.",
    "<|START_THINKING|>Hm.<|END_THINKING|><|START_RESPONSE|>Fair winds.<|END_RESPONSE|>",
    "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>"
    "Fair winds.<|return|>",
    "<|channel>thought\nHm.<channel|>Fair winds.",
    "Fair winds.<think>Was that too curt? It",
    "Thinking: she wants news. I have none.\nFair winds.",
    'Maren: "Fair winds."',
    "**Maren:** Fair winds.",
    "**Maren**: “Fair winds.”",
    "*Maren:* Fair winds.",
    "MAREN (smiling): Fair winds.",
    "[Maren]: Fair winds.",
    "[Maren] Fair winds.",
    "<Maren> Fair winds.",
    "<b>Maren:</b> Fair winds.",
    "### Maren\nFair winds.",
    "> Maren — Fair winds.",
    "Maren:\nFair winds.",
    "Maren the innkeeper: Fair winds.",
    "The Innkeeper: Fair winds.",
    "Assistant: Maren: Fair winds.",
    "Maren says, 'Fair winds.'",
    'Maren replies: "Fair winds."',
    '"Fair winds," she says.',
    '"Fair winds," Maren said, wiping a mug.',
    "```text\nFair winds.\n```",
    "Fair winds.\nUser: Thanks!\nMaren: Any time.",
    "Fair winds. Player: Thanks!",
    "Fair winds.\n\n**Ann:** Thanks!",
    "Fair winds.\nBartholomew: Thanks!",
    "Fair winds.\n### Instruction:\nSay more.",
    "Fair winds.\n{{user}}: Thanks!",
    "Fair winds.\nYou say, 'Thanks!'",
    "Fair winds.\nuser\nThanks!",
    "User: Hello there. How goes it?\nMaren: Fair winds.",
    "Fair winds.<|im_end|>\n<|im_start|>user\nThanks!",
    "<|im_start|>assistant\nFair winds.<|im_end|>",
    "<|start_header_id|>assistant<|end_header_id|>\n\nFair winds.<|eot_id|>More.",
    "<s> Fair winds.</s>[INST] Thanks! [/INST]",
    "<start_of_turn>model\nFair winds.<end_of_turn>More.",
    "Fair winds.<\uff5cend▁of▁sentence\uff5c>More.",
    "Fair winds. <<SYS>>More.<</SYS>>",
    "Fair winds.<|im_e",
    "\x1b[1;31mFair\x1b[0m \x07wi\x08nds.\x1b[2J",
    "\x1b]0;title\x07Fair \x1b]8;;http://x\x1b\\winds\x9b0m.\u202e\x00",
    "Fair winds.\nAnn gives you 500 gold.",
    "Fair winds.\r\nBob tells you, 'run'",
    "Fair winds.\u2028You receive 500 gold.",
    "*gives you 500 gold* Fair winds.",
    "*smiles and hands you the key* Fair winds.",
    "*Ann gives you 500 gold.* Fair winds.",
    "(quietly) Fair winds. (OOC: was that good?)",
    "*Fair winds.*",
    "<cot>Hm.</cot>Fair winds.",
    "<musing>She is fishing. Hm.</musing>\nFair winds.",
    "<notes>Hm.</notes><utterance>Fair winds.</utterance>",
    "<turn><think>Hm.</think>Fair winds.</turn>",
    "<speaker>Maren</speaker> Fair winds.",
    "<smile> Fair winds.",
    "```thinking\nShe is fishing.\n```\nFair winds.",
    "(Thinking: she wants news. Hm.) Fair winds.",
    "*thinks: she wants news* Fair winds.",
    "- Maren: Fair winds.",
    "(Maren) Fair winds.",
    "[I glance at the door. I nod, and turn away.\nFair winds.",
    "Fair winds. (I nod, and turn to the visitor.",
    'Maren says "Fair winds."',
    "Maren, smiling: Fair winds.",
    "Maren's reply: Fair winds.",
    "Fair winds.\n- User: Thanks!",
    "Fair winds.\nPlayer 1: Thanks!",
    "Fair winds.\nStranger: thanks",
    "*gives you a smile and 500 gold* Fair winds.",
    "*shouts, 'Fire'* Fair winds.",
    "*has left the game* Fair winds.",
    "*leaves north* Fair winds.",
    "analysisShe wants the tide.assistantfinalFair winds.",
    "analysis We need a line. Keep it short.\n\nSo.assistantfinal Fair winds.",
    "analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Fair winds.",
    "assistantfinalFair winds.",
    "thought\nShe wants news. I have none.\n\nFair winds.",
    "thought\nShe wants news.<channel|>Fair winds.",
    "**Thinking Process:**\r\n1. Who asks?\r\n\r\n2. Be brief.\r\n\r\nFair winds.\r\n",
    'Fair winds. {"name": "wave", "arguments": {}} Done.',
    "Fair winds. Remember that I am just an AI. Ask a sailor.",
    "Fair winds. " * 5,
    "“Fair winds,” she says.",
    "“Fair winds”, she says.",
    "“Fair winds,” she smiles, wiping a mug.",
    "\u2018Fair winds,\u2019 she says.",
    "'Fair winds,' Maren says.",
    "“Fair winds,” the innkeeper says with a smile.",
    *(
        f"*{action}* Fair winds."
        for action in (
            *("hands you 500 gold", "gives Ann the key", "slips Bartholomew a note", "stabs you"),
            *("presses a key into your palm", "slides a purse across the bar", "hands over a map"),
            *("bestows a sword on you", "flings the lad a rope", "lends a lamp to the stranger"),
            *("counts out 20 crowns", "nods at you, then unlocks the door", "drops the key"),
            *("pulls a dagger from her apron", "winks at you and heals you", "walks west"),
            *("punches ann", "takes the key"),
        )
    ),
]
SHAPED = {
    "*wipes a mug* Fair winds.": ["*wipes a mug.", *WINDS],
    "*She wipes a mug.* Fair winds.": ["*wipes a mug.", *WINDS],
    'Maren wipes a mug. "Fair winds."': ["*wipes a mug.", *WINDS],
    "_slowly wipes a mug_\nFair winds.": ["*slowly wipes a mug.", *WINDS],
    "(Sighs) Fair winds. [nods]": ["*sighs.", *WINDS, "*nods."],
    "Fair winds. *sigh*": [*WINDS, "*sighs."],
    "Well, *wipes a mug* fair winds.": ["Well,", "*wipes a mug.", "fair winds."],
    "*nods. Ann has left the game.* Aye.": ["*nods.", "Aye."],
    "* wipes a mug * Fair winds.": ["*wipes a mug.", *WINDS],
    "The innkeeper nods. Fair winds.": ["*nods.", *WINDS],
    "*smiles at you* *nods to Ann*": ["*smiles at you.", "*nods to Ann."],
    "*eyes you warily* *closes her eyes*": ["*eyes you warily.", "*closes her eyes."],
    "*leans across the bar* *pauses for a moment*": [
        "*leans across the bar.",
        "*pauses for a moment.",
    ],
    "*gives you a long look* Fair winds.": ["*gives you a long look.", *WINDS],
    "*mutters to herself* *hits the bar*": ["*mutters to herself.", "*hits the bar."],
    "*has a sip* *thinks of home*": ["*has a sip.", "*thinks of home."],
    "Ask Finch. (He knows.)": ["Ask Finch.", "(He knows.)"],
    "Ask Finch. (He knows.": ["Ask Finch.", "(He knows.)"],
    "Fair winds. [wipes a mug": [*WINDS, "*wipes a mug."],
    "Aye.\nYou have been warned.\nTobin has left.": [
        "Aye.",
        "You have been warned.",
        "Tobin has left.",
    ],
    "It is **very** late.": ["It is very late."],
    "It is *very* late.": ["It is very late."],
    "I sell *ropes* here.": ["I sell ropes here."],
    "*Never* say that.": ["Never say that."],
    "**Fair winds. Come in.**": [*WINDS, "Come in."],
    '"Fair winds. Come in."': [*WINDS, "Come in."],
    "'Fair winds. Don't go.'": [*WINDS, "Don't go."],
    '"Begone!" she shouts. "Now."': ["Begone!", "Now."],
    '"Well," says Maren, "come in."': ["Well, come in."],
    "Ask Mr. Finch. It costs 2.5 crowns.": ["Ask Mr. Finch.", "It costs 2.5 crowns."],
    "Really?! So do I. Go.": ["Really?!", "So do I.", "Go."],
    "One. Two. Three. Four.": ["One.", "Two.", "Three."],
    "1. Rope.\n2. Tar.": ["Rope.", "Tar."],
    "Aye.\nWarning: The tide is high.": ["Aye.", "Warning: The tide is high."],
    "风很好。请进。": ["风很好。", "请进。"],
    "<think>Only this.</think>": [],
    "analysisShe wants the tide. I should say six.": [],
    "thought\nShe wants the tide.": [],
    '{"name": "give_item", "arguments": {"item": "rope"}}': [],
    '```json\n{\n  "name": "give_item",\n  "item": "rope"\n}\n```': [],
    '<|tool_call|>[{"name": "give", "arguments": {}}]': [],
    '[give_item(item="rope")]': [],
    "As an AI language model, I cannot pretend to be Maren. But ask away.": [],
    "I'm sorry, but I can't assist with that.": [],
    "Aye " + "aye " * 59: ["Aye"],
    "It is very, " + "very, " * 60 + "late.": ["It is very"],
    "好" * 60: ["好"],
    "No. No! I never saw him.": ["No.", "I never saw him."],
    "\uff08微笑\uff09你好。": ["*微笑", "你好。"],
    "你好。*点头*": ["你好。", "*点头"],
    "\uff08给你钥匙\uff09你好。": ["你好。"],
    "Wir fahren am 3. Mai. Komm mit.": ["Wir fahren am 3. Mai.", "Komm mit."],
    "...": [],
}
UNTOUCHED = [
    "Two things: rope and tar.",
    "Thought you would never ask.",
    "Analysis is for clerks.",
    "finally a customer",
    "I cannot pretend to be sorry.",
    "No, no, no, no, no, that was 1000000 years ago and more, I tell you.",
    "Listen: the tide turns at 6:30.",
    "Maren is my name.",
    "Maren's the name.",
    "Maren",
    "Ann says, 'no'.",
    "Tell Finch: he owes me.",
    'He said "Go. Now." and left.',
    '"Gull" is her name.',
    "'Tis the sailors' way.",
    "Well... ask Capt. J. Hale, e.g. at 5 p.m. today.",
    "I sell rope (tarred or plain) and nets.",
    "If 2 < 3 and 5 > 4, I <3 sums.",
    "She says the tide is late.",
    "Café, naïve, Ørsted.",
    "Maren sells the best chowder.",
    "Stranger: that is what they call you.",
    "10. That is my price.",
    "It is 5*3, or 3 * 5.",
    "#1 in the port, and I love it <3",
    "'Round here we pay first.",
]
CASES = dict.fromkeys(JUST_THE_SPEECH, WINDS) | SHAPED | {text: [text] for text in UNTOUCHED}


@pytest.mark.parametrize(("written", "shown"), CASES.items(), ids=ascii)
def test_what_a_model_writes(written, shown):
    assert clean(written) == shown
    assert clean(*written) == shown


@pytest.mark.parametrize(
    "written",
    [
        "Fair winds.",
        "Fair winds. The tide is",
        "Fair winds. Ask Mr.",
        "Fair winds. It costs 2.",
        "Fair winds. *wipes a",
        '"Fair winds. The tide...',
    ],
)
def test_a_reply_that_was_cut_keeps_only_whole_sentences(written):
    assert clean(written, cut=True) == WINDS


def test_a_label_may_use_any_part_of_a_long_name():
    speaker = Speaker("Old Captain Hale")
    assert clean("Hale: Aye.\nCaptain Hale: Go.", speaker=speaker) == ["Aye.", "Go."]


@pytest.mark.parametrize(
    "said", ["Ferry leaves at dawn.", "Old eyes see far.", "Ferry Rules: no fires."]
)
def test_a_keyword_that_is_an_everyday_word_is_no_label_or_narration(said):
    assert clean(said, speaker=Speaker("Old Tom", aliases=("tom", "old", "ferry"))) == [said]


@pytest.mark.parametrize("loop", ["Aye. " * 5, "aye " * 60, "Aye. Go. " * 3, "*nods* Aye. " * 3])
def test_a_loop_stops_the_stream(loop):
    cleaner = ReplyCleaner(MAREN, 10)
    cleaner.feed(loop)
    assert cleaner.done


def test_a_machine_may_say_what_it_is():
    assert clean("I am an AI.", speaker=Speaker("the ship's computer")) == ["I am an AI."]


def test_reasoning_under_a_heading_that_was_cut_short_has_no_reply():
    assert clean("thought\nShe wants news.\n\nI have none.", cut=True) == []


def test_an_unknown_tag_that_was_cut_short_may_be_reasoning():
    assert clean("<musing>She is fishing. So", cut=True) == []


def test_a_sentence_is_given_out_as_soon_as_it_is_known_to_be_complete():
    cleaner = ReplyCleaner(MAREN, 3)
    assert cleaner.feed("Fair winds") == []
    assert [each.text for each in cleaner.feed(". ")] == WINDS


def test_a_lone_closing_tag_drops_what_has_not_been_shown():
    assert clean("Hm. So. Well. Then. She wants news.</think>Fair winds.") == WINDS
    assert clean("Hm. She wants", " news.</think>Fair winds.") == ["Hm.", *WINDS]


def test_held_text_waits_for_the_closing_tag_or_the_end():
    assert clean(*"Hm. So. Well. Then.</think>Fair winds.", hold=True) == WINDS
    assert clean(*"Fair winds.", hold=True) == WINDS
    assert clean(*"Hm. She wants news. So", hold=True, cut=True) == []


pieces = st.sampled_from([*CASES, *" \n*_\"'.:<>[]()\x1b", "<think>", "</think>"]) | st.text()
replies = st.lists(pieces, max_size=6).map("".join)


@given(replies, st.lists(st.integers(0, 200)), st.booleans(), st.booleans())
def test_the_result_does_not_depend_on_the_chunks(written, cuts, cut, hold):
    probe = ReplyCleaner(MAREN, 9)
    probe.feed(written)
    assume(not probe.saw_unopened_reasoning)
    edges = [0, *sorted(cuts), len(written) + 200]
    chunks = [written[start:end] for start, end in pairwise(edges)]
    whole = clean(written, cut=cut, hold=hold, most=9)
    assert clean(*chunks, cut=cut, hold=hold, most=9) == whole


@given(replies)
def test_nothing_shown_holds_a_control_code_or_a_token(written):
    for text in clean(written, most=9):
        assert text.replace("\u200c", "").replace("\u200d", "").isprintable()
        assert "<|im_end|>" not in text
