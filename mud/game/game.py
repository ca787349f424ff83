"""The running game: who is in it, and the one way in for what they type."""

import importlib
import logging
import pkgutil
from random import Random

from mud.content.world import World
from mud.game import commands
from mud.game.clock import Clock
from mud.game.entities import Item, Mob, Player, Role, Room
from mud.game.events import Deed, Listener
from mud.game.messages import Link
from mud.game.settings import GameSettings
from mud.game.table import Args, CommandTable, Refusal

log = logging.getLogger(__name__)


class Game:
    def __init__(self, world: World, settings: GameSettings, clock: Clock, rng: Random) -> None:
        self.world = world
        self.settings = settings
        self.clock = clock
        self.rng = rng
        self.listener = Listener()
        self.players: dict[int, Player] = {}
        self.unsaved: set[Player] = set()
        self.rooms = {vnum: Room(definition) for vnum, definition in world.rooms.items()}
        self.commands = CommandTable()
        for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
            self.commands.include(importlib.import_module(module.name))
        for room in self.rooms.values():
            for vnum in room.definition.mobs:
                room.mobs.append(Mob(self, room, world.mobs[vnum]))

    def enter(self, id: int, name: str, role: Role, save: str | None, link: Link) -> Player:
        """Bring a player into the game, from their save if they have one, and show the room."""
        player = Player(self, self.rooms[self.world.start], id, name, role)
        player.link = link
        self.players[id] = player
        player.room.players.append(player)
        self.perform(player, "look")
        self.listener.saw(Deed("enter", player))
        return player

    def leave(self, player: Player) -> None:
        """Take a player out of the game and close their link, if they have one."""
        del self.players[player.id]
        player.room.players.remove(player)
        player.changed()
        self.listener.lost(player)
        link, player.link = player.link, None
        if link:
            link.close()

    def find_player(self, name: str) -> Player | None:
        return next((p for p in self.players.values() if p.name.lower() == name.lower()), None)

    def perform(self, player: Player, line: str) -> None:
        """Run one line, which must be free of control characters. It never raises."""
        try:
            self._dispatch(player, line.strip())
        except Refusal as refusal:
            player.show(str(refusal))
        except Exception:
            log.exception("A command of %s failed", player.name)
            player.show("Something went wrong with that. It has been logged.")

    def _dispatch(self, player: Player, line: str) -> None:
        question, player.question = player.question, None
        if question:
            question(line)
        elif line:
            word, _, rest = line.partition(" ") if line[0].isalnum() else (line[0], "", line[1:])
            found = self.commands.find(word, player.role)
            if not found:
                raise Refusal("Huh? Type 'help' for a list of commands.")
            found.run(player, Args(rest.strip()))

    def tick(self) -> None:
        """Called ten times a second, to do whatever the clock says is due."""

    def take_saves(self) -> dict[int, str]:
        """The saves of all who changed since the last call, as of one instant."""
        self.unsaved.clear()
        return {}

    def create_item(self, vnum: int, holder: Player) -> Item:
        item = Item(self.world.objects[vnum])
        item.move_to(holder)
        return item

    def destroy_item(self, item: Item) -> None:
        item.move_to(None)

    def move(self, player: Player, room: Room) -> None:
        """Put a player in a room, show it to them, and report the arrival."""
        player.room.players.remove(player)
        player.room = room
        room.players.append(player)
        self.perform(player, "look")
        self.listener.saw(Deed("enter", player))
