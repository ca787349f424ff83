"""All that a player can do that bears on the story, and what each move reads and changes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple

from mud.content.characters import Character
from mud.content.clauses import Comparison
from mud.content.mobs import MobDef
from mud.content.rules import Answer, Event
from mud.rules import triggers
from mud.rules.conditions import time_of_day
from mud.rules.state import ALONE, LEVEL, TIME, Var, variable
from mud.rules.steps import Only, Require, Scope
from mud.rules.triggers import Trigger
from mud.solver.layout import Layout
from mud.solver.play import NOTE, Play
from mud.solver.variables import PLACE, read_by, variables_of, written_by
from mud.solver.whereabouts import HOUR, hours_in
from mud.solver.wording import example, mob_word, thing_words


class Effort(IntEnum):
    TYPING = 0
    PATIENCE = 1
    """Waiting, fighting or finding company: tried only when typing leads no further."""
    JUDGEMENT = 2
    """The model has to agree."""


class Dependency(NamedTuple):
    """If any of `writes` matters, so do all of `reads`."""

    writes: set[Var]
    reads: set[Var]


@dataclass(frozen=True, eq=False)
class Move:
    room: int | None
    """Where it is made; None for anywhere."""
    act: Callable[[Play], object]
    links: Sequence[Dependency]
    effort: Effort = Effort.TYPING
    hours: tuple[int, ...] = ()
    """When it can be made, if it needs a mob who has a schedule."""

    def made_from(self, play: Play) -> Play | None:
        """Walk to the room and act. None if there is no way there."""
        if self.room is not None and self.room not in play.routes:
            return None
        after, is_there = (play.branch(), True) if self.room is None else play.branch_to(self.room)
        if is_there:
            after.wait_for(self.hours)
            self.act(after)
            after.update_quests()
        return after

    def meeting(self, mob: MobDef) -> "Move":
        """The same move, made while this mob is in the room."""
        hours = () if self.room is None else hours_in(mob, self.room)
        return replace(self, hours=hours) if hours else self


def visit(room: int, links: Sequence[Dependency]) -> Move:
    return Move(room, stay, links)


def stay(play: Play) -> None:
    """To arrive is the whole of the move."""


def links_of(layout: Layout, trigger: Trigger) -> list[Dependency]:
    """A link for each rule, and a last one for what comes after them all."""
    links: list[Dependency] = []
    earlier = set() if trigger.gift is None else {Var("has", trigger.gift)}
    for rule in trigger.rules:
        scope = Scope(layout.world, trigger.owner, rule, trigger.gift, trigger.site)
        mob, steps = scope.mob, scope.steps()
        reads = read_by(rule.when, mob) | {scope.spent}
        reads |= read_by(scope.character.gates[rule.gate].when, mob) if rule.gate else set()
        reads |= {Var("offer", mob, rule.to)} if rule.to else set()
        for step in steps:
            reads.update(variables_of(step.clause, mob) if isinstance(step, Require | Only) else ())
        writes = {PLACE if var.kind == "room" else var for var, _ in written_by(steps)}
        links.append(Dependency(writes, reads | earlier))
        if rule.gate or trigger.gift is not None:
            earlier = earlier | reads
    return [*links, Dependency(set(), earlier)]


def talking(layout: Layout) -> Iterator[Move]:
    thresholds = _values_near_thresholds(layout)
    for mob, character in layout.world.characters.items():
        for room in layout.homes.get(mob, ()):
            talk = _CharacterMoves(layout, character, room)
            moves = [*talk.asking(), *talk.answering(), *talk.gesturing(), *talk.offering()]
            moves += talk.persuading(thresholds)
            for name, gate in character.gates.items():
                goal = Var("gate", mob, name)
                link = Dependency({goal}, read_by(gate.when, mob))
                moves.append(Move(room, partial(_try_gate, character, goal), [link]))
            yield from (move.meeting(layout.world.mobs[mob]) for move in moves)
            yield from _arriving(layout, character, room)


def _arriving(layout: Layout, character: Character, room: int) -> Iterator[Move]:
    greeting = triggers.on_event(character, "enter")
    links = links_of(layout, greeting)
    hours = hours_in(layout.world.mobs[character.mob], room) if greeting.rules else ()
    if hours:
        links = [Dependency(writes, reads | {HOUR, TIME}) for writes, reads in links]
        wait = partial(Play.wait_for, hours=hours)
        yield Move(None, wait, [Dependency({HOUR, TIME}, set())], Effort.PATIENCE)
    yield visit(room, links)


def waiting(layout: Layout) -> Iterator[Move]:
    for time in time_of_day.choices:
        yield _change(TIME, time, f"wait until {time}")
    yield _change(ALONE, False, "have another player come along")
    yield _change(ALONE, True, "have the other player leave")
    for mob, character in layout.world.characters.items():
        for name, mode in character.modes.items():
            if mode.lasts_s:
                note = f"wait {mode.lasts_s:g} seconds, until {layout.name(mob)} is not {name}"
                yield _change(Var("mode", mob, name), False, note)
    for var, values in _values_near_thresholds(layout).items():
        yield from (move for value in values for move in _supposing(layout, var, value))


def _supposing(layout: Layout, var: Var, value: Any) -> Iterator[Move]:
    """The moves that stand in for what is not played out."""

    def rise(play: Play) -> None:
        if play[LEVEL] < value:
            play[LEVEL] = value
            play.lines.append(f"{NOTE}gain experience until level {value}")

    if var.kind == "opaque":
        yield _change(var, value, f"have a plugin make {var.name} {str(value).lower()}")
    elif var.kind == "chance" and 0 < float(var.name) < 1:
        yield _change(
            var, value, f"from here, try until chance({var.name}) is {str(value).lower()}"
        )
    elif var == LEVEL and layout.has_levels:
        yield Move(None, rise, [Dependency({LEVEL}, set())], Effort.PATIENCE)


def _change(var: Var, value: Any, note: str) -> Move:
    def act(play: Play) -> None:
        if play[var] != value:
            play[var] = value
            if var == TIME:
                play[HOUR] = 0
            play.lines.append(NOTE + note)

    return Move(None, act, [Dependency({var}, set())], Effort.PATIENCE)


def _try_gate(character: Character, goal: Var, play: Play) -> None:
    if play.holds(character.gates[goal.name].when, character.mob):
        play[goal] = True


class _CharacterMoves:
    """The moves that can be made with one character in one room."""

    def __init__(self, layout: Layout, character: Character, room: int) -> None:
        self._layout, self._character, self._room = layout, character, room
        self._who = mob_word(layout.world, character.mob, room)

    def asking(self) -> Iterator[Move]:
        character = self._character
        for name, topic in character.topics.items():
            yield self._question(example(character, name), name, topic.facts)
        listed = {fact for topic in character.topics.values() for fact in topic.facts}
        for name, fact in character.facts.items():
            if name not in listed and character.is_found_by_text(name):
                yield self._question(f"about {' '.join(fact.text.split())}", None, [name])

    def _question(self, words: str, topic: str | None, facts: Sequence[str]) -> Move:
        mob, trigger = self._character.mob, triggers.on_topic(self._character, topic)
        whens = {Var("told", mob, name): self._character.facts[name].when for name in facts}

        def ask(play: Play) -> None:
            play.lines.append(f"ask {self._who} {words}")
            if play.run(trigger):
                for told in [told for told, when in whens.items() if play.holds(when, mob)]:
                    play[told] = True

        *links, gates = links_of(self._layout, trigger)
        links += [
            Dependency({told}, read_by(when, mob) | gates.reads) for told, when in whens.items()
        ]
        return Move(self._room, ask, links)

    def answering(self) -> Iterator[Move]:
        character = self._character

        def reply(answer: Answer, play: Play) -> None:
            if offers := triggers.open_offers(character, play):
                play.lines.append(f"sayto {self._who} {answer}")
                play.run(triggers.on_answer(character, answer, offers))

        for answer in dict.fromkeys(rule.answer for rule in character.rules if rule.answer):
            any_offer = triggers.on_answer(character, answer, [*character.offers])
            yield Move(self._room, partial(reply, answer), links_of(self._layout, any_offer))

    def offering(self) -> Iterator[Move]:
        objects = self._layout.world.objects
        events: tuple[Event, ...] = ("show", "give")
        for event in events:
            named = [rule.object for rule in self._character.rules if rule.event == event]
            for vnum in objects if None in named else {v: None for v in named if v is not None}:
                line = f"{event} {thing_words(objects[vnum])} to {self._who}"
                yield self._doing([line], triggers.on_event(self._character, event, vnum), vnum)

    def gesturing(self) -> Iterator[Move]:
        character, layout = self._character, self._layout
        named = [rule.social for rule in character.rules if rule.event == "social"]
        spare = next((word for word in ("nod", "smile", "wave") if word not in named), "shrug")
        for social in dict.fromkeys(social or spare for social in named):
            trigger = triggers.on_event(character, "social", social=social)
            yield self._doing([f"{social} {self._who}"], trigger)
        if (trigger := triggers.on_event(character, "attack")).rules:
            lines = [f"kill {self._who}"]
            if layout.can_be_fought(layout.world.mobs[character.mob], self._room):
                lines.append(f"{NOTE}get out of the fight, and come back here")
            yield self._doing(lines, trigger, effort=Effort.PATIENCE)

    def persuading(self, thresholds: dict[Var, list[Any]]) -> Iterator[Move]:
        character, who = self._character, self._layout.name(self._character.mob)

        def sway(var: Var, low: int, high: int, value: int, play: Play) -> None:
            if low <= play[var] <= high and play[var] != value:
                note = f"talk with {who} until the model puts {var.name} at {value}"
                play.lines.append(NOTE + note)
                play.run(triggers.on_topic(character, None))
                play[var] = value

        for rule in character.rules:
            if rule.rests_on_judgement:
                what = f'says "{rule.cue}"' if rule.cue else f'agrees that "{rule.judged}"'
                note = f"{NOTE}talk until the model that plays {who} {what}"
                trigger = Trigger(character, (rule,), closes_offers=True)
                yield self._doing([note], trigger, effort=Effort.JUDGEMENT)
        for name, meter in character.meters.items():
            if meter.talk_range and meter.max_step:
                var = Var("meter", character.mob, name)
                low, high = map(meter.clamp, meter.talk_range)
                for value in sorted({low, high, *thresholds.get(var, ())}):
                    if low <= value <= high:
                        act = partial(sway, var, low, high, value)
                        yield Move(self._room, act, [Dependency({var}, set())], Effort.JUDGEMENT)

    def _doing(
        self,
        lines: list[str],
        trigger: Trigger,
        held: int | None = None,
        effort: Effort = Effort.TYPING,
    ) -> Move:
        def do(play: Play) -> None:
            if held is None or play.has(held):
                play.lines += lines
                play.run(trigger)

        needs = set() if held is None else {Var("has", held)}
        links = [
            Dependency(writes, reads | needs) for writes, reads in links_of(self._layout, trigger)
        ]
        return Move(self._room, do, links, effort)


def _values_near_thresholds(layout: Layout) -> dict[Var, list[Any]]:
    """For each variable, values that bring its tests out both ways."""
    values: dict[Var, dict[Any, None]] = {}
    for written in layout.conditions:
        for atom in written.condition.atoms:
            term = atom.terms[0]
            near: Sequence[Any] = term.choices or (True, False)
            if isinstance(atom, Comparison) and isinstance(atom.right, int):
                near = range(atom.right - 1, atom.right + 2)
            values.setdefault(variable(term, written.mob), {}).update(dict.fromkeys(near))
    return {var: [*found] for var, found in values.items()}
