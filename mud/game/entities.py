"""The live things of the game. Each points at its definition."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from typing import TYPE_CHECKING

from mud.content.characters import Character
from mud.content.markup import paint
from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.content.rooms import RoomDef
from mud.game.messages import Link, Message, Noted, Text
from mud.game.story import JournalEntry, Story

if TYPE_CHECKING:
    from collections.abc import Callable

    from mud.game.game import Game


class Role(IntEnum):
    PLAYER = 0
    BUILDER = 1
    ADMIN = 2


class Position(IntEnum):
    DEAD = 0
    SLEEPING = 1
    RESTING = 2
    SITTING = 3
    FIGHTING = 4
    STANDING = 5


class Holder:
    """Anything that items can be in."""

    __slots__ = ("items",)

    def __init__(self) -> None:
        self.items: list[Item] = []

    def all_items(self) -> Iterator[Item]:
        for item in self.items:
            yield item
            yield from item.all_items()

    def changed(self) -> None:
        """Note that something worth saving is different."""


class Item(Holder):
    __slots__ = ("definition", "holder")

    def __init__(self, definition: ObjectDef) -> None:
        super().__init__()
        self.definition = definition
        self.holder: Holder | None = None

    @property
    def vnum(self) -> int:
        return self.definition.vnum

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def keywords(self) -> tuple[str, ...]:
        return self.definition.keywords

    def move_to(self, holder: Holder | None) -> None:
        if self.holder:
            self.holder.items.remove(self)
        self.changed()
        self.holder = holder
        if holder:
            holder.items.append(self)
        self.changed()

    def changed(self) -> None:
        if self.holder:
            self.holder.changed()


class Room(Holder):
    __slots__ = ("definition", "mobs", "players")

    def __init__(self, definition: RoomDef) -> None:
        super().__init__()
        self.definition = definition
        self.mobs: list[Mob] = []
        self.players: list[Player] = []

    @property
    def vnum(self) -> int:
        return self.definition.vnum

    @property
    def name(self) -> str:
        return self.definition.name

    def send(self, message: Message, but: tuple[Creature | None, ...] = ()) -> None:
        """Send to everyone here who is awake."""
        for player in self.players:
            if player not in but and player.position > Position.SLEEPING:
                player.send(message)


class Creature(Holder):
    """A mob or a player."""

    __slots__ = ("game", "gold", "position", "room")

    def __init__(self, game: Game, room: Room) -> None:
        super().__init__()
        self.game = game
        self.room = room
        self.gold = 0
        self.position = Position.STANDING

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def keywords(self) -> tuple[str, ...]:
        raise NotImplementedError

    def has(self, vnum: int) -> bool:
        return any(item.vnum == vnum for item in self.all_items())

    def send(self, message: Message) -> None:
        """Only a player has anyone to read it."""

    def show(self, text: str) -> None:
        self.send(Text(text))


class Mob(Creature):
    __slots__ = ("attentive_until", "definition")

    def __init__(self, game: Game, room: Room, definition: MobDef) -> None:
        super().__init__(game, room)
        self.definition = definition
        self.attentive_until = 0.0
        """It does not wander off before this time, because someone is talking to it."""

    @property
    def vnum(self) -> int:
        return self.definition.vnum

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def keywords(self) -> tuple[str, ...]:
        return self.definition.keywords

    @property
    def character(self) -> Character | None:
        return self.game.world.characters.get(self.vnum)


class Player(Creature):
    __slots__ = ("_name", "id", "link", "question", "role", "story")

    def __init__(self, game: Game, room: Room, id: int, name: str, role: Role) -> None:
        super().__init__(game, room)
        self.id = id
        self._name = name
        self.role = role
        self.story = Story()
        self.link: Link | None = None
        """None while the link is dead."""
        self.question: Callable[[str], None] | None = None
        """If set, it takes the next line in place of a command."""

    @property
    def name(self) -> str:
        return self._name

    @property
    def keywords(self) -> tuple[str, ...]:
        return (self._name.lower(),)

    def send(self, message: Message) -> None:
        if self.link:
            self.link.send(message)

    def changed(self) -> None:
        self.game.unsaved.add(self)

    def note(self, entry: JournalEntry) -> None:
        if self.story.note(entry):
            self.changed()
            self.show(paint("Noted in your journal.", "clue", "journal"))
            self.send(Noted(entry.source, entry.text))
