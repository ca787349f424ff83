"""A player in a game in this process. No other part of the evaluation looks inside the engine."""

import re
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, is_dataclass
from pathlib import Path

from pydantic import BaseModel

from mud.content.loader import load_world
from mud.content.problems import report
from mud.content.world import World
from mud.game.messages import Noted
from mud.rules.language import BUILT_IN
from mud.settings.loading import load_settings
from mud.workbench.sandbox import Mistake, Sandbox, open_sandbox
from mud.workbench.slash_commands import set_up
from tools.measure.eval.judge.replies import Speaker
from tools.measure.eval.judge.text import sentences
from tools.measure.rig import RigError

# A busy machine should cost time, not answers. The `wait` part measures speed.
PATIENCE_S = 120
BY_A_MODEL = ("model", "cache")
_SPEECH = r"(?im)^{name} (?:says|whispers|tells)[^,\n]*, '(.*)'$"


@dataclass(frozen=True)
class Reply:
    screen: str
    """All that the player was shown, but for their own line."""
    speech: str
    """What the character said in it."""
    noted: list[str]
    """New entries in the journal."""
    seconds: float
    """Until the reply was given and checked."""
    source: str
    dictated: list[str]
    """The sentences that the engine wrote, and not a model."""
    prompt: str
    explanation: str


def world_in(*folders: Path) -> World:
    loaded = load_world(folders, BUILT_IN)
    if not loaded.world:
        raise RigError(report(loaded.errors))
    return loaded.world


@asynccontextmanager
async def visiting(
    *folders: Path,
    ai: str,
    model: str | None = None,
    data: Path | None = None,
    read_ahead: bool = True,
) -> AsyncIterator["Visitor"]:
    """Other settings are found as `mud serve` finds them."""
    settings = load_settings(world=folders, ai=ai, model=model)
    changes = {
        "ai": settings.ai.model_copy(update={"timeout_s": PATIENCE_S}),
        "talk": settings.talk.model_copy(update={} if read_ahead else {"read_ahead": False}),
    }
    settings = settings.model_copy(update=changes)
    try:
        async with open_sandbox(settings, world_in(*folders), data) as sandbox:
            await sandbox.wait_for_model()
            yield Visitor(sandbox)
    except Mistake as mistake:
        raise RigError(str(mistake)) from None


class Visitor:
    def __init__(self, sandbox: Sandbox) -> None:
        self.world = sandbox.game.world
        self._sandbox = sandbox

    async def ask(self, vnum: int, line: str) -> Reply:
        sandbox = self._sandbox
        mob = sandbox.meet(vnum)
        await sandbox.app.settle()
        began = time.monotonic()
        trace = await sandbox.types(f"ask {mob.keywords[0]} {line}")
        if not trace:
            raise RigError(f"{line!r} reached no character:\n{sandbox.client.screen}")
        screen = sandbox.client.screen.partition("\n")[2]
        speech = " ".join(re.findall(_SPEECH.format(name=re.escape(mob.name)), screen))
        written = trace.source in BY_A_MODEL
        return Reply(
            screen=screen,
            speech=speech,
            noted=[each.entry for each in sandbox.client.messages if isinstance(each, Noted)],
            seconds=time.monotonic() - began,
            source=trace.source,
            dictated=[*trace.dictated] if written else sentences(speech),
            prompt="\n".join(part.content for part in trace.prompt),
            explanation=trace.explain(with_prompt=False),
        )

    async def set_up(self, vnum: int, command: str) -> None:
        """Run a playtest's slash command in front of a character."""
        self._sandbox.meet(vnum)
        await set_up(self._sandbox, command.removeprefix("/"))

    async def types(self, *commands: str) -> None:
        for command in commands:
            await self._sandbox.types(command)

    async def become(self, name: str) -> None:
        """Leave the game, and come back as another player."""
        await self.types("quit")
        self._sandbox.client = await self._sandbox.client_of(name)

    def wait(self, seconds: float) -> None:
        self._sandbox.wait(seconds)

    def has(self, vnum: int) -> bool:
        return self._sandbox.player.has(vnum)

    def count(self, name: str) -> int:
        """One of the counts behind `ai status`."""
        return self._sandbox.app.status().count(name)

    def speaker(self, vnum: int) -> Speaker:
        character = self.world.characters[vnum]
        shared = [part for name, part in vars(self.world).items() if name != "characters"]
        return Speaker(
            knowledge="\n".join(_texts([character, shared, self._sandbox.player.name])),
            fallbacks=character.fallbacks,
            unknown=character.unknown,
        )


def _texts(value: object, key: object = None) -> Iterator[str]:
    """Every string in a definition, and its prices."""
    if isinstance(value, str) or key == "cost":
        yield str(value)
    elif isinstance(value, BaseModel) or is_dataclass(value):
        yield from _texts(getattr(value, "__dict__", None))
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _texts(part, name)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _texts(part)
