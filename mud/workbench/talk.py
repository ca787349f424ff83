"""A builder's conversation with one character, with the reasons for each answer."""

import textwrap
from collections.abc import Callable
from typing import TextIO

from mud.content.markup import plain
from mud.content.problems import CONTROL, advice, quoted
from mud.game.messages import Message, Speech, Text
from mud.npc.routing.address import addressee
from mud.npc.trace import Trace
from mud.workbench import state
from mud.workbench.recorder import Recorder
from mud.workbench.sandbox import Mistake, Sandbox
from mud.workbench.slash_commands import COMMANDS, set_up, usages

WELCOME = "Type to speak. /help lists what else you can do, and /quit or Ctrl-D ends."
OWN_COMMANDS = {
    "/state": "show meters, modes, facts told, flags, objects and gold",
    "/prompt": "show all that was last sent to the model",
    "/reload": "load the world's files again",
    "/quit": "end",
    "/COMMAND": "any command of the game, such as /look or /give key maren",
}


class Talk:
    def __init__(
        self, sandbox: Sandbox, show: Callable[[str], None], record: TextIO | None
    ) -> None:
        self.over = False
        self._sandbox = sandbox
        self._show = show
        self._recorder = Recorder(sandbox, record) if record else None

    async def begin(self, vnum: int) -> None:
        """Raises Mistake if there is no such character."""
        sandbox = self._sandbox
        arrival, start = [*sandbox.client.messages][1:], sandbox.player.room
        sandbox.client.messages.clear()
        await set_up(sandbox, f"meet {vnum}")
        stayed = sandbox.player.room is start
        for message in [*(arrival if stayed else ()), *sandbox.client.messages]:
            self._relay(message)
        sandbox.client.on_message = self._relay
        if self._recorder:
            self._recorder.set_up(f"meet {vnum}")
        self._show(f"\n{WELCOME}")
        self._aside(state.summary(sandbox))

    async def hear(self, line: str) -> None:
        line = " ".join(CONTROL.sub("", line).split())
        try:
            if line.startswith("/"):
                await self._command(line[1:].strip())
            elif line:
                await self._type(f"{self._speech_command(line)} {line}")
        except Mistake as mistake:
            self._aside(str(mistake))

    async def _command(self, line: str) -> None:
        sandbox, name = self._sandbox, line.partition(" ")[0]
        if name in COMMANDS:
            await self._set_up(line)
        elif line in ("help", ""):
            commands = usages() | OWN_COMMANDS
            self._aside("\n".join(f"{usage:<20}{does}" for usage, does in commands.items()))
        elif name == "state":
            self._aside(state.summary(sandbox))
        elif name == "prompt":
            prompt = sandbox.trace.prompt if sandbox.trace else ()
            parts = "\n".join(f"[{part.role}] {part.content}" for part in prompt)
            self._aside(parts or "No prompt was made for the last line.")
        elif name == "reload":
            self._aside(await sandbox.app.reloader.reload())
        elif name == "quit":
            self.over = True
        elif sandbox.game.commands.find(name, sandbox.player.role):
            await self._type(line)
        else:
            names = [*COMMANDS, *(usage[1:] for usage in OWN_COMMANDS)]
            raise Mistake(f"unknown command {quoted(name)}{advice(name, names) or '; try /help'}")

    async def _set_up(self, line: str) -> None:
        sandbox, client = self._sandbox, self._sandbox.client
        partner = sandbox.character
        await set_up(sandbox, line)
        client.on_message, sandbox.client.on_message = None, self._relay
        if self._recorder:
            self._recorder.set_up(line)
        if partner and line.startswith(("time", "wait")) and self._has_left(partner.mob):
            await self._set_up(f"meet {partner.mob}")
            return
        self._aside(state.summary(sandbox))

    def _has_left(self, vnum: int) -> bool:
        copies = self._sandbox.game.instances.mobs[vnum]
        room = self._sandbox.player.room
        return bool(copies) and all(mob.has_plans and mob.room is not room for mob in copies)

    async def _type(self, line: str) -> None:
        trace = await self._sandbox.types(line)
        if self._recorder:
            self._recorder.typed(line, trace)
        if trace:
            self._explain(trace)

    def _speech_command(self, line: str) -> str:
        """`say`, unless the line calls nobody and someone else here might take it as theirs."""
        room, character = self._sandbox.player.room, self._sandbox.character
        talkers = [mob for mob in room.mobs if mob.character]
        mob = next((mob for mob in talkers if mob.character is character), None)
        if not mob or len(talkers) == 1 or addressee(line, [*talkers, *room.players]):
            return "say"
        others = {word for other in room.mobs if other is not mob for word in other.keywords}
        return f"sayto {min(mob.keywords, key=others.__contains__)}"

    def _explain(self, trace: Trace) -> None:
        now = f"{'State:':<11}{state.summary(self._sandbox)}"
        self._aside("\n".join([*state.reasons(trace), now]))

    def _relay(self, message: Message) -> None:
        if isinstance(message, Text | Speech):
            self._show(plain(message.text))

    def _aside(self, text: str) -> None:
        self._show(textwrap.indent(text, "  | ", lambda _: True))
