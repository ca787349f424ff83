"""A real `mud serve` in a process of its own, on loopback."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager

from mud.settings.sources import OTHER_NAMES

MUD = (sys.executable, "-m", "mud")
OFFLINE = {"MUD_TOPICS__MODEL": "words"}


def environment(variables):
    """The developer's own settings, and above all their key, must not reach a test."""
    others = {k: v for k, v in os.environ.items() if k not in OTHER_NAMES and k[:4] != "MUD_"}
    return others | variables


def mud(*arguments, cwd, stdin="", env=OFFLINE):
    command = [*MUD, *map(str, arguments)]
    options = {"capture_output": True, "text": True, "timeout": 300}
    return subprocess.run(command, input=stdin, cwd=cwd, env=environment(env), **options)


class Server:
    def __init__(self, process, data):
        self.process = process
        self.data = data
        self.console = ""
        self.port = 0

    async def prints(self, pattern, timeout=60):
        async with asyncio.timeout(timeout):
            while not (found := re.search(pattern, self.console)):
                line = await self.process.stdout.readline()
                assert line, f"The server ended without printing {pattern!r}:\n{self.console}"
                self.console += line.decode()
        return found

    async def stop(self):
        """Send SIGTERM, and return the exit status."""
        if self.process.returncode is None:
            self.process.terminate()
        rest, _ = await asyncio.wait_for(self.process.communicate(), 60)
        self.console += rest.decode()
        return self.process.returncode


@asynccontextmanager
async def serving(scratch, *options, env=OFFLINE, command=MUD):
    """Later options replace these usual ones."""
    usual = ("--data", scratch / "data", "--port", 0, "--web-port", 0, "--ai", "mock")
    process = await asyncio.create_subprocess_exec(
        *map(str, (*command, "serve", *usual, *options)),
        cwd=scratch,
        env=environment(env),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    server = Server(process, scratch / "data")
    try:
        server.port = int((await server.prints(r"telnet \S+ (\d+)"))[1])
        yield server
    finally:
        try:
            await server.stop()
        finally:
            if process.returncode is None:
                process.kill()
