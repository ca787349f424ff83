"""`mud`, with clocks that run PACE times too fast. The event loop's own keeps time."""

import time

from mud.cli import main

PACE = 60

if __name__ == "__main__":
    began, wall, other = time.monotonic(), time.time, time.clock_gettime

    def gained() -> float:
        return (PACE - 1) * (time.monotonic() - began)

    time.time = lambda: wall() + gained()
    time.clock_gettime = lambda clock: other(clock) + gained()
    main()
