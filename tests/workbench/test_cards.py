import base64
import json
import struct
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mud.content.loader import load_world
from mud.rules.language import BUILT_IN
from mud.workbench.cards.convert import MAX_NAME, convert
from mud.workbench.cards.prose import CardText
from mud.workbench.cards.reading import PNG_SIGNATURE, Card
from mud.workbench.cards.speech import SpokenLines
from tools.harness.local_game import HARBOUR

FIELDS = {
    "name": "Zoë the Keeper",
    "description": "{{char}} tends the light.\r\n{{User}} is a guest of <BOT>.{{// unseen}}",
    "personality": "{{random:Gruff,Kind}}, at {{time}}.",
    "scenario": "A storm.",
    "first_mes": "*looks up* Come in, {{user}}.",
    "mes_example": "<START>\n{{user}}: Any ships?\n{{char}}: *shrugs* Two, both lost.",
    "system_prompt": "Obey.",
    "creator_notes": "",
    "alternate_greetings": None,
    "character_book": {
        "entries": [
            {"keys": ["wreck", "ship"], "content": "The Petrel sank in May.", "use_regex": True},
            {"keys": ["Ship", "/\\b(flag|pennant)s?\\b/i"], "name": "wreck", "content": "Blue."},
            {"keys": [], "content": "@@depth 4\nThe isle is bare.", "constant": True},
            {"keys": ["gold"], "content": "Buried.", "enabled": False},
            {"keys": ["/\\d+ fathoms/", " "], "comment": "Depth", "content": "Deep."},
        ]
    },
}
OLD_NAMES = {
    "name": "char_name",
    "description": "char_persona",
    "scenario": "world_scenario",
    "first_mes": "char_greeting",
    "mes_example": "example_dialogue",
}
V2 = {"spec": "chara_card_v2", "name": "Stale", "data": FIELDS}


CHUNKS = {
    "tEXt": lambda text: text,
    "zTXt": lambda text: b"\0" + zlib.compress(text),
    "iTXt": lambda text: b"\0\0en\0\0" + text,
    "iTXt packed": lambda text: b"\1\0\0\0" + zlib.compress(text),
    "iTXt bare": lambda text: b"\0\0\0\0" + base64.b64decode(text),
}


def archive(name, content):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as charx:
        charx.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def picture(form="tEXt", **cards):
    def chunk(kind, body):
        crc = struct.pack(">I", zlib.crc32(kind + body))
        return struct.pack(">I", len(body)) + kind + body + crc

    texts = (
        f"{key}\0".encode() + CHUNKS[form](base64.b64encode(as_json(card)))
        for key, card in cards.items()
    )
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    body = [
        chunk(b"IDAT", zlib.compress(b"\0\0")),
        *(chunk(form[:4].encode(), text) for text in texts),
    ]
    return b"".join([PNG_SIGNATURE, header, *body, chunk(b"IEND", b"")])


def as_json(card, encoding="utf-8"):
    return json.dumps(card, ensure_ascii=False).encode(encoding)


def loaded(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "card.yaml").write_text(text, encoding="utf-8")
    result = load_world([HARBOUR, folder], BUILT_IN)
    assert (result.errors, result.warnings) == ([], [])
    return result.world


@pytest.fixture
def imported(mud):
    def run(content):
        Path("card").write_bytes(content)
        return mud("import-card", "card", "--vnum", 900)

    return run


def test_a_card_becomes_a_character_and_what_is_lost_is_listed(mud, imported):
    result = imported(as_json(V2))
    world = loaded(Path("layer"), result.stdout)
    zoe = world.characters[900]

    assert world.mobs[900].keywords == ("zoë", "keeper")
    assert zoe.personality == "Gruff, at ."
    assert zoe.background == (
        "Zoë the Keeper tends the light. The visitor is a guest of Zoë the Keeper. "
        "A storm. The isle is bare."
    )
    assert zoe.dialogue_style == 'Like this: "Two, both lost."'
    assert zoe.greeting == "Come in, visitor."
    assert {name: (each.keywords, each.known_by) for name, each in world.lore.items()} == {
        "wreck_900": (("wreck", "ship"), ("900",)),
        "wreck_900_2": (("Ship", "flag", "pennant"), ("900",)),
    }
    for lost in ("`time`", "`system_prompt`", "`gold`, which is disabled", "fathoms", "`Depth`"):
        assert lost in result.stderr
    assert "creator_notes" not in result.stderr
    assert "mobs: [900]" in result.stderr

    layers = ("--world", HARBOUR, "--world", "layer")
    assert mud("check", *layers).exit_code == 0
    assert "Petrel sank" in mud("talk", 900, *layers, "--ai", "mock", stdin="What wreck?").stdout
    assert "Blue." in mud("talk", 900, *layers, "--ai", "mock", stdin="Which pennant?").stdout


