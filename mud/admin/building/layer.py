"""The layer that builders write to. All of this waits for the disk, so run it in a thread."""

from pathlib import Path
from typing import NamedTuple

from mud.content.circle.reader import is_circle
from mud.content.editing.files import Change, EditError, LayerFile
from mud.content.yaml.layer import world_files

NEW_ENTRIES = "built.yaml"


class Revision(NamedTuple):
    """One file, before and after some changes."""

    before: LayerFile
    after: LayerFile
    changes: tuple[Change, ...]

    def save(self) -> None:
        if LayerFile.read(self.before.path) != self.before:
            raise EditError(f"{self.before.path} was saved by someone else just now. Try again.")
        self.after.save()


def revised(folder: Path, changes: tuple[Change, ...]) -> Revision:
    before = after = _file_for(folder, changes[0])
    for change in changes:
        after = after.changed(change)
    return Revision(before, after, changes)


def reversal(folder: Path, done: Revision) -> Revision | None:
    """What takes a revision back and keeps all written since, or None if that was written over."""
    now = _file_for(folder, done.changes[0])
    if any(now.value_at(change) != change.value for change in done.changes):
        return None
    back = [change._replace(value=done.before.value_at(change)) for change in done.changes]
    if now == done.after:
        return Revision(now, done.before, tuple(back))
    return revised(folder, tuple(back))


def _file_for(folder: Path, change: Change) -> LayerFile:
    """A layer may have an entry only once, so it is changed where it stands."""
    if is_circle(folder):
        raise EditError(f"{folder} is a Circle world. `paths.build` must be a folder for YAML.")
    files = map(LayerFile.read, world_files(folder))
    found = next((file for file in files if file.has(change.section, change.vnum)), None)
    return found or LayerFile.read(folder / NEW_ENTRIES)
