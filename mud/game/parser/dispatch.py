"""From a typed line to the commands that it means, run one at a time."""

import logging
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from mud.content.markup import quoted
from mud.game.events import StaffCommand
from mud.game.parser import naming, sentences
from mud.game.parser.table import Args, Command, CommandTable, Refusal
from mud.game.state.entities import Player, Position, Role
from mud.game.state.exits import DIRECTIONS

log = logging.getLogger(__name__)

MAX_COMMANDS_IN_A_LINE = 50

_LEG = re.compile(rf"([1-9][0-9]?)({'|'.join(DIRECTIONS)})(?=[1-9]|$)")
_ROUTE = re.compile(f"(?:{_LEG.pattern})+")
_HUH = (
    f"Huh? Type {quoted('help')} for a list of commands, "
    f"or {quoted('say')} by itself to say that aloud."
)
_TOO_LOW = {
    Position.SLEEPING: f"You are asleep. Type {quoted('wake')} first.",
    Position.RESTING: f"You are resting. Type {quoted('stand')} first.",
    Position.SITTING: f"You are sitting down. Type {quoted('stand')} first.",
    Position.FIGHTING: f"Not in the middle of a fight! You could {quoted('flee')}.",
}


@contextmanager
def answering(player: Player) -> Iterator[None]:
    """Show the player why a command stopped. No exception gets past this."""
    try:
        yield
    except Exception as error:
        _explain(player, error)


def _explain(player: Player, error: Exception) -> None:
    if isinstance(error, Refusal):
        player.show(str(error))
    else:
        log.error("A command of %s failed", player.name, exc_info=error)
        player.show("Something went wrong with that. It has been logged.")


class WorldRules(Protocol):
    """The part that a builder's rules have in a line."""

    def is_known(self, player: Player, line: str) -> bool:
        """Whether it is a command in some room."""

    def run(self, player: Player, line: str) -> bool | None:
        """Whether it did anything here, or None if it is no command of this room."""

    def after_command(self, player: Player) -> None: ...


