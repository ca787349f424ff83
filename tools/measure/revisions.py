"""An earlier revision's source, to measure beside this checkout's."""

import subprocess
import sys
from pathlib import Path

from tools.measure.rig import RigError

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "a551db1"
DROPPED_LIBRARIES = ("httpx-sse==0.4.3", "simpleeval==1.0.8")
"""The release imports these, and this checkout's environment does not have them."""
PATIENCE_S = 120


def extract(revision: str, folder: Path) -> None:
    """With `folder` as its PYTHONPATH, `python -m mud` runs that revision."""
    archive = _output(revision, "git", "-C", ROOT, "archive", "--end-of-options", revision)
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, timeout=PATIENCE_S, check=True)
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder)
    _output(revision, *pip, *DROPPED_LIBRARIES)
    _output(revision, sys.executable, "-m", "compileall", "-q", folder / "mud")


def _output(revision: str, *command: str | Path) -> bytes:
    result = subprocess.run(command, capture_output=True, timeout=PATIENCE_S)
    if result.returncode:
        raise RigError(f"cannot extract {revision}: {result.stderr.decode().strip()}")
    return result.stdout
