"""Harm to real server processes. `tests/store/test_mishaps.py` has the quick tests of it."""

from argparse import Namespace

import pytest

from tools.measure.stress import crashes, mishaps

pytestmark = pytest.mark.real


@pytest.mark.parametrize("mishap", mishaps.MISHAPS)
async def test_a_real_server_comes_through(mishap, tmp_path):
    """Each raises an error that names what it found wrong."""
    await mishap(tmp_path)


async def test_kills_duplicate_nothing(tmp_path):
    options = Namespace(kills=3, lanes=1, seed=1)
    figures = {each.name: each async for each in crashes.measure(options, tmp_path)}

    assert figures["crashes: faults"].met, figures["crashes: faults"].note
    assert figures["crashes: deposits in the saved world"].median > 0
    assert figures["crashes: splits among the trades"].median > 0
    assert figures["crashes: visits to the bank"].median > 0
    assert figures["crashes: letters"].median > 0
