import asyncio
import sqlite3
from contextlib import closing

import pytest

from mud.content.loader import load_world
from mud.npc.knowledge import line_vectors
from mud.npc.knowledge.line_vectors import BATCH, LineVectors
from mud.npc.knowledge.topics import Matcher
from mud.npc.settings import TopicSettings
from mud.rules.language import BUILT_IN
from tools.harness.local_game import HARBOUR
from tools.harness.server import mud


def test_mud_topics_prints_a_topic_or_a_dash_and_a_score_for_each_line(tmp_path):
    lines = "\ufeffMaren, where did Tobin go?\r\n\r\nnice weather\nthe boathouse key"

    result = mud("topics", 100, "--world", HARBOUR, stdin=lines, cwd=tmp_path)

    rows = [row.split("\t") for row in result.stdout.splitlines()]
    assert [topic for topic, _ in rows] == ["ferryman", "-", "-", "boathouse"]
    assert float(rows[0][1]) == 1 > float(rows[3][1]) > float(rows[2][1])


def test_mud_topics_names_the_vnums_that_it_knows(tmp_path):
    result = mud("topics", 7, "--world", HARBOUR, cwd=tmp_path)

    assert result.returncode == 1 and "100" in result.stderr


@pytest.mark.real
async def test_a_line_said_while_the_model_loads_is_matched_by_meaning():
    maren, matcher = load_world([HARBOUR], BUILT_IN).world.characters[100], Matcher(TopicSettings())
    lines = ("Somebody has vanished and I am searching for him", "What is seven times nine?")

    matches = await asyncio.gather(*(matcher.match(maren, ["maren"], line) for line in lines))

    assert [match.topic for match in matches] == ["ferryman", None]


class Lengths:
    """Stands in for the embedder: a text's vector is its length."""

    def __init__(self):
        self.batches = []

    def embed_together(self, texts):
        self.batches.append(texts)
        return [len(text) for text in texts]


async def test_lines_that_wait_are_embedded_together_and_each_gets_its_own_vector():
    lines, embedder = LineVectors(), Lengths()
    calls = [await lines.join("x" * length, embedder) for length in range(BATCH + 2)]

    assert [call() for call in calls[1:]] == [*range(1, BATCH + 2)]  # The first was called off.
    assert [len(batch) for batch in embedder.batches] == [BATCH, 2]


async def test_a_line_waits_for_company_only_after_a_batch_of_several(monkeypatch):
    monkeypatch.setattr(line_vectors, "GATHER_S", 3600)
    lines, embedder = LineVectors(), Lengths()
    for text in ("one", "two"):
        (await lines.join(text, embedder))()
    first, _ = [await lines.join(text, embedder) for text in ("three", "four")]
    first()

    joining = asyncio.create_task(lines.join("five", embedder))
    await asyncio.sleep(0)

    assert embedder.batches == [["one"], ["two"], ["three", "four"]]
    assert joining.cancel()


@pytest.mark.real
def test_a_text_means_the_same_in_a_batch_whatever_the_lengths():
    from mud.llm.embedder import Embedder

    usual = TopicSettings()
    embedder = Embedder(usual.model, usual.cache_dir)
    texts = ["Hello", "I came a long way. " * 10, "Where did the ferryman go on Tuesday night?", ""]

    for text, vector in zip(texts, embedder.embed_together(texts), strict=True):
        assert vector @ embedder.embed(text) > 0.97


@pytest.mark.real
def test_only_changed_examples_are_embedded_again(tmp_path):
    from mud.llm.embedder import Embedder

    usual = TopicSettings()
    Embedder(usual.model, usual.cache_dir)
    folder = str(usual.cache_dir / usual.model.replace("/", "--"))
    first = Embedder(folder, tmp_path).embed_cached(["one", "two"])
    later, embedded = Embedder(folder, tmp_path), []
    embed = later.embed
    later.embed = lambda text: embedded.append(text) or embed(text)

    second = later.embed_cached(["one", "three"])

    assert embedded == ["three"] and (first[0] == second[0]).all()
    with closing(sqlite3.connect(tmp_path / "vectors.db")) as cache:
        assert cache.execute("SELECT count(*) FROM vectors").fetchone() == (3,)
