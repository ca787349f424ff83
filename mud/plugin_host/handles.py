"""What a plugin holds in place of the game's own objects.

A handle shows only what is promised, and lets nothing in that a save or a terminal could not take.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import index
from typing import Any, Generic, TypeVar

from mud.content.markup import capitalised, plain
from mud.content.problems import CONTROL
from mud.game.display import sight
from mud.game.events import Deed
from mud.game.mechanics import carrying, harm, movement, reach
from mud.game.messages import Text
from mud.game.parser import naming
from mud.game.parser.table import Refusal
from mud.game.state import entities, items, rooms
from mud.plugin_host.objects import ObjectInfo, info_of

MAX_DEED = 200

Live = TypeVar("Live", bound=entities.Creature | rooms.Room | items.Item, covariant=True)


class _Handle(Generic[Live]):
    __slots__ = ("_live",)

    def __init__(self, live: Live) -> None:
        self._live = live

    @property
    def name(self) -> str:
        return plain(self._live.name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Handle) and other._live is self._live

    def __hash__(self) -> int:
        return id(self._live)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


class Item(_Handle[items.Item]):
    __slots__ = ()

    @property
    def vnum(self) -> int:
        return self._live.vnum

    @property
    def info(self) -> ObjectInfo:
        return info_of(self._live.definition)

    @property
    def charges(self) -> int | None:
        """The uses that it has left, if its builder gave it any."""
        return None if self._live.definition.charges is None else self._live.charge

    def spend(self) -> None:
        """Use a charge, or else destroy it. Refuses if it is empty, personal or not carried."""
        item = self._live
        if not (isinstance(user := item.root, entities.Player) and user.in_game):
            raise Refusal("You aren't carrying that.")
        if (charges := self.charges) is None:
            carrying.check_not_personal(item)
            user.game.destroy_item(item)
        elif charges:
            item.charge = charges - 1
            item.changed()
        else:
            raise Refusal(f"{capitalised(item.name)} has no charges left.")


class Room(_Handle[rooms.Room]):
    __slots__ = ()

    @property
    def vnum(self) -> int:
        return self._live.vnum

    @property
    def players(self) -> list[Player]:
        """Less invisible staff, whom `show` still reaches."""
        return [Player(player) for player in self._live.players if not player.invisible]

    @property
    def mobs(self) -> list[Mob]:
        return [*map(Mob, self._live.mobs)]

    @property
    def items(self) -> list[Item]:
        """What lies here, less personal objects and players' corpses."""
        return _not_personal(self._live)

    @property
    def flags(self) -> tuple[str, ...]:
        return self._live.definition.flags

    def show(self, text: str, *, but: Player | Iterable[Player] | None = None) -> None:
        """Show text to everyone here who is awake."""
        skipped = [but] if isinstance(but, Player) else but or ()
        self._live.send(_printable(text), but=tuple(map(body_of, skipped)))


class Creature(_Handle[entities.Creature]):
    """A player or a mob."""

    __slots__ = ()

    @property
    def level(self) -> int:
        return self._live.level

    @property
    def hp(self) -> int:
        return self._live.hp

    @property
    def max_hp(self) -> int:
        return self._live.max_hp

    @property
    def room(self) -> Room:
        return Room(self._live.room)

    @property
    def in_game(self) -> bool:
        """False once a player has left, or a mob has died."""
        return self._live.position is not entities.Position.DEAD

    @property
    def position(self) -> str:
        return self._live.position.name.lower()

    @property
    def foe(self) -> Creature | None:
        """Whom it is fighting."""
        foe: Creature | None = handle(self._live.foe)
        return foe

    @property
    def items(self) -> list[Item]:
        """What it wears, or carries outside containers, less personal objects."""
        return _not_personal(self._live)

    @property
    def stealth(self) -> int:
        """Above a viewer's `perception`, it is overlooked. Neither is saved."""
        return self._live.stealth

    @stealth.setter
    def stealth(self, amount: int) -> None:
        self._live.stealth = index(amount)

    @property
    def perception(self) -> int:
        return self._live.perception

    @perception.setter
    def perception(self, amount: int) -> None:
        self._live.perception = index(amount)

    def hurt(self, amount: int, by: Player | None = None) -> bool:
        """Take hit points, if that is allowed. Only `by` a player does it start a fight or kill."""
        return harm.hurt(self._changing(), _count(amount), body_of(by) if by else None)

    def sleep(self, seconds: int, by: Player | None = None) -> bool:
        """Put it to sleep, if that is allowed."""
        return harm.put_to_sleep(self._changing(), _count(seconds), body_of(by) if by else None)

    def heal(self, amount: int) -> None:
        """Give back hit points, up to `max_hp`."""
        live = self._changing()
        live.hp = min(live.max_hp, live.hp + _count(amount))

    def _changing(self) -> entities.Creature:
        if not self.in_game:
            raise RuntimeError(f"{self.name} is no longer in the game")
        self._live.changed()
        return self._live