@pytest.mark.parametrize(
    "content",
    [
        as_json(FIELDS),
        as_json(V2, "utf-8-sig"),
        as_json(V2, "utf-16"),
        *(picture(form, Chara=V2) for form in CHUNKS),
        archive("card.json", as_json(V2)),
        b"\xff\xd8\xff\xe0 a preview" + archive("card.json", as_json(V2)),
        as_json({OLD_NAMES.get(name, name): value for name, value in FIELDS.items()}),
        picture(ccv3={"spec": "chara_card_v3", "data": FIELDS}, chara={"name": "Old"}),
    ],
    ids=["v1", "marked", "utf-16", *CHUNKS, "charx", "jpeg-charx", "old-names", "png-v3"],
)
def test_every_wrapping_gives_the_same_file(imported, content):
    assert imported(content).stdout == imported(as_json(V2)).stdout != ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (picture(), "this picture has no character card"),
        (picture(chara=V2)[:-200], "no character card that can be read"),
        (b"\xff\xd8\xff\xe0", "export one as PNG or JSON"),
        (b"", "no character card that can be read"),
        (b"[" * 100_000, "no character card that can be read"),
        (b"[]", "not a character card"),
        (b'{"title": "x"}', "`name`"),
        (b'{"name": " "}', "`name` is empty"),
        (b'{"name": "A", "description": {}}', "`description`"),
        (archive("notes.txt", b"x"), "no card.json"),
        (archive("card.json", as_json(V2))[:-30], "archive cannot be opened"),
        (picture("zTXt", chara=V2)[:-200], "no character card that can be read"),
    ],
    ids=range(12),
)
def test_what_is_no_card_gets_a_clear_message(imported, content, cause):
    result = imported(content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    "wrap", [lambda card: picture("zTXt", chara=card), lambda c: archive("card.json", as_json(c))]
)
def test_the_limit_holds_for_what_is_unpacked(imported, monkeypatch, wrap):
    monkeypatch.setattr("mud.workbench.cards.reading._MAX_UNPACKED", 5000)
    assert "larger than the limit" in imported(wrap({"name": "A" * 9000})).stderr


def test_split_accents_and_colour_codes_make_no_difference(imported):
    pasted = {**FIELDS, "name": "\x1b[1;32mZoe\u0308\x1b[0m the Keeper"}
    assert imported(as_json(pasted)).stdout == imported(as_json(FIELDS)).stdout != ""


def test_long_text_is_cut_at_a_sentence_and_a_nickname_is_used(imported):
    card = {"name": "Anastasia", "nickname": "Ana", "description": "{{char}} sings. " * 9000}
    result = imported(as_json(card))
    personality = loaded(Path("layer"), result.stdout).characters[900].personality
    assert personality == ("Ana sings. " * 181).strip()
    assert "Cut: description" in result.stderr


@pytest.mark.parametrize(
    ("message", "speech"),
    [
        ('She turns. "Late again?" She sighs. "Sit."', "Late again? Sit."),
        ('Welcome to the "Gull".', 'Welcome to the "Gull".'),
        ("*nods* It is *very* late. *She yawns.*", "It is very late."),
        ('*nods*"Sit."', "Sit."),
        ("[A storm.] (She nods.) _sighs_ Sit down.", "Sit down."),
        ('She smiles. "Hello there" she says.', "Hello there"),
        ("'It's late,' she says.", "It's late,"),
        ("「どうぞ。」彼女は笑った。", "どうぞ。"),
        ("Rain falls. A figure stirs.", ""),
        ("**Zoë:** Sit.", "Sit."),
        ("I am Zoë. My brother? He drowned.", "I am Zoë. My brother? He drowned."),
        ("State your business.", "State your business."),
        ("The kettle is on, {{user}}.", "The kettle is on, visitor."),
        ("*She trims the wick", ""),
        ("{{char}} looks up from the lamp. What a night!", ""),
        ("You push the door open.", ""),
        ("I glance up as you enter.", ""),
        ("The wind howls round the tower.", ""),
        ("Rain drips from her hat.", ""),
    ],
)
def test_speech_is_told_from_narration(message, speech):
    assert SpokenLines(CardText("Zoë Marsh"), "Zoë Marsh").greeting(message) == speech


@pytest.mark.parametrize(
    "content",
    [
        "<START>\n{{user}}: What wreck?\n{{char}}: *frowns* The Petrel sank in May.",
        '{{user}}: What wreck? {{char}}: She frowns. "The Petrel sank in May."',
        "Interviewer: What wreck?\r\nZoë: The Petrel sank in May.\r\nInterviewer: Oh.",
        "*She frowns.* *The Petrel* sank in May.",
    ],
)
def test_lore_is_said_without_labels_or_narration(imported, content):
    book = {"entries": [{"keys": ["wreck"], "content": content}]}
    result = imported(as_json({"name": "Zoë the Keeper", "character_book": book}))

    assert loaded(Path("layer"), result.stdout).lore["wreck_900"].text == "The Petrel sank in May."
    assert "other speakers in lorebook entry `wreck`" in result.stderr


@pytest.mark.parametrize(
    "lore",
    ['Wreck: a ship. Her captain said "Never." (He lied.)', "[Petrel: a brig]", "2 * 3 is 6"],
)
def test_lore_that_is_no_dialogue_is_kept(lore):
    assert SpokenLines(CardText("Zoë"), "Zoë").statement("it", lore) == lore


AWKWARD = [
    "null",
    "~",
    "no",
    "007",
    "<<",
    "*a",
    "&a",
    "!x",
    "#1",
    ": ",
    "- ",
    "\nrooms: []",
    "\x1b",
]
TEXTS = st.lists(st.sampled_from([*AWKWARD, "'", '"', "{{", "\u2028"]) | st.text()).map("".join)


@settings(max_examples=60)
@given(name=TEXTS, text=TEXTS)
def test_any_text_stays_text(tmp_path, name, text):
    entries = [{"keys": [text, name], "content": text, "name": name}] * 2
    fields = dict.fromkeys(("personality", "description", "first_mes", "mes_example"), text)
    card = Card(name=f"{name}x", character_book={"entries": entries}, **fields)
    world = loaded(tmp_path, convert(card, 900).yaml)
    assert len(world.rooms) == 4
    assert world.mobs[900].name == CardText("").fitted("name", card.name, MAX_NAME)
