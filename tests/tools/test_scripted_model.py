"""The benchmarks' model must answer every call, or they would time a failing back end."""

import pytest

from tools.harness.local_game import HARBOUR, local_game
from tools.measure.bench.model import ScriptedModel

INN = 101


@pytest.mark.parametrize("small", [False, True])
async def test_it_answers_the_checker_of_either_size(tmp_path, caplog, small):
    async with ScriptedModel(takes_s=0, streams=False) as model:
        ai = {"backend": model.url, "small_model": small}
        async with local_game(tmp_path, HARBOUR, ai=ai) as inn:
            ann = await inn.join("Ann", room=INN)
            await ann.types("ask maren You keep a fine house.")

    assert len(model.calls) > len(model.writer_calls) > 0
    assert not [record for record in caplog.records if record.levelname in ("WARNING", "ERROR")]
