"""In which rooms, and at which hours, a mob with a schedule can be met."""

from collections.abc import Collection
from typing import Any

from mud.content.mobs import MobDef
from mud.content.schedules import FIRST_HOURS, HOURS_A_DAY, part_of_day, stop_at
from mud.rules.state import TIME, State, Var

HOUR = Var("hour")
"""The hour that a play has waited for, plus one; 0 if it has only waited for a time of day."""


def rooms_of(mob: MobDef, listed_in: int) -> list[int]:
    return [*dict.fromkeys(stop.room for stop in mob.schedule)] or [listed_in]


def hours_in(mob: MobDef, room: int) -> tuple[int, ...]:
    """Empty for a mob that keeps to one room, and so needs no waiting for."""
    hours = range(HOURS_A_DAY) if len(rooms_of(mob, room)) > 1 else ()
    return tuple(hour for hour in hours if stop_at(mob.schedule, hour).room == room)


def hour_of(state: State) -> int:
    hour: int = state[HOUR] - 1
    return hour if hour >= 0 else FIRST_HOURS[state[TIME]]


def wait_for(hours: Collection[int], state: State) -> dict[Var, Any]:
    """What waiting for one of these hours changes. The time of day is kept if it can be."""
    now = hour_of(state)

    def cost(hour: int) -> tuple[bool, int]:
        return part_of_day(hour) != state[TIME], (hour - now) % HOURS_A_DAY

    hour = min(hours, key=cost)
    return {HOUR: hour + 1, TIME: part_of_day(hour)}
