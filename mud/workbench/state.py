"""A player's state as a list of readings, each of which a playtest can check or set."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from mud.npc.trace import Trace
from mud.rules.state import Var
from mud.workbench.sandbox import Sandbox

_UNTELLING = re.compile(r"(?:Line|Reply):.*|.*: +(?:none|not asked|none \(scores: none\))")


class StateLine(NamedTuple):
    check: str
    """A condition that holds."""
    setup: str
    """The command that would make it hold."""


def readings(sandbox: Sandbox) -> list[StateLine]:
    """Meters and gold, and whatever is on, told, set or carried."""
    situation, player = sandbox.situation, sandbox.player
    found = []
    if character := situation.character:
        relationship = situation.relationship
        for name in filter(str.isidentifier, character.meters):
            value = relationship.meter(character, name)
            found.append(StateLine(f"{name} == {value}", f"/meter {name} {value}"))
        found += [_call("mode", name) for name in character.modes if situation.in_mode(name)]
        found += [_call("told", name) for name in character.facts if name in relationship.told]
    found += [_call("flag", name) for name in sorted(player.story.flags)]
    found += _in_the_world(sandbox)
    carried = {item.vnum for item in player.all_items()} & sandbox.game.world.objects.keys()
    found += [StateLine(f"has({vnum})", f"/carry {vnum}") for vnum in sorted(carried)]
    return [*found, StateLine(f"gold == {player.gold}", f"/gold {player.gold}")]


def _in_the_world(sandbox: Sandbox) -> Iterator[StateLine]:
    game, situation = sandbox.game, sandbox.situation
    yield from (_call("world_flag", name) for name in sorted(game.saved.flags))
    for kind, names in (("standing", game.world.factions), ("quest", sandbox.player.story.quests)):
        for name in names:
            if value := situation[Var(kind, 0, name)]:
                check, setup = _call(kind, name)
                yield StateLine(f"{check} == {json.dumps(value)}", f"{setup} {value}")


def changes(before: list[StateLine], after: list[StateLine]) -> list[StateLine]:
    ended = [old for old in before if old not in after and old.check.endswith(")")]
    begun = [new for new in after if new not in before]
    return begun + [StateLine(f"not {old.check}", f"{old.setup} off") for old in ended]


def summary(sandbox: Sandbox) -> str:
    situation = sandbox.situation
    scene = ["alone" if situation.alone else "not alone", situation.time_of_day]
    return ", ".join([*(reading.check for reading in readings(sandbox)), *scene])


def reasons(trace: Trace) -> list[str]:
    """What `ai_why` shows, less the empty rows and what the screen has shown already."""
    rows = trace.explain(with_prompt=False).splitlines()
    return [row for row in rows if not _UNTELLING.fullmatch(row)]


def _call(function: str, name: str) -> StateLine:
    return StateLine(f"{function}({json.dumps(name, ensure_ascii=False)})", f"/{function} {name}")
