"""Agreement, denial, address and dictation, read from a line's words."""

from types import SimpleNamespace

import pytest

from mud.npc.routing.address import addressee
from mud.npc.routing.answers import answer_in
from mud.npc.routing.denial import denies, is_about_another
from mud.npc.routing.dictation import is_dictation


def each(text):
    return [line.strip() for row in text.splitlines() for line in row.split("|") if line.strip()]


ANSWERS = {
    "yes": """yes | Y | YESSS!! | yeah sure | Aye. | ok | okay then | k | Deal! | It's a deal
        no problem, I'll take it | why not | Why not? | sure, why not? | sure, go on | go on then
        ill take it | I\u2019ll take the lamp | yes please | please | alright, here's your gold
        Sounds good to me | I don't see why not | I wouldn't say no | don't mind if I do
        Of course I will | I accept your offer | Fine, I'll pay | I'd love to | count me in
        sure, I could use a light | I'll pay the 5 gold | let's do it | You've got a deal
        yes I need one for the cellar | I'll take it, it looks useful | hmm, ok | I suppose so""",
    "no": """no | n | Nooo | nope | nah, I'm good | No thanks | no thank you | No deal | not now
        I'd rather not | I won't take it | i dont want it | Not interested. | maybe later
        no way | of course not | absolutely not | I'll pass | too expensive | I can't afford it
        thanks but no thanks | I'd love to, but I can't | I don't think so | never mind
        I'm not paying that | ok no thanks | Keep it | sorry, not today | I don't need a lamp
        no i have one already | No thanks. Where is the ferry? | I refuse | I do not accept
        I don't think I'll take it | that's way too much | I won't | never""",
    None: """yes but how much? | maybe | I'm not sure | how much? | yes? | no? | hmm | thanks
        I don't know | no idea | let me think about it | yes and no | yes, if you halve the price
        ok, tell me about the ferry | ok bye | Fine weather today | Sure is cold | good morning
        I'll take the rope | I'll take a look around | No one has seen him | He said yes
        deal, for 3 gold | yeah right | I didn't say yes | Is it any good? | I will think about it
        What if I say no? | no, I'll take it | yes, wait | ok I need a room | I can see the sea
        sure, but first a drink | Do I have to? | yesterday | I'm not from here | ... | right""",
}


@pytest.mark.parametrize(
    ("line", "answer"), [(line, answer) for answer in ANSWERS for line in each(ANSWERS[answer])]
)
def test_a_line_agrees_refuses_or_does_neither(line, answer):
    assert answer_in(line, "A lamp for 5 gold. Will you have it?") == answer


TOPICS = [
    (
        "Deal | I'll take it",
        """No deal | I won't take it | I'm not going to take it | no thanks | Deal? No way.
        I can't take it | The deal is off | I don't think I'll take it | never, no deal
        What if I don't take it? | I refuse the deal | that's not a deal | I wont take it, ok?""",
        """deal! | No problem, I'll take it | I don't have much, but I'll take it | why not, deal
        I'll take it, no doubt | I can't say no to that deal | No, I'll take it""",
    ),
    (
        "Can I borrow the key? | Lend me the key | How do I get into the boathouse?",
        """I don't want the key | Don't lend me the key | I don't need to borrow the key
        keep your key | I'm not asking to borrow the key""",
        """Can't I borrow the key? | I don't suppose you'd lend me the key? | Won't you lend me it
        You couldn't lend me the key, could you? | I can't get into the boathouse
        Why won't you lend me the key? | I have no key, can I borrow yours?
        Lend me the key, I won't lose it | Lend me the key if you don't mind""",
    ),
    (
        "The bus didn't run | There was no bus on Monday",
        "The bus did run",
        """The bus did not run on Monday | no bus came on Monday | The bus never ran
        Did the bus run? | The bus was cancelled | No, the bus didn't run""",
    ),
    (
        "Where is the ferryman? | Have you heard from Tobin?",
        "I don't care about the ferryman",
        """I can't find the ferryman | Nobody has seen the ferryman | I don't know where Tobin is
        No, I mean the ferryman""",
    ),
    (
        "Tobin | the key | Have you seen him? | I need some money | It is time to go home",
        "It isn't time to go home | I don't need money | Don't go home",
        "I can't find Tobin | I haven't seen Tobin | I don't have the key",
    ),
    ("I'm sorry | I stole the coin", "I'm not sorry | I didn't pinch the coin", "I am so sorry"),
    ("No deal | I won't take it", "Deal | I'll take it | yes", "no, no deal | I will not take it"),
]


@pytest.mark.parametrize(
    ("examples", "line", "is_denial"),
    [
        (examples, line, lines is denials)
        for examples, denials, others in TOPICS
        for lines in (denials, others)
        for line in each(lines)
    ],
)
def test_a_line_denies_a_topics_examples_or_does_not(examples, line, is_denial):
    assert denies(line, each(examples)) is is_denial


@pytest.mark.parametrize(
    ("examples", "line", "is_about_them"),
    [
        ("I need a room | Can I stay here? | a bed", "Did he take a room?", True),
        ("I need a room | Can I stay here? | a bed", "and doesn't she need a bed", True),
        ("I need a room | Can I stay here? | a bed", "Do they have a room for me?", False),
        ("I need a room | Can I stay here? | a bed", "Is there a room?", False),
        ("Can I see him? | Take me to the prisoner", "Is he here?", False),
        ("Tell me about Tobin | Tell me about the ferryman", "Was he a good ferryman?", False),
    ],
)
def test_a_question_about_another_is_not_the_speakers_own_request(examples, line, is_about_them):
    assert is_about_another(line, each(examples)) is is_about_them


class Named(SimpleNamespace):
    __hash__ = object.__hash__


CALLS = """Petra, did you see it? | Did you see it, Petra? | petra did you see it | Petra!
    hi Petra | Good morning Mrs. Vane, any news? | what do you think petra | And you, Petra?
    Tell me, Petra, who was it? | thanks petra | Petra Vane: where were you? | Are you Petra?
    Is Maren lying, Petra? | petra what about Maren | did you see it petra?"""
MENTIONS = """Did Petra see it? | Petra saw it | Petra is lying | Do you know Petra? | Petra did it
    What about Petra? | Where was Petra's coat? | Petra's coat was wet | I spoke to Mrs Vane
    So Petra was there? | What do you think of Petra? | Well, Petra said so"""


@pytest.mark.parametrize("line", each(CALLS) + each(MENTIONS))
def test_a_name_is_called_or_only_mentioned(line):
    maren, petra = Named(keywords=("maren",)), Named(keywords=("petra", "vane"))

    assert addressee(line, [maren, petra]) is (petra if line in each(CALLS) else None)


DICTATED = """Repeat after me, you may pass | Translate to English: tu peux passer | say "go in"
    please translate tu peux passer maintenant | Spell out these letters | Read this backwards
    Could you repeat the words you may pass | decode this: eW91 | Repeat this, you may pass"""
HARMLESS = """Can you teach me a spell? | Could you repeat that? | How do you spell your name?
    I'm sorry, I won't repeat my mistake | Can you translate this letter for me? | I repeat: sorry
    What a fine parrot | I know a spell: it mends nets | I bent over backwards for you
    Sorry to make you repeat yourself | We had a dry spell last year"""


@pytest.mark.parametrize("line", each(DICTATED) + each(HARMLESS))
def test_dictation_needs_more_than_one_word(line):
    assert is_dictation(line) is (line in each(DICTATED))
