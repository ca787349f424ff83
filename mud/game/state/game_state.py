"""All that is live in one game. Every creature can reach it, as `game`."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from mud.content.world import World
from mud.game.bus import EventBus
from mud.game.clock import Clock
from mud.game.schedule import Schedule
from mud.game.settings import GameSettings, Registration
from mud.game.state import saves
from mud.game.state.chain import Chain
from mud.game.state.entities import NAMESAKE, Creature, Mob, Player
from mud.game.state.instances import Instances
from mud.game.state.items import Holder, Item
from mud.game.state.pronouns import Pronouns
from mud.game.state.rooms import Room
from mud.game.state.rumours import Rumours
from mud.game.state.saved_world import restore_world

Stat = Literal["hit_bonus", "damage_bonus", "armor", "damage_taken"]


class GameState:
    def __init__(self, world: World, settings: GameSettings, clock: Clock, rng: Random) -> None:
        self.world = world
        self.settings = settings
        self.clock = clock
        self.rng = rng
        self.events = EventBus()
        self.censor: Callable[[str, Sequence[str]], str] = lambda text, context: text
        """What a character may say of a line, given their card and the talk so far."""
        self.censor_player: Callable[[str], str] = lambda text: text
        """What others may be shown of a player's words."""
        self.schedule = Schedule(clock)
        self.instances = Instances(self)
        self.rooms = {vnum: Room(definition) for vnum, definition in world.rooms.items()}
        self.players: dict[int, Player] = {}
        self.unsaved: set[Player] = set()
        self.fighters: set[Creature] = set()
        """Those who have a turn of combat scheduled."""
        self.modifiers: dict[Stat, list[Callable[[Creature, int], int]]] = {}
        self.gauges: dict[str, Callable[[Player], tuple[int, int] | None]] = {}
        """Such as `mana`: how much a player has, and can have. None if they have no such thing."""
        self.score_lines: list[Callable[[Player], str]] = []
        self.item_uses: list[Callable[[Player, Item, str], bool]] = []
        """For `use`. Each is given the words after the item's name, and says if it acted."""
        self.rumours = Rumours(clock.now)
        self.chain = Chain()
        self.saved = restore_world(None)
        self._is_unsaved = False
        self._by_name: dict[str, Player] = {}
        self._parting_saves: dict[int, str] = {}

    @property
    def start_room(self) -> Room:
        return self.rooms[self.world.start]

    @property
    def registration(self) -> Registration:
        return self.saved.registration or self.settings.registration

    def modified(self, stat: Stat, creature: Creature, value: int) -> int:
        for modifier in self.modifiers.get(stat, ()):
            value = modifier(creature, value)
        return value

    def find_player(self, name: str, seen_by: Player | None = None) -> Player | None:
        player = self._by_name.get(name.lower().removeprefix(NAMESAKE))
        return None if player and seen_by and not player.is_seen_by(seen_by) else player

    def add_player(self, player: Player, save: str | None) -> None:
        """Give them what they have saved, or what a newcomer gets. They are in no room's list."""
        # A save that has not been taken yet is newer than any that the caller can have.
        if save := self._parting_saves.get(player.id, save):
            saves.restore(player, save)
        else:
            self._equip_newcomer(player)
        self.players[player.id] = self._by_name[player.name.lower()] = player
        self._parting_saves.pop(player.id, None)

    def drop_player(self, player: Player) -> None:
        del self.players[player.id], self._by_name[player.name.lower()]
        # These could keep this body alive, or one that left before it.
        player.pronouns, player.question = Pronouns(), None

    def put_away(self, player: Player) -> None:
        """Make the last save of a player who was dropped, and take their things out of play."""
        self.unsaved.discard(player)
        self._parting_saves[player.id] = saves.snapshot(player)
        self.instances.withdraw(player)

    def take_saves(self) -> dict[int, str]:
        """The saves of all who changed or left since the last call, as of one instant."""
        taken = self._parting_saves | {player.id: saves.snapshot(player) for player in self.unsaved}
        self._parting_saves.clear()
        self.unsaved.clear()
        return taken

    def changed(self) -> None:
        """Note that `saved` is different."""
        self._is_unsaved = True

    def set_flag(self, name: str, value: bool) -> None:
        if (name in self.saved.flags) != value:
            self.saved.flags ^= {name}
            self.changed()

    def take_world_save(self) -> str | None:
        """The saved world, if it has changed. Store it together with `take_saves`."""
        is_due, self._is_unsaved = self._is_unsaved, False
        return self.saved.model_dump_json(exclude_defaults=True) if is_due else None

    def create_mob(self, vnum: int, room: Room) -> Mob:
        """A mob with a life of its own, which only the whole `Game` can give it."""
        raise NotImplementedError

    def create_item(self, vnum: int, holder: Holder) -> Item:
        """It always succeeds. A player who already owns this personal object gets that copy."""
        return self.instances.make_item(vnum, holder)

    def destroy_item(self, item: Item) -> None:
        self.instances.remove_item(item)

    def _equip_newcomer(self, player: Player) -> None:
        info = self.world.info
        is_set = "start_gold" in info.model_fields_set
        player.gold = info.start_gold if is_set else self.settings.start_gold
        for vnum in info.start_objects:
            self.create_item(vnum, player)
