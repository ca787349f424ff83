"""One visit, from connecting to hanging up: lines wait their turn, then go to the right place."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable

from mud.game.display.editor import Editor
from mud.game.display.prompt import prompt_of
from mud.game.messages import Text
from mud.game.parser.dispatch import CommandLine
from mud.game.state.entities import Player
from mud.game.state.preferences import Preferences
from mud.net.connection import Closed, Connection, InputPrompt
from mud.net.lines import cleaned
from mud.net.passwords import could_be_password, masked
from mud.net.rates import Allowance, SlowLane
from mud.net.settings import LimitSettings

log = logging.getLogger(__name__)

IN_GAME = InputPrompt("> ")
WRITING = InputPrompt("Text, or @ to end: ")
BYTES_A_TURN = 200
"""A long command takes more turns, since its words may be wrapped for all who hear them."""
LATE_ANSWERS_S = 3.0
"""How long a piped script is kept on after its last line, since characters answer later."""


class HungUp(Exception):
    """Ends a dialogue whose connection has gone."""


class Session:
    def __init__(
        self,
        connection: Connection,
        limits: LimitSettings,
        clock: Callable[[], float],
        slow_lane: SlowLane,
        greet: Callable[["Session"], Awaitable[None]],
        read: Callable[[Player, str], CommandLine],
        on_closed: Callable[["Session"], None],
    ) -> None:
        self.connection = connection
        self.player: Player | None = None
        self.preferences = Preferences()
        """Those given at the first prompt, until there is a player to have them."""
        self.closed = False
        self.connected_at = self.heard_at = clock()
        self._limits, self._clock, self._slow_lane = limits, clock, slow_lane
        self._greet, self._read, self._on_closed = greet, read, on_closed
        self._loop = asyncio.get_running_loop()
        self._burst = max(1, 2 * limits.commands_per_s)
        self._pace = Allowance(limits.commands_per_s, self._burst, self._loop.time())
        self._waiting: deque[bytes] = deque()
        self._unfinished: CommandLine | None = None
        self._overflowing = self._garbled = False
        self._input_ended = self._piped = False
        self._flooding = False
        self._turn_due = False
        self._dialogue: asyncio.Task[None] | None = None
        self._answer: asyncio.Future[str] | None = None

    @property
    def is_working(self) -> bool:
        """A dialogue is waiting for something other than the player."""
        return bool(self._dialogue and not self._answer)

    @property
    def is_in_dialogue(self) -> bool:
        return self._dialogue is not None

    @property
    def has_input(self) -> bool:
        """Something that was typed has yet to run, and is waiting only for its turn."""
        if self.closed or self.is_working:
            return False
        return bool(self._waiting or (self._unfinished and not self._dialogue))

    def start(self) -> None:
        """Greet the visitor, unless that has been done."""
        if not (self._dialogue or self.player or self.closed):
            self.converse(self._greet)

    def receive(self, line: bytes, is_last: bool = False) -> None:
        """Take a line as the client sent it, without its line end.

        `is_last` says that no other will come in this turn of the loop.
        """
        if self.closed:
            return
        if len(line) > self._limits.line_bytes:
            self.show(f"That line is too long (over {self._limits.line_bytes} bytes): ignored.")
        elif len(self._waiting) >= self._limits.waiting_lines:
            if not self._overflowing:
                self._overflowing = True
                self.show("Too much input is waiting, so the rest is ignored. Slow down.")
        else:
            self.start()
            self._waiting.append(line)
            # It will have to wait anyway, so its burst need not hold up everyone else.
            self._flooding |= self._limits.throttle and len(self._waiting) > self._burst
            if not self._turn_due:
                self._take_turn(is_last)

    def input_ended(self) -> None:
        """The client will send no more: run what it has sent, then hang up."""
        self._input_ended, self._piped = True, bool(self._waiting or self._unfinished)
        self.start()
        self._wake()

    def disconnected(self) -> None:
        if self.closed:
            return
        self.closed = True
        self._waiting.clear()
        # A dialogue is not cancelled: a hash that it began must keep its place and be counted.
        if self._answer and not self._answer.done():
            self._answer.set_exception(HungUp())
        self._on_closed(self)
        self.connection = Closed(self.connection.address)

    def show(self, text: str) -> None:
        self.connection.send(Text(text))

    def text_of(self, prompt: InputPrompt) -> str:
        """A player's own prompt has figures in it, so it is worded each time that it is shown."""
        if prompt is IN_GAME and self.player and self.player.preferences.prompt:
            return prompt_of(self.player)
        return prompt.text

    def hang_up(self, reason: str) -> None:
        self.show(reason)
        self.connection.close()
        self.disconnected()

    def converse(self, dialogue: Callable[["Session"], Awaitable[None]]) -> None:
        """Hold back commands until `dialogue`, which may `ask` for lines, has finished."""
        self._dialogue = self._loop.create_task(self._hold(dialogue))

    async def ask(self, question: str, secret: bool = False) -> str:
        if self.closed:
            raise HungUp
        self.connection.prompt(InputPrompt(question, secret))
        self._answer = self._loop.create_future()
        self._wake()
        answer = (await self._answer).strip()
        if not (secret or could_be_password(answer)):
            self.connection.echo(answer, repeatable=False)
        return answer

    async def _hold(self, dialogue: Callable[["Session"], Awaitable[None]]) -> None:
        try:
            await dialogue(self)
        except HungUp:
            pass
        except Exception:
            log.exception("dialogue failed address=%s", self.connection.address)
            self.hang_up("Something went wrong. It has been logged; please try again later.")
        finally:
            self._dialogue = self._answer = None
        if not self.closed:
            self._prompt_if_done()
            self._wake()

    def _wake(self) -> None:
        if not self._turn_due:
            self._turn_due = True
            if self._flooding:
                self._slow_lane.join(self._take_turn)
            else:
                self._loop.call_soon(self._take_turn)

    def _take_turn(self, is_last: bool = False) -> None:
        """Run one command. The next waits for another turn of the loop, so everyone gets theirs."""
        self._turn_due = False
        if not self.has_input:
            if self.closed or self.is_working:
                return
            self._flooding = self._overflowing = False
            if self._piped and self.player:
                self._loop.call_later(LATE_ANSWERS_S, self.connection.close)
            elif self._input_ended:
                self.connection.close()
        elif self._limits.throttle and (wait := self._pace.spend(self._loop.time())):
            self._flooding = self._turn_due = True
            self._loop.call_later(wait, self._slow_lane.join, self._take_turn)
        else:
            self.heard_at = self._clock()
            self._run_next()
            if not is_last or self._waiting or self._unfinished or self._flooding:
                self._wake()

    def _run_next(self) -> None:
        if self._answer:
            answer, self._answer = self._answer, None
            self.connection.prompt(None)
            answer.set_result(self._next_line())
        elif self.player and self.player.link is self.connection:
            commands = self._unfinished or self._next_commands(self.player)
            if extra_turns := len(commands.run_next().encode()) // BYTES_A_TURN:
                self._pace.owe(extra_turns)
            self._unfinished = None if commands.finished else commands
            self._prompt_if_done()
        else:
            self._waiting.clear()
            self._unfinished = None

    def _next_commands(self, player: Player) -> CommandLine:
        line = self._next_line()
        if self.connection.echoes:
            shown = masked(line)
            self.connection.echo(shown, repeatable=shown == line)
        return self._read(player, line)

    def _next_line(self) -> str:
        """It is decoded only now, since the line before it may have changed the encoding."""
        raw = self._waiting.popleft()
        encoding = "ascii" if raw.isascii() else self.connection.encoding
        line = raw.decode(encoding, errors="replace")
        if "\N{REPLACEMENT CHARACTER}" in line and not self._garbled:
            self._garbled = True
            self.show(f"Some of that was not {encoding}. To choose another: encoding NAME")
        return cleaned(line)

    def _prompt_if_done(self) -> None:
        """A line gets one prompt, however many commands it has."""
        if self._dialogue or self._unfinished:
            self.connection.prompt(None)
        elif self.player and isinstance(self.player.question, Editor):
            self.connection.prompt(WRITING)
        else:
            self.connection.prompt(IN_GAME)
