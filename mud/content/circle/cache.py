"""Keeps a large Circle folder as it was read, which makes the next start much quicker.

An entry is used only if it was made by this code from exactly these files, and is whole. Whatever
goes wrong with one, the folder is read instead.
"""

import hashlib
import io
import logging
import pickle
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import NamedTemporaryFile

import pydantic
from platformdirs import user_cache_path

from mud.content.circle.links import Loose
from mud.content.circle.reader import CircleFolder, read_circle, sources
from mud.content.circle.shops import Shop
from mud.content.fields import Roll
from mud.content.files import read_limited
from mud.content.layers import Entry, Layer
from mud.content.mobs import MobDef, ShopDef
from mud.content.objects import ObjectDef
from mud.content.problems import Findings, Place, Problem
from mud.content.rooms import Direction, ExitDef, Reset, RoomDef, ZoneDef

log = logging.getLogger(__name__)

USER_CACHE = user_cache_path("parley") / "worlds"
SMALLEST_WORLD_MB, LARGEST_WORLD_MB = 1, 100
LARGEST_ENTRY_MB = 200
MAX_ENTRIES = 4

_CODE = Path(__file__).parents[1]
_SEAL_BYTES = hashlib.sha256().digest_size
_RECORDS = (
    CircleFolder, Counter, Direction, Entry, ExitDef, Findings, Layer, Loose, MobDef, ObjectDef,
    Place, Problem, Reset, Roll, RoomDef, Shop, ShopDef, ZoneDef,
)  # fmt: skip


class _RecordsOnly(pickle.Unpickler):
    """A pickle runs code by naming it, and this one may name only plain records."""

    def find_class(self, module: str, name: str) -> type:
        for kind in _RECORDS:
            if (kind.__module__, kind.__name__) == (module, name):
                return kind
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a world")


def read_cached(folder: Path, cache: Path) -> CircleFolder:
    read = None
    try:
        if key := _key(folder):
            entry = cache / hashlib.sha256(bytes(folder.resolve())).hexdigest()[:16]
            if read := _load(entry, key):
                return read
            read = read_circle(folder)
            if _key(folder) == key:  # Or a file was saved meanwhile.
                _keep(entry, key, read)
    except OSError as error:
        log.debug("%s is not cached: %s", folder, error)
    return read or read_circle(folder)


def _key(folder: Path) -> bytes | None:
    """A digest of all that decides what is read. None if the folder is too small or too large."""
    paths = sources(folder)
    megabytes = sum(path.stat().st_size for path in paths if path.is_file()) / 1e6
    if not SMALLEST_WORLD_MB <= megabytes <= LARGEST_WORLD_MB:
        return None
    facts = (sys.version, pydantic.VERSION, _digests(sorted(_CODE.rglob("*.py"))), _digests(paths))
    return hashlib.sha256(ascii(facts).encode()).digest()


def _digests(paths: Iterable[Path]) -> list[tuple[str, bytes | bool]]:
    return [
        (str(path), hashlib.sha256(path.read_bytes()).digest() if path.is_file() else path.is_dir())
        for path in paths
    ]


def _seal(key: bytes, pickled: bytes) -> bytes:
    return hashlib.sha256(key + hashlib.sha256(pickled).digest()).digest()


def _load(entry: Path, key: bytes) -> CircleFolder | None:
    try:
        raw = read_limited(entry, LARGEST_ENTRY_MB)
        seal, pickled = raw[:_SEAL_BYTES], raw[_SEAL_BYTES:]
        read = _RecordsOnly(io.BytesIO(pickled)).load() if seal == _seal(key, pickled) else None
    except Exception as error:  # Unpickling can raise anything.
        log.debug("%s is not used: %r", entry, error)
        return None
    return read if isinstance(read, CircleFolder) else None


def _keep(entry: Path, key: bytes, read: CircleFolder) -> None:
    cache = entry.parent
    cache.mkdir(mode=0o700, parents=True, exist_ok=True)
    others = sorted(set(cache.iterdir()) - {entry}, key=lambda path: -path.stat().st_mtime)
    for old in others[MAX_ENTRIES - 1 :]:
        old.unlink()
    with NamedTemporaryFile(dir=cache, delete=False) as new:
        pickled = pickle.dumps(read)
        if len(pickled) < LARGEST_ENTRY_MB * 10**6:
            new.writelines([_seal(key, pickled), pickled])
    Path(new.name).replace(entry)
