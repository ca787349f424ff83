"""Reads the files that a Circle world's indexes list."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from mud.content.circle.links import Loose
from mud.content.circle.mobs import read_mob
from mud.content.circle.objects import read_object
from mud.content.circle.rooms import read_room
from mud.content.circle.scanner import Omissions, Scanner
from mud.content.circle.shops import Shop, has_open_lists, read_shop
from mud.content.circle.variant import Variant
from mud.content.circle.zones import ZoneRanges, read_zone, reset_of
from mud.content.files import read_limited
from mud.content.layers import Entry, Layer
from mud.content.problems import Findings, Place, quoted

T = TypeVar("T")

MAX_BYTES = 64_000_000
_FOLDERS = ("zon", "wld", "obj", "mob", "shp")
_UNREAD_FOLDERS = {"trg": "trigger scripts", "qst": "quests", "hlq": "quests"}
_RECORD = re.compile(rb"^#\d+\s*$", re.MULTILINE)


class CircleFolder(NamedTuple):
    layer: Layer
    loose: Loose
    """What refers to other records, to be linked once all layers are read."""
    findings: Findings


def is_circle(folder: Path) -> bool:
    return (folder / "wld").is_dir() or (folder / "index.wld").is_file()


def sources(folder: Path) -> list[Path]:
    """Every file and folder that can have a part in what `read_circle` returns."""
    if not (folder / "wld").is_dir():
        return sorted(folder.iterdir())
    inner = [folder / name for name in (*_FOLDERS, *_UNREAD_FOLDERS)]
    return inner + sorted(path for each in inner if each.is_dir() for path in each.iterdir())


def read_circle(folder: Path) -> CircleFolder:
    is_luminari = not (folder / "wld").is_dir() or (folder / "hlq").is_dir()
    read = _read(folder, variant := Variant(is_luminari))
    # Records before the first sign of another variant were misread.
    return read if variant.is_luminari == is_luminari else _read(folder, variant)


def _read(folder: Path, variant: Variant) -> CircleFolder:
    loose, findings = Loose(), Findings()
    files = _Files(folder, findings)
    zones = files.records("zon", "zone", lambda scanner: partial(read_zone, scanner, variant))
    ranges = ZoneRanges(zone for _, zone in zones.values())
    rooms = files.records(
        "wld", "room", lambda scanner: partial(read_room, scanner, ranges.zone_of)
    )
    objects = files.records("obj", "object", lambda scanner: partial(read_object, scanner, variant))
    mobs = files.records("mob", "mob", lambda scanner: partial(read_mob, scanner, variant))
    loose.shops |= files.records("shp", "shop", _shop_reader)
    files.report_omissions()

    layer = Layer()
    for vnum, (place, zone) in zones.items():
        layer.entries["zones"][vnum] = Entry(zone.definition, place)
        loose.scripts[vnum] = [(line.place, reset_of(line, variant)) for line in zone.commands]
    for vnum, (place, room) in rooms.items():
        layer.entries["rooms"][vnum] = Entry(room.definition, place)
        loose.exit_lines[vnum] = room.exit_lines
        if room.definition.zone is None and zones:
            findings.warn(place, f"room {vnum} is in no zone's range")
    layer.entries["objects"] = {v: Entry(thing, place) for v, (place, thing) in objects.items()}
    layer.entries["mobs"] = {v: Entry(mob, place) for v, (place, mob) in mobs.items()}
    return CircleFolder(layer, loose, findings)


def _shop_reader(scanner: Scanner) -> Callable[[int], Shop]:
    return partial(read_shop, scanner, has_open_lists(scanner))


class _Files:
    def __init__(self, folder: Path, findings: Findings) -> None:
        self._folder, self._findings = folder, findings
        self._omissions = Omissions()
        self._is_flat = not (folder / "wld").is_dir()

    def records(
        self, suffix: str, kind: str, reader: Callable[[Scanner], Callable[[int], T]]
    ) -> dict[int, tuple[Place, T]]:
        found: dict[int, tuple[Place, T]] = {}
        for path, listed_at in self._listed(suffix):
            scanner = self._scanner(path, listed_at)
            for vnum, place, record in scanner.records(kind, reader(scanner)):
                if vnum in found:
                    earlier = quoted(f"{Path(found[vnum][0].file).name}:{found[vnum][0].line}")
                    self._findings.warn(place, f"repeated {kind} {vnum} replaces that at {earlier}")
                found[vnum] = place, record
        return found

    def report_omissions(self) -> None:
        for suffix, what in _UNREAD_FOLDERS.items():
            for path in sorted(self._index(suffix).parent.glob(f"[!.]*.{suffix}")):
                with suppress(OSError):
                    if records := _RECORD.findall(read_limited(path, MAX_BYTES // 10**6)):
                        self._omissions.add(what, Place(str(path), 1), len(records))
        self._omissions.report(self._findings)

    def _index(self, suffix: str) -> Path:
        return self._folder / (f"index.{suffix}" if self._is_flat else f"{suffix}/index")

    def _listed(self, suffix: str) -> Iterator[tuple[Path, Place]]:
        index = self._index(suffix)
        present = sorted(index.parent.glob(f"[!.]*.{suffix}"))
        if not index.is_file():
            for count, path in enumerate(present):
                if count == 0:
                    message = f"there is no index, so every .{suffix} file beside it is read"
                    self._findings.warn(Place(str(index), 1), message)
                yield path, Place(str(path), 1)
            return
        scanner = self._scanner(index, Place(str(index), 1))
        seen = set()
        while line := scanner.line():
            name = line.split()[0]
            if Path(name).name != name:
                scanner.warn(f"skipped {quoted(name)}: an index lists only files beside it")
            elif name not in seen:
                seen.add(name)
                yield index.parent / name, scanner.place
        for path in present:
            if path.name not in seen and path != index:
                self._omissions.add("files that no index lists", Place(str(path), 1))

    def _scanner(self, path: Path, listed_at: Place) -> Scanner:
        return Scanner(str(path), self._text(path, listed_at), self._findings, self._omissions)

    def _text(self, path: Path, listed_at: Place) -> str:
        try:
            if path.stat().st_size > MAX_BYTES:
                limit = f"the limit of {MAX_BYTES // 1_000_000} MB"
                self._findings.error(Place(str(path), 1), f"the file is larger than {limit}")
                return ""
            raw = path.read_bytes()
        except OSError as error:
            self._findings.warn(listed_at, f"skipped {quoted(path.name)}: {error.strerror}")
            return ""
        try:
            return raw.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            # These worlds are older than UTF-8, and their format names no encoding.
            place = Place(str(path), raw.count(b"\n", 0, error.start) + 1)
            self._findings.warn(place, "this file is not UTF-8, so it is read as Windows-1252")
            return raw.decode("cp1252", errors="replace")
