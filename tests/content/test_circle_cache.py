import os
import pickle
import shutil
from pathlib import Path

import pytest

from mud.content.circle import cache
from mud.content.circle.reader import read_circle

SMITHY = Path(__file__).parent / "smithy"


@pytest.fixture(autouse=True)
def reads(monkeypatch):
    """The folders that were really read. However small they are, they are cached."""
    folders = []
    monkeypatch.setattr(cache, "SMALLEST_WORLD_MB", 0)
    monkeypatch.setattr(cache, "read_circle", lambda at: folders.append(at) or read_circle(at))
    return folders


@pytest.fixture
def world(tmp_path):
    for file in SMITHY.iterdir():
        (folder := tmp_path / "world" / file.suffix[1:]).mkdir(parents=True)
        shutil.copy(file, folder / f"7{file.suffix}")
        (folder / "index").write_text(f"7{file.suffix}\n$\n")
    return tmp_path / "world"


@pytest.fixture
def kept(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def entry(world, kept):
    cache.read_cached(world, kept)
    [file] = kept.iterdir()
    return file


def rename_the_forge(world):
    """The file keeps its size and its time."""
    file = world / "wld" / "7.wld"
    before = file.stat()
    file.write_text(file.read_text().replace("Forge", "Gorge"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_second_start_gets_the_same_world_and_warnings_without_reading(world, kept, entry, reads):
    assert cache.read_cached(world, kept) == read_circle(world)
    assert reads == [world]


@pytest.mark.parametrize(
    "change",
    [
        rename_the_forge,
        lambda world: (world / "mob" / "7.mob").unlink(),
        lambda world: (world / "obj" / "8.obj").touch(),
        lambda world: (world / "hlq").mkdir(),
    ],
)
def test_any_change_to_the_files_is_seen(world, kept, entry, reads, change):
    change(world)

    assert cache.read_cached(world, kept) == read_circle(world)
    assert reads == [world, world]


def test_what_other_code_read_is_not_used(world, kept, entry, reads, monkeypatch):
    monkeypatch.setattr(cache, "_CODE", Path(__file__).parent)

    cache.read_cached(world, kept)

    assert reads == [world, world]


def test_a_world_that_is_saved_while_it_is_read_is_not_kept(world, kept, monkeypatch):
    monkeypatch.setattr(cache, "read_circle", lambda at: rename_the_forge(at) or read_circle(at))

    cache.read_cached(world, kept)

    assert not kept.exists()


@pytest.mark.parametrize(
    "harm", [lambda raw: b"", lambda raw: raw[:-9], lambda raw: raw.replace(b"Forge", b"Gorge")]
)
def test_a_damaged_entry_is_replaced(world, kept, entry, reads, harm):
    entry.write_bytes(harm(entry.read_bytes()))

    assert cache.read_cached(world, kept) == cache.read_cached(world, kept) == read_circle(world)
    assert reads == [world, world]


def test_an_entry_cannot_call_a_function(world, kept, entry, tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    pickled = pickle.dumps(MakesFolder())
    entry.write_bytes(cache._seal(cache._key(world), pickled) + pickled)

    assert cache.read_cached(world, kept) == read_circle(world)
    assert not (tmp_path / "made").exists()


def test_a_cache_that_cannot_be_written_costs_nothing(world, kept, reads):
    kept.touch()

    assert cache.read_cached(world, kept) == read_circle(world)
    assert reads == [world]


def test_only_a_few_worlds_are_kept(world, kept, tmp_path):
    for number in range(cache.MAX_ENTRIES + 2):
        cache.read_cached(shutil.copytree(world, tmp_path / f"copy{number}"), kept)

    assert len([*kept.iterdir()]) == cache.MAX_ENTRIES
