"""Exits and doors as one creature finds them: some are hidden, and some doors are personal."""

import re
from dataclasses import dataclass

from mud.content.rooms import Direction, DoorState, ExitDef
from mud.game.state.entities import Player
from mud.game.state.rooms import Room
from mud.game.state.situation import Situation
from mud.rules.state import Var

DIRECTIONS = {word: way for way in Direction for word in (way.value, way.short)}
_DOOR_NOUN = re.compile(r"\b(?:\w*door|gate|hatch|grate|grating|grille|bar|lid|panel|curtain)s?\b")
_SECRECY = re.compile(r"\b(?:secret|hidden|concealed|trap)")


def known_exits(player: Player, room: Room) -> dict[Direction, ExitDef]:
    """The exits that exist for this player. Nothing that a player sees may use any others."""
    return {
        way: exit
        for way, exit in room.definition.exits.items()
        if exit.when is None or Situation(player).holds(exit.when)
    }


def door_state(room: Room, way: Direction, player: Player | None) -> DoorState:
    exit = room.definition.exits[way]
    if exit.personal and player:
        return player.doors.get((room.vnum, way), exit.state)
    return room.doors.get(way, exit.state)


def is_seen_open(room: Room, way: Direction, player: Player) -> bool:
    """If not, they must not learn that another has gone this way."""
    return way in known_exits(player, room) and door_state(room, way, player) == "open"


def is_secret_door(exit: ExitDef) -> bool:
    """Circle has no flag for one: a builder calls it `secret`, or `bookcase` and not `door`."""
    name = exit.door.lower()
    return bool(name and (_SECRECY.search(name) or not _DOOR_NOUN.search(name)))


def door_name(exit: ExitDef) -> str:
    """`oak door` is a name, but Circle's `door oak` and `boulder rock` are lists of keywords."""
    name = " ".join(word for word in exit.door.split() if word.lower() not in ("a", "an", "the"))
    noun = _DOOR_NOUN.search(name)
    return f"the {name[: noun.end()] if noun else name.partition(' ')[0] or 'door'}"


@dataclass(frozen=True)
class Door:
    """One side of a door, for one player."""

    player: Player
    room: Room
    way: Direction

    @property
    def exit(self) -> ExitDef:
        return self.room.definition.exits[self.way]

    @property
    def name(self) -> str:
        return door_name(self.exit)

    @property
    def keywords(self) -> tuple[str, ...]:
        return (*self.exit.door.lower().split(), "door", self.way.value, self.way.short)

    @property
    def state(self) -> DoorState:
        return door_state(self.room, self.way, self.player)

    @property
    def is_public(self) -> bool:
        """Everyone in the room has the same door, so they may be shown it moving."""
        return not self.exit.personal and self.exit.when is None

    @property
    def far_side(self) -> "Door | None":
        if self.exit.to is None:
            return None
        beyond = self.player.game.rooms[self.exit.to]
        back = self.room.definition.way_back(self.way, beyond.definition)
        return Door(self.player, beyond, back) if back else None

    def set(self, state: DoorState) -> None:
        for side in filter(None, (self, self.far_side)):
            Situation(self.player)[Var("door", side.room.vnum, side.way)] = state


def doors_here(player: Player) -> list[Door]:
    exits = known_exits(player, player.room)
    return [Door(player, player.room, way) for way, exit in exits.items() if exit.has_door]
