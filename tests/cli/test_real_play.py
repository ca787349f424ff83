"""The main job, end to end: a real telnet client, the embedded model, and an installed package."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tools.harness.local_game import HARBOUR
from tools.harness.server import mud, serving
from tools.harness.telnet import Client

pytestmark = pytest.mark.real
ROOT = Path(__file__).parent.parent.parent


class Telnet:
    """The `telnet` program, through pipes."""

    async def connect(self, port, name):
        self.process = await asyncio.create_subprocess_exec(
            "telnet", "127.0.0.1", str(port), stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        await self.types(f"create {name} long-enough", "Exits")
        return self

    async def types(self, line, until):
        self.process.stdin.write(f"{line}\n".encode())
        seen = ""
        async with asyncio.timeout(120):
            while until not in " ".join(seen.split()):
                more = await self.process.stdout.read(4096)
                assert more, f"telnet ended before {until!r}:\n{seen}"
                seen += more.decode(errors="replace")
        return " ".join(seen.split())

    async def prompt_of(self, name, line):
        """The Writer's prompt for a player's line, once that exchange is over."""
        async with asyncio.timeout(120):
            while True:
                why = await self.types(f"ai_why {name}\nxyzzy", "Huh?")
                if line in why:
                    return why.partition("Prompt:")[2], why
                await asyncio.sleep(0.2)

    async def quits(self):
        self.process.stdin.write(b"quit\n")
        await asyncio.wait_for(self.process.communicate(), 30)


async def test_two_players_talk_to_one_character_on_the_embedded_model(tmp_path):
    options = ("--world", HARBOUR, "--ai", "local", "--model", "135M")
    # The prompt names the time of day, which follows the real clock unless an hour never ends.
    same_replies = {"WRITER_TEMPERATURE": "0", "MUD_GAME__HOUR_S": "1e12"}
    async with serving(tmp_path, *options, env=same_replies) as server:
        await server.prints("AI ready", timeout=600)
        ann, bob, root = [await Telnet().connect(server.port, n) for n in ("Ann", "Bob", "Root")]
        mud("account", "role", "root", "admin", "--data", server.data, cwd=tmp_path)
        await root.types("", "now admin")
        for player in (ann, bob):
            await player.types("north", "Drowned Bell")

        question = "How long have you kept the Drowned Bell?"
        for line in (question, "I sell lanterns for a living.", "What do I sell?"):
            await ann.types(f"whisper maren {line}", "Maren whispers")
            prompt, why = await root.prompt_of("ann", line)
            assert "Source: model" in why, why
        assert "lanterns" in prompt
        assert "lanterns" not in await bob.types("ask maren What is my trade?", "Maren says")
        prompt, _ = await root.prompt_of("bob", "What is my trade?")
        assert "You are Maren" in prompt and "lanterns" not in prompt

        listed = await root.types("ai_conversations", "in all")
        assert "Ann" in listed and "Bob" in listed
        assert "I sell lanterns" in await root.types("ai_history 100 ann", "What do I sell?")
        await root.types("ai_clear 100 ann", "Cleared 1")
        await root.types("ai_history 100 ann", "No history")
        for player in (ann, bob, root):
            await player.quits()

    with closing(sqlite3.connect(server.data / "mud.db")) as database:
        rows = database.execute("SELECT is_player, message FROM ai_conversation_history").fetchall()
    assert [is_player for is_player, _ in rows] == [1, 0] * 4
    assert rows[0] == (1, question)
    assert "twenty years" in rows[1][1]


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_an_installed_package_serves_the_shipped_world(tmp_path, source):
    def pip(*arguments):
        subprocess.run([sys.executable, "-m", "pip", "-q", *arguments], check=True, timeout=300)

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        [package] = tmp_path.glob("*.whl")
    installed = tmp_path / "installed"
    pip("install", "--no-deps", "--target", installed, package)
    env = {"PYTHONPATH": str(installed), "MUD_TOPICS__MODEL": "words"}

    assert (installed / "mud" / "world" / "world.yaml").is_file()
    async with serving(tmp_path, env=env, command=[installed / "bin" / "mud"]) as server:
        ann = await Client.join(server.port, "Ann")
        ann.send("say hello")
        await ann.sees("says, '")
        ann.close()