class Mob(Creature):
    __slots__ = ()
    _live: entities.Mob

    @property
    def vnum(self) -> int:
        return self._live.vnum

    @property
    def keywords(self) -> tuple[str, ...]:
        return self._live.keywords


class Player(Creature):
    """One visit of a player. When they log in again they have a new handle, and the same `id`."""

    __slots__ = ()
    _live: entities.Player

    @property
    def id(self) -> int:
        return self._live.id

    @property
    def in_game(self) -> bool:
        return self._live.in_game

    @property
    def gold(self) -> int:
        return self._live.gold

    @gold.setter
    def gold(self, amount: int) -> None:
        self._changing().gold = _count(amount)

    def show(self, text: str) -> None:
        self._live.send(_printable(text))

    def find(self, words: str) -> Creature:
        """Whoever in the room the player means by these words. Raises Refusal if nobody."""
        found: Creature = handle(sight.someone_here(self._live, words))
        return found

    def find_item(self, words: str, type: str = "") -> Item:
        """Which of their things they mean, preferring one of this type. Raises Refusal if none."""
        player = self._live
        things = sorted(player.items, key=lambda item: item.type != type)
        return Item(naming.pick(words, things, carrying.why_not_in_hand(player, words), player))

    @property
    def group(self) -> list[Player]:
        """Their group, wherever its members are. Alone, they are a group of one."""
        return [*map(Player, self._live.party)]

    def can_attack(self, target: Creature) -> bool:
        """Whether it is a mob in their room, and neither it is protected nor the room peaceful."""
        return harm.can_attack(self._live, target._live)

    def seen_doing(self, deed: str, target: Creature | None = None) -> None:
        """Let the characters here know of something, as in `cast a spell on {target}`."""
        self._changing()
        words = " ".join(CONTROL.sub("", deed).split())[:MAX_DEED]
        self._live.game.events.publish(Deed(self._live, words, target._live if target else None))

    def rooms_in_reach(self) -> Iterator[Room]:
        """Those that they could walk to now, with nothing to stop them. The nearest are first."""
        return map(Room, reach.rooms_in_reach(self._live))

    def teleport(self, room: Room) -> bool:
        """Put them in a room, if it is in their reach."""
        self._changing()
        if is_allowed := room in self.rooms_in_reach():
            movement.move(self._live, room._live)
        return is_allowed

    def has_flag(self, name: str) -> bool:
        """Whether a rule has set this flag on them."""
        return name in self._live.story.flags

    def has(self, vnum: int) -> bool:
        return self._live.has(vnum)

    def give(self, vnum: int) -> None:
        """Make an object in their hands."""
        if vnum not in self._live.game.world.objects:
            raise LookupError(f"the world has no object {vnum!r}")
        self._live.game.create_item(vnum, self._changing())

    def take(self, vnum: int) -> bool:
        """Destroy one such object that they have, and say whether there was one."""
        item = next((item for item in self._changing().all_items() if item.vnum == vnum), None)
        if item:
            self._live.game.destroy_item(item)
        return item is not None

    def move_to(self, vnum: int) -> None:
        """Put them in a room, whatever stands in the way."""
        if vnum not in self._live.game.rooms:
            raise LookupError(f"the world has no room {vnum!r}")
        self._changing()
        movement.move(self._live, self._live.game.rooms[vnum])


_HANDLES: dict[type, type] = {
    entities.Player: Player,
    entities.Mob: Mob,
    rooms.Room: Room,
    items.Item: Item,
}


def handle(value: object) -> Any:
    """A handle on a live thing. Any other value is returned as it is."""
    kind = _HANDLES.get(type(value))
    return kind(value) if kind else value


def body_of(player: Player) -> entities.Player:
    if not isinstance(player, Player):
        raise TypeError(f"{player!r} is not a player")
    return player._live


def _not_personal(holder: items.Holder) -> list[Item]:
    return [Item(item) for item in holder.items if not (item.owner or item.is_original)]


def _printable(text: str) -> Text:
    return Text(CONTROL.sub("", text))


def _count(amount: int) -> int:
    if type(amount) is not int or not 0 <= amount < 2**63:
        raise ValueError(f"{amount!r} is not a whole number from 0 to 2**63")
    return amount
