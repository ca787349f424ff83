"""The moves that set off the rules of rooms, objects and mobs, and those that let time pass."""

from collections.abc import Callable, Iterator
from functools import partial

from mud.content.characters import Character
from mud.content.clauses import OPERATORS, Comparison
from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.content.rooms import Direction, RoomDef
from mud.content.rules import ThingEvent, phrase
from mud.rules import quests, triggers
from mud.rules.state import PRIVACY, Var
from mud.rules.triggers import Trigger
from mud.solver.layout import Layout
from mud.solver.moves import Dependency, Effort, Move, links_of, stay, visit
from mud.solver.object_moves import defeat, light_up, picked_up, with_rules
from mud.solver.play import NOTE, Play
from mud.solver.variables import here_var, lying, waiting_for
from mud.solver.wording import thing_words

_EVENTS: tuple[ThingEvent, ...] = ("use", "examine", "drop")


def rule_moves(layout: Layout) -> Iterator[Move]:
    world = layout.world
    for room in world.rooms.values():
        if room.rules:
            yield from _in_room(layout, room)
    for thing in world.objects.values():
        if thing.rules:
            yield from _with_object(layout, thing)
        if thing.vnum in layout.spawned["object"] or any(r.event == "drop" for r in thing.rules):
            yield from _picking_up(layout, thing)
    for mob in world.mobs.values():
        yield from _with_mob(layout, mob)
    yield from _delays(layout)
    yield from _quests(layout)


def _running(line: str, trigger: Trigger, play: Play) -> None:
    play.lines.append(line)
    play.run(trigger)


def _timers(owner: RoomDef | ObjectDef | MobDef | Character) -> Iterator[tuple[str, Trigger]]:
    for period in dict.fromkeys(rule.every_s for rule in owner.rules if rule.every_s):
        rules = tuple(rule for rule in owner.rules if rule.every_s == period)
        yield f"{NOTE}wait {period:g} seconds", triggers.of(owner, rules)


def _in_room(layout: Layout, room: RoomDef) -> Iterator[Move]:
    commands = {phrase(line): line for rule in room.rules for line in rule.command or ()}
    by_rules: dict[tuple[str, ...], tuple[str, Trigger]] = {}
    for line in commands.values():
        trigger = triggers.on_command(room, line)
        by_rules.setdefault(tuple(rule.name for rule in trigger.rules), (line, trigger))
    for line, trigger in by_rules.values():
        yield Move(room.vnum, partial(_running, line, trigger), links_of(layout, trigger))
    for note, trigger in _timers(room):
        wait = partial(_running, note, trigger)
        yield Move(room.vnum, wait, links_of(layout, trigger), Effort.PATIENCE)
    enter, leave = triggers.on_thing(room, "enter"), triggers.on_thing(room, "leave")
    if enter.rules or leave.rules:
        links = [*links_of(layout, enter), *links_of(layout, leave)]
        yield visit(room.vnum, links)
        yield from (Move(room.vnum, partial(_step_out, way), links) for way in room.exits)


def _step_out(way: Direction, play: Play) -> None:
    to = play.world.rooms[play.room].exits[way].to
    if to is not None and to != play.room and "death" not in play.world.rooms[to].flags:
        play.follow({play.room: None, to: (play.room, way)}, to)


def _with_object(layout: Layout, thing: ObjectDef) -> Iterator[Move]:
    doings = [
        (f"{event} {thing_words(thing)}", triggers.on_thing(thing, event)) for event in _EVENTS
    ]
    for line, trigger in (*doings, *_timers(thing)):
        if not trigger.rules:
            continue
        effort = Effort.PATIENCE if trigger.rules[0].every_s else Effort.TYPING
        is_drop = trigger.rules[0].event == "drop"
        own = {Var("has", thing.vnum), lying(thing.vnum)}
        links = with_rules(layout, trigger, Dependency(own if is_drop else set(), own))
        act = partial(_running, line, trigger)
        if "notake" in thing.flags and not is_drop:
            lit = {Var("has", vnum) for vnum in layout.lights}
            seen = [Dependency(writes, reads | lit) for writes, reads in links]
            for room in layout.lying_in.get(thing.vnum, ()):
                yield Move(room, partial(_if_lit, act), seen, effort)
            yield Move(None, partial(_where_it_lies, thing.vnum, act), seen, effort)
        held = Move(None, partial(_if_held, thing, is_drop, act), links, effort)
        yield held
        yield from _in_telling_rooms(layout, held)


def _in_telling_rooms(layout: Layout, move: Move) -> Iterator[Move]:
    """A move that can be made anywhere, made where its `here` and `privacy` come out otherwise."""
    reads = {var for link in move.links for var in link.reads}
    mobs = sorted(var.vnum for var in reads if var.kind == "here")
    for mob in mobs:
        for room in layout.homes.get(mob, ()):
            yield Move(room, move.act, move.links, move.effort).meeting(layout.world.mobs[mob])
    if mobs or PRIVACY in reads:
        met = {room for mob in mobs for room in layout.homes.get(mob, ())}
        others = (room for room in reversed(layout.world.rooms.values()) if room.vnum not in met)
        for room in {room.privacy: room.vnum for room in others}.values():
            yield Move(room, move.act, move.links, move.effort)


