"""`mud`, of any revision, which keeps its longest collection pause in the file `pause`."""

import gc
import time
from pathlib import Path

from mud.cli import main

TOGETHER_S = 0.001
"""Collections that follow each other so closely are one pause."""


class Timer:
    def __init__(self) -> None:
        self._began = self._ended = self._longest = 0.0

    def __call__(self, phase: str, _: object) -> None:
        now = time.thread_time()
        if phase == "start":
            if not 0 <= now - self._ended < TOGETHER_S:  # Another thread has another clock.
                self._began = now
            return
        self._ended = now
        if now - self._began > self._longest:
            self._longest = now - self._began
            Path("pause.new").write_text(str(self._longest))
            Path("pause.new").replace("pause")


if __name__ == "__main__":
    gc.callbacks.append(Timer())
    main()
