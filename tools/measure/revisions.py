"""An earlier revision's source, to measure beside this checkout's."""

import subprocess
from pathlib import Path

from tools.measure.rig import RigError

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "a551db1"
PATIENCE_S = 120


def extract(revision: str, folder: Path) -> None:
    command = ["git", "-C", ROOT, "archive", "--end-of-options", revision]
    archive = subprocess.run(command, capture_output=True, timeout=PATIENCE_S)
    if archive.returncode:
        raise RigError(f"cannot extract {revision}: {archive.stderr.decode().strip()}")
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, timeout=PATIENCE_S, check=True)
