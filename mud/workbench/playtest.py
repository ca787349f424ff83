"""Playing a transcript, and saying where the game went another way."""

from difflib import get_close_matches, ndiff

from mud.content.conditions import Condition
from mud.content.markup import plain
from mud.content.problems import CONTROL
from mud.content.world import World
from mud.game.messages import Speech, Text
from mud.npc.trace import Trace
from mud.plugin_host.loading import Plugins
from mud.settings.sections import Settings
from mud.workbench import state
from mud.workbench.local_client import LocalClient
from mud.workbench.names import check_names
from mud.workbench.sandbox import Mistake, Sandbox, open_sandbox
from mud.workbench.slash_commands import set_up
from mud.workbench.transcript import CHECKS, Step, StepKind


async def play(steps: list[Step], settings: Settings, plugins: Plugins, world: World) -> str:
    """Returns a report of the first mismatch, or nothing. What follows one would mislead."""
    async with open_sandbox(settings, world, plugins=plugins) as sandbox:
        if settings.ai.primary != "mock":
            await sandbox.wait_for_model()
        playing = _Playing(sandbox)
        for step, following in zip(steps, [*steps[1:], None], strict=True):
            try:
                await playing.take(step, following)
                if failed := sandbox.game.events.first_failure:
                    raise Mistake(f"{failed.source} raised {failed.error!r}")
            except Mistake as mistake:
                return CONTROL.sub("?", f"{step.place}: {mistake}")
    return ""


def shown(client: LocalClient, with_echo: bool) -> list[str]:
    """The lines on a screen. The echo of a player's own words would prove nothing of the game."""
    texts = [
        plain(message.text)
        for message in client.messages
        if isinstance(message, Text)
        or (isinstance(message, Speech) and (with_echo or message.talker != client.player.name))
    ]
    return [line for text in texts for line in text.splitlines() if line.strip()]


class _Playing:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._typed: Step | None = None
        self._trace: Trace | None = None

    async def take(self, step: Step, following: Step | None) -> None:
        if step.kind is StepKind.SET_UP:
            await set_up(self._sandbox, step.text)
        elif step.kind is StepKind.TYPE:
            await self._type(step, following)
        elif step.kind is StepKind.HOLDS:
            self._check_state(step)
        else:
            self._check_screen(step)

    async def _type(self, step: Step, following: Step | None) -> None:
        self._typed, self._trace = step, await self._sandbox.types(step.text)
        if self._trace and self._trace.failure:
            raise Mistake(f"the model did not answer ({self._trace.failure})")
        is_expected = following and following.kind in CHECKS and following.text.startswith("Huh?")
        if self._sandbox.client.screen.startswith("Huh?") and not is_expected:
            raise Mistake(f"`{step.text}` is no command of the game; speech starts with `say`")

    def _check_state(self, step: Step) -> None:
        sandbox = self._sandbox
        meters = sandbox.character.meters if sandbox.character else ()
        try:
            condition = Condition.parse(step.text, sandbox.game.world.language.with_meters(meters))
        except ValueError as error:
            raise Mistake(str(error)) from None
        check_names(condition, sandbox.game.world, sandbox.character)
        if not sandbox.situation.holds(condition):
            diff = [f"- {step.text}", f"+ {state.summary(sandbox)}"]
            raise self._mismatch("this does not hold", diff)

    def _check_screen(self, step: Step) -> None:
        lines = shown(self._sandbox.client, with_echo=step.text.startswith("You "))
        is_shown = _comparable(step.text) in _comparable(" ".join(lines))
        got = [f"+ {line}" for line in lines or ["(nothing)"]]
        if step.kind is StepKind.ABSENT and is_shown:
            raise self._mismatch("this was shown, and must not be", [f"! {step.text}", *got])
        if step.kind is StepKind.SHOWN and not is_shown:
            if len(lines) == 1 and get_close_matches(step.text, lines, cutoff=0.8):
                diff = [row.rstrip() for row in ndiff([step.text], lines)]
            else:
                diff = [f"- {step.text}", *got]
            raise self._mismatch("this was not shown", diff)

    def _mismatch(self, headline: str, diff: list[str]) -> Mistake:
        typed = [f"> {self._typed.text}"] if self._typed else []
        why = state.reasons(self._trace) if self._trace else []
        why += self._sandbox.player.rule_log.lines(with_characters=False)
        return Mistake("\n    ".join([headline, *typed, *diff, *why]))


def _comparable(text: str) -> str:
    return " ".join(text.casefold().replace("\u2019", "'").split())
