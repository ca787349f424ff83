"""Mistakes in rules that show only beside the entry that has them, or the rest of the world."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from mud.content.effect_values import DoorDef
from mud.content.layers import Layer, Places
from mud.content.nodes import Node
from mud.content.problems import Findings, Place, advice, quoted
from mud.content.rules import TRIGGERS, Event, Rule, placed_effects

_TRIGGERS = {
    "characters": ("topic", "answer", "event", "cue", "judged", "every_s"),
    "rooms": ("event", "command", "every_s"),
    "objects": ("event", "every_s"),
    "mobs": ("event", "every_s"),
}
_EVENTS = {
    "characters": get_args(Event),
    "rooms": ("enter", "leave"),
    "objects": ("get", "drop", "use", "examine"),
    "mobs": ("death",),
}
_MOST_NAMED = 5


def check_rules(world: Layer, findings: Findings) -> None:
    for section, entry in world.written:
        for rule in entry.each("rules", "*"):
            _check_trigger(section, rule, findings)
    _check_doors(world, findings)
    _check_loops(world, findings)


def _check_trigger(section: str, rule: Node, findings: Findings) -> None:
    whose = f"a rule under `{section}`"
    for key in TRIGGERS:
        if (node := rule.child(key)) and key not in _TRIGGERS[section]:
            homes = " or ".join(f"`{name}`" for name, keys in _TRIGGERS.items() if key in keys)
            findings.error(node.head, f"{whose} cannot have `{key}`, which is for {homes}")
    if (event := rule.child("event")) and event.text not in ("", *_EVENTS[section]):
        fix = advice(event.text, _EVENTS[section])
        findings.error(event.head, f"{whose} cannot have `event: {event.text}`{fix}")
    if (gate := rule.child("gate")) and section != "characters":
        findings.error(gate.head, f"{whose} has nobody to refuse at a `gate`; use `when`")


def _check_doors(world: Layer, findings: Findings) -> None:
    rooms, places = world.definitions("rooms"), Places(world)
    for section in (*_TRIGGERS, "quests"):
        for key, (definition, _, node) in world.entries[section].items():
            for path, (_, door) in placed_effects(definition) if node else ():
                if not isinstance(door, DoorDef):
                    continue
                place = places.of(section, key, *path)
                if door.room is None and section != "rooms":
                    findings.error(place, "outside a room's rule, `door` needs a `room`")
                elif room := rooms.get(key if door.room is None else door.room):
                    if not world.has_whole("rooms", room.vnum, "exits"):
                        continue
                    if door.exit not in room.exits:
                        fix = advice(door.exit, room.exits)
                        findings.error(place, f"room {room.vnum} has no exit {door.exit}{fix}")
                    elif not room.exits[door.exit].has_door:
                        where = f"the exit {door.exit} from room {room.vnum}"
                        findings.error(place, f"{where} has no door; name one: `door: door`")


class _Push(NamedTuple):
    """A rule that is sure to move whoever sets it off."""

    to: int
    name: str
    place: Place
    by_character: bool


def _pushes(world: Layer, section: str, event: str) -> Iterator[tuple[int, _Push]]:
    for key, definition in world.definitions(section).items():
        for number, rule in enumerate(definition.rules if definition else ()):
            if rule.event == event and _always_fires(rule) and (to := rule.values_of("move")):
                place = Places(world).of(section, key, "rules", number)
                yield key, _Push(to[-1], rule.name, place, section == "characters")


def _always_fires(rule: Rule) -> bool:
    pays = any(amount < 0 for amount in rule.values_of("gold"))
    return not (rule.when or rule.once or rule.gate or pays or rule.values_of("take", "tell_fact"))


def _check_loops(world: Layer, findings: Findings) -> None:
    """Only a move sets off other rules at once, so every endless chain is a circle of moves."""
    on_leave = dict(_pushes(world, "rooms", "leave"))
    on_enter = dict(_pushes(world, "rooms", "enter"))
    greeters = dict(_pushes(world, "characters", "enter"))
    for vnum, room in world.definitions("rooms").items():
        for mob in room.mobs if room else ():
            if mob in greeters:
                on_enter.setdefault(vnum, greeters[mob])
    followed: set[tuple[int, int]] = set()
    for origin, first in (*on_enter.items(), *on_leave.items()):
        trail: dict[tuple[int, int], _Push] = {}
        move = origin, first.to
        while move not in followed:
            followed.add(move)
            left, entered = move
            push = (on_leave.get(left) if left != entered else None) or on_enter.get(entered)
            if not push:
                break
            trail[move], move = push, (entered, push.to)
        if move in trail:
            _report_loop([*trail.values()][[*trail].index(move) :], findings)


def _report_loop(loop: list[_Push], findings: Findings) -> None:
    loop = sorted(set(loop), key=lambda push: push.place)
    others = ", ".join(f"{quoted(push.name)} ({push.place})" for push in loop[1:_MOST_NAMED])
    what = f"and {others} trigger each other" if others else "triggers itself"
    # A character can wander off or be killed, which ends the loop.
    report = findings.warn if all(push.by_character for push in loop) else findings.error
    cause = f"rule {quoted(loop[0].name)} {what} for ever, by moving the player"
    report(loop[0].place, f"{cause}; add a `when` or `once`")
