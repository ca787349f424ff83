"""Sentence vectors from a small local model. Everything here blocks: call it from a thread."""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from mud.llm.files import model_file

log = logging.getLogger(__name__)

Vector = NDArray[np.float32]
Encode = Callable[[Sequence[Sequence[int]]], list[Vector]]
"""From the tokens of each text to a row for each token."""
ONNX_FILE = "onnx/model_quantized.onnx"
MAX_CACHED = 100_000
# A batch is padded to its longest text, so one of more tokens than this goes alone.
LONGEST_IN_A_BATCH = 32


class Embedder:
    def __init__(self, model: str, cache_dir: Path, encode: Encode | None = None) -> None:
        """Load `model`, a folder or a hub repository. Without `encode`, its ONNX file is run."""
        self.model = model
        self._cache_file = cache_dir / "vectors.db"
        self._encode = encode or _onnx_encoder(model_file(model, ONNX_FILE, cache_dir))
        tokenizer = Tokenizer.from_file(str(model_file(model, "tokenizer.json", cache_dir)))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()

    def embed(self, text: str) -> Vector:
        """A unit vector."""
        return self.embed_together([text])[0]

    def embed_together(self, texts: Sequence[str]) -> list[Vector]:
        """Cheaper, but in a quantized model neighbours move a likeness by a hundredth or so."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        short = [ids for ids in tokens if len(ids) <= LONGEST_IN_A_BATCH]
        batch = iter(self._encode(short) if short else ())
        rows = (next(batch) if ids in short else self._encode([ids])[0] for ids in tokens)
        return [unit(each.mean(axis=0)) for each in rows]

    def embed_cached(self, texts: Sequence[str]) -> Vector:
        """A row for each text, kept on disk. For builders' text only, never for a player's."""
        try:
            with closing(sqlite3.connect(self._cache_file)) as cache, cache:
                cache.execute(
                    "CREATE TABLE IF NOT EXISTS vectors (model, text, vector, UNIQUE (model, text))"
                )
                return np.array([self._through(cache, text) for text in texts])
        except sqlite3.Error as error:
            log.warning("Cannot keep vectors in %s: %s", self._cache_file, error)
            return np.array([self.embed(text) for text in texts])

    def _through(self, cache: sqlite3.Connection, text: str) -> Vector:
        find = "SELECT vector FROM vectors WHERE model = ? AND text = ?"
        if row := cache.execute(find, (self.model, text)).fetchone():
            return np.frombuffer(row[0], np.float32)
        vector = self.embed(text)
        add = "INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)"
        cache.execute(add, (self.model, text, vector.tobytes()))
        cache.execute("DELETE FROM vectors WHERE rowid <= last_insert_rowid() - ?", (MAX_CACHED,))
        return vector

    @staticmethod
    def centre(vectors: Vector) -> Vector:
        return unit(vectors.mean(axis=0))

    @staticmethod
    def pack(vector: Vector) -> bytes:
        return vector.astype("<f2").tobytes()

    @staticmethod
    def similarities(packed: Sequence[bytes], vector: Vector) -> list[float]:
        rows = np.frombuffer(b"".join(packed), "<f2").reshape(len(packed), len(vector))
        return [float(score) for score in rows @ vector]


def _onnx_encoder(weights: Path) -> Encode:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(str(weights), options)
    names = [node.name for node in session.get_inputs()]

    def encode(texts: Sequence[Sequence[int]]) -> list[Vector]:
        ids, mask, types = np.zeros((3, len(texts), max(map(len, texts))), np.int64)
        for row, tokens in enumerate(texts):
            ids[row, : len(tokens)], mask[row, : len(tokens)] = tokens, 1
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}
        padded = session.run(None, {name: inputs[name] for name in names})[0]
        return [rows[: len(tokens)] for rows, tokens in zip(padded, texts, strict=True)]

    return encode


def unit(vector: Vector) -> Vector:
    return vector / np.float32(np.linalg.norm(vector))
