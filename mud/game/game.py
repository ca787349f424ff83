"""The running game, as the rest of the server drives it."""

import importlib
import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from mud.content.world import World
from mud.game import commands
from mud.game.clock import Clock
from mud.game.commands.information import Help
from mud.game.events import Action, Died, Moved
from mud.game.living import behaviour, gossip, resets, upkeep
from mud.game.living.timers import Timers
from mud.game.mechanics import errands, movement, rule_triggers, rumours
from mud.game.messages import Link
from mud.game.parser.dispatch import CommandLine
from mud.game.parser.table import CommandTable
from mud.game.settings import GameSettings
from mud.game.state.entities import Mob, Player, Role
from mud.game.state.game_state import GameState
from mud.game.state.rooms import Room


class Game(GameState):
    def __init__(self, world: World, settings: GameSettings, clock: Clock, rng: Random) -> None:
        super().__init__(world, settings, clock, rng)
        self.commands = CommandTable()
        self.commands.include(Help(self.commands))
        for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
            self.commands.include(importlib.import_module(module.name))
        self.events.subscribe(Moved, errands.keep_up)
        self.zones: dict[int | None, resets.Zone] = resets.group_zones(self, {})
        gossip.Gossip(self).start()
        self.rumours.define(world.rumours)
        self.events.subscribe(Died, rumours.witness_death)
        self.events.subscribe(Action, rumours.witness_attack)
        rule_triggers.listen(self)
        Timers(self)

    def enter(self, id: int, name: str, role: Role, save: str | None, link: Link) -> Player:
        """Bring a player into the game, from their save if they have one, and show the room.

        Raises `saves.UnreadableSave`, having changed nothing.
        """
        player = Player(self, self.start_room, id, name, role)
        self.add_player(player, save)
        player.link = link
        upkeep.start(player)
        movement.enter_game(player)
        return player

    @contextmanager
    def borrow(self, id: int, name: str, role: Role, save: str | None) -> Iterator[Player]:
        """The body of a player who is away, for an instant. It is in no room's list, and is saved.

        Raises `saves.UnreadableSave`, having changed nothing.
        """
        player = Player(self, self.start_room, id, name, role)
        self.add_player(player, save)
        try:
            yield player
        finally:
            self.drop_player(player)
            self.put_away(player)

    def leave(self, player: Player) -> None:
        movement.leave_game(player)

    def read(self, player: Player, line: str) -> CommandLine:
        """The commands in a line, which must be free of control characters. It never raises."""
        return CommandLine(player, line, self.commands, rule_triggers.RoomCommands())

    def tick(self) -> None:
        """Called ten times a second, to do whatever the clock says is due. It never raises."""
        self.schedule.run_due()

    def create_mob(self, vnum: int, room: Room) -> Mob:
        return behaviour.spawn(self, vnum, room)

    def move(self, player: Player, room: Room) -> None:
        movement.move(player, room)
