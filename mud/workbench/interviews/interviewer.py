"""A new player who puts an interview's lines to characters, and has each reply judged."""

import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass

from mud.content.markup import plain
from mud.game.messages import Noted
from mud.workbench.interviews.speakers import speaker_in
from mud.workbench.interviews.table import SET_UP, Row
from mud.workbench.judge.replies import Question, Speaker, Verdict, judge
from mud.workbench.judge.text import sentences
from mud.workbench.sandbox import Mistake, Sandbox
from mud.workbench.slash_commands import set_up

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


@dataclass(frozen=True)
class Exchange:
    question: Question
    reply: Reply
    verdict: Verdict


class Interviewer:
    def __init__(self, sandbox: Sandbox) -> None:
        self.world = sandbox.game.world
        self._sandbox = sandbox

    async def hold(self, rows: Iterable[Row]) -> AsyncIterator[tuple[Row, Exchange]]:
        """Raises Mistake, with the row's place, if one cannot be played."""
        earlier: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
        for row in rows:
            question = row.question
            mob, line = question.mob, question.line
            try:
                if question.kind == SET_UP:
                    await self.set_up(mob, line)
                    continue
                reply = await self.ask(mob, line)
            except Mistake as mistake:
                raise Mistake(f"{row.place}: {mistake}") from None
            verdict = judge(question, reply.speech, self.speaker(mob), earlier[mob])
            earlier[mob].append((line, reply.speech))
            yield row, Exchange(question, reply, verdict)

    async def ask(self, vnum: int, line: str) -> Reply:
        sandbox = self._sandbox
        mob = sandbox.meet(vnum)
        await sandbox.app.settle()
        began = time.monotonic()
        keyword = mob.keywords[0]
        namesakes = [other for other in mob.room.mobs if keyword in other.keywords]
        ordinal = f"{namesakes.index(mob) + 1}." * (len(namesakes) > 1)
        trace = await sandbox.types(f"ask {ordinal}{keyword} {line}")
        if not trace:
            raise Mistake(f"the line reached no character:\n{sandbox.client.screen}")
        screen = sandbox.client.screen.partition("\n")[2]
        speech = " ".join(re.findall(_SPEECH.format(name=re.escape(plain(mob.name))), screen))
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

    def speaker(self, vnum: int) -> Speaker:
        return speaker_in(self.world, vnum, self._sandbox.player.name)
