"""Spells that last. They change no figure that is saved, so none can be left stuck on."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil
from typing import get_args

from mud.api import Api, Args, Creature, Entered, Left, Player
from mud.plugins.classes.definitions import CombatStat, Spell, Stat

PULSE_S = 5


class Affects:
    def __init__(self, api: Api, spells: Mapping[str, Spell]) -> None:
        self._api, self._spells = api, spells
        self._ends: dict[Creature, dict[str, float]] = {}
        """When each affect ends, for those who have any. A player's are also saved."""
        api.on(Entered)(self._load)
        api.on(Left)(lambda left: self._ends.pop(left.player, None))
        api.every(PULSE_S)(self._pulse_all)
        api.condition(self.affected_by)
        api.command("affects", position="sleeping")(self._list)
        api.score(self._summary)
        api.modifier("damage_taken")(self._damage_taken)
        for stat in get_args(CombatStat):
            api.modifier(stat)(partial(self._modified, stat))

    def affected_by(self, player: Player, spell: str) -> bool:
        """This spell is on the player now."""
        return any(own.name == spell.lower() for own in self._active(player))

    def add(self, creature: Creature, spell: Spell) -> None:
        """One that it already has starts afresh, and does not count twice."""
        is_new = spell not in self._active(creature)
        ends = self._ends.get(creature, {})
        self._set(creature, ends | {spell.name: self._api.now + spell.lasts_s})
        if is_new:
            _pulse(creature, spell)

    def remove(self, creature: Creature, name: str) -> None:
        ends = self._ends.get(creature, {})
        if name in ends:
            self._set(creature, {other: end for other, end in ends.items() if other != name})
            if isinstance(creature, Player):
                creature.show(f"The effect of {name} wears off.")

    def _set(self, creature: Creature, ends: dict[str, float]) -> None:
        self._ends[creature] = ends
        if not ends:
            del self._ends[creature]
        creature.stealth = self._modified("stealth", creature, 0)
        creature.perception = self._modified("perception", creature, 0)
        if isinstance(creature, Player):
            self._api.saved(creature)["affects"] = ends

    def _load(self, entered: Entered) -> None:
        if ends := self._api.saved(entered.player).get("affects"):
            self._set(entered.player, ends)

    def _active(self, creature: Creature) -> Iterator[Spell]:
        for name, end in self._ends.get(creature, {}).items():
            if end > self._api.now and (spell := self._spells.get(name)):
                yield spell

    def _modified(self, stat: Stat, creature: Creature, value: int) -> int:
        return value + sum(spell.modifies.get(stat, 0) for spell in self._active(creature))

    def _damage_taken(self, creature: Creature, amount: int) -> int:
        return ceil(amount * self._modified("damage_taken", creature, 100) / 100)

    def _pulse_all(self) -> None:
        self._ends = {creature: ends for creature, ends in self._ends.items() if creature.in_game}
        for creature, ends in [*self._ends.items()]:
            active = {spell.name: spell for spell in self._active(creature)}
            for name in ends:
                spell = active.get(name)
                if not spell or (creature.foe and spell.modifies.get("stealth", 0) > 0):
                    self.remove(creature, name)
                else:
                    _pulse(creature, spell)

    def _summary(self, player: Player) -> str:
        names = ", ".join(spell.name for spell in self._active(player))
        return names and f"Affected by: {names}."

    def _list(self, actor: Player, args: Args) -> None:
        """See which spells are on you, and for how long.

        Usage: affects
        """
        ends, now = self._ends.get(actor, {}), self._api.now
        lines = [
            f"{spell.name.capitalize()}, for {_span(ends[spell.name] - now)}. {spell.about}".strip()
            for spell in self._active(actor)
        ]
        actor.show("\n".join(lines) or "No spell is on you.")


def _pulse(creature: Creature, spell: Spell) -> None:
    if spell.pulse_hp > 0:
        creature.heal(spell.pulse_hp)
    elif spell.pulse_hp < 0:
        creature.hurt(-spell.pulse_hp)


def _span(seconds: float) -> str:
    return f"{ceil(seconds)} s" if seconds < 120 else f"{round(seconds / 60)} min"
