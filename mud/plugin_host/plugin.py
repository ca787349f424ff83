"""One loaded plugin. Every call into its code goes through here, so that no fault gets out."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from mud.content.language import ConditionKind, EffectKind, Language
from mud.game.display.socials import SOCIALS
from mud.game.events import Left, Restored
from mud.game.game import Game
from mud.game.parser.table import Command, Refusal, Tier
from mud.game.state.entities import Player, Role
from mud.plugin_host.data import SavedData
from mud.plugin_host.faults import FAULTS, place_of_error, place_of_function

log = logging.getLogger(__name__)

T = TypeVar("T")
_TAKES = "The plugin %s takes the word `%s` from the built-in command `%s`."


class Plugin:
    def __init__(self, name: str, module: str, language: Language, words: dict[str, str]) -> None:
        self.name = name
        """Its data is saved under this."""
        self.module = module
        self.language = language
        """With its own effects and conditions, and those of the plugins before it."""
        self._words = words
        """Which plugin has each name and alias of a command. All the plugins share it."""
        self.additions: list[Callable[[Game], None]] = []
        """What `register` asked for, to be done once there is a game."""
        self.game: Game | None = None
        self._data: dict[Player | Game, SavedData] = {}
        self._in_use: list[set[SavedData]] = []
        """For each call in progress, the data that it has asked for."""

    def add_kind(self, kind: EffectKind | ConditionKind) -> None:
        old, self.language = self.language, self.language.extended(kind)
        if kind.name in (old.effects if isinstance(kind, EffectKind) else old.conditions):
            log.warning("The plugin %s replaces `%s` in world files.", self.name, kind.name)

    def add_command(self, new: Command) -> None:
        """Raises ValueError if a plugin has one of its words. A built-in command gives way."""
        words = dict.fromkeys((new.name, *new.aliases), self.name)
        for word in words.keys() & self._words.keys():
            raise ValueError(f"`{word}` is already a command of the plugin {self._words[word]}")
        self._words |= words

        def add(game: Game) -> None:
            for word in words:
                old = game.commands.find(word, Role.ADMIN)
                if old and old.tier is not Tier.PLUGIN and old.name not in SOCIALS:
                    log.warning(_TAKES, self.name, word, old.name)
            game.commands.add(new)

        self.additions.append(add)

    def attach(self, game: Game) -> None:
        self.game = game
        # Its own listeners come between these two, and so can still write to a leaver's data.
        game.events.subscribe(Left, lambda left: self._open(left.player))
        for add in self.additions:
            add(game)
        game.events.subscribe(Left, lambda left: self._keep(self._data.pop(left.player)))
        game.events.subscribe(Restored, self._close_if_away)

    def saved(self, owner: Player | Game) -> dict[str, Any]:
        if isinstance(owner, Player) and not (owner.in_game or owner in self._data):
            raise RuntimeError(f"{owner.name} is no longer in the game")
        data = self._open(owner)
        if self._in_use:
            self._in_use[-1].add(data)
        return data.copy

    def keep_data(self) -> None:
        """Catch the changes that were made through a reference from an earlier call."""
        for data in [*self._data.values()]:
            self._keep(data)

    def call(
        self,
        function: Callable[..., Any],
        *arguments: object,
        check: Callable[[Any], T],
        otherwise: T,
        may_refuse: bool = False,
    ) -> T:
        """Return `check` of the result. After a fault, tell the admins and return `otherwise`."""
        self._in_use.append(used := set[SavedData]())
        try:
            try:
                return check(function(*arguments))
            finally:
                self._in_use.pop()
                for data in used:
                    data.keep()
        except FAULTS as error:
            if may_refuse and isinstance(error, Refusal):
                raise
            self._report(error, place_of_error(error, self.module) or place_of_function(function))
            return otherwise

    def run(
        self, function: Callable[..., Any], *arguments: object, may_refuse: bool = False
    ) -> bool:
        """Call it for what it does, and say whether it ended without a fault."""
        return self.call(
            function, *arguments, check=lambda _: True, otherwise=False, may_refuse=may_refuse
        )

    def _open(self, owner: Player | Game) -> SavedData:
        if owner not in self._data:
            self._data[owner] = SavedData(self.name, owner)
        return self._data[owner]

    def _close_if_away(self, restored: Restored) -> None:
        if not restored.player.is_present:
            self._data.pop(restored.player, None)

    def _keep(self, data: SavedData) -> None:
        try:
            data.keep()
        except Exception as error:
            self._report(error, None)

    def _report(self, error: BaseException, place: str | None) -> None:
        assert self.game, "a plugin's code is called only in play"
        self.game.events.report(f"The plugin {self.name}" + f" ({place})" * bool(place), error)
