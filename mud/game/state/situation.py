"""A live player as the variables that rules read and write."""

from dataclasses import dataclass
from typing import Any

from mud.content.characters import Character
from mud.content.clauses import Term
from mud.content.conditions import Condition
from mud.content.rooms import Direction
from mud.game.state import delays
from mud.game.state.entities import Player
from mud.game.state.rooms import Room
from mud.game.state.story import QuestProgress, Relationship
from mud.rules.state import NO_MOB, Var, holds

_PROPERTIES = {"gold", "level", "xp", "alone", "privacy", "time_of_day", "no_room_to_wait"}
_NAMED = {"told": "told", "spent": "spent", "offer": "offers"}
"""The kinds of variable that a relationship keeps as a list of names."""
_NOT_BEGUN = QuestProgress(status="none")


@dataclass(slots=True)
class Situation:
    player: Player
    character: Character | None = None
    """Whose meters, modes and facts a condition means; None for an exit or a hint."""
    place: Room | None = None
    """What "here" means, if it is not wherever the player is."""

    @property
    def room(self) -> Room:
        return self.place or self.player.room

    @property
    def no_room_to_wait(self) -> bool:
        shared = self.player.game.saved.delayed
        own = len(self.player.story.delayed) + sum(d.player == self.player.name for d in shared)
        return own >= delays.MAX_FOR_A_PLAYER or len(shared) >= delays.MAX_SHARED

    @property
    def level(self) -> int:
        return self.player.level

    @property
    def xp(self) -> int:
        return self.player.experience

    @property
    def gold(self) -> int:
        return self.player.gold

    @property
    def alone(self) -> bool:
        return all(other is self.player or other.invisible for other in self.room.players)

    @property
    def privacy(self) -> str:
        return self.room.definition.privacy

    @property
    def time_of_day(self) -> str:
        return self.player.game.clock.time_of_day

    @property
    def now(self) -> float:
        return self.player.game.clock.now()

    @property
    def relationship(self) -> Relationship:
        assert self.character, "the loader allows meters and modes only inside a character"
        return self.player.story.relationship(self.character, self.now)

    def holds(self, condition: Condition | None) -> bool:
        return holds(condition, self, self.character.mob if self.character else NO_MOB)

    def in_mode(self, name: str) -> bool:
        return self.relationship.in_mode(name, self.now)

    def names_set(self, kind: str, vnum: int) -> list[str]:
        """Of the variables that have no place of their own."""
        start, variables = _key(Var(kind, vnum, "")), self.player.story.variables
        return [key[len(start) :] for key, on in variables.items() if on and key.startswith(start)]

    def ask(self, term: Term) -> Any:
        return term.kind and term.kind.function(self.player, *term.arguments)

    def __getitem__(self, var: Var) -> Any:
        story = self.player.story
        match var:
            case Var(kind) if kind in _PROPERTIES:
                return getattr(self, kind)
            case Var("has", vnum):
                return sum(item.vnum == vnum for item in self.player.all_items())
            case Var("flag", _, name):
                return name in story.flags
            case Var("world_flag" | "here" | "chance" | "heard"):
                return self._of_the_world(var)
            case Var("quest" | "step" | "settled"):
                return self._of_a_quest(var)
            case Var("meter", _, name) if self.character:
                return self.relationship.meter(self.character, name)
            case Var("mode", _, name):
                return self.in_mode(name)
            case Var(kind, mob, name) if kind in _NAMED and mob != NO_MOB:
                # Only looking must not start the timed modes of a character not yet met.
                known = story.relationships.get(mob)
                return known is not None and name in getattr(known, _NAMED[kind])
        return story.variables.get(_key(var), 0)

    def __setitem__(self, var: Var, value: Any) -> None:
        """Any variable but `has` and `xp`, which the game's mechanics change."""
        story = self.player.story
        match var:
            case Var("gold"):
                self.player.gold = value
            case Var("flag", _, name):
                (story.flags.add if value else story.flags.discard)(name)
            case Var("world_flag" | "door" | "heard"):
                self._change_the_world(var, value)
            case Var("quest" | "step" | "settled"):
                self._change_a_quest(var, value)
            case Var("meter", _, name):
                self.relationship.meters[name] = value
            case Var("mode", _, name) if value and self.character:
                self.relationship.add_mode(self.character, name, self.now)
            case Var("mode", _, name):
                self.relationship.modes.pop(name, None)
            case Var(kind, mob, name) if kind in _NAMED and mob != NO_MOB:
                names = getattr(self.relationship, _NAMED[kind])
                if (name in names) != bool(value):
                    (names.append if value else names.remove)(name)
            case _:
                story.variables[_key(var)] = value
        self.player.changed()

    def _of_the_world(self, var: Var) -> bool:
        game = self.player.game
        if var.kind == "here":
            return any(mob.vnum == var.vnum for mob in self.room.mobs)
        if var.kind == "heard":
            return game.rumours.has_heard(var.vnum, var.name, self.player.id)
        if var.kind == "chance":
            return game.rng.random() < float(var.name)
        return var.name in game.saved.flags

    def _change_the_world(self, var: Var, value: Any) -> None:
        game = self.player.game
        if var.kind == "heard":
            return  # It follows from the rumour, which the same rule starts.
        if var.kind == "world_flag":
            game.set_flag(var.name, bool(value))
            return
        room, way = game.rooms[var.vnum], Direction(var.name)
        if room.definition.exits[way].personal:
            self.player.doors[room.vnum, way] = value
        else:
            room.doors[way] = value

    def _of_a_quest(self, var: Var) -> str | bool:
        progress = self.player.story.quests.get(var.name, _NOT_BEGUN)
        if var.kind == "quest":
            return progress.status_at(self.now)
        return var.vnum in progress.steps if var.kind == "step" else progress.settled

    def _change_a_quest(self, var: Var, value: Any) -> None:
        quests = self.player.story.quests
        if var.kind == "step":
            steps = quests[var.name].steps
            (steps.add if value else steps.discard)(var.vnum)
        elif var.kind == "settled":
            quests[var.name].settled = value
        elif value == "active":
            lasts_s = self.player.game.world.quests[var.name].lasts_s
            quests[var.name] = QuestProgress(status=value, deadline=lasts_s and self.now + lasts_s)
        else:
            quests[var.name].status = value


def _key(var: Var) -> str:
    return ":".join(map(str, var))
