"""Two models that find which of some passages answers a question. Everything here blocks."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from cachetools import LRUCache
from tokenizers import Tokenizer

from mud.llm.embedder import Embedder, Vector
from mud.llm.encoder import Encoder
from mud.llm.files import model_file

# Models that are tuned from RoBERTa share its vocabulary, and many ship it only in an older form.
VOCABULARY = "FacebookAI/roberta-base"
START, SEPARATOR = 0, 2
LONGEST_QUESTION, LONGEST_PASSAGE, MOST_TOKENS = 48, 96, 320
CACHED_PASSAGES = 5000


class Reader:
    def __init__(self, model: str, ranker: str, cache_dir: Path) -> None:
        """`model` finds answers and `ranker` embeds. Each is a folder or a hub repository."""
        self._encoder = Encoder(model, cache_dir)
        source = model if Path(model, "tokenizer.json").is_file() else VOCABULARY
        tokenizer = Tokenizer.from_file(str(model_file(source, "tokenizer.json", cache_dir)))
        self._tokenizer = tokenizer.compile()
        encode = Encoder(ranker, cache_dir)
        self._ranker = Embedder(ranker, cache_dir, lambda texts: [*map(encode, texts)])
        self._vectors: LRUCache[str, Vector] = LRUCache(CACHED_PASSAGES)

    def likeness(self, question: str, passages: Sequence[str]) -> list[float]:
        """It sees through an indirect question better than the small embedder does."""
        asked = self._ranker.embed(question)
        return [float(self.vector_of(passage) @ asked) for passage in passages]

    def vector_of(self, passage: str) -> Vector:
        if (vector := self._vectors.get(passage)) is None:
            vector = self._vectors[passage] = self._ranker.embed_cached([passage])[0]
        return vector

    def score(self, question: str, passages: Sequence[str]) -> list[float]:
        """The log odds that each passage holds the answer, for as many as there is room for.

        They are read as one text, so that they compete and each explains the next one's pronouns.
        """
        question = question[:1].upper() + question[1:].rstrip("?.!") + "?"
        ids = [START, *self._tokens(question)[-LONGEST_QUESTION:], SEPARATOR, SEPARATOR]
        spans = []
        for passage in passages:
            tokens = self._tokens(f" {passage}")[:LONGEST_PASSAGE]
            if len(ids) + len(tokens) > MOST_TOKENS:
                break
            spans.append(slice(len(ids), len(ids) + len(tokens)))
            ids += tokens
        starts, ends = self._encoder.dense("qa_outputs", self._encoder([*ids, SEPARATOR])).T
        best = [(np.maximum.accumulate(starts[span]) + ends[span]).max() for span in spans]
        # The model points at the first token when it finds no answer.
        return [float(score - starts[0] - ends[0]) for score in best]

    def _tokens(self, text: str) -> list[int]:
        plain = self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True)
        return [*plain.ids]
