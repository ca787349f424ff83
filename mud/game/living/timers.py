"""Rules that time sets off: `every_s`, and what `after` has put off.

It looks only at the players who are on, so an empty room's timers cost nothing.
"""

import logging
from bisect import insort
from collections.abc import Iterator
from operator import attrgetter

from mud.content.characters import Character
from mud.content.markup import with_name
from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.content.rooms import Direction, RoomDef
from mud.game.events import RulesDue
from mud.game.mechanics import rule_triggers
from mud.game.mechanics.rule_effects import Occasion
from mud.game.mechanics.spawning import spawn
from mud.game.messages import Text
from mud.game.state.delays import Delayed
from mud.game.state.entities import Player
from mud.game.state.game_state import GameState
from mud.game.state.rooms import Room
from mud.rules import catalog, triggers
from mud.rules.state import Var
from mud.rules.steps import Echo, Later, Scope, Set, Spawn, Speak
from mud.rules.triggers import Trigger

log = logging.getLogger(__name__)

PULSE_S = 0.25
WAIT_FOR_A_SPEAKER_S = 10.0


class Timers:
    def __init__(self, game: GameState) -> None:
        self._game = game
        self._last = self._now = game.clock.now()
        game.schedule.after(PULSE_S, self._pulse)

    def _pulse(self) -> float:
        game = self._game
        self._last, self._now = self._now, game.clock.now()
        try:
            self._run_due()
        except Exception as error:
            game.events.report("A timed rule", error)
        return PULSE_S

    def _run_due(self) -> None:
        game = self._game
        for delayed in self._take_due(game.saved.delayed):
            game.changed()
            _run_shared(game, delayed)
        for player in [p for p in game.players.values() if p.story.delayed and p.link]:
            for delayed in self._take_due(player.story.delayed):
                player.changed()
                _run_personal(player, delayed)
        if any(map(self._is_due, game.world.periods)):
            for room in dict.fromkeys(player.room for player in game.players.values()):
                self._run_periodic(room)

    def _take_due(self, waiting: list[Delayed]) -> Iterator[Delayed]:
        """What these put off in their turn waits for the next pulse, however short its delay."""
        for _ in range(len(waiting)):
            if waiting[0].due > self._now:
                return
            yield waiting.pop(0)

    def _is_due(self, period: float) -> bool:
        """Timers keep to the clock, so they need no saving and cannot be hurried by walking in."""
        return self._now // period > self._last // period

    def _run_periodic(self, room: Room) -> None:
        players = [player for player in room.players if player.link]
        shown: set[Echo | Speak] = set()
        occasion = Occasion(shown=shown)
        lying = [item for item in room.items if item.definition.rules]
        mobs = {mob.vnum: mob for mob in room.mobs}
        for player in players:
            items = (item for item in (*lying, *player.all_items()) if item.owner in (None, player))
            things: list[RoomDef | ObjectDef | MobDef] = [
                room.definition,
                *{item.vnum: item.definition for item in items}.values(),
                *(mob.definition for mob in mobs.values()),
            ]
            for thing in things:
                if (trigger := self._due(thing)) and player.room is room:
                    rule_triggers.run(trigger, player, thing.name, occasion)
            for mob in mobs.values():
                if mob.character and (trigger := self._due(mob.character)):
                    self._game.events.publish(RulesDue(mob, player, trigger, shown=shown))

    def _due(self, owner: RoomDef | ObjectDef | MobDef | Character) -> Trigger | None:
        due = tuple(rule for rule in owner.rules if rule.every_s and self._is_due(rule.every_s))
        return triggers.of(owner, due) if due else None


def _find(game: GameState, delayed: Delayed) -> Scope | None:
    scope = catalog.find(game.world, delayed.site, delayed.rule)
    if not scope:
        log.info("Dropped `%s` of %s: the world no longer has it", delayed.rule, delayed.site)
    return scope


def _run_personal(player: Player, delayed: Delayed) -> None:
    game = player.game
    if not (scope := _find(game, delayed)):
        return
    trigger, room = triggers.of_scope(scope), game.rooms.get(delayed.room)
    if not scope.owner:
        entry = getattr(game.world, delayed.site.section)[delayed.site.key]
        name = entry.title if delayed.site.section == "quests" else entry.name
        rule_triggers.run(trigger, player, name, Occasion(room=room))
    elif copies := game.instances.mobs.get(scope.mob):
        mob = max(copies, key=lambda mob: mob.room is player.room)
        game.events.publish(RulesDue(mob, player, trigger, room, delayed.private, is_delayed=True))
    else:
        later = delayed.model_copy(update={"due": game.clock.now() + WAIT_FOR_A_SPEAKER_S})
        insort(player.story.delayed, later)


def _run_shared(game: GameState, delayed: Delayed) -> None:
    """These steps need no player and cannot fail, so there is nothing to interpret."""
    scope, room = _find(game, delayed), game.rooms.get(delayed.room)
    for step in scope.steps() if scope else ():
        match step:
            case Set(Var("world_flag", _, name), value):
                game.set_flag(name, bool(value))
            case Set(Var("door", vnum, way), "open" | "closed" | "locked" as state):
                game.rooms[vnum].doors[Direction(way)] = state
            case Echo(text) if room:
                room.send(Text(with_name(text, delayed.player)))
            case Spawn() if room:
                spawn(game, step, room)
            case Later(_, seconds, rule):
                changes = {"due": delayed.due + seconds, "rule": rule.name}
                insort(
                    game.saved.delayed, delayed.model_copy(update=changes), key=attrgetter("due")
                )
