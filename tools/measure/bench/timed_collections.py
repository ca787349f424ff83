"""`mud`, of any revision, which keeps its longest collection pause in the file `pause`."""

import gc
import time
from pathlib import Path

from mud.cli import main

TOGETHER_S = 0.01
"""Collections that follow each other so closely are one pause."""


class Timer:
    """A pause is counted in CPU time, so that a busy machine does not lengthen it."""

    def __init__(self) -> None:
        self._cpu_before = self._ended_at = self._pause = self._longest = 0.0

    def __call__(self, phase: str, _: object) -> None:
        if phase == "start":
            if time.monotonic() - self._ended_at > TOGETHER_S:
                self._pause = 0
            self._cpu_before = time.thread_time()
            return
        self._pause += time.thread_time() - self._cpu_before
        if self._pause > self._longest:
            self._longest = self._pause
            Path("pause.new").write_text(str(self._longest))
            Path("pause.new").replace("pause")
        self._ended_at = time.monotonic()


if __name__ == "__main__":
    gc.callbacks.append(Timer())
    main()
