"""The server's own log, written by a thread so that a stuck terminal or pipe cannot stop play."""

import json
import logging
import os
import queue
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mud.settings.sections import ConsoleSettings

WAITING_LINES = 10_000
LAST_WORDS_S = 2
_FIELD = re.compile(r"(\w+)=%[srd]")


class _JsonLines(logging.Formatter):
    """An event logged as "login name=%s" gets its own `name` field."""

    def format(self, record: logging.LogRecord) -> str:
        names, values = _FIELD.findall(str(record.msg)), record.args or ()
        entry = dict(zip(names, values, strict=True)) if len(names) == len(values) else {}
        entry |= {
            "time": self.formatTime(record, "%Y-%m-%dT%H:%M:%S%z"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return json.dumps(entry, default=str)


class _Background(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[str | None] = queue.Queue(WAITING_LINES)
        self._writer = threading.Thread(target=self._write, name="console", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(self.format(record))

    def drain(self) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(None)
        self._writer.join(LAST_WORDS_S)

    def _write(self) -> None:
        for line in iter(self._lines.get, None):
            # Unbuffered, so that this thread holds no lock that the interpreter needs to exit.
            with suppress(OSError):
                os.write(sys.stdout.fileno(), f"{line}\n".encode(errors="replace"))


@contextmanager
def console_log(settings: ConsoleSettings) -> Iterator[None]:
    handler = _Background()
    text = logging.Formatter("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S")
    handler.setFormatter(_JsonLines() if settings.format == "json" else text)
    logging.getLogger().addHandler(handler)
    logging.getLogger("mud").setLevel(settings.level.upper())
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        handler.drain()
