"""Those who live in the game: mobs and players."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from mud.content.characters import Character
from mud.content.markup import paint, with_name
from mud.content.mobs import MobDef
from mud.content.rooms import Direction, DoorState
from mud.content.schedules import Stop, stop_at
from mud.game.messages import Link, Message, Noted, Speech, Text
from mud.game.schedule import Job
from mud.game.state.items import Holder, Item, SavedItem
from mud.game.state.preferences import Preferences
from mud.game.state.pronouns import Pronouns
from mud.game.state.rooms import Room
from mud.game.state.rule_log import RuleLog
from mud.game.state.story import JournalEntry, Story

if TYPE_CHECKING:
    from mud.game.state.game_state import GameState

PluginData = dict[str, dict[str, Any]]
"""By plugin, loaded or not."""

NAMESAKE = "player-"
LINES_HEARD = 50


class Role(IntEnum):
    PLAYER = 0
    BUILDER = 1
    ADMIN = 2

    @classmethod
    def named(cls, name: str) -> Role:
        return cls[name.upper()]


class Position(IntEnum):
    DEAD = 0
    SLEEPING = 1
    RESTING = 2
    SITTING = 3
    FIGHTING = 4
    STANDING = 5


@dataclass(frozen=True, slots=True)
class Envelope:
    """A letter without its words, which stay on disk."""

    number: int
    """`mail` and this number reads it."""
    sender: str
    timestamp: float
    is_read: bool


class Creature(Holder):
    """A mob or a player."""

    __slots__ = (
        "foe", "followers", "game", "gold", "hp", "level", "next_blow", "perception", "position",
        "room", "stealth",
    )  # fmt: skip

    def __init__(self, game: GameState, room: Room) -> None:
        super().__init__()
        self.game = game
        self.room = room
        self.gold = 0
        self.position = Position.STANDING
        self.hp = self.level = 1
        self.stealth = self.perception = 0
        """Set only by plugins, and never saved."""
        self.foe: Creature | None = None
        self.next_blow = 0.0
        """It cannot strike again before this time."""
        self.followers: tuple[Player, ...] = ()

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def keywords(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def max_hp(self) -> int:
        raise NotImplementedError

    @property
    def awake(self) -> bool:
        return self.position > Position.SLEEPING

    @property
    def carried(self) -> list[Item]:
        """In its hands: neither worn nor in a container."""
        return [item for item in self.items if not item.slot]

    @property
    def worn(self) -> list[Item]:
        return [item for item in self.items if item.slot]

    def has(self, vnum: int) -> bool:
        return any(item.vnum == vnum for item in self.all_items())

    def stop_fighting(self) -> None:
        """Drop out of any fight. Those who fought it turn to their other attackers."""
        if not self.foe:
            return
        self.foe, self.position = None, Position.STANDING
        present: list[Creature] = [*self.room.players, *self.room.mobs]
        for other in present:
            if other.foe is self:
                other.foe = next((third for third in present if third.foe is other), None)
                if not other.foe:
                    other.position = Position.STANDING

    def send(self, message: Message) -> None:
        """Only a player has anyone to read it."""

    def show(self, text: str) -> None:
        self.send(Text(text))


class Mob(Creature):
    __slots__ = (
        "_max_hp", "attentive_until", "companion", "definition", "errand", "fought_by", "grudge",
        "home", "routine", "stop", "talking_until",
    )  # fmt: skip

    def __init__(self, game: GameState, room: Room, definition: MobDef) -> None:
        super().__init__(game, room)
        self.definition = definition
        self.attentive_until = 0.0
        """It does not wander off before this time, because someone is talking to it."""
        self.talking_until = 0.0
        """When its conversations count as over; infinite while a reply is on its way."""
        self.home = room.vnum
        """The room that the world lists it in."""
        self.stop: Stop | None = None
        """The last stop of its schedule that it has reached."""
        self.routine: Job | None = None
        """The job that keeps it to its schedule. One that finds another here is over."""
        self.errand: Job | None = None
        """The same for a `walk`, `follow` or `lead`, which goes before the schedule."""
        self.companion: Player | None = None
        """Whom it is following or leading."""
        self.grudge: int | None = None
        """The id of the player who last hurt it."""
        self.fought_by: dict[int, int] = {}
        """The id of each player who has fought it since it was whole, and the harm they did."""
        self.gold, self.level = definition.gold, definition.level
        self.position = self.usual_position
        dice = definition.hit_points
        self.hp = self._max_hp = max(1, dice.roll(game.rng) if dice else 4 + 8 * definition.level)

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
    def max_hp(self) -> int:
        return self._max_hp

    @property
    def usual_position(self) -> Position:
        return Position[self.definition.position.upper()]

    @property
    def character(self) -> Character | None:
        return self.game.world.characters.get(self.vnum)

    @property
    def is_scripted(self) -> bool:
        """An admin has said that no model may speak for it."""
        return self.vnum in self.game.saved.scripted

    @property
    def doing(self) -> str:
        return (
            self.stop.doing
            if self.stop and self.stop.room == self.room.vnum and not self.companion
            else ""
        )

    @property
    def place(self) -> int:
        """The room where it belongs at this hour."""
        schedule = self.definition.schedule
        return stop_at(schedule, self.game.clock.hour).room if schedule else self.home

    @property
    def is_talking(self) -> bool:
        return self.game.clock.now() < self.talking_until

    @property
    def is_replying(self) -> bool:
        return self.talking_until == math.inf

    @property
    def has_plans(self) -> bool:
        """A schedule or an errand says where it goes."""
        return bool(self.routine or self.errand)

    def flagged(self, flag: str) -> bool:
        return flag in self.definition.flags


class Player(Creature):
    __slots__ = (
        "_name", "aliases", "authors_seen", "banked", "doors", "experience", "fed_until",
        "following", "found", "group", "heard", "id", "ignoring", "invisible", "last_line",
        "last_teller", "link", "lost_room", "mailbox", "muted", "next_flight", "next_rescue",
        "owned", "plugin_data", "preferences", "pronouns", "question", "role", "rule_log", "seen",
        "story", "talking_to", "title", "unplaced", "watered_until",
    )  # fmt: skip

    def __init__(self, game: GameState, room: Room, id: int, name: str, role: Role) -> None:
        super().__init__(game, room)
        self.id = id
        self._name = name
        self.role = role
        self.story = Story()
        self.rule_log = RuleLog()
        self.plugin_data: PluginData = {}
        self.preferences = Preferences()
        self.link: Link | None = None
        """None while the link is dead."""
        self.question: Callable[[str], str | None] | None = None
        """If set, it takes the next line. What it returns is run as a command."""
        self.talking_to: Mob | None = None
        """Whom they last chose with `talk` in this room."""
        self.following: Creature | None = None
        self.group: tuple[Player, ...] = ()
        """All of their group, the leader first, or nobody. Only `mechanics.groups` changes it."""
        self.next_flight = self.next_rescue = 0.0
        self.experience = 0
        self.hp = self.max_hp
        self.fed_until = self.watered_until = 0.0
        self.muted = False
        self.invisible = False
        """To mobs and to lower roles. Only staff can be."""
        self.heard: deque[Speech] = deque(maxlen=LINES_HEARD)
        """The latest that they were shown, in case they report someone. It is not saved."""
        self.title = ""
        self.banked = 0
        self.mailbox: tuple[Envelope, ...] = ()
        self.authors_seen: frozenset[str] = frozenset()
        """Those who have posted on the board that they last read."""
        self.last_line = self.last_teller = ""
        self.pronouns = Pronouns()
        self.ignoring: set[str] = set()
        self.aliases: dict[str, str] = {}
        self.seen: dict[int, None] = {}
        """The rooms on their map, the latest last."""
        self.doors: dict[tuple[int, Direction], DoorState] = {}
        """Their own state of each personal door that they have moved."""
        self.found: set[int] = set()
        """The personal objects of which they have had their copy."""
        self.owned: list[Item] = []
        """Their personal copies and corpses, carried or not."""
        self.unplaced: list[SavedItem] = []
        """What they have that the world no longer defines, kept in case it comes back."""
        self.lost_room: int | None = None
        """The same for the room that they were in, until they move."""

    @property
    def name(self) -> str:
        return self._name

    @property
    def keywords(self) -> tuple[str, ...]:
        """A name that is also a character's belongs to the character, even in their absence."""
        word = self._name.lower()
        return (NAMESAKE + word if word in self.game.world.character_names else word,)

    @property
    def max_hp(self) -> int:
        return 12 + 12 * self.level

    @property
    def in_game(self) -> bool:
        return self.game.players.get(self.id) is self

    @property
    def partner(self) -> Mob | None:
        """The character to whom their lines go, when those are no commands."""
        mob = self.talking_to
        return mob if mob and mob in self.room.mobs and mob.awake and mob.character else None

    @property
    def is_present(self) -> bool:
        """False for the borrowed body of one who is away."""
        return self in self.room.players

    def take_role(self, role: Role) -> None:
        self.role = role
        self.invisible &= role > Role.PLAYER

    def is_seen_by(self, viewer: Player) -> bool:
        return not self.invisible or self.role <= viewer.role

    @property
    def bystanders(self) -> list[Player]:
        """The other players here, as a mob sees them."""
        return [other for other in self.room.players if not other.invisible and other is not self]

    def show_onlookers(self, text: str) -> None:
        """Tell those in the room who can see them of their coming or going."""
        blind = [p for p in self.room.players if not self.is_seen_by(p)] if self.invisible else ()
        self.room.send(Text(text), but=(self, *blind))

    @property
    def party(self) -> tuple[Player, ...]:
        """Their group, or themself alone."""
        return self.group or (self,)

    @property
    def groupmates_here(self) -> list[Player]:
        return [mate for mate in self.group if mate.room is self.room and mate is not self]

    @property
    def left_behind(self) -> list[Item]:
        """What they own that lies in some room."""
        return [item for item in self.owned if isinstance(item.holder, Room)]

    def visible_items(self) -> list[Item]:
        """What anyone can see that they have: worn, or carried outside containers."""
        return list(self.items)

    def send(self, message: Message) -> None:
        if isinstance(message, Speech):
            if message.talker in self.ignoring:
                return
            self.heard.append(message)
        if self.link:
            self.link.send(message)

    def changed(self) -> None:
        # A body that has left must never overwrite the save of a later one.
        if self.in_game:
            self.game.unsaved.add(self)

    def named_in(self, text: str) -> str:
        """A builder's text, and never a player's, with this player's name for `{player}`."""
        return with_name(text, self._name)

    def note(self, entry: JournalEntry) -> None:
        entry = entry.model_copy(update={"text": self.named_in(entry.text)})
        if self.story.note(entry):
            self.changed()
            # A clue or an ending has just been shown; a note has not.
            ending = f": {entry.text}" if entry.kind == "note" else "."
            ending = f" (entry {len(self.story.journal)}){ending}"
            self.show(paint("Noted in your journal", "clue", "journal") + ending)
            self.send(Noted(entry.source, entry.text))