class CommandLine:
    """The commands that one line stands for. Whoever runs them sets the pace."""

    def __init__(
        self, player: Player, line: str, commands: CommandTable, rules: WorldRules
    ) -> None:
        self._player = player
        self._commands = commands
        self._rules = rules
        self._parts: deque[list[str]] = deque()
        """For each part between semicolons, the commands that it has still to run."""
        try:  # Here and below, `answering` would cost more than many a command.
            self._read(line.strip())
        except Exception as error:
            _explain(player, error)

    @property
    def finished(self) -> bool:
        return not (self._parts and self._player.in_game)

    def run_next(self) -> str:
        """Returns what it ran. A refusal ends an alias or a route, but not the rest of the line."""
        if self.finished:
            return ""
        first, *others = self._parts.popleft()
        try:
            self._run(first)
            self._rules.after_command(self._player)
            if others:
                self._parts.appendleft(others)
        except Exception as error:
            _explain(self._player, error)
        return first

    def _read(self, line: str) -> None:
        player = self._player
        question, player.question = player.question, None
        if question:
            line = question(line) or ""
        if line == "!":
            line = player.last_line
        player.last_line = line or player.last_line
        if line[:1].isalpha() and ";" not in line and not player.aliases:
            self._parts.append([line.rstrip()])  # It has no route, second command or alias.
            return
        count = 0
        for part in self._split(line):
            steps = [step for text in _unaliased(player, part) for step in _walked(text) if step]
            if (count := count + len(steps)) > MAX_COMMANDS_IN_A_LINE:
                self._parts.clear()
                raise Refusal(f"One line may run {MAX_COMMANDS_IN_A_LINE} commands at most.")
            if steps:
                self._parts.append(steps)

    def _split(self, line: str) -> Iterator[str]:
        """A semicolon ends a command, unless it stands among the player's own words."""
        parts = line.split(";")
        for index, part in enumerate(map(str.lstrip, parts[:-1])):
            if not part.isalnum() and any(map(self._is_text, _unaliased(self._player, part))):
                yield ";".join(parts[index:]).strip()
                return
            yield part.rstrip()
        yield parts[-1].strip()

    def _is_text(self, step: str) -> bool:
        """So is what starts with no command: it may be speech that lacks its `say`."""
        word, rest = first_word(step)
        found = self._commands.find(word, self._player.role)
        if found:
            return found.free_text or (found.stands_alone and self._is_speech(found, step))
        return bool(rest) and not self._rules.is_known(self._player, step)

    def _run(self, step: str) -> None:
        player = self._player
        word, rest = first_word(step)
        if answered := self._rules.run(player, naming.untagged(step)):
            return
        found = self._commands.find(word, player.role)
        if not found:
            if answered is False:
                raise Refusal("Nothing happens.")
            self._run_unknown(word, step)
        elif rest and player.partner and sentences.is_question(found, step):
            self._speak(step)
        elif not self._is_speech(found, step):
            perform(player, found, rest)
        elif found.stands_alone or not rest or sentences.asks_a_favour(step):
            self._speak(step)
        else:
            try:
                perform(player, found, rest)
            except Refusal:
                self._speak(step)

    def _run_unknown(self, word: str, step: str) -> None:
        player = self._player
        if "quit".startswith(word.lower()):
            raise Refusal("To leave the game, type 'quit' in full.")
        if self._rules.is_known(player, step) or not sentences.is_sentence(step, player):
            self._offer_to_say(step)
        else:
            self._speak(step)

    def _is_speech(self, found: Command, step: str) -> bool:
        if not (found.stands_alone or self._player.room.mobs):
            return False
        if self._player.partner and sentences.rather_than_in_conversation(found, step):
            return True
        if not sentences.rather_than(found, step):
            return False
        is_accident = found.stands_alone and sentences.abbreviates_by_chance(step, found)
        return is_accident or _has_listener(self._player)

    def _speak(self, words: str) -> None:
        player = self._player
        if partner := player.partner:
            self._run(f"sayto {naming.tag(partner)} {words}")
        elif _has_listener(player):
            self._run(f"say {words}")
        else:
            self._offer_to_say(words)

    def _offer_to_say(self, words: str) -> None:
        def take_up(line: str) -> str:
            return f"say {words}" if line.lower() == "say" else line

        self._player.question = self._player.question or take_up
        raise Refusal(_HUH)


def perform(player: Player, found: Command, rest: str) -> None:
    """The caller has seen to it that their role allows the command."""
    if player.position < found.position:
        raise Refusal(_TOO_LOW[player.position])
    if found.role > Role.PLAYER:
        player.game.events.publish(StaffCommand(player, f"{found.name} {rest}".strip()))
    player.pronouns.start_command()
    found.run(player, Args(rest))


def _has_listener(player: Player) -> bool:
    return any(mob.character and mob.awake for mob in player.room.mobs)


def first_word(step: str) -> tuple[str, str]:
    """A mark such as the `'` of `'hello` is a word by itself."""
    word, _, rest = step.partition(" ") if step[:1].isalnum() else (step[:1], "", step[1:])
    return word, rest.strip()


def _unaliased(player: Player, part: str) -> list[str]:
    """An alias stands for commands, never for other aliases, so it cannot loop."""
    word, _, rest = part.partition(" ")
    meaning = player.aliases.get(word.lower())
    if meaning is None:
        return [part]
    if "$*" not in meaning:
        meaning += " $*"
    return [step.replace("$*", rest, 1).strip() for step in meaning.split(";")]


def _walked(step: str) -> list[str]:
    """`2n1e` is north, north, east."""
    if not _ROUTE.fullmatch(route := step.lower()):
        return [step]
    return [way for count, way in _LEG.findall(route) for _ in range(int(count))]
