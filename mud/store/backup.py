"""A consistent copy of the database, taken while the server runs."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from mud.store.database import existing_database, explained
from mud.store.errors import StoreError


def backup(data_dir: Path, file: Path) -> None:
    """Write `file` whole or not at all. To restore it, make it the mud.db of an empty folder."""
    source = existing_database(data_dir)
    if str(file.resolve()) in (f"{source.resolve()}{end}" for end in ("", "-wal", "-shm")):
        raise StoreError(f"{file} is the database itself. Name another file.")
    if not file.parent.is_dir():
        raise StoreError(f"There is no folder {file.parent} to put the backup in.")
    if file.is_dir():
        raise StoreError(f"{file} is a folder. Name a file.")
    with explained(source), tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        copy = Path(scratch, file.name)
        copy.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("VACUUM INTO ?", (str(copy),))
        copy.replace(file)
