"""A player's class, mana and practice. All of it is in their saved data."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import get_args

from mud.api import Api, Creature, Player, Restored
from mud.plugins.classes.definitions import Class, CombatStat, Spell

CHANCE_AT_RANK = (0, 75, 90, 100)
NO_CLASS = "You have no class yet. Type 'class' to choose one."
FIRST_PRACTICES = 2
RECOVERS_EVERY_S = 10
_RECOVERY = {"standing": 0.04, "sitting": 0.07, "resting": 0.1, "sleeping": 0.15, "fighting": 0.02}


class Training:
    def __init__(self, api: Api, classes: Mapping[str, Class], spells: Mapping[str, Spell]) -> None:
        self.classes, self.spells = classes, spells
        self._api = api
        api.gauge(self.mana)
        api.on(Restored)(self._refill)
        api.condition(self.is_class)
        api.every(RECOVERS_EVERY_S)(self._recover)
        for stat in get_args(CombatStat):
            api.modifier(stat)(partial(self._modified, stat))

    def class_of(self, player: Player) -> Class | None:
        return self.classes.get(self._api.saved(player).get("class", ""))

    def is_class(self, player: Player, name: str) -> bool:
        """The player has chosen this class."""
        own = self.class_of(player)
        return own is not None and own.name == name.lower()

    def choose(self, player: Player, chosen: Class) -> None:
        self._api.saved(player)["class"] = chosen.name

    def syllabus(self, player: Player) -> dict[str, int]:
        """The level at which their class can learn each of its spells, the lowest first."""
        own = self.class_of(player)
        levels = {
            spell.name: spell.learned[own.name]
            for spell in self.spells.values()
            if own and own.name in spell.learned
        }
        return dict(sorted(levels.items(), key=lambda pair: pair[1]))

    def rank(self, player: Player, spell: str) -> int:
        return int(self._api.saved(player).get("ranks", {}).get(spell, 0))

    def practices_used(self, player: Player) -> int:
        """Those spent on a spell that a builder has since taken away are theirs again."""
        return sum(self.rank(player, spell) for spell in self.syllabus(player))

    def practices_left(self, player: Player) -> int:
        own = self.class_of(player)
        earned = FIRST_PRACTICES + own.practices_per_level * player.level if own else 0
        return max(0, earned - self.practices_used(player))

    def practise(self, player: Player, spell: str) -> None:
        self._api.saved(player).setdefault("ranks", {})[spell] = self.rank(player, spell) + 1

    def mana(self, player: Player) -> tuple[int, int] | None:
        own = self.class_of(player)
        most = own.mana + own.mana_per_level * player.level if own else 0
        return (max(0, most - self._spent(player)), most) if most else None

    def spend_mana(self, player: Player, amount: int) -> None:
        self._api.saved(player)["mana_spent"] = max(0, self._spent(player) + amount)

    def _spent(self, player: Player) -> int:
        return int(self._api.saved(player).get("mana_spent", 0))

    def _refill(self, restored: Restored) -> None:
        self._api.saved(restored.player).pop("mana_spent", None)

    def _recover(self) -> None:
        for player in self._api.players:
            if self._spent(player) and (mana := self.mana(player)):
                self.spend_mana(player, -ceil(mana[1] * _RECOVERY[player.position]))

    def _modified(self, stat: CombatStat, fighter: Creature, value: int) -> int:
        own = self.class_of(fighter) if isinstance(fighter, Player) else None
        return value + ceil(own.bonuses_per_level.get(stat, 0) * fighter.level) if own else value