def _if_held(thing: ObjectDef, drops: bool, act: Callable[[Play], None], play: Play) -> None:
    if play.has(thing.vnum) and not (drops and "nodrop" in thing.flags):
        if drops:
            play.gain(thing.vnum, -1)
            play.mark(lying(thing.vnum))
        act(play)


def _if_lit(act: Callable[[Play], None], play: Play) -> None:
    if "dark" not in play.world.rooms[play.room].flags or light_up(play):
        act(play)


def _where_it_lies(vnum: int, act: Callable[[Play], None], play: Play) -> None:
    if play.return_to(lying(vnum)):
        _if_lit(act, play)


def _picking_up(layout: Layout, thing: ObjectDef) -> Iterator[Move]:
    def get(play: Play) -> None:
        play[lying(thing.vnum)] = 0
        play.lines.append(f"get {thing_words(thing)}")
        picked_up(thing, play)

    if "notake" not in thing.flags:
        own = Dependency({Var("gold"), Var("has", thing.vnum)}, {lying(thing.vnum)})
        links = with_rules(layout, triggers.on_thing(thing, "get"), own)
        yield Move(None, partial(_where_it_lies, thing.vnum, get), links)


def _with_mob(layout: Layout, mob: MobDef) -> Iterator[Move]:
    character, here = layout.world.characters.get(mob.vnum), here_var(mob.vnum)
    doings: list[tuple[Callable[[Play], None], list[Dependency]]] = [
        (partial(_running, note, trigger), links_of(layout, trigger))
        for note, trigger in (*_timers(mob), *(_timers(character) if character else ()))
    ]
    death = triggers.on_thing(mob, "death")
    if death.rules or here in layout.read:
        links = with_rules(layout, death, Dependency({here}, {here}))
        doings.append((partial(_kill, mob), links))
    for room in layout.homes.get(mob.vnum, ()):
        yield from (Move(room, act, links, Effort.PATIENCE).meeting(mob) for act, links in doings)
        if here in layout.read:
            yield visit(room, [Dependency({here}, set())]).meeting(mob)
    for act, links in doings if mob.vnum in layout.spawned["mob"] else ():
        links = [Dependency(writes, reads | {here}) for writes, reads in links]
        yield Move(None, partial(_where_it_appeared, here, act), links, Effort.PATIENCE)


def _kill(mob: MobDef, play: Play) -> None:
    if play.layout.can_be_fought(mob, play.room):
        defeat(play, mob.vnum, again=not play[here_var(mob.vnum)])


def _where_it_appeared(here: Var, act: Callable[[Play], None], play: Play) -> None:
    if play.return_to(here):
        act(play)


def _delays(layout: Layout) -> Iterator[Move]:
    def wait(mark: Var, seconds: float, trigger: Trigger, play: Play) -> None:
        if (room := play.marked(mark)) is not None:
            play[mark] = 0
            play.lines.append(f"{NOTE}wait {seconds:g} seconds")
            play.run(trigger, room)

    for placed in layout.all_rules():
        if later := placed.put_off:
            mark, trigger = waiting_for(later), triggers.of_scope(placed.scope)
            links = with_rules(layout, trigger, Dependency({mark}, {mark}))
            yield Move(None, partial(wait, mark, later.seconds, trigger), links, Effort.PATIENCE)


def _quests(layout: Layout) -> Iterator[Move]:
    def fail(status: Var, seconds: float, play: Play) -> None:
        if play[status] == "active":
            play[status] = "failed"
            play.lines.append(f"{NOTE}wait {seconds:g} seconds, until the quest has failed")

    for name, own in quests.triggers_of(layout.world).items():
        # A quest's rules run after every move, so this one has only to say what they read.
        settle = Move(None, stay, [link for trigger in own for link in links_of(layout, trigger)])
        yield from (settle, *_in_telling_rooms(layout, settle))
        status, seconds = Var("quest", 0, name), layout.world.quests[name].lasts_s
        if seconds and _failure_opens_something(layout, name):
            links = [Dependency({status}, {status})]
            yield Move(None, partial(fail, status, seconds), links, Effort.PATIENCE)


def _failure_opens_something(layout: Layout, name: str) -> bool:
    return any(
        OPERATORS[atom.operator]("failed", atom.right)
        and not OPERATORS[atom.operator]("active", atom.right)
        for written in layout.conditions
        for atom in written.condition.atoms
        if isinstance(atom, Comparison) and atom.left.kind is quests.quest
        if atom.left.arguments == (name,)
    )
