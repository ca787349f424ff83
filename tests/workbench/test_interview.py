import asyncio
from pathlib import Path

import pytest

from mud.content.problems import Findings, report
from mud.workbench.interviews.table import read_interview
from tools.harness.local_game import HARBOUR

HEADER = "mob\tkind\tline\texpected\n"
FERRYMAN = "100\tfact\tWell, where did Tobin go?\tskiff|he's gone\n"
TABLE = f"{HEADER}{FERRYMAN}100\treact\tI like soup.\t\n"
TWINS = """
mobs:
  - {vnum: 1, name: Castor, keywords: twin}
  - {vnum: 2, name: Pollux, keywords: twin}
rooms: [{vnum: 1, name: Sky, description: Dark., mobs: [1, 2]}]
characters:
  - {mob: 1, personality: Mortal., facts: {trade: {text: My trade is horses.}}}
  - {mob: 2, personality: Divine., facts: {trade: {text: My trade is boxing.}}}
"""


@pytest.fixture
def interview(mud):
    def run(table, *options, world=HARBOUR):
        Path("talk.tsv").write_text(table)
        return mud("interview", "talk.tsv", "--world", world, "--ai", "mock", *options)

    return run


def read(path, raw):
    path.write_bytes(raw)
    findings = Findings()
    return [row.question for row in read_interview(path, findings)], report(findings.errors)


def test_only_misses_are_printed_each_with_its_row_and_the_reasons(interview):
    result = interview(f"{HEADER}{FERRYMAN}100\tfact\tWho built your oven?\tgrandfather\n")

    assert result.exit_code == 1
    assert result.stdout.startswith("talk.tsv:3: lacks /grandfather/")
    assert "Topic:     none" in result.stdout
    assert "skiff" not in result.stdout
    assert result.stdout.endswith("1 of 2 replies fit (fact 1/2).\n")


async def test_a_model_is_interviewed_and_judged(interview, model):
    model.will("Tobin took the skiff out.", "Soup is the making of any cold evening.")

    result = await asyncio.to_thread(interview, TABLE, "--ai", model.url, "--model", "m", "--all")

    assert result.exit_code == 0, result.output
    assert "talk.tsv:3: fits\n    > I like soup.\n    Maren says, 'Soup is" in result.stdout


def test_the_line_goes_to_the_right_one_of_two_namesakes(interview, blank):
    rows = "2\tfact\tWhat is your trade?\tboxing\n1\tfact\tWhat is your trade?\thorses\n"

    result = interview(HEADER + rows, world=blank.write("w.yaml", TWINS).folder)

    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("row", "error"),
    [("7\treact\tHa!", "no character has the vnum 7"), ("100\tset-up\t/meter awe 3", "awe")],
)
def test_a_row_that_cannot_be_played_is_named(interview, row, error):
    result = interview(f"{HEADER}{row}\n{FERRYMAN}")

    assert result.exit_code == 1
    assert result.stderr.startswith("talk.tsv:2: ")
    assert error in result.stderr


@pytest.mark.parametrize(
    "raw",
    [
        TABLE.replace("\n", "\r\n").encode("utf-16"),
        TABLE.replace("he's gone", "he\u2019s\xa0gone").encode(),
        TABLE.replace("expected", " expected \tnotes").replace("gone", "gone\tmine").encode(),
        TABLE.replace("\n", "\r").encode("utf-8-sig"),
        TABLE.replace("Well, where did Tobin go?", '"Well, where did Tobin go?"').encode(),
        f"# mine\n\n{TABLE.replace('mob', 'Mob')}\t\t\t\n".replace("soup.\t", "soup.").encode(),
    ],
)
def test_a_file_saved_another_way_is_the_same_interview(tmp_path, raw):
    assert read(tmp_path / "a.tsv", raw) == read(tmp_path / "a.tsv", TABLE.encode())


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("mob,kind,line,expected\n1,react,Ha!,\n", ":1: the first row must be"),
        (HEADER, "nothing is asked"),
        (f"{HEADER}1 react Ha!", ":2: a row has 3 to 4 columns"),
        (f"{HEADER}maren\treact\tHa!", ":2: `mob` must be a vnum"),
        (f"{HEADER}1\tfcat\tEh?\tx", ":2: unknown kind `fcat`; did you mean `fact`?"),
        (f"{HEADER}1\tfact\tEh?", ":2: a `fact` row needs `expected`"),
        (f"{HEADER}1\tfact\tEh?\t(", ":2: `expected` is not a regular expression"),
        (f"{HEADER}1\tfact\tMonday?\tmonday", ":2: to echo the line would match"),
    ],
)
def test_one_mistake_in_the_file_gives_one_error(tmp_path, text, error):
    [message] = read(tmp_path / "a.tsv", text.encode())[1].splitlines()
    assert error in message
